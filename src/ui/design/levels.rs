//! One file of the Pack tab: its thumbnail, its state, and what can be done with it.

use std::path::{Path, PathBuf};

use egui::{Color32, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};

use crate::{
    app::{Action, Dialog, FileAction, FileState, LibraryAction, ListedFile, Naming},
    board::{self, Icon, Sprite, theme},
    core::{lint::Severity, pack::ManifestEdit},
    store::pack::listed_path,
    text, tr,
    ui::{PaneContext, popups, widgets},
};

pub const HEIGHT: f32 = 56.0;
const THUMBNAIL: Vec2 = vec2(58.0, 42.0);

/// A level that is being dragged, by its path in `pack.ron`.
pub struct DraggedLevel(pub String);

pub struct LevelRow<'a> {
    pub path: PathBuf,
    /// It is `None` if the pack lists a file that is not there.
    pub file: Option<&'a ListedFile>,
    pub state: FileState,
    /// The index of its chapter and its own within that, unless it is a draft.
    pub place: Option<(usize, usize)>,
}

fn summary(row: &LevelRow<'_>) -> String {
    let document = row.file.and_then(|file| file.document.as_ref().ok());
    match (&row.state, document.and_then(|it| it.puzzle()).map(|puzzle| puzzle.parts.par)) {
        (FileState::Flawed(_, words), _) => words.clone(),
        (_, None) => tr!("pack-row.garden"),
        (_, Some(None)) => tr!("pack-row.no-par"),
        (FileState::Fine { is_par_proved: true }, Some(Some(par))) => tr!("pack-row.proved", plots = par.plots),
        (_, Some(Some(par))) => tr!("pack-row.par", plots = par.plots),
    }
}

/// Shows the row in `rect`, and returns its response, on which a dragged level may be dropped.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, rect: Rect, row: &LevelRow<'_>) -> Response {
    let library = &cx.app.workspace.library;
    let tab = cx.app.workspace.documents().find(|open| open.file.path.as_ref() == Some(&row.path));
    let own_name =
        || text::printable(&row.file.map_or_else(|| crate::store::stem(&row.path), |file| file.name.clone()));
    let name = tab.map_or_else(own_name, |open| open.name());
    let is_active = tab.is_some_and(|open| open.id == cx.app.document().id);
    let response = ui.interact(rect, egui::Id::unique(("level", &row.path)), Sense::click_and_drag());
    // The state is the file's, which says nothing of the work in the tab.
    let is_unsaved = tab.is_some_and(|open| open.is_unsaved());
    let summary = if is_unsaved { tr!("pack-row.unsaved") } else { summary(row) };
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_active, tr!("pack-row", name = &name)));
    let listed =
        library.folder().filter(|_| library.manifest().is_some()).and_then(|folder| listed_path(folder, &row.path));
    if let Some(listed) = listed.clone().filter(|_| response.drag_started()) {
        response.dnd_set_drag_payload(DraggedLevel(listed));
    }

    if is_active || response.contains_pointer() || response.has_focus() || response.dragged() {
        ui.painter().rect_filled(rect, 8, if is_active { cx.theme.selected } else { cx.theme.card });
    }
    let picture = Rect::from_min_size(rect.min + vec2(5.0, 7.0), THUMBNAIL);
    if let Some(thumbnail) = row.file.and_then(|file| file.thumbnail.as_ref()) {
        thumbnail.paint_small(ui.painter(), picture, 0);
    }
    let words = Rect::from_min_max(picture.right_top() + vec2(8.0, -5.0), rect.right_top() + vec2(-22.0, 23.0));
    let unsaved = if is_unsaved { " •" } else { "" };
    widgets::clipped_text(ui, words, &format!("{name}{unsaved}"), cx.theme.text);
    let icon = match row.state {
        _ if is_unsaved => Icon::PENDING,
        FileState::Unchecked => Icon::PENDING,
        FileState::Flawed(Severity::Error, _) => Icon::FAILED,
        FileState::Flawed(..) => Icon::WARNING,
        FileState::Fine { .. } => Icon::WON,
    };
    let below = words.translate(vec2(0.0, 20.0));
    board::paint(
        ui.painter(),
        Sprite::Icon(icon),
        Rect::from_center_size(below.left_center() + vec2(7.0, 0.0), Vec2::splat(14.0)),
        Default::default(),
        Color32::WHITE,
    );
    let width = rect.right() - below.left() - 36.0;
    let mut job = egui::text::LayoutJob::simple(summary.clone(), theme::regular(11.5), cx.theme.muted, width);
    job.wrap.max_rows = 2;
    let lines = egui::Label::new(ui.painter().layout_job(job)).selectable(false).show_tooltip_when_elided(false);
    let room = Rect::from_min_max(below.min + vec2(18.0, 3.0), rect.max);
    ui.new_child(UiBuilder::new().max_rect(room).layout(egui::Layout::top_down(egui::Align::Min))).add(lines);

    let dots = Rect::from_center_size(rect.right_center() - vec2(12.0, 0.0), vec2(22.0, 24.0));
    let more = widgets::more_button(
        &mut ui.new_child(UiBuilder::new().max_rect(dots).id_salt(&row.path)),
        &tr!("more-of", name = &name),
    );
    popups::popup(&more, |ui| menu(ui, cx, row, listed.as_deref()));
    response.context_menu(|ui| menu(ui, cx, row, listed.as_deref()));
    if response.clicked() && row.file.is_some() {
        cx.act(tab.map_or_else(
            || Action::File(FileAction::Open(row.path.clone())),
            |open| Action::File(FileAction::SwitchTo(open.id)),
        ));
    }
    response.on_hover_ui(|ui| {
        ui.weak(text::printable(&row.path.file_name().unwrap_or_default().to_string_lossy()));
        ui.label(summary);
    })
}

/// Shows one entry of a menu.
pub fn entry(ui: &mut Ui, cx: &PaneContext<'_>, words: String, action: Action) {
    if widgets::list_row(ui, None, &words, false).clicked() {
        cx.act(action);
        ui.close();
    }
}

fn menu(ui: &mut Ui, cx: &PaneContext<'_>, row: &LevelRow<'_>, listed: Option<&str>) {
    ui.set_width(236.0);
    ui.spacing_mut().item_spacing.y = 0.0;
    let path: &Path = &row.path;
    if row.file.is_some_and(|file| file.document.is_ok()) {
        entry(ui, cx, tr!("levels-rename"), Action::Show(Dialog::Name(Naming::Level(path.to_owned()))));
        entry(ui, cx, tr!("pack-rename-file"), Action::Show(Dialog::Name(Naming::File(path.to_owned()))));
        entry(ui, cx, tr!("levels-duplicate"), Action::Library(LibraryAction::Duplicate(path.to_owned())));
    }
    if let Some(listed) = listed {
        moves(ui, cx, row, listed);
    }
    entry(ui, cx, tr!("pack-remove"), Action::Library(LibraryAction::Remove(path.to_owned())));
}

/// The entries that do what a drag does.
fn moves(ui: &mut Ui, cx: &PaneContext<'_>, row: &LevelRow<'_>, listed: &str) {
    let Some(manifest) = cx.app.workspace.library.manifest() else { return };
    let place = |chapter: usize, index: usize| {
        let before = manifest.chapters[chapter].levels.get(index).map(|level| level.path.clone());
        Action::Library(LibraryAction::Edit(ManifestEdit::Place { path: listed.to_owned(), chapter, before }))
    };
    if let Some((chapter, index)) = row.place {
        if let Some(above) = index.checked_sub(1) {
            entry(ui, cx, tr!("pack-up"), place(chapter, above));
        }
        if index + 1 < manifest.chapters[chapter].levels.len() {
            entry(ui, cx, tr!("pack-down"), place(chapter, index + 2));
        }
        entry(
            ui,
            cx,
            tr!("pack-to-drafts"),
            Action::Library(LibraryAction::Edit(ManifestEdit::Unlist(listed.to_owned()))),
        );
    }
    egui::ScrollArea::vertical().max_height(240.0).show(ui, |ui| {
        for (index, chapter) in
            manifest.chapters.iter().enumerate().filter(|(index, _)| row.place.is_none_or(|(own, _)| own != *index))
        {
            entry(
                ui,
                cx,
                tr!("pack-to-chapter", chapter = super::pack::chapter_name(index, chapter)),
                place(index, usize::MAX),
            );
        }
    });
}
