//! Adding and taking away cells at the edges.

use egui::Ui;

use super::{answers, ask};
use crate::{
    app::Action,
    core::{
        edit::{Edit, Reframe},
        side::Side,
    },
    text, tr,
    ui::{PaneContext, fields, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, edges: &mut [i32; 4]) {
    const MOST_NAMED: usize = 5;
    ask(ui, tr!("dialog-resize"), tr!("dialog-resize.body"));
    for side in [Side::Left, Side::Right, Side::Up, Side::Down] {
        let name = tr!("dialog-resize.edge", side = text::name_of(side));
        widgets::row(ui, &name, |ui| fields::number(ui, &name, &mut edges[side as usize], -255..=255));
    }
    let draft = &cx.app.editor().draft;
    let Some(reframe) = Reframe::by_edges(draft.size(), *edges) else {
        ui.colored_label(cx.theme.danger, tr!("dialog-resize.impossible"));
        return answers(ui, cx, [("dialog-cancel", None)]);
    };
    ui.label(tr!("dialog-resize.size", width = reframe.size.width(), height = reframe.size.height()));
    let lost = if edges.iter().any(|edge| *edge < 0) { draft.lost_by(reframe) } else { Vec::new() };
    if !lost.is_empty() {
        let named = lost
            .iter()
            .take(MOST_NAMED)
            .map(|(cell, plot)| tr!("dialog-resize.plot", plot = text::plot_noun(plot), cell = cell.to_string()));
        let more =
            lost.len().checked_sub(MOST_NAMED).filter(|more| *more > 0).map(|more| tr!("list-more", count = more));
        ui.colored_label(cx.theme.warning, tr!("dialog-resize.lost", plots = text::list(named.chain(more))));
    }
    answers(
        ui,
        cx,
        [("dialog-resize.yes", Some(Action::edit(Edit::Reframe(reframe), "edit-resize"))), ("dialog-cancel", None)],
    );
}
