//! The marks of a class: a table of pupils by levels, and one level's gardens grouped by what they do.

use egui::{
    Align2, CentralPanel, Color32, Frame, Label, Panel, Rect, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::{
    PaneContext, board_view, popups, tabs,
    widgets::{self, at_right, link, note, pane},
};
use crate::{
    app::{Action, Command, FileAction, Marked, Marking, Purpose, TeachingAction},
    board::{self, Icon, Sprite, theme},
    core::marking::Mark,
    text::{self, GroupKind},
    tr,
};

const CELL: Vec2 = vec2(128.0, 38.0);
const NAME_WIDTH: f32 = 190.0;
/// A group names at most this many pupils, and so many remarks are listed.
const MOST_LISTED: usize = 100;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let Some(marking) = &cx.app.marking else { return };
    let has_rows = marking.sheet().filter(|marked| !marked.sheet.hand_ins.is_empty());
    super::design::left_panel(ui, cx).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if let Some(marked) = has_rows {
                groups(ui, cx, marked, marking.column);
            }
            remarks(ui, cx, marking);
        });
    });
    tabs::show(ui, cx);
    Panel::top("marks bar")
        .frame(pane(cx.theme.backdrop))
        .resizable(false)
        .show(ui, |ui| ui.horizontal(|ui| bar(ui, cx, marking, has_rows.is_some())));
    CentralPanel::no_frame().frame(Frame::new().fill(cx.theme.backdrop)).show(ui, |ui| {
        let status = board_view::status_room(ui);
        board_view::status(ui, cx, status, has_rows.map(|_| (tr!("marks-status"), false)));
        pane(cx.theme.backdrop).show(ui, |ui| match has_rows {
            Some(marked) => table(ui, cx, marked, marking.column),
            None if marking.progress.is_some() || marking.marked.is_none() => {}
            None => _ = ui.label(RichText::new(tr!("marks-empty")).size(15.0)),
        });
    });
}

fn bar(ui: &mut Ui, cx: &PaneContext<'_>, marking: &Marking, has_rows: bool) {
    for (key, purpose) in [("marks-add-files", Purpose::MarkFiles), ("marks-add-folder", Purpose::MarkFolder)] {
        if ui.button(tr!(key)).clicked() {
            cx.act(Action::File(FileAction::Ask(purpose)));
        }
    }
    widgets::command(ui, cx, Command::PasteCode, |ui| ui.button(tr!("marks-paste")));
    at_right(ui, |ui| {
        if ui.add_enabled_ui(has_rows, |ui| widgets::primary(ui, &tr!("marks-csv"))).inner.clicked() {
            cx.act(Action::Teaching(TeachingAction::ExportMarks));
        }
        popups::popup(&ui.button(tr!("marks-clear")), |ui| {
            ui.label(tr!("marks-clear.about"));
            if ui.button(tr!("marks-clear.confirm")).clicked() {
                cx.act(Action::Teaching(TeachingAction::ClearMarks));
                ui.close();
            }
        });
        if let Some((done, all)) = marking.progress {
            widgets::command(ui, cx, Command::Stop, |ui| ui.button(tr!("command-stop")));
            ui.weak(tr!("marks-progress", done = done, all = all));
        } else if let Some(marked) = marking.sheet() {
            let words =
                tr!("marks-count", pack = text::printable(&marked.pack.name), count = marked.sheet.hand_ins.len());
            ui.add(Label::new(RichText::new(words).weak()).truncate());
        }
    });
}

fn remarks(ui: &mut Ui, cx: &PaneContext<'_>, marking: &Marking) {
    match &marking.marked {
        Some(Err(error)) => _ = ui.colored_label(cx.theme.danger, error.to_string()),
        Some(Ok(marked)) if !marked.remarks.is_empty() => {
            widgets::section(ui, tr!("marks-remarks", count = marked.remarks.len()));
            for remark in marked.remarks.iter().take(MOST_LISTED) {
                ui.colored_label(cx.theme.warning, remark);
            }
        }
        Some(Ok(_)) | None => {}
    }
}

fn level_title(marked: &Marked, column: usize) -> String {
    let level = &marked.sheet.levels[column];
    let name = text::printable(&level.level.name);
    if level.is_variant { tr!("map-thorny", level = name) } else { name }
}

fn player(marked: &Marked, row: usize) -> String {
    text::printable(&marked.sheet.hand_ins[row].1.hand_in.player)
}

/// Lays out only the cells in view. The names and the levels' titles stay in place while the rest scrolls.
fn table(ui: &mut Ui, cx: &PaneContext<'_>, marked: &Marked, chosen: usize) {
    let rows = marked.sheet.hand_ins.len();
    ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, view| {
        let size = vec2(NAME_WIDTH + CELL.x * marked.columns.len() as f32, CELL.y * (rows + 1) as f32);
        let origin = ui.allocate_space(size).1.min;
        let corner = origin + view.min.to_vec2();
        let in_view =
            |from: f32, to: f32, step: f32, count: usize| (from / step) as usize..((to / step) as usize + 1).min(count);
        let left = |place: usize| origin.x + NAME_WIDTH + CELL.x * place as f32;
        let top = |row: usize| origin.y + CELL.y * (row + 1) as f32;
        let clipped = |ui: &mut Ui, from: egui::Pos2| {
            let mut part = ui.new_child(egui::UiBuilder::new());
            part.shrink_clip_rect(Rect::from_min_max(from, ui.clip_rect().max));
            part
        };
        let cells = clipped(ui, corner + vec2(NAME_WIDTH, CELL.y));
        let names = clipped(ui, corner + vec2(0.0, CELL.y));
        let titles = clipped(ui, corner + vec2(NAME_WIDTH, 0.0));
        let places = in_view(view.min.x, view.max.x, CELL.x, marked.columns.len());
        for place in places.clone() {
            let column = marked.columns[place];
            title(
                &titles,
                cx,
                Rect::from_min_size(pos2(left(place), corner.y), CELL),
                marked,
                column,
                column == chosen,
            );
        }
        for row in in_view(view.min.y, view.max.y, CELL.y, rows) {
            name(&names, cx, Rect::from_min_size(pos2(corner.x, top(row)), vec2(NAME_WIDTH, CELL.y)), marked, row);
            for place in places.clone() {
                cell(
                    &cells,
                    cx,
                    Rect::from_min_size(pos2(left(place), top(row)), CELL),
                    marked,
                    row,
                    marked.columns[place],
                );
            }
        }
    });
}

fn title(ui: &Ui, cx: &PaneContext<'_>, rect: Rect, marked: &Marked, column: usize, is_chosen: bool) {
    let words = level_title(marked, column);
    let response = ui.interact(rect, ui.scope_id().with(("title", column)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &words));
    if is_chosen || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect.shrink(2.0), 7, if is_chosen { cx.theme.selected } else { cx.theme.card });
    }
    widgets::clipped_text(ui, rect.shrink2(vec2(9.0, 0.0)), &words, cx.theme.text);
    if response.on_hover_text(words).clicked() {
        cx.act(Action::Teaching(TeachingAction::ShowLevel(column)));
    }
}

fn name(ui: &Ui, cx: &PaneContext<'_>, rect: Rect, marked: &Marked, row: usize) {
    let (file, hand_in) = &marked.sheet.hand_ins[row];
    widgets::clipped_text(ui, rect.with_max_x(rect.right() - 56.0), &player(marked, row), cx.theme.text);
    let star = Rect::from_center_size(rect.right_center() - vec2(16.0, 0.0), Vec2::splat(14.0));
    board::paint(ui.painter(), Sprite::Icon(Icon::STAR), star, Default::default(), theme::CAUTION);
    let stars = hand_in.stars(&marked.sheet.levels, &marked.sheet.seasons);
    ui.painter().text(
        star.left_center() - vec2(3.0, 0.0),
        Align2::RIGHT_CENTER,
        stars,
        theme::strong(13.5),
        cx.theme.text,
    );
    let response = ui.interact(rect, ui.scope_id().with(("name", row)), Sense::hover());
    response.on_hover_ui(|ui| _ = ui.label(format!("{}\n{}", player(marked, row), text::path(file))));
}

fn cell(ui: &Ui, cx: &PaneContext<'_>, rect: Rect, marked: &Marked, row: usize, column: usize) {
    let rect = rect.shrink(2.0);
    let Some(mark) = marked.sheet.mark(row, column) else {
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, "–", theme::regular(13.5), cx.theme.muted);
        return;
    };
    let loopholes = marked.studies[column].as_ref().map(|study| &study.loopholes);
    let is_loophole = loopholes.is_some_and(|loopholes| loopholes.contains_key(&row));
    let response = ui.interact(rect, ui.scope_id().with((row, column)), Sense::click());
    let name = tr!("marks-cell", player = player(marked, row), level = level_title(marked, column), stars = mark.stars);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let fill = match mark {
        _ if response.hovered() || response.has_focus() => cx.theme.hover,
        _ if is_loophole => cx.theme.warning.gamma_multiply(0.16),
        Mark { stars: 0, .. } => cx.theme.danger_card,
        Mark { .. } => cx.theme.card,
    };
    ui.painter().rect_filled(rect, 7, fill);
    let icon = |icon, at: egui::Pos2| {
        board::paint(
            ui.painter(),
            Sprite::Icon(icon),
            Rect::from_center_size(at, Vec2::splat(15.0)),
            Default::default(),
            Color32::WHITE,
        );
    };
    if mark.stars == 0 {
        icon(Icon::FAILED, rect.left_center() + vec2(15.0, 0.0));
        widgets::clipped_text(ui, rect.with_min_x(rect.left() + 29.0), &tr!("hand-in.not-won"), cx.theme.muted);
    } else {
        widgets::stars(ui, rect.left_center() + vec2(7.0, 0.0), 14.0, mark.stars);
        let score = tr!("chart.label", plots = mark.score.plots, ticks = mark.score.ticks);
        ui.painter().text(
            rect.left_center() + vec2(59.0, 0.0),
            Align2::LEFT_CENTER,
            score,
            theme::regular(12.5),
            cx.theme.muted,
        );
    }
    if is_loophole {
        icon(Icon::WARNING, rect.right_center() - vec2(12.0, 0.0));
    }
    let response = response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui(|ui| {
        ui.label(text::mark_words(&marked.sheet, row, column, loopholes.unwrap_or(&Default::default())).1);
        if mark.stars > 0 {
            ui.weak(tr!("named-wins", plots = mark.score.plots, ticks = mark.score.ticks));
        }
    });
    if response.clicked() {
        cx.act(Action::Teaching(TeachingAction::OpenGarden { row, column }));
    }
}

fn groups(ui: &mut Ui, cx: &PaneContext<'_>, marked: &Marked, column: usize) {
    ui.add(Label::new(RichText::new(level_title(marked, column)).font(theme::strong(16.0))).truncate());
    if let Some(par) = marked.sheet.levels[column].level.parts.par {
        note(ui, tr!("marks-par", plots = par.plots, ticks = par.ticks));
    }
    let Some(study) = &marked.studies[column] else {
        note(ui, tr!("marks-studying"));
        return;
    };
    for group in &study.groups {
        let (icon, fill) = match group.kind {
            GroupKind::Fails => (Icon::FAILED, cx.theme.danger_card),
            GroupKind::Loophole => (Icon::WARNING, cx.theme.warning.gamma_multiply(0.14)),
            GroupKind::Wins => (Icon::WON, cx.theme.card),
            GroupKind::Missing => (Icon::PENDING, cx.theme.card),
        };
        widgets::card(fill).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                widgets::picture(ui, Sprite::Icon(icon), 17.0, Color32::WHITE);
                ui.add(Label::new(tr!("marks-group", count = group.hand_ins.len(), words = &group.words)).wrap());
            });
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(12.0, 0.0);
                for &row in group.hand_ins.iter().take(MOST_LISTED) {
                    if group.kind == GroupKind::Missing {
                        ui.add(Label::new(RichText::new(player(marked, row)).weak()).extend());
                    } else if link(ui, player(marked, row)).clicked() {
                        cx.act(Action::Teaching(TeachingAction::OpenGarden { row, column }));
                    }
                }
            });
        });
    }
}
