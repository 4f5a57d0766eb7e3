//! Debug mode: the panes around a run.

mod breakpoints;
mod compare;
mod dashboard;
mod lineage;
mod table;
mod timeline;
pub(super) mod transport;
mod why;

use egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};

use super::{
    PaneContext, inspector, run_board, tabs,
    widgets::{self, at_right, link, pane},
};
use crate::{
    app::{
        Command, DebugCommand, Subject,
        debug::{DebugAction, Debugger, RowKind},
    },
    core::cell::Area,
    text, tr,
};

/// The header shortens a call stack that is deeper than this.
const MOST_CRUMBS: usize = 3;

/// The tabs of the pane under the board.
#[derive(Clone, Copy, PartialEq)]
enum RunTab {
    Timeline,
    Dashboard,
}

/// The tabs of the pane at the top right.
#[derive(Clone, Copy, Debug, Hash)]
enum ComponentsTab {
    Sprouts,
    Plots,
    Breakpoints,
    Calls,
    Inspector,
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let Some(debugger) = cx.app.debugger() else { return };
    let size = ui.available_size();
    let frame = pane(cx.theme.panel);
    Panel::right("inspect run")
        .frame(frame)
        .default_size((size.x * 0.31).max(360.0))
        .size_range(340.0..=size.x / 2.0)
        .show(ui, |ui| {
            let top = Panel::top("components")
                .frame(Frame::NONE)
                .resizable(true)
                .default_size(size.y * 0.34)
                .size_range(110.0..=size.y * 0.7);
            top.show(ui, |ui| components(ui, cx, debugger));
            ui.add_space(6.0);
            Panel::bottom("why")
                .frame(Frame::NONE)
                .show_separator_line(false)
                .resizable(false)
                .show(ui, |ui| why::show(ui, cx, debugger));
            lineage::show(ui, cx, debugger);
        });
    Panel::bottom("timeline")
        .frame(frame)
        .resizable(true)
        .default_size(size.y * 0.37)
        .size_range(120.0..=size.y * 0.7)
        .show(ui, |ui| {
            transport::show(ui, cx, debugger);
            let titles = [(RunTab::Timeline, tr!("debug-timeline")), (RunTab::Dashboard, tr!("debug-dashboard"))];
            let tab = ui.horizontal(|ui| {
                let tab = widgets::tabs(ui, "run", &titles);
                at_right(ui, |ui| transport::news(ui, cx, debugger));
                tab
            });
            let shows_dashboard = tab.inner == RunTab::Dashboard;
            if debugger.panes.shows_dashboard != shows_dashboard {
                cx.debug(DebugAction::ShowDashboard(shows_dashboard));
            }
            match tab.inner {
                RunTab::Timeline => timeline::show(ui, cx, debugger),
                RunTab::Dashboard => dashboard::show(ui, cx, debugger),
            }
        });
    CentralPanel::no_frame().frame(Frame::new().fill(cx.theme.backdrop)).show(ui, |ui| {
        if cx.app.screen.subject() == Some(Subject::Document) {
            tabs::show(ui, cx);
        }
        pane(cx.theme.backdrop).show(ui, |ui| ui.horizontal(|ui| header(ui, cx, debugger)));
        if let Some(comparison) = &debugger.comparison {
            compare::show(ui, cx, debugger, comparison);
        }
        run_board::show(ui, cx, debugger);
    });
}

fn components(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let titles = [
        (ComponentsTab::Sprouts, tr!("debug-sprouts")),
        (ComponentsTab::Plots, tr!("debug-plots")),
        (ComponentsTab::Breakpoints, tr!("debug-breakpoints", count = debugger.breakpoints.entries.len())),
        (ComponentsTab::Calls, tr!("debug-calls", count = debugger.playback.stack().len())),
        (ComponentsTab::Inspector, tr!("debug-plot")),
    ];
    let tab = ui.horizontal(|ui| widgets::tabs(ui, "components", &titles)).inner;
    let area = ScrollArea::vertical().id_salt(tab).auto_shrink(false);
    match tab {
        ComponentsTab::Sprouts => table::show(ui, cx, debugger, RowKind::Sprouts),
        ComponentsTab::Plots => table::show(ui, cx, debugger, RowKind::Plots),
        ComponentsTab::Breakpoints => area.show(ui, |ui| breakpoints::show(ui, cx, debugger)).inner,
        ComponentsTab::Calls => area.show(ui, |ui| calls(ui, cx, debugger)).inner,
        ComponentsTab::Inspector => {
            let draft = cx.app.editor().draft_of(debugger.playback.garden_name());
            area.show(ui, |ui| inspector::show(ui, cx, &draft, debugger.cell.map(Area::of)));
        }
    }
}

/// Describes what went into the call at `depth`, and what came out.
fn call_words(debugger: &Debugger, depth: usize) -> Option<String> {
    const MOST_NAMED: usize = 3;
    let call = debugger.playback.stack().get(depth)?.call.as_ref()?;
    let garden = text::printable(debugger.playback.trial.program.grid_name(call.grid)?);
    let out = match call.result.as_deref() {
        Err(_) => tr!("debug-call.lost"),
        Ok([]) => tr!("feed-nothing"),
        Ok(crop) if crop.iter().map(|(_, times)| *times as usize).sum::<usize>() > MOST_NAMED => {
            tr!("debug-call.many", count = crop.iter().map(|(_, times)| u64::from(*times)).sum::<u64>())
        }
        Ok(crop) => {
            text::list(crop.iter().flat_map(|(value, times)| std::iter::repeat_n(text::value(*value), *times as usize)))
        }
    };
    Some(tr!("debug-call", garden = garden, cell = call.cell.to_string(), value = text::value(call.value), out = out))
}

fn calls(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for depth in 0..=debugger.playback.stack().len() {
        let words =
            depth.checked_sub(1).and_then(|call| call_words(debugger, call)).unwrap_or_else(|| tr!("main-garden"));
        if widgets::list_row(ui, None, &words, depth == debugger.playback.stack().len()).on_hover_text(&words).clicked()
        {
            cx.debug(DebugAction::Unwind(depth));
        }
    }
    if debugger.playback.stack().is_empty() {
        widgets::note(ui, tr!("debug-calls.none"));
    }
}

fn header(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    if cx.app.play().is_some() {
        super::play::way_back(ui, cx);
    }
    if debugger.playback.trial.level.is_some() {
        transport::case_picker(ui, cx);
    }
    if cx.app.editor().other_garden().is_some() {
        super::showing::picker(ui, cx);
    }
    at_right(ui, |ui| {
        widgets::command(ui, cx, Command::Debug(DebugCommand::Heat), |ui| {
            ui.checkbox(&mut debugger.panes.shows_heat.clone(), tr!("debug-traffic"))
        });
        compare::menu(ui, cx, debugger);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let deepest = debugger.playback.stack().len();
            for depth in (0..deepest).filter(|depth| *depth == 0 || depth + MOST_CRUMBS > deepest) {
                let grid = depth
                    .checked_sub(1)
                    .and_then(|call| debugger.playback.stack()[call].call.as_ref())
                    .map(|call| call.grid);
                let name = grid
                    .and_then(|grid| debugger.playback.trial.program.grid_name(grid))
                    .map_or_else(|| tr!("main-garden"), text::printable);
                if link(ui, name).clicked() {
                    cx.debug(DebugAction::Unwind(depth));
                }
                ui.weak(if depth == 0 && deepest > MOST_CRUMBS { "› … ›" } else { "›" });
            }
            let here = deepest.checked_sub(1).and_then(|call| call_words(debugger, call));
            ui.add(egui::Label::new(here.unwrap_or_else(|| tr!("main-garden"))).truncate());
        });
    });
}
