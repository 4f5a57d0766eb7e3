//! The live component table. It lays out only the rows in view.

use egui::{Align, Button, Id, Layout, RichText, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use crate::{
    app::debug::{Component, DebugAction, Debugger, Query, RowKind, RowTarget, Table, TableRow},
    board::{Sprite, theme},
    tr,
    ui::{PaneContext, fields, widgets},
};

const ROW: f32 = 25.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger, kind: RowKind) {
    let mut query = Query { rows: kind, ..debugger.panes.query.clone() };
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 250.0).clamp(70.0, 140.0);
        fields::scratch(ui, &tr!("table-filter"), &mut query.filter, width);
        if kind == RowKind::Sprouts {
            ui.checkbox(&mut query.with_ended, tr!("table-ended"));
        }
        if let Some(table) = debugger.panes.table() {
            widgets::at_right(ui, |ui| {
                ui.weak(tr!("table-rows", count = table.row_count(), cut = u8::from(table.is_cut)))
            });
        }
    });
    match debugger.panes.table() {
        Some(table) if table.row_count() > 0 => {
            egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| rows(ui, cx, debugger, table, &mut query));
        }
        table => {
            if table.is_some() {
                widgets::note(ui, tr!(if query.filter.is_empty() { "table-none" } else { "table-no-match" }));
            }
            ui.allocate_space(ui.available_size());
        }
    }
    if query != debugger.panes.query {
        cx.debug(DebugAction::SetQuery(query));
    }
}

fn rows(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger, table: &Table, query: &mut Query) {
    let is_selected = |row: &dyn TableRow| match row.target() {
        RowTarget::Sprout(id) => debugger.selected == Some(id),
        RowTarget::Cell(cell) => debugger.cell == Some(cell),
    };
    let followed = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("table follows"), None), debugger.selected));
    ui.spacing_mut().item_spacing.x = 7.0;
    let widths: Vec<f32> = table.columns.iter().map(|(key, label)| width(ui, debugger, table, key, label)).collect();
    let mut builder = TableBuilder::new(ui)
        .id_salt(table.columns.len())
        .striped(true)
        .sense(Sense::CLICK)
        .auto_shrink(false)
        .min_scrolled_height(0.0);
    if let Some(row) = (followed != debugger.selected).then(|| table.rows().position(is_selected)).flatten() {
        builder = builder.scroll_to_row(row, None);
    }
    for (index, width) in widths.iter().enumerate() {
        let is_last = index + 1 == widths.len();
        builder = builder
            .column(if is_last { Column::remainder().at_least(*width) } else { Column::exact(*width) }.clip(true));
    }
    let header = builder.cell_layout(Layout::left_to_right(Align::Center)).header(22.0, |mut row| {
        for (key, label) in &table.columns {
            let order = query.sort.filter(|(sorted, _)| sorted == key).map(|(_, descends)| descends);
            let text =
                RichText::new(format!("{label}{}", order.map_or("", |descends| if descends { "↓" } else { "↑" })))
                    .font(theme::strong(12.0))
                    .weak();
            row.col(|ui| {
                if widgets::named(ui.add(Button::new(text).frame(false)), &tr!("table-sort", column = label)).clicked()
                {
                    query.sort = Some((key, order == Some(false)));
                }
            });
        }
    });
    header.body(|body| {
        body.rows(ROW, table.row_count(), |mut row| {
            let Some(content) = table.row(row.index()) else { return };
            row.set_selected(is_selected(content));
            for key in table.columns.keys() {
                row.col(|ui| {
                    if let Some((component, changed)) = content.component(key) {
                        cell(ui, cx, &component, changed);
                    }
                });
            }
            if row.response().clicked() {
                cx.debug(match content.target() {
                    RowTarget::Sprout(id) => DebugAction::Select(Some(id)),
                    RowTarget::Cell(cell) => DebugAction::SelectCell(cell),
                });
            }
        });
    });
}

/// The width that a column's heading and first rows need. It only grows within a run, so that columns stand still.
fn width(ui: &mut Ui, debugger: &Debugger, table: &Table, key: &'static str, label: &str) -> f32 {
    const ROWS_MEASURED: usize = 30;
    const PICTURE: f32 = 22.0;
    let measure =
        |words: String, size| ui.painter().layout_no_wrap(words, theme::strong(size), egui::Color32::WHITE).size().x;
    let is_sorted = debugger.panes.query.sort.is_some_and(|(sorted, _)| sorted == key);
    let mut needed = measure(format!("{label}{}", if is_sorted { "↓" } else { "" }), 12.0);
    if key == "id" {
        needed = needed.max(measure(debugger.playback.recording().births().to_string(), 12.5));
    }
    for (component, _) in table.rows().take(ROWS_MEASURED).filter_map(|row| row.component(key)) {
        let picture = if matches!(component, Component::Look(_)) { PICTURE } else { 0.0 };
        needed = needed.max(picture + measure(component.words(), 12.5));
    }
    fields::remembered(ui, Id::unique(("column", key)), |_, (epoch, widest): &mut (u64, f32)| {
        let is_same_run = std::mem::replace(epoch, debugger.playback.epoch) == debugger.playback.epoch;
        *widest = if is_same_run { widest.max(needed + 3.0) } else { needed + 3.0 };
        *widest
    })
}

/// Shows one cell of the table. A value that changed in this tick is bold and tinted.
fn cell(ui: &mut Ui, cx: &PaneContext<'_>, component: &Component, changed: bool) {
    if let Component::Look(value) = component {
        widgets::picture(ui, Sprite::of(*value), 15.0, egui::Color32::WHITE);
    }
    let words = RichText::new(component.words());
    ui.add(
        egui::Label::new(if changed {
            words.font(theme::strong(12.5)).color(cx.theme.accent)
        } else {
            words.size(12.5)
        })
        .truncate(),
    );
}
