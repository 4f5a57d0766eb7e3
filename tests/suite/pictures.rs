//! The window drawn on the CPU and compared with the manual's screenshots. `REMAKE=1` writes them afresh.

use std::{fs, io::Cursor};

use egui::ColorImage;
use sprout_garden::{
    app::{Action, Command, FileAction, Intent, Mode, Place, Prefs, debug::DebugAction},
    board::{
        self,
        film::{Format, Shot},
    },
    core::{cell::Size, fit::Site, garden::Garden, grid::Grid, plot::Plot, sim::Trial},
    store,
};

use crate::{
    support::{cell, project},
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
    user.harness.run_steps(40);
    user.settle();
    let picture: ColorImage = user.picture();
    assert_looks_like(name, &board::png(&picture).unwrap());
}

fn window(folder: &tempfile::TempDir, place: Place) -> User {
    let met = Plot::all().iter().map(|plot| plot.name().to_owned()).collect();
    let mut user =
        User::starting(folder.path(), Prefs { place: Some(place), met, ..Prefs::default() }, egui::vec2(1440.0, 900.0));
    user.harness.ctx.set_theme(egui::Theme::Dark);
    user.set(|settings| (settings.opens_everything, settings.reduced_motion) = (true, true));
    user
}

#[test]
fn design_and_debug() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = window(&folder, Place::Design(None));
    let level = store::load(&project("levels/4-forks-and-grafts/20-detour.level.ron")).unwrap();
    user.act(Action::File(FileAction::Want(Intent::Copy(Box::new(level)))));
    user.act(Action::Reveal(Site::new(None, cell("C3"))));
    shoot("design", &mut user);
    user.command(Command::Show(Mode::Debug));
    user.act(Action::Debug(DebugAction::GoTo(5, 1)));
    shoot("debug", &mut user);
}

#[test]
fn play() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = window(&folder, Place::Play(None, None));
    user.start_level("detour");
    let solution = user.app().play().unwrap().level.as_ref().unwrap().solution.clone();
    user.act(Action::BringBack(Box::new(solution)));
    user.press("H L L L L L L");
    shoot("play", &mut user);
}

#[test]
fn the_sheet_of_all_plots() {
    let size = Size::clamped(7, Plot::all().len().div_ceil(7) as i64);
    let grid = Grid::with_plots(size, size.area().cells().zip(Plot::all().iter().cloned()));
    let shot = Shot { trial: Trial::new(Garden::from(grid), None), case: 0, format: Format::Png, tick: None };
    assert_looks_like(
        "plots",
        &shot.take(&mut shot.trial.engine(), |_| std::ops::ControlFlow::Continue(())).unwrap().bytes,
    );
}
