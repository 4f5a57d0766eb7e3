//! The Pack tab: the levels of the pack or folder that the designer works in, by chapter.

use egui::{DragAndDrop, Frame, Label, Panel, Rect, Response, RichText, ScrollArea, Sense, Ui, vec2};

use super::levels::{self, DraggedLevel, LevelRow, entry};
use crate::{
    app::{Action, Command, Dialog, FileState, Library, LibraryAction, Naming},
    board::{Sprite, theme},
    core::{
        lint::Severity,
        pack::{ListedChapter, Manifest, ManifestEdit},
    },
    store, text, tr,
    ui::{
        PaneContext, menus, popups,
        widgets::{self, at_right, link, note},
    },
};

/// A chapter that is being dragged, by its index.
struct DraggedChapter(usize);

pub fn chapter_name(index: usize, chapter: &ListedChapter) -> String {
    match chapter.name.trim() {
        "" => tr!("map-chapter", number = index + 1),
        name => text::printable(name),
    }
}

fn edit(edit: ManifestEdit) -> Action {
    Action::Library(LibraryAction::Edit(edit))
}

fn wide_button(ui: &mut Ui, cx: &PaneContext<'_>, command: Command) {
    widgets::command(ui, cx, command, |ui| {
        ui.add_sized([ui.available_width(), 28.0], egui::Button::new(command.label()).truncate())
    });
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let library = &cx.app.workspace.library;
    let Some(folder) = library.folder() else {
        note(ui, tr!("pack-none"));
        wide_button(ui, cx, Command::NewPack);
        wide_button(ui, cx, Command::OpenPack);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| elsewhere(ui, cx));
        return;
    };
    Panel::bottom("pack buttons").frame(Frame::NONE).resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.add_space(6.0);
        if library.manifest().is_some() {
            wide_button(ui, cx, Command::HandOut);
        } else if library.trouble().is_none() {
            let button = ui.add_sized([ui.available_width(), 28.0], egui::Button::new(tr!("pack-make")).truncate());
            if button.on_hover_text(tr!("pack-make.about")).clicked() {
                cx.act(Action::Library(LibraryAction::MakePack));
            }
        }
        wide_button(ui, cx, Command::MarkHandIns);
    });
    let name = library.manifest().map(|it| it.name.clone()).filter(|name| !name.trim().is_empty());
    header(ui, cx, library, text::printable(&name.unwrap_or_else(|| store::stem(folder))));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(trouble) = library.trouble() {
            ui.colored_label(cx.theme.danger, trouble.to_string());
        }
        if let Some(manifest) = library.manifest() {
            chapters(ui, cx, library, manifest);
            additions(ui, cx, Some(manifest));
            drafts(ui, cx, library);
        } else {
            drafts(ui, cx, library);
            additions(ui, cx, None);
        }
        ui.add_space(8.0);
        elsewhere(ui, cx);
    });
}

fn elsewhere(ui: &mut Ui, cx: &PaneContext<'_>) {
    if !cx.app.prefs.recent.is_empty() {
        ui.collapsing(tr!("levels-recent"), |ui| menus::recent(ui, cx));
    }
    ui.collapsing(tr!("levels-built-in"), |ui| menus::built_in(ui, cx));
}

/// A listed level's state, with a warning if it needs a plot before the level that teaches it.
fn state(library: &Library, manifest: &Manifest, index: usize, path: &str) -> FileState {
    let state = library.listed_state(path);
    match library.plot_uses().iter().find(|it| it.needed_too_early.contains(&index)) {
        Some(early) if !matches!(state, FileState::Flawed(Severity::Error, _)) => {
            let teacher = level_name(library, manifest, early.first_taught.unwrap_or(0));
            FileState::Flawed(
                Severity::Warning,
                tr!("pack-too-early", plot = text::plot_noun(early.plot), level = teacher),
            )
        }
        Some(_) | None => state,
    }
}

fn level_name(library: &Library, manifest: &Manifest, index: usize) -> String {
    let file = manifest.paths().nth(index).and_then(|path| library.listed_file(path));
    file.map(|file| text::printable(&file.name)).unwrap_or_default()
}

fn header(ui: &mut Ui, cx: &PaneContext<'_>, library: &Library, name: String) {
    ui.horizontal(|ui| {
        at_right(ui, |ui| {
            popups::popup(&widgets::more_button(ui, &tr!("more-of", name = &name)), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                if library.manifest().is_some() {
                    entry(ui, cx, tr!("levels-rename"), Action::Show(Dialog::Name(Naming::Pack)));
                }
                for command in [Command::NewPack, Command::OpenPack] {
                    entry(ui, cx, command.label(), Action::Command(command));
                }
            });
            if library.can_undo()
                && widgets::named(link(ui, Command::Undo.label()), &tr!("pack-undo"))
                    .on_hover_text(tr!("pack-undo"))
                    .clicked()
            {
                cx.act(Action::Library(LibraryAction::Undo));
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(Label::new(RichText::new(name).font(theme::strong(15.0))).truncate());
            });
        });
    });
    let Some(manifest) = library.manifest() else { return };
    let flawed = crate::ui::fields::remembered(ui, egui::Id::unique("flawed levels"), |_, known: &mut (u64, usize)| {
        let key = library.version();
        if known.0 != key {
            let states = manifest.paths().enumerate().map(|(index, path)| state(library, manifest, index, path));
            *known = (key, states.filter(|state| matches!(state, FileState::Flawed(..))).count());
        }
        known.1
    });
    ui.add(
        Label::new(
            RichText::new(tr!("pack-count", count = manifest.paths().count(), flawed = flawed)).size(12.5).weak(),
        )
        .truncate(),
    );
}

/// Lists each plot with the level that it first comes in.
fn first_uses(ui: &mut Ui, library: &Library, manifest: &Manifest) {
    if library.plot_uses().is_empty() {
        note(ui, tr!("pack-plots.none"));
    }
    for used in library.plot_uses() {
        ui.horizontal(|ui| {
            widgets::picture(ui, Sprite::tile(used.plot), 22.0, egui::Color32::WHITE)
                .on_hover_text(text::plot_name(used.plot));
            let (level, plot) = (level_name(library, manifest, used.first_used), text::plot_short(used.plot));
            let key = if used.first_taught.is_some() { "pack-plots.first" } else { "pack-plots.untaught" };
            let words = RichText::new(tr!(key, plot = plot, level = level)).size(12.5);
            let color =
                if used.needed_too_early.is_empty() { ui.visuals().text_color() } else { theme::of(ui.ctx()).warning };
            ui.add(Label::new(words.color(color)).truncate());
        });
    }
}

/// If something of type `T` is dragged over `rect`, this draws a line at `height`. It gives what is dropped there.
fn dropped<T: Send + Sync + 'static>(ui: &Ui, rect: Rect, height: f32) -> Option<std::sync::Arc<T>> {
    if !ui.rect_contains_pointer(rect.expand2(vec2(0.0, 1.0))) || !DragAndDrop::has_payload_of_type::<T>(ui.ctx()) {
        return None;
    }
    ui.painter().hline(rect.x_range(), height, (2.0, theme::of(ui.ctx()).accent));
    ui.input(|input| input.pointer.any_released()).then(|| DragAndDrop::take_payload(ui.ctx()))?
}

fn heading(ui: &mut Ui, cx: &PaneContext<'_>, name: &str, menu: Option<&dyn Fn(&mut Ui)>) -> Response {
    ui.add_space(6.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click_and_drag());
    let inside = &mut ui
        .new_child(egui::UiBuilder::new().max_rect(rect).layout(egui::Layout::right_to_left(egui::Align::Center)));
    if let Some(menu) = menu {
        popups::popup(&widgets::more_button(inside, &tr!("more-of", name = name)), menu);
    }
    inside.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.add(
            Label::new(RichText::new(name).font(theme::strong(12.5)).color(cx.theme.muted))
                .truncate()
                .selectable(false),
        );
    });
    response
}

fn chapter_menu(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, count: usize) {
    ui.spacing_mut().item_spacing.y = 0.0;
    entry(ui, cx, tr!("pack-level-here"), Action::Show(Dialog::Name(Naming::NewLevel(index))));
    entry(ui, cx, tr!("levels-rename"), Action::Show(Dialog::Name(Naming::Chapter(index))));
    if index > 0 {
        entry(ui, cx, tr!("pack-up"), edit(ManifestEdit::MoveChapter(index, Some(index - 1))));
    }
    if index + 1 < count {
        entry(ui, cx, tr!("pack-down"), edit(ManifestEdit::MoveChapter(index, Some(index + 1))));
    }
    entry(ui, cx, tr!("pack-remove-chapter"), edit(ManifestEdit::MoveChapter(index, None)));
}

fn chapters(ui: &mut Ui, cx: &PaneContext<'_>, library: &Library, manifest: &Manifest) {
    let mut in_pack = 0;
    for (chapter, listed) in manifest.chapters.iter().enumerate() {
        let drop_before = |ui: &Ui, rect: Rect, height: f32, index: usize| {
            if let Some(level) = dropped::<DraggedLevel>(ui, rect, height) {
                let before = listed.levels.get(index).map(|level| level.path.clone());
                cx.act(edit(ManifestEdit::Place { path: level.0.clone(), chapter, before }));
            }
        };
        let menu = |ui: &mut Ui| chapter_menu(ui, cx, chapter, manifest.chapters.len());
        let title = ui.push_id(chapter, |ui| heading(ui, cx, &chapter_name(chapter, listed), Some(&menu))).inner;
        title.dnd_set_drag_payload(DraggedChapter(chapter));
        drop_before(ui, title.rect, title.rect.bottom(), 0);
        for (index, level) in listed.levels.iter().enumerate() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), levels::HEIGHT));
            if ui.is_rect_visible(rect) {
                let path = library.folder().map(|folder| folder.join(&level.path)).unwrap_or_default();
                let state = state(library, manifest, in_pack, &level.path);
                levels::show(
                    ui,
                    cx,
                    rect,
                    &LevelRow { path, file: library.listed_file(&level.path), state, place: Some((chapter, index)) },
                );
                let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
                drop_before(ui, upper, rect.top() - 1.0, index);
                drop_before(ui, lower, rect.bottom() + 1.0, index + 1);
            }
            in_pack += 1;
        }
        if listed.levels.is_empty() {
            let hint = note(ui, tr!("pack-empty-chapter"));
            drop_before(ui, hint.rect, title.rect.bottom(), 0);
        }
        let whole = title.rect.with_max_y(ui.cursor().top());
        let comes_from_above = DragAndDrop::payload::<DraggedChapter>(ui.ctx()).is_some_and(|it| it.0 < chapter);
        if let Some(dragged) =
            dropped::<DraggedChapter>(ui, whole, if comes_from_above { whole.bottom() } else { whole.top() })
        {
            cx.act(edit(ManifestEdit::MoveChapter(dragged.0, Some(chapter))));
        }
    }
}

fn additions(ui: &mut Ui, cx: &PaneContext<'_>, manifest: Option<&Manifest>) {
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        if link(ui, tr!("pack-add-level")).clicked() {
            let last = manifest.map_or(0, |it| it.chapters.len().saturating_sub(1));
            cx.act(Action::Show(Dialog::Name(Naming::NewLevel(last))));
        }
        if manifest.is_some() && link(ui, tr!("pack-add-chapter")).clicked() {
            cx.act(Action::Show(Dialog::Name(Naming::NewChapter)));
        }
        if cx.app.workspace.can_add_active() && link(ui, tr!("pack-add-open")).clicked() {
            cx.act(Action::Library(LibraryAction::AddActive));
        }
    });
}

fn drafts(ui: &mut Ui, cx: &PaneContext<'_>, library: &Library) {
    let top = ui.cursor().top();
    if library.manifest().is_some() {
        heading(ui, cx, &tr!("pack-drafts"), None);
        if library.drafts().next().is_none() {
            note(ui, tr!("pack-drafts.about"));
        }
    }
    for file in library.drafts() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), levels::HEIGHT));
        if ui.is_rect_visible(rect) {
            levels::show(
                ui,
                cx,
                rect,
                &LevelRow { path: file.path.clone(), file: Some(file), state: library.state(file), place: None },
            );
        }
    }
    let Some(manifest) = library.manifest() else { return };
    let whole = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=ui.cursor().top());
    if let Some(level) = dropped::<DraggedLevel>(ui, whole, whole.bottom()) {
        cx.act(edit(ManifestEdit::Unlist(level.0.clone())));
    }
    ui.add_space(8.0);
    ui.collapsing(tr!("pack-plots"), |ui| first_uses(ui, library, manifest));
}
