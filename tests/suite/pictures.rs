//! The window drawn on the CPU and compared with the manual's screenshots. `REMAKE=1` writes them afresh.

use std::{fs, io::Cursor};

use egui::ColorImage;
use sprout_garden::{
    app::{Action, Command, FileAction, LastScreen, Mode, Prefs, debug::DebugAction},
    board::{
        self,
        film::{PictureFormat, PictureRequest},
    },
    core::{cell::Size, fit::CellAddress, garden::Garden, grid::Grid, plot::Plot, sim::Trial},
    store,
};

use crate::{
    support::{cell, disk, project},
    user::User,
};

fn pixels(png: &[u8]) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes
}

/// Edges may be smoothed a little differently on another machine.
fn assert_looks_like(name: &str, png: &[u8]) {
    let path = project(&format!("docs/pictures/{name}.png"));
    if std::env::var_os("REMAKE").is_some() {
        fs::write(&path, png).unwrap();
    }
    let (old, new) = (pixels(&fs::read(path).unwrap()), pixels(png));
    let changed = old.iter().zip(&new).filter(|(old, new)| old.abs_diff(**new) > 40).count();
    assert!(
        old.len() == new.len() && changed < 300,
        "{name} has changed. If that is meant, run `REMAKE=1 cargo test`."
    );
}

fn shoot(name: &str, user: &mut User) {
    user.harness.event(egui::Event::PointerGone);
    user.wait(4.0);
    let picture: ColorImage = user.picture();
    assert_looks_like(name, &board::png(&picture).unwrap());
}

fn window(screen: LastScreen) -> User {
    let met = crate::user::all_met();
    let mut user = User::starting(
        &Default::default(),
        Prefs { last_screen: Some(screen), met, ..Prefs::default() },
        egui::vec2(1440.0, 900.0),
    );
    user.harness.ctx.set_theme(egui::Theme::Dark);
    user.set(|settings| settings.opens_everything = true);
    user.set(|settings| settings.reduced_motion = true);
    user
}

#[test]
fn design_and_debug() {
    let mut user = window(LastScreen::Design(None));
    for other in &store::campaign::levels()[1..3] {
        user.act(Action::File(FileAction::OpenCopy(Box::new(other.clone()))));
    }
    user.place("Rock", "A3");
    let level = store::load(&disk(), &project("levels/4-forks-and-grafts/20-detour.level.ron")).unwrap();
    user.act(Action::File(FileAction::OpenCopy(Box::new(level))));
    user.act(Action::Reveal(CellAddress::new(None, cell("C3"))));
    shoot("design", &mut user);
    user.command(Command::Show(Mode::Debug));
    user.act(Action::Debug(DebugAction::GoTo(5, 1)));
    shoot("debug", &mut user);
}

#[test]
fn play() {
    let mut user = window(LastScreen::Play(None, None));
    user.harness.ctx.set_theme(egui::Theme::Light);
    user.start_level("detour");
    let solution = user.app().play().unwrap().level.as_ref().unwrap().parts.solution.clone();
    user.act(Action::BringBack(Box::new(solution)));
    user.press("H L L L L L L L");
    shoot("play", &mut user);
}

#[test]
fn the_sheet_of_all_plots() {
    let size = Size::clamped(7, Plot::all().len().div_ceil(7) as i64);
    let grid = Grid::with_plots(size, size.area().cells().zip(Plot::all().iter().cloned()));
    let shot = PictureRequest {
        trial: Trial::new(Garden::from(grid), None),
        season: None,
        case: 0,
        format: PictureFormat::Png,
        tick: None,
        fallback_fonts: None,
    };
    assert_looks_like(
        "plots",
        &sprout_garden::core::slices::to_end(
            shot.draw(&mut shot.trial.engine(), |_| std::ops::ControlFlow::Continue(())),
        )
        .unwrap()
        .bytes,
    );
}
