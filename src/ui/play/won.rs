//! The card of a win, which stands beside the garden.

use std::f32::consts::PI;

use egui::{Color32, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};

use super::{
    parts::{self, Look},
    stars,
};
use crate::{
    app::{Action, Command, Export, Origin, Play, PlayAction},
    board::{self, Icon, Sprite, film::PictureFormat, theme},
    core::{
        document::Variant,
        lesson::Lesson,
        level::{Level, Score},
    },
    sound::BETWEEN_STARS,
    tr,
    ui::{PaneContext, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, level: &Level, score: Score, since: f64) {
    let is_thorny = matches!(play.origin, Origin::Pack(_, _, Variant::Thorny));
    let age = if parts::party(ui, cx, since) < 1.0 { (cx.app.now - since) as f32 } else { f32::INFINITY };
    parts::card(cx).show(ui, |ui| {
        ScrollArea::vertical().show(ui, |ui| {
            ui.vertical_centered(|ui| {
                ui.label(
                    RichText::new(tr!(if is_thorny { "play-laurel" } else { "play-won" })).font(theme::strong(22.0)),
                );
                large_stars(ui, level.stars(score), age);
            });
            if is_thorny {
                prize(ui, Icon::LAUREL, tr!("play-laurel.about"));
            }
            if !play.is_aided() {
                prize(ui, Icon::ACORN, tr!("play-unaided"));
            }
            ui.add_space(2.0);
            next_star(ui, cx, play, level, score);
            ui.add_space(2.0);
            onwards(ui, cx, play);
            ui.columns_const(|[left, right]| {
                for (ui, format, key) in
                    [(left, PictureFormat::Png, "play-picture"), (right, PictureFormat::Gif, "play-film")]
                {
                    if widgets::link(ui, tr!(key)).clicked() {
                        cx.act(Action::Command(Command::Export(Export::Picture(format))));
                    }
                }
            });
        });
    });
}

fn prize(ui: &mut Ui, icon: Icon, words: String) {
    ui.spacing_mut().interact_size.y = 26.0;
    ui.horizontal(|ui| {
        widgets::picture(ui, Sprite::Icon(icon), 26.0, Color32::WHITE);
        ui.add(egui::Label::new(RichText::new(words).size(14.5)).wrap());
    });
}

/// Says what the first missing star needs, in words that need no lesson before them.
fn next_star(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, level: &Level, score: Score) {
    let words = match level.parts.par {
        Some(par) if score.plots > par.plots && cx.app.has_had(Lesson::Par) => {
            tr!("play-next-plots", par = par.plots, now = score.plots)
        }
        Some(par) if score.ticks > par.ticks && cx.app.has_had(Lesson::Ticks) => {
            tr!("play-next-ticks", par = par.ticks, now = score.ticks)
        }
        Some(par) if score.plots > par.plots => tr!("play-next-smaller", spare = score.plots - par.plots),
        Some(par) if score.ticks > par.ticks => tr!("play-next-sooner"),
        _ => return stars::row(ui, cx, true, tr!("play-all-stars")),
    };
    stars::row(ui, cx, false, words);
    if play.hoot_solves() {
        widgets::command(ui, cx, Command::Hint, |ui| parts::wide_button(ui, &tr!("play-coach"), Look::Plain));
    }
}

/// Shows the earned stars, each lighting up as its note sounds.
fn large_stars(ui: &mut Ui, earned: u8, age: f32) {
    const SIZE: f32 = 58.0;
    let (row, response) = ui.allocate_exact_size(vec2(SIZE * 3.2, SIZE), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, tr!("n-stars", stars = earned)));
    widgets::stars(ui, row.left_center(), SIZE, 0);
    for star in (0..earned).map(f32::from) {
        let grown = (age / BETWEEN_STARS - star).clamp(0.0, 1.0);
        let size = SIZE * (grown.sqrt() + 0.3 * (grown * PI).sin());
        let rect = Rect::from_center_size(row.left_center() + vec2(SIZE * (0.5 + 1.1 * star), 0.0), Vec2::splat(size));
        board::paint(ui.painter(), Sprite::Icon(Icon::GOLD_STAR), rect, Default::default(), Color32::WHITE);
    }
}

fn onwards(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let (command, label) = match play.origin {
        Origin::Playtest(_) => (Command::Playtest, tr!("play-end-playtest")),
        _ if cx.app.is_enabled(Command::NextLevel) => (Command::NextLevel, Command::NextLevel.label()),
        _ => (Command::Map, Command::Map.label()),
    };
    widgets::command(ui, cx, command, |ui| parts::wide_button(ui, &label, Look::Primary));
    if command == Command::Map && !cx.app.game.pack.is_campaign() {
        widgets::command(ui, cx, Command::HandIn, |ui| parts::wide_button(ui, &Command::HandIn.label(), Look::Plain));
    }
    if let Origin::Pack(pack, index, Variant::Plain) = &play.origin
        && cx.app.game.is_thorny_open(&pack.levels[*index], &cx.app.prefs.settings)
        && parts::wide_button(ui, &tr!("play-thorny"), Look::Plain).clicked()
    {
        cx.act(Action::Play(PlayAction::Start(*index, Variant::Thorny)));
    }
    widgets::command(ui, cx, Command::Cancel, |ui| parts::wide_button(ui, &tr!("play-again"), Look::Plain));
}
