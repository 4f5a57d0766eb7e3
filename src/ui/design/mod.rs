//! Design mode: the panes around the grid.

mod cases;
mod chart;
mod constraints;
mod copying;
mod gardens;
mod hints;
mod levels;
mod offered;
mod pack;
mod palette;
mod problems;
mod solver;
mod subgardens;

use egui::{CentralPanel, Frame, Panel, ScrollArea, Ui, Vec2};

use super::{
    PaneContext, edit_board, inspector, showing, tabs,
    widgets::{self, at_right, pane, toggle},
};
use crate::{
    app::{Action, Command, EditCommand, Tool, ViewCommand},
    core::{document::Layer, lint::Severity},
    tr,
};

/// The tabs of the pane under the board.
#[derive(Clone, Copy, Debug, Hash)]
enum DesignTab {
    Cases,
    Gardens,
    Solver,
    Problems,
    Subgardens,
}

/// The tabs of the pane at the left.
#[derive(Clone, Copy)]
enum LeftTab {
    Plots,
    Pack,
}

/// The tabs of the pane at the right.
#[derive(Clone, Copy, Debug, Hash)]
enum RightTab {
    Level,
    Palette,
    Hints,
}

fn left(ui: &mut Ui, cx: &PaneContext<'_>) {
    if cx.view_command == Some(ViewCommand::ShowPack) {
        widgets::open_tab(ui, "left", LeftTab::Pack as usize);
    }
    let titles = [(LeftTab::Plots, tr!("palette")), (LeftTab::Pack, tr!("pack"))];
    match ui.horizontal(|ui| widgets::tabs(ui, "left", &titles)).inner {
        LeftTab::Plots => _ = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| palette::show(ui, cx)),
        LeftTab::Pack => _ = ui.push_id("pack", |ui| pack::show(ui, cx)),
    }
}

fn right(ui: &mut Ui, cx: &PaneContext<'_>) {
    let editor = cx.app.editor();
    // The inspector grows upwards, so that it never moves the level's fields under the pointer.
    let most = ui.available_height() * 0.55;
    Panel::bottom("inspector").frame(Frame::NONE).resizable(false).show(ui, |ui| {
        ui.add_space(8.0);
        let area = editor.tools.area();
        ScrollArea::vertical().id_salt(area.map(|area| area.min)).max_height(most).min_scrolled_height(most).show(
            ui,
            |ui| {
                ui.set_width(ui.available_width() - 4.0);
                inspector::show(ui, cx, &editor.draft, area);
            },
        );
    });
    let Some(level) = editor.level() else { return constraints::garden(ui, cx) };
    let titles = [
        (RightTab::Level, tr!("level")),
        (RightTab::Palette, tr!("level-palette")),
        (RightTab::Hints, tr!("hints", count = level.parts.hints.len())),
    ];
    let tab = ui.horizontal(|ui| widgets::tabs(ui, "right", &titles)).inner;
    ScrollArea::vertical().id_salt((cx.app.document().id, tab)).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 4.0);
        match tab {
            RightTab::Level => constraints::show(ui, cx, level),
            RightTab::Palette => offered::show(ui, cx, level),
            RightTab::Hints => hints::show(ui, cx, level),
        }
    });
}

/// A window of less than this width starts with narrower side panels.
const NARROW: f32 = 1200.0;

/// The panel beside the tabs. The marks use it too, so that the tabs stay where they are.
pub fn left_panel(ui: &Ui, cx: &PaneContext<'_>) -> Panel {
    let width = ui.available_width();
    Panel::left("palette")
        .frame(pane(cx.theme.panel))
        .default_size(if width < NARROW { 214.0 } else { 244.0 })
        .size_range(170.0..=width / 3.0)
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let width = ui.available_width();
    let frame = pane(cx.theme.panel);
    let is_narrow = width < NARROW;
    left_panel(ui, cx).show(ui, |ui| left(ui, cx));
    Panel::right("settings")
        .frame(frame)
        .default_size(if is_narrow { 280.0 } else { 320.0 })
        .size_range(270.0..=width / 2.5)
        .show(ui, |ui| right(ui, cx));
    let height = ui.available_height();
    Panel::bottom("cases")
        .frame(frame)
        .resizable(true)
        .default_size((height * 0.3).max(250.0_f32.min(height * 0.36)))
        .size_range(70.0..=height * 0.7)
        .show(ui, |ui| bottom(ui, cx));
    CentralPanel::no_frame().frame(Frame::new().fill(cx.theme.backdrop)).show(ui, |ui| {
        tabs::show(ui, cx);
        pane(cx.theme.backdrop).show(ui, |ui| toolbar(ui, cx));
        edit_board::show(ui, cx);
    });
}

fn bottom(ui: &mut Ui, cx: &PaneContext<'_>) {
    let problems = cx.app.workspace.problems();
    let count = problems.iter().filter(|problem| problem.kind.severity() != Severity::Note).count();
    let editor = cx.app.editor();
    let titles = [
        (DesignTab::Cases, tr!("cases")),
        (DesignTab::Gardens, tr!("named", count = 1 + editor.document().named_gardens(editor.scope().variant).len())),
        (DesignTab::Solver, tr!("solver")),
        (DesignTab::Problems, tr!("problems", count = count)),
        (DesignTab::Subgardens, tr!("subgardens", count = cx.app.editor().whole().subgardens.len())),
    ];
    let tab = ui.horizontal(|ui| {
        let tab = widgets::tabs(ui, "design", &titles);
        at_right(ui, |ui| {
            if !widgets::progress(ui, cx) && matches!(tab, DesignTab::Solver) {
                solver::search_link(ui, cx);
            }
        });
        tab
    });

    if matches!(tab.inner, DesignTab::Cases) {
        // They lie below the rows, so that no row moves when one comes or goes.
        Panel::bottom("misfits")
            .frame(egui::Frame::NONE)
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| cases::misfits(ui, cx));
    }
    ScrollArea::vertical().id_salt(tab.inner).auto_shrink(false).show(ui, |ui| match tab.inner {
        DesignTab::Cases => cases::show(ui, cx),
        DesignTab::Gardens => gardens::show(ui, cx),
        DesignTab::Solver => solver::show(ui, cx),
        DesignTab::Problems => problems::show(ui, cx, &problems),
        DesignTab::Subgardens => subgardens::show(ui, cx),
    });
}

fn toolbar(ui: &mut Ui, cx: &PaneContext<'_>) {
    let editor = cx.app.editor();
    ui.spacing_mut().item_spacing.x = 4.0;
    // Playtest goes into the second row if the first is full.
    let mut lacks_playtest = editor.level().is_some();
    let playtest = |ui: &mut Ui| widgets::command(ui, cx, Command::Playtest, |ui| ui.button(Command::Playtest.label()));
    ui.horizontal(|ui| {
        for tool in [Tool::Brush, Tool::Path, Tool::Select, Tool::Weeder, Tool::Eyedropper] {
            let command = Command::Edit(EditCommand::Use(tool));
            widgets::command(ui, cx, command, |ui| toggle(ui, editor.tools.tool == tool, &command.label(), Vec2::ZERO));
        }
        at_right(ui, |ui| {
            widgets::command(ui, cx, Command::Run, |ui| widgets::primary(ui, &Command::Run.label()));
            if lacks_playtest && ui.available_width() > 90.0 {
                lacks_playtest = false;
                playtest(ui);
            }
            if editor.level().is_some() && ui.available_width() > 190.0 {
                ui.with_layout(egui::Layout::top_down(egui::Align::Center), |ui| showing::picker(ui, cx));
            }
        });
    });
    ui.horizontal(|ui| {
        if let Some(other) = editor.other_garden() {
            return showing::bar(ui, cx, other);
        }
        if editor.level().is_some() {
            ui.weak(tr!("layer-new"));
            for (layer, key) in [(Layer::Fixed, "layer-fixed"), (Layer::Solution, "layer-solution")] {
                let button = egui::Button::selectable(editor.draft.new_layer() == layer, tr!(key));
                if ui.add(button).on_hover_text(tr!(&format!("{key}.about"))).clicked() {
                    cx.act(Action::SetLayer(layer));
                }
            }
            ui.add_space(8.0);
        }
        widgets::command(ui, cx, Command::Overlay, |ui| ui.checkbox(&mut cx.app.prefs.overlay.clone(), tr!("overlay")));
        at_right(ui, |ui| {
            if lacks_playtest && editor.trail.is_empty() {
                playtest(ui);
            } else {
                edit_board::breadcrumbs(ui, cx);
            }
        });
    });
}
