//! The tabs of the open documents.

use egui::{Color32, CornerRadius, Panel, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{PaneContext, banners, popups, widgets};
use crate::{
    app::{Action, Closing, Command, FileAction, OpenDocument, Screen, TeachingAction},
    board::{self, Icon, Sprite, theme},
    text, tr,
};

const HEIGHT: f32 = 34.0;
/// The room for a name. Tabs shrink within this range to fit, and then the strip scrolls.
const NAME_WIDTH: std::ops::RangeInclusive<f32> = 76.0..=190.0;
const MARGIN: f32 = 14.0;
/// The room at a tab's right end, for its mark and its close button.
const BUTTONS: f32 = 42.0;

const MARKS_WIDTH: f32 = 120.0;

/// What a tab shows.
struct TabFace {
    id: egui::Id,
    name: String,
    is_active: bool,
    /// The colour of the dot that marks unsaved work.
    unsaved: Option<Color32>,
}

/// Shows the strip of tabs, and under it any trouble with the active tab's file.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let frame =
        egui::Frame::new().fill(cx.theme.panel).inner_margin(egui::Margin { left: 8, right: 8, top: 5, bottom: 0 });
    Panel::top("tabs").frame(frame).resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.style_mut().always_scroll_the_only_direction = true;
        ui.spacing_mut().item_spacing.x = 2.0;
        let count = cx.app.workspace.documents().count();
        let width = ui.available_width() - 2.0 * HEIGHT - if cx.app.marking.is_some() { MARKS_WIDTH } else { 0.0 };
        let room = width / count as f32 - MARGIN - BUTTONS - 2.0;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), HEIGHT),
            egui::Layout::left_to_right(egui::Align::Center),
            |ui| {
                if cx.app.marking.is_some() {
                    marks_tab(ui, cx);
                }
                let area = ScrollArea::horizontal()
                    .max_width(width)
                    .scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
                let shown = area.show(ui, |ui| strip(ui, cx, room.clamp(*NAME_WIDTH.start(), *NAME_WIDTH.end())));
                widgets::command(ui, cx, Command::NewLevel, |ui| {
                    widgets::turned_icon(ui, Icon::PLUS, Default::default(), false, &tr!("tab-new"))
                });
                if shown.content_size.x > width + 1.0 {
                    popups::popup(&widgets::icon_button(ui, Icon::DOWN, &tr!("tab-all", count = count)), |ui| {
                        list(ui, cx)
                    });
                }
            },
        );
    });
    banners::of_file(ui, cx);
}

/// Each name has this much `room`, except the active tab's, which may take as much as any name can.
fn strip(ui: &mut Ui, cx: &PaneContext<'_>, room: f32) {
    let active = Some((cx.app.document().id, cx.app.workspace.documents().count()));
    let was_active =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(egui::Id::unique("active tab"), None), active));
    for document in cx.app.workspace.documents() {
        let is_active = document.id == cx.app.document().id;
        let rect = tab(ui, cx, document, if is_active { *NAME_WIDTH.end() } else { room });
        if is_active && was_active != active {
            ui.scroll_to_rect(rect.expand2(vec2(HEIGHT, 0.0)), None);
        }
    }
}

/// Lists every tab by its whole name, for when they do not all fit.
fn list(ui: &mut Ui, cx: &PaneContext<'_>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().max_height(440.0).min_scrolled_height(440.0).show(ui, |ui| {
        for document in cx.app.workspace.documents() {
            let name = label(cx, document) + if document.is_unsaved() { " •" } else { "" };
            if widgets::list_row(ui, None, &name, document.id == cx.app.document().id).clicked() {
                cx.act(Action::File(FileAction::SwitchTo(document.id)));
                ui.close();
            }
        }
    });
}

/// Returns a tab's label. Documents that share a name are labelled with their file names.
fn label(cx: &PaneContext<'_>, document: &OpenDocument) -> String {
    let name = document.name();
    let is_shared = cx.app.workspace.documents().any(|other| other.id != document.id && other.name() == name);
    if is_shared { document.title() } else { name }
}

fn marks_tab(ui: &mut Ui, cx: &PaneContext<'_>) {
    let face = TabFace {
        id: egui::Id::unique("marks tab"),
        name: tr!("marks"),
        is_active: cx.app.screen == Screen::Marks,
        unsaved: None,
    };
    let (response, is_closed) = draw(ui, cx, face, MARKS_WIDTH);
    if is_closed {
        cx.act(Action::Teaching(TeachingAction::CloseMarks));
    } else if response.clicked() {
        cx.act(Action::Teaching(TeachingAction::ReturnToMarks));
    }
}

fn tab(ui: &mut Ui, cx: &PaneContext<'_>, document: &OpenDocument, room: f32) -> Rect {
    let name = label(cx, document);
    let dot = if document.file.trouble.is_some() { cx.theme.danger } else { cx.theme.accent };
    let face = TabFace {
        id: egui::Id::unique(("tab", document.id)),
        name: name.clone(),
        is_active: document.id == cx.app.document().id && cx.app.screen != Screen::Marks,
        unsaved: document.is_unsaved().then_some(dot),
    };
    let (response, is_closed) = draw(ui, cx, face, room);
    let response = response.on_hover_ui(|ui| {
        ui.label(match &document.file.path {
            Some(path) => format!("{name}\n{}", text::path(path)),
            None => tr!("file-state-copy", file = &name),
        });
    });
    if is_closed {
        cx.act(Action::File(FileAction::Close(Closing::Tab(document.id))));
    } else if response.clicked() {
        cx.act(Action::File(FileAction::SwitchTo(document.id)));
    }
    response.rect
}

/// Draws a tab, and returns its response and whether the user has asked to close it.
fn draw(
    ui: &mut Ui,
    cx: &PaneContext<'_>,
    TabFace { id, name, is_active, unsaved }: TabFace,
    room: f32,
) -> (egui::Response, bool) {
    let ink = if is_active { cx.theme.text } else { cx.theme.muted };
    let name_width = ui.painter().layout_no_wrap(name.clone(), theme::regular(13.5), ink).size().x.min(room).ceil();
    let (_, rect) = ui.allocate_space(vec2(MARGIN + name_width + BUTTONS, HEIGHT));
    let response = ui.interact(rect, id, Sense::click());
    let spoken = tr!("tab", name = &name, unsaved = u8::from(unsaved.is_some()));
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_active, &spoken));

    let close_rect = Rect::from_center_size(rect.right_center() - vec2(16.0, 0.0), Vec2::splat(22.0));
    let close = ui.interact(close_rect, id.with("close"), Sense::click());
    close.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("tab-close", name = &name)));

    let corners = CornerRadius { nw: 9, ne: 9, sw: 0, se: 0 };
    if is_active {
        ui.painter().rect_filled(rect, corners, cx.theme.backdrop);
        ui.painter().hline(rect.x_range().shrink(8.0), rect.top() + 1.0, (2.0, cx.theme.accent));
    } else if response.contains_pointer() {
        ui.painter().rect_filled(rect, corners, cx.theme.card);
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, corners, (1.0, cx.theme.accent), egui::StrokeKind::Inside);
    }
    widgets::clipped_text(
        ui,
        Rect::from_min_size(rect.min + vec2(MARGIN, 0.0), vec2(name_width + 1.0, HEIGHT)),
        &name,
        ink,
    );
    if let Some(color) = unsaved {
        ui.painter().circle_filled(rect.right_center() - vec2(33.0, 0.0), 3.5, color);
    }
    let fill = if close.hovered() || close.has_focus() { cx.theme.hover } else { Color32::TRANSPARENT };
    ui.painter().rect_filled(close_rect, 5, fill);
    board::paint(ui.painter(), Sprite::Icon(Icon::CLOSE), close_rect.shrink(5.0), Default::default(), cx.theme.muted);

    let is_closed = close.on_hover_text(widgets::tip(ui, cx, Command::CloseTab)).clicked() || response.middle_clicked();
    (response, is_closed)
}
