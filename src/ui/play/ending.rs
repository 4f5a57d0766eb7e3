//! How a Tend ended: the first fault, or the win.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Pos2, Rect, RichText, Sense, Ui, Vec2, vec2};

use super::floating;
use crate::{
    app::{Action, AttemptState, Command, Export, Mode, Origin, Play, PlayAction, debug::DebugAction},
    board::{self, Canvas, Icon, Sprite, film::PictureFormat, theme},
    core::{
        cell::Area,
        document::Variant,
        level::{Level, Score},
        sim::Cause,
        sprout::{Color, Shape},
    },
    sound::BETWEEN_STARS,
    text, tr,
    ui::{PaneContext, widgets},
};

const PARTY_SECONDS: f32 = 2.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, canvas: &Canvas) {
    match (play.attempt_state(), &play.level) {
        (Some(AttemptState::Failed(cause)), _) => failed(ui, cx, play, canvas, cause),
        (Some(AttemptState::Won(score, at)), Some(level)) => {
            let age = (cx.app.now - at) as f32;
            let age = if cx.app.prefs.settings.reduced_motion { PARTY_SECONDS } else { age };
            let middle = canvas.painter.clip_rect().center();
            if age < PARTY_SECONDS {
                confetti(canvas, middle, age / PARTY_SECONDS);
                ui.ctx().request_repaint();
            }
            floating(ui, cx, "won", middle, Align2::CENTER_CENTER, 340.0, |ui| won(ui, cx, play, level, score, age));
        }
        _ => {}
    }
}

fn failed(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, canvas: &Canvas, cause: Cause) {
    let (view, cell) = (canvas.painter.clip_rect(), cause.cell());
    if let Some(cell) = cell {
        canvas.outline(Area::of(cell), theme::FAULT, 0.12);
    }
    // The card goes in the other half of the board from the fault, so as not to hide it.
    let is_low = cell.is_some_and(|cell| canvas.centre(cell).y > view.center().y);
    let (at, pivot) =
        if is_low { (view.center_top(), Align2::CENTER_TOP) } else { (view.center_bottom(), Align2::CENTER_BOTTOM) };
    floating(ui, cx, "failed", at, pivot, 420.0, |ui| {
        let title = tr!("play-failed", number = cx.app.case() + 1, cases = play.editor().trial.cases.len());
        ui.label(RichText::new(title).font(theme::strong(15.0)).color(cx.theme.danger));
        ui.label(RichText::new(text::simply(&cause, &play.editor().whole().grid)).size(15.0));
        ui.horizontal(|ui| {
            widgets::command(ui, cx, Command::Cancel, |ui| widgets::primary(ui, &tr!("play-again")));
            if ui.button(tr!("play-debug")).clicked() {
                cx.act(Action::Command(Command::Show(Mode::Debug)));
                cx.debug(DebugAction::Explain(cause));
            }
        });
    });
}

/// Paints sprouts that fly out and fall. `age` goes from 0 to 1.
fn confetti(canvas: &Canvas, from: Pos2, age: f32) {
    const GOLDEN_TURN: f32 = TAU * 0.382;
    for index in 0..48_u8 {
        let reach = (220.0 + f32::from(index % 7) * 45.0) * (1.0 - (1.0 - age).powi(3));
        let at = from + Vec2::angled(f32::from(index) * GOLDEN_TURN) * reach + vec2(0.0, 160.0 * age * age);
        let sprite =
            Sprite::Sprout(Some(Shape::ALL[usize::from(index % 4)]), Some(Color::ALL[usize::from(index / 4 % 4)]));
        let tint = Color32::WHITE.gamma_multiply((3.0 - 3.0 * age).min(1.0));
        board::paint(&canvas.painter, sprite, Rect::from_center_size(at, Vec2::splat(28.0)), Default::default(), tint);
    }
}

fn won(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, level: &Level, score: Score, age: f32) {
    let is_thorny = matches!(play.origin, Origin::Pack(_, _, Variant::Thorny));
    ui.vertical_centered(|ui| {
        ui.label(RichText::new(tr!(if is_thorny { "play-laurel" } else { "play-won" })).font(theme::strong(22.0)));
        if is_thorny {
            widgets::picture(ui, Sprite::Icon(Icon::LAUREL), 64.0, Color32::WHITE);
        }
        stars(ui, level.stars(score), age);
    });
    let against = |key: &str, own: u32, par: Option<u32>| {
        let words = tr!(key, plots = own, ticks = own);
        let is_met = par.is_none_or(|par| own <= par);
        (
            is_met,
            par.map_or(words.clone(), |par| {
                tr!(if is_met { "play-par-met" } else { "play-par-missed" }, own = words, par = par)
            }),
        )
    };
    let lines = [
        (true, tr!("play-all-cases")),
        against("n-plots", score.plots, level.parts.par.map(|par| par.plots)),
        against("n-ticks", score.ticks, level.parts.par.map(|par| par.ticks)),
    ];
    for (is_met, words) in lines {
        ui.horizontal(|ui| {
            widgets::picture(ui, Sprite::Icon(Icon::STAR), 16.0, if is_met { theme::CAUTION } else { cx.theme.hover });
            ui.add(egui::Label::new(words).wrap());
        });
    }
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| onwards(ui, cx, play));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        for (format, key) in [(PictureFormat::Png, "play-picture"), (PictureFormat::Gif, "play-film")] {
            if widgets::link(ui, tr!(key)).clicked() {
                cx.act(Action::Command(Command::Export(Export::Picture(format))));
            }
        }
    });
}

/// Shows the earned stars, each lighting up as its note sounds.
fn stars(ui: &mut Ui, earned: u8, age: f32) {
    let (row, response) = ui.allocate_exact_size(vec2(176.0, 60.0), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, tr!("n-stars", stars = earned)));
    widgets::stars(ui, row.left_center(), 55.0, 0);
    for star in (0..earned).map(f32::from) {
        let grown = (age / BETWEEN_STARS - star).clamp(0.0, 1.0);
        let size = 55.0 * (grown.sqrt() + 0.3 * (grown * PI).sin());
        let rect = Rect::from_center_size(row.left_center() + vec2(55.0 * (0.5 + 1.1 * star), 0.0), Vec2::splat(size));
        board::paint(ui.painter(), Sprite::Icon(Icon::STAR), rect, Default::default(), theme::CAUTION);
    }
}

fn onwards(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let (command, label) = match play.origin {
        Origin::Playtest(_) => (Command::Playtest, tr!("play-end-playtest")),
        _ if cx.app.is_enabled(Command::NextLevel) => (Command::NextLevel, Command::NextLevel.label()),
        _ => (Command::Map, Command::Map.label()),
    };
    widgets::command(ui, cx, command, |ui| widgets::toggle(ui, true, &label, vec2(120.0, 34.0)));
    widgets::command(ui, cx, Command::Cancel, |ui| widgets::toggle(ui, false, &tr!("play-again"), vec2(0.0, 34.0)));
    if command == Command::Map && !cx.app.game.pack.is_campaign() {
        widgets::command(ui, cx, Command::HandIn, |ui| {
            widgets::toggle(ui, false, &Command::HandIn.label(), vec2(0.0, 34.0))
        });
    }
    if let Origin::Pack(pack, index, Variant::Plain) = &play.origin
        && cx.app.game.is_thorny_open(&pack.levels[*index], &cx.app.prefs.settings)
        && widgets::toggle(ui, false, &tr!("play-thorny"), vec2(0.0, 34.0)).clicked()
    {
        cx.act(Action::Play(PlayAction::Start(*index, Variant::Thorny)));
    }
}
