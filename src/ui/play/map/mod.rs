//! The map: a path over the lawn, with a bed for each level and a signpost for each chapter.

mod beds;
mod path;

pub use beds::preview;
use egui::{CentralPanel, Color32, Id, LayerId, Order, Panel, Rect, RichText, Ui, vec2};
use path::Path;

use super::parts::{self, Look};
use crate::{
    app::{Action, Celebration, Chapter, Command, PlayAction},
    board::{self, Icon, Sprite, theme},
    core::document::Variant,
    store::{self, StoredPath, pack::Pack},
    text, tr,
    ui::{PaneContext, board_view, widgets},
};

/// The map lists at most this many of a folder's files that cannot be used.
const MOST_TROUBLES: usize = 5;

pub fn pack_name(pack: &Pack) -> String {
    if pack.is_campaign() { tr!("map-campaign") } else { text::printable(&pack.name) }
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let lawn = ui.available_rect_before_wrap();
    ui.painter().rect_filled(lawn, 0.0, cx.theme.lawn.grass);
    let chapters = cx.app.game.chapters(&cx.app.prefs.settings);
    let bar = |panel: Panel| panel.frame(widgets::pane(cx.theme.panel).inner_margin(vec2(20.0, 8.0))).resizable(false);
    bar(Panel::top("map title")).show(ui, |ui| header(ui, cx));
    bar(Panel::bottom("map buttons")).show(ui, |ui| ui.horizontal(|ui| footer(ui, cx)));
    if let Some(celebration) = cx.app.game.celebration {
        celebrate(ui, cx, &chapters, celebration);
    }
    let view = CentralPanel::no_frame().show(ui, |ui| {
        let area = parts::drag_scrolled().id_salt(&cx.app.game.pack.path).auto_shrink(false);
        area.show(ui, |ui| place(ui, cx, &chapters)).inner_rect
    });
    let view = view.inner;
    board_view::status(ui, cx, view.with_min_y(view.bottom() - 36.0).shrink2(vec2(16.0, 0.0)), None);
}

/// The index of the level that the player was in last, or else of the one that comes next.
fn whereabouts(cx: &PaneContext<'_>) -> Option<usize> {
    let game = &cx.app.game;
    let last = cx.app.prefs.last_level.as_ref().and_then(|id| game.pack.find(id));
    last.map(|(index, _)| index).or_else(|| game.next_level(&cx.app.prefs.settings))
}

fn place(ui: &mut Ui, cx: &PaneContext<'_>, chapters: &[Chapter]) {
    let pass = ui.ctx().cumulative_pass_nr();
    let last_seen = ui.data_mut(|data| data.get_temp_mut_or(Id::unique("map seen"), None).replace(pass));
    let has_just_opened = last_seen.is_none_or(|last: u64| last + 1 < pass);
    let stops = chapters.iter().map(|chapter| 1 + chapter.levels.len()).sum();
    let path = Path::new(ui.cursor().min, ui.available_width(), stops);
    ui.allocate_space(path.size());
    board::paint_lawn(ui.painter(), path.origin);
    path.paint(ui.painter(), cx.theme);
    let next = cx.app.game.next_level(&cx.app.prefs.settings);
    let here = whereabouts(cx);
    let mut stop = 0;
    for chapter in chapters {
        beds::signpost(ui, cx, chapter, path.stop(stop));
        stop += 1;
        for (index, is_open) in chapter.levels.clone().zip(&chapter.are_open) {
            let at = path.stop(stop);
            stop += 1;
            let lock = (!is_open).then(|| cx.app.game.lock_on(chapter, index));
            beds::bed(ui, cx, index, lock, next == Some(index), at);
            if has_just_opened && here == Some(index) {
                let rect = Rect::from_center_size(at, vec2(1.0, 1.0));
                ui.scroll_to_rect_animation(rect, Some(egui::Align::Center), egui::style::ScrollAnimation::none());
            }
        }
    }
}

fn header(ui: &mut Ui, cx: &PaneContext<'_>) {
    let game = &cx.app.game;
    let levels = || game.pack.levels.iter();
    let laurels = levels().flat_map(|level| &level.thorny).filter(|level| game.stars_of(level) > 0).count();
    let acorns = levels().filter(|level| game.record_of(&level.plain).is_some_and(|record| record.won_unaided)).count();
    ui.horizontal(|ui| {
        ui.set_min_height(parts::FINGER);
        ui.label(RichText::new(pack_name(&game.pack)).font(theme::strong(26.0)));
        ui.add_space(10.0);
        widgets::picture(ui, Sprite::Icon(Icon::GOLD_STAR), 24.0, Color32::WHITE);
        ui.label(tr!("map-stars", stars = game.stars(), most = 3 * game.pack.levels.len()));
        for (icon, count, key) in [(Icon::ACORN, acorns, "map-acorns"), (Icon::LAUREL, laurels, "map-laurels")] {
            if count > 0 {
                ui.add_space(8.0);
                widgets::picture(ui, Sprite::Icon(icon), 24.0, Color32::WHITE);
                ui.label(tr!(key, count = count));
            }
        }
        widgets::at_right(ui, |ui| {
            parts::command(ui, cx, Command::HandIn, &Command::HandIn.label());
            let player = tr!("players-now", name = text::player_name(&game.player));
            widgets::command(ui, cx, Command::Players, |ui| ui.add(egui::Button::new(player).truncate()));
        });
    });
    for trouble in game.pack.troubles.iter().take(MOST_TROUBLES) {
        ui.colored_label(cx.theme.warning, trouble.to_string());
    }
}

fn footer(ui: &mut Ui, cx: &PaneContext<'_>) {
    if !cx.app.game.pack.is_campaign() && parts::button(ui, &tr!("map-campaign"), Look::Plain).clicked() {
        cx.act(Action::Play(PlayAction::ShowPack(store::campaign::pack(), None)));
    }
    if parts::button(ui, &tr!("play-sandbox"), Look::Plain).on_hover_text(tr!("play-sandbox.about")).clicked() {
        cx.act(Action::Play(PlayAction::Sandbox));
    }
    egui::Popup::menu(&parts::button(ui, &tr!("map-others"), Look::Plain)).show(|ui| other_levels(ui, cx));
    for command in [Command::HowToPlay, Command::Settings] {
        parts::command(ui, cx, command, &command.label());
    }
    widgets::at_right(ui, |ui| {
        let label = Command::NextLevel.label();
        widgets::command(ui, cx, Command::NextLevel, |ui| {
            parts::sized_button(ui, &label, Look::Primary, vec2(160.0, 0.0))
        });
        if let Some(level) = cx.app.document().editor().level() {
            let label = tr!("map-playtest", level = text::printable(&level.name));
            widgets::command(ui, cx, Command::Playtest, |ui| ui.add(egui::Button::new(label).truncate()));
        }
    });
}

fn other_levels(ui: &mut Ui, cx: &PaneContext<'_>) {
    for command in [Command::Open, Command::OpenFolder, Command::PasteCode] {
        widgets::command(ui, cx, command, |ui| ui.button(command.label()));
    }
    for StoredPath(path) in &cx.app.prefs.packs {
        let name = text::printable(&cx.app.prefs.name_of_played(path));
        if ui.button(name).on_hover_text(path.to_string_lossy()).clicked() {
            cx.act(Action::Play(PlayAction::Open(path.clone())));
        }
    }
}

/// Announces a chapter in a strip of its own, which covers none of the map.
fn celebrate(ui: &mut Ui, cx: &PaneContext<'_>, chapters: &[Chapter], celebration: Celebration) {
    let Some(chapter) = chapters.get(celebration.chapter) else { return };
    let above = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("confetti")));
    parts::confetti(&above, ui.available_rect_before_wrap().center(), parts::party(ui, cx, celebration.since));
    let frame = widgets::pane(cx.theme.panel.lerp_to_gamma(theme::CAUTION, 0.25)).inner_margin(vec2(20.0, 6.0));
    Panel::top("celebration").frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            widgets::picture(ui, Sprite::Icon(Icon::OWL_CHEERING), 60.0, Color32::WHITE);
            ui.vertical(|ui| {
                ui.label(tr!("map-celebration"));
                ui.label(RichText::new(&chapter.title).font(theme::strong(22.0)));
            });
            ui.add_space(14.0);
            if parts::button(ui, &tr!("map-celebration.go"), Look::Primary).clicked() {
                cx.act(Action::Play(PlayAction::Start(chapter.levels.start, Variant::Plain)));
            }
            if parts::button(ui, &tr!("map-celebration.later"), Look::Plain).clicked() {
                cx.act(Action::Play(PlayAction::EndCelebration));
            }
        });
    });
}
