//! The map: chapters and their levels, with the player's stars.

use std::sync::Arc;

use egui::{Color32, Id, Rect, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    app::{Action, Chapter, Command, PlayAction},
    board::{self, Icon, MiniGarden, Sprite, theme},
    core::{document::Variant, level::Level},
    store::{
        self, StoredPath,
        pack::{Pack, PackLevel},
    },
    text, tr,
    ui::{PaneContext, board_view, widgets},
};

const LEAST_CARD: f32 = 150.0;
const GAP: f32 = 10.0;
/// The map lists at most this many of a folder's files that cannot be used.
const MOST_TROUBLES: usize = 5;

pub fn pack_name(pack: &Pack) -> String {
    if pack.is_campaign() { tr!("map-campaign") } else { text::printable(&pack.name) }
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let status = board_view::status_room(ui);
    board_view::status(ui, cx, status, None);
    let frame = egui::Frame::new().inner_margin(vec2(super::margin(ui), 14.0));
    frame.show(ui, |ui| header(ui, cx));
    let next = cx.app.game.next_level(&cx.app.prefs.settings);
    // The map opens scrolled to the level that comes next.
    let pass = ui.ctx().cumulative_pass_nr();
    let last_seen = ui.data_mut(|data| data.get_temp_mut_or(Id::unique("map seen"), None).replace(pass));
    let is_new = last_seen.is_none_or(|last: u64| last + 1 < pass);
    ScrollArea::vertical().id_salt(&cx.app.game.pack.path).auto_shrink(false).show(ui, |ui| {
        frame.show(ui, |ui| {
            for trouble in cx.app.game.pack.troubles.iter().take(MOST_TROUBLES) {
                ui.colored_label(cx.theme.warning, trouble.to_string());
            }
            for entry in cx.app.game.chapters(&cx.app.prefs.settings) {
                chapter(ui, cx, &entry, next, is_new);
            }
        });
    });
}

fn header(ui: &mut Ui, cx: &PaneContext<'_>) {
    let pack = &cx.app.game.pack;
    let name = |path: &std::path::PathBuf| text::printable(&cx.app.prefs.name_of_played(path));
    ui.horizontal(|ui| {
        ui.label(RichText::new(pack_name(pack)).font(theme::strong(26.0)));
        ui.add_space(10.0);
        widgets::picture(ui, Sprite::Icon(Icon::STAR), 20.0, theme::CAUTION);
        ui.label(RichText::new(tr!("map-stars", stars = cx.app.game.stars(), most = 3 * pack.levels.len())).size(15.0));
        let laurels =
            pack.levels.iter().flat_map(|level| &level.thorny).filter(|level| cx.app.game.stars_of(level) > 0).count();
        if laurels > 0 {
            widgets::picture(ui, Sprite::Icon(Icon::LAUREL), 24.0, Color32::WHITE).on_hover_text(tr!("map-laurels"));
            ui.label(RichText::new(laurels.to_string()).size(15.0));
        }
        widgets::at_right(ui, |ui| {
            let label = Command::NextLevel.label();
            widgets::command(ui, cx, Command::NextLevel, |ui| widgets::toggle(ui, true, &label, vec2(120.0, 34.0)));
            widgets::command(ui, cx, Command::HandIn, |ui| {
                widgets::toggle(ui, false, &Command::HandIn.label(), vec2(0.0, 34.0))
            });
            let player = tr!("players-now", name = text::player_name(&cx.app.game.player));
            widgets::command(ui, cx, Command::Players, |ui| {
                ui.add(egui::Button::new(player).min_size(vec2(0.0, 34.0)).truncate())
            });
        });
    });
    ui.horizontal_wrapped(|ui| {
        if !pack.is_campaign() && ui.button(tr!("map-campaign")).clicked() {
            cx.act(Action::Play(PlayAction::ShowPack(store::campaign::pack(), None)));
        }
        if ui.button(tr!("play-sandbox")).on_hover_text(tr!("play-sandbox.about")).clicked() {
            cx.act(Action::Play(PlayAction::Sandbox));
        }
        ui.menu_button(tr!("map-others"), |ui| {
            for command in [Command::Open, Command::OpenFolder, Command::PasteCode] {
                widgets::command(ui, cx, command, |ui| ui.button(command.label()));
            }
            for StoredPath(path) in &cx.app.prefs.packs {
                if ui.button(name(path)).on_hover_text(path.to_string_lossy()).clicked() {
                    cx.act(Action::Play(PlayAction::Open(path.clone())));
                }
            }
        });
        widgets::command(ui, cx, Command::HowToPlay, |ui| ui.button(Command::HowToPlay.label()));
        widgets::command(ui, cx, Command::Settings, |ui| ui.button(Command::Settings.label()));
        if let Some(level) = cx.app.document().editor().level() {
            widgets::command(ui, cx, Command::Playtest, |ui| {
                ui.button(tr!("map-playtest", level = text::printable(&level.name)))
            });
        }
    });
}

fn chapter(ui: &mut Ui, cx: &PaneContext<'_>, chapter: &Chapter, next: Option<usize>, scrolls: bool) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(&chapter.title).font(theme::strong(17.0)));
        if chapter.stars_lacking > 0 {
            ui.add_space(8.0);
            widgets::picture(ui, Sprite::Icon(Icon::LOCK), 16.0, cx.theme.muted);
            ui.weak(tr!("map-locked", stars = chapter.stars_lacking));
        }
    });
    let columns = ((ui.available_width() + GAP) / (LEAST_CARD + GAP)).floor().max(1.0);
    let width = ((ui.available_width() + GAP) / columns - GAP).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for (index, is_open) in chapter.levels.clone().zip(&chapter.are_open) {
            let rect = card(ui, cx, index, *is_open, next == Some(index), width);
            if scrolls && next == Some(index) {
                ui.scroll_to_rect(rect.expand(50.0), None);
            }
        }
    });
    ui.add_space(14.0);
}

fn card(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, is_open: bool, is_next: bool, width: f32) -> Rect {
    let level = &cx.app.game.pack.levels[index];
    let text = cx.app.game.text(&level.plain);
    let response = widgets::blank(ui, vec2(width, 152.0), is_next, &text.name());
    let rect = response.rect;
    if !ui.is_rect_visible(rect) {
        return rect;
    }
    let picture = Rect::from_min_size(rect.min, vec2(width, 104.0)).shrink(8.0);
    preview(ui, &level.plain, picture);
    let name = Rect::from_min_size(rect.min + vec2(10.0, 102.0), vec2(width - 16.0, 20.0));
    widgets::clipped_text(ui, name, &text.name(), cx.theme.text);
    if is_open {
        widgets::stars(ui, rect.left_bottom() + vec2(10.0, -16.0), 16.0, cx.app.game.stars_of(&level.plain));
        thorny(ui, cx, index, level, rect.right_bottom() - vec2(20.0, 18.0));
    } else {
        ui.painter().rect_filled(rect, 9, cx.theme.backdrop.gamma_multiply(0.62));
        let lock = Rect::from_center_size(picture.center(), Vec2::splat(28.0));
        board::paint(ui.painter(), Sprite::Icon(Icon::LOCK), lock, Default::default(), cx.theme.text);
    }
    if response.on_hover_text(if is_open { text.brief() } else { tr!("map-level-locked") }).clicked() {
        cx.act(Action::Play(PlayAction::Start(index, Variant::Plain)));
    }
    rect
}

/// Paints a level as a player first sees it.
pub fn preview(ui: &Ui, level: &Arc<Level>, rect: Rect) {
    let id = Id::unique(("preview", &level.id));
    let known =
        ui.data(|data| data.get_temp::<(Arc<Level>, Arc<MiniGarden>)>(id)).filter(|(old, _)| Arc::ptr_eq(old, level));
    let mini_garden = known.map_or_else(|| Arc::new(MiniGarden::at_rest(&level.fixed)), |(_, mini_garden)| mini_garden);
    mini_garden.paint(ui.painter(), rect, 0.0, false);
    ui.data_mut(|data| data.insert_temp(id, (level.clone(), mini_garden)));
}

/// Shows the button for a level's thorny variant: a thorn, which becomes a laurel once the variant is won.
fn thorny(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, level: &PackLevel, centre: egui::Pos2) {
    let Some(variant) = &level.thorny else { return };
    let rect = Rect::from_center_size(centre, Vec2::splat(28.0));
    let is_open = cx.app.game.is_thorny_open(level, &cx.app.prefs.settings);
    let response = ui.interact(rect, Id::unique(("thorny", index)), Sense::click());
    let name = tr!("map-thorny", level = cx.app.game.text(&level.plain).name());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_open, &name));
    let edge =
        if is_open && (response.hovered() || response.has_focus()) { cx.theme.accent } else { Color32::TRANSPARENT };
    ui.painter().rect(
        rect,
        7,
        theme::INK.gamma_multiply(if is_open { 1.0 } else { 0.4 }),
        (1.5, edge),
        egui::StrokeKind::Inside,
    );
    let icon = if cx.app.game.stars_of(variant) > 0 { Icon::LAUREL } else { Icon::THORN };
    let tint = Color32::WHITE.gamma_multiply(if is_open { 1.0 } else { 0.35 });
    board::paint(ui.painter(), Sprite::Icon(icon), rect.shrink(3.0), Default::default(), tint);
    if response.on_hover_text(if is_open { name } else { tr!("map-thorny.locked") }).clicked() {
        cx.act(Action::Play(PlayAction::Start(index, Variant::Thorny)));
    }
}
