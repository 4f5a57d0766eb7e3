//! The dialogs for handing out, for handing in, and for who is playing.

use std::sync::Arc;

use egui::{Id, Rect, RichText, ScrollArea, Sense, Ui, vec2};

use super::{DialogInput, opening_field};
use crate::{
    app::{Action, Delivery, FileAction, FileState, Library, PlayAction, TeachingAction},
    board::theme,
    core::{
        lint::Severity,
        pack::{Manifest, ManifestEdit},
    },
    store::{
        pack::Pack,
        players::{Player, PlayerChange},
    },
    text, tr,
    ui::{
        PaneContext, fields, play,
        widgets::{self, at_right, link},
    },
};

const CARD: egui::Vec2 = vec2(112.0, 96.0);

/// The buttons that close the dialog. It returns the delivery that was chosen.
fn deliveries(ui: &mut Ui, cx: &PaneContext<'_>, is_ready: bool, more: impl FnOnce(&mut Ui)) -> Option<Delivery> {
    ui.add_space(8.0);
    let row = ui.horizontal(|ui| {
        more(ui);
        at_right(ui, |ui| {
            let file = ui.add_enabled_ui(is_ready, |ui| widgets::primary(ui, &tr!("deliver-file"))).inner;
            let code = ui.add_enabled(is_ready, egui::Button::new(tr!("deliver-code")));
            let delivery = file.clicked().then_some(Delivery::File).or(code.clicked().then_some(Delivery::Code));
            if ui.button(tr!("dialog-cancel")).clicked() || delivery.is_some() {
                cx.act(Action::CloseDialog);
            }
            delivery
        })
    });
    row.inner
}

pub fn hand_out(ui: &mut Ui, cx: &PaneContext<'_>) {
    let library = &cx.app.workspace.library;
    let Some(manifest) = library.manifest() else { return cx.act(Action::CloseDialog) };
    ui.heading(tr!("hand-out", name = text::printable(&manifest.name)));
    ui.label(tr!("hand-out.body"));
    widgets::card(cx.theme.backdrop).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ScrollArea::vertical().max_height(250.0).min_scrolled_height(250.0).show(ui, |ui| preview(ui, cx, library));
    });
    let mut hoot_solves = manifest.hoot_solves;
    if ui.checkbox(&mut hoot_solves, tr!("hand-out.hoot")).on_hover_text(tr!("hand-out.hoot-about")).changed() {
        cx.act(Action::Library(crate::app::LibraryAction::Edit(ManifestEdit::SetHootSolves(hoot_solves))));
    }
    let is_ready = ui.allocate_ui(vec2(ui.available_width(), 48.0), |ui| {
        ui.set_min_height(48.0);
        ScrollArea::vertical()
            .id_salt("readiness")
            .max_height(48.0)
            .show(ui, |ui| readiness(ui, cx, library, manifest))
            .inner
    });
    let delivery = deliveries(ui, cx, is_ready.inner, |ui| {
        if ui.add_enabled(manifest.paths().next().is_some(), egui::Button::new(tr!("hand-out.try"))).clicked() {
            cx.act(Action::CloseDialog);
            cx.act(Action::Teaching(TeachingAction::TryHandout));
        }
    });
    if let Some(delivery) = delivery {
        cx.act(Action::Teaching(TeachingAction::HandOut(delivery)));
    }
}

/// Says what keeps the pack from being handed out, and returns whether nothing does.
fn readiness(ui: &mut Ui, cx: &PaneContext<'_>, library: &Library, manifest: &Manifest) -> bool {
    let is_listed = |path: &std::path::PathBuf| {
        manifest.paths().any(|it| library.listed_file(it).is_some_and(|file| file.path == *path))
    };
    let unsaved: Vec<_> = cx
        .app
        .workspace
        .documents()
        .filter(|open| open.is_unsaved() && open.file.path.as_ref().is_some_and(is_listed))
        .collect();
    if !unsaved.is_empty() {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(
                cx.theme.warning,
                tr!("hand-out.unsaved", levels = text::list(unsaved.iter().map(|open| open.name()))),
            );
            if link(ui, tr!("hand-out.save")).clicked() {
                unsaved.iter().for_each(|open| cx.act(Action::File(FileAction::Save(open.id, None))));
            }
        });
        return false;
    }
    let mut is_ready = true;
    let mut flaws: Vec<_> = (manifest.paths())
        .filter_map(|path| match library.listed_state(path) {
            FileState::Flawed(severity, words) => Some((severity == Severity::Error, path, words)),
            FileState::Unchecked | FileState::Fine { .. } => None,
        })
        .collect();
    // There is room for few lines, so those that stop the handout come first.
    flaws.sort_by_key(|(is_error, ..)| !is_error);
    for (is_error, path, words) in flaws {
        let name = library.listed_file(path).map_or(path, |file| &file.name);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            let color = if is_error { cx.theme.danger } else { cx.theme.warning };
            ui.colored_label(color, format!("{}: {words}", text::printable(name)));
            if is_error && link(ui, tr!("pack-to-drafts")).clicked() {
                cx.act(Action::Library(crate::app::LibraryAction::Edit(ManifestEdit::Unlist(path.to_owned()))));
            }
        });
        is_ready &= !is_error;
    }
    let (count, unchecked) = (manifest.paths().count(), library.unchecked_levels());
    match (count, unchecked) {
        (0, _) => _ = ui.colored_label(cx.theme.warning, tr!("hand-out.empty")),
        (_, 0) if is_ready => _ = ui.weak(tr!("hand-out.ready", count = count)),
        (_, 0) => {}
        _ => _ = ui.weak(tr!("hand-out.checking", done = count - unchecked, all = count)),
    }
    is_ready && count > 0 && unchecked == 0
}

/// Shows the map that a pupil will see.
fn preview(ui: &mut Ui, cx: &PaneContext<'_>, library: &Library) {
    let pack = fields::remembered(ui, Id::unique("handout"), |_, known: &mut Option<(u64, Arc<Pack>)>| {
        known.take_if(|(version, _)| *version != library.version());
        *known =
            known.take().or_else(|| Some((library.version(), Arc::new(Pack::of_handout(None, library.handout()?)))));
        known.clone()
    });
    let Some((_, pack)) = pack else { return };
    for chapter in &pack.chapters {
        ui.label(RichText::new(text::chapter_title(chapter.number, &chapter.name, false)).font(theme::strong(14.0)));
        ui.horizontal_wrapped(|ui| {
            for level in &pack.levels[chapter.levels.clone()] {
                let (rect, response) = ui.allocate_exact_size(CARD, Sense::hover());
                if ui.is_rect_visible(rect) {
                    ui.painter().rect_filled(rect, 9, cx.theme.card);
                    play::preview(ui, &level.plain, rect.with_max_y(rect.bottom() - 22.0).shrink(6.0));
                    let name = Rect::from_min_size(rect.left_bottom() + vec2(8.0, -24.0), vec2(CARD.x - 12.0, 20.0));
                    widgets::clipped_text(ui, name, &text::printable(&level.plain.name), cx.theme.text);
                    response.on_hover_text(&level.plain.parts.brief);
                }
            }
        });
    }
}

pub fn hand_in(ui: &mut Ui, cx: &PaneContext<'_>, typed: &mut DialogInput) {
    let game = &cx.app.game;
    ui.heading(tr!("hand-in", name = play::pack_name(&game.pack)));
    ui.label(tr!("hand-in.body"));
    let name = opening_field(ui, &tr!("hand-in.name"), typed, || game.player.name.clone());
    ScrollArea::vertical().max_height(240.0).min_scrolled_height(240.0).show(ui, |ui| {
        for level in game.pack.levels.iter().map(|level| &level.plain) {
            let mark = game.work.as_ref().and_then(|work| work.get(&level.id)).map(|(_, mark)| mark);
            widgets::row(ui, &game.text(level).name(), |ui| match mark {
                Some(mark) if mark.stars > 0 => {
                    let (rect, response) = ui.allocate_exact_size(vec2(64.0, 18.0), Sense::hover());
                    response.widget_info(|| {
                        egui::WidgetInfo::labeled(egui::Role::Label, true, tr!("n-stars", stars = mark.stars))
                    });
                    widgets::stars(ui, rect.left_center(), 16.0, mark.stars);
                }
                Some(_) => _ = ui.weak(tr!("hand-in.not-won")),
                None => _ = ui.weak(tr!("hand-in.nothing")),
            });
        }
    });
    let is_ready = game.work.is_some() && !name.trim().is_empty();
    if let Some(delivery) = deliveries(ui, cx, is_ready, |_| ()) {
        if name != game.player.name {
            change(cx, PlayerChange::Rename(game.player.number, name));
        }
        cx.act(Action::Teaching(TeachingAction::HandIn(delivery)));
    }
}

pub fn players(ui: &mut Ui, cx: &PaneContext<'_>, typed: &mut DialogInput) {
    ui.heading(tr!("players"));
    ui.label(tr!("players.body"));
    let all = cx.app.game.players.all();
    ScrollArea::vertical().max_height(300.0).min_scrolled_height(300.0).show(ui, |ui| {
        for player in all.iter().filter(|player| !player.is_removed) {
            ui.push_id(player.number, |ui| ui.horizontal(|ui| player_row(ui, cx, player)));
        }
        for player in all.iter().filter(|player| player.is_removed) {
            if link(ui, tr!("players.bring-back", name = text::player_name(player))).clicked() {
                change(cx, PlayerChange::SetRemoved(player.number, false));
            }
        }
    });
    ui.add_space(6.0);
    let name = typed.text.get_or_insert_default();
    ui.horizontal(|ui| {
        let field = fields::scratch(ui, &tr!("players.new-name"), name, 200.0);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let has_name = !name.trim().is_empty();
        if (ui.add_enabled(has_name, egui::Button::new(tr!("players.add"))).clicked() || is_entered) && has_name {
            change(cx, PlayerChange::Add(std::mem::take(name).trim().to_owned()));
            field.request_focus();
        }
        if at_right(ui, |ui| widgets::primary(ui, &tr!("dialog-close"))).clicked() {
            cx.act(Action::CloseDialog);
        }
    });
}

fn change(cx: &PaneContext<'_>, change: PlayerChange) {
    cx.act(Action::Play(PlayAction::ChangePlayers(change)));
}

fn player_row(ui: &mut Ui, cx: &PaneContext<'_>, player: &Player) {
    let name = text::player_name(player);
    let is_playing = player.number == cx.app.game.player.number;
    let row = ui.allocate_ui(vec2(ui.available_width() - 40.0, 27.0), |ui| {
        widgets::list_row(ui, is_playing.then(|| widgets::state_icon(Some(true))), &name, is_playing)
    });
    if row.inner.clicked() {
        cx.act(Action::CloseDialog);
        cx.act(Action::Play(PlayAction::ChoosePlayer(player.number)));
    }
    crate::ui::popups::popup(&widgets::more_button(ui, &tr!("more-of", name = &name)), |ui| {
        let mut typed = player.name.clone();
        if fields::words(ui, &tr!("players.name"), &mut typed, f32::INFINITY, 1).changed() {
            change(cx, PlayerChange::Rename(player.number, typed));
        }
        let has_others =
            cx.app.game.players.all().iter().any(|other| !other.is_removed && other.number != player.number);
        for (key, is_offered, wanted) in [
            ("players.afresh", true, PlayerChange::StartAfresh(player.number)),
            ("players.swap", !player.earlier.is_empty(), PlayerChange::SwapProgress(player.number)),
            ("players.remove", has_others, PlayerChange::SetRemoved(player.number, true)),
        ] {
            if is_offered && widgets::list_row(ui, None, &tr!(key), false).clicked() {
                change(cx, wanted);
                ui.close();
            }
        }
    });
}
