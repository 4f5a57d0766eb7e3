//! The board while a run is on show, in Debug or in Play.

use egui::Ui;

use super::{Cx, board_view};
use crate::{
    app::{
        Action, Command, Mode, Pointer, Tending,
        debug::{DebugAction, Debugger},
    },
    board::{
        Canvas, Dressing,
        theme::{CAUTION, CURSOR, TRAIL},
    },
    core::{cell::Area, sim::Cause},
    tr,
};

pub fn show(ui: &mut Ui, cx: &Cx<'_>, debugger: &Debugger) -> Canvas {
    let (status, is_debug) = (board_view::status_room(ui), cx.app.mode == Mode::Debug);
    let (ground, scene, garden) = (&debugger.ground, debugger.scene(), debugger.garden_name());
    let follows = debugger.focus().and_then(|focus| focus.lineage.at(debugger.tick())).map(|step| step.cell());
    let (response, canvas) = board_view::show(ui, cx, ground, garden, follows);

    canvas.soil(ground);
    let period = trail(&canvas, debugger);
    canvas.plots(ground);
    let tallies = scene.map_or(&[][..], |scene| &scene.tallies);
    let dressing = Dressing {
        case: debugger.trial.cases.get(cx.app.case),
        tallies,
        garden: Some(debugger.trial.program.garden()),
        is_inside: garden.is_some(),
    };
    debugger.survey().filter(|_| debugger.shows_heat && is_debug).inspect(|survey| canvas.heat(survey));
    scene.inspect(|scene| canvas.sprouts(&scene.crowd, cx.glide(debugger), debugger.selected));
    canvas.badges(ground.grid.plots_in(canvas.visible()), &dressing);
    period.inspect(|(cell, period)| canvas.label(*cell, tr!("debug-period", ticks = *period)));
    let hovered = response.hover_pos().and_then(|at| canvas.cell_at(at));
    if is_debug {
        debugger.breakpoints().into_iter().filter_map(|when| when.cell).for_each(|cell| canvas.breakpoint(cell));
        debugger.cell.inspect(|cell| canvas.outline(Area::of(*cell), CURSOR, 0.0));
        canvas.rulers(hovered);
    }

    let sprout =
        response.hover_pos().zip(scene).and_then(|(at, scene)| canvas.sprout_at(&scene.crowd, cx.glide(debugger), at));
    if sprout.is_some() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    // A player who starts to draw has seen enough of the run.
    let drawn_from = ui
        .input(|input| input.pointer.press_origin().filter(|_| !input.modifiers.alt))
        .and_then(|at| canvas.cell_at(at));
    if let Some(cell) = drawn_from.filter(|_| !is_debug && response.drag_started_by(egui::PointerButton::Primary)) {
        cx.act(Action::Point(Pointer::Press { cell, weeds: false, extends: false, is_double: false }));
        hovered.inspect(|cell| cx.act(Action::Point(Pointer::DragTo(*cell))));
    }
    match (response.clicked(), response.secondary_clicked(), sprout, hovered) {
        (true, _, Some(sprout), _) if is_debug || !matches!(cx.app.tending(), Some(Tending::Won(..))) => {
            // Clicks on a crowded cell go through its sprouts in turn.
            let crowd = hovered.zip(scene).into_iter().flat_map(|(cell, scene)| scene.crowd.at(cell));
            let next = crowd
                .skip_while(|other| Some(*other) != debugger.selected)
                .nth(1)
                .filter(|_| debugger.selected.is_some());
            cx.act(Action::Command(Command::Show(Mode::Debug)));
            cx.debug(DebugAction::Select(next.or(Some(sprout))));
        }
        (true, ..) if !is_debug => cx.act(Action::Command(Command::Cancel)),
        (true, _, None, cell) => cx.debug(cell.map_or(DebugAction::Select(None), DebugAction::SelectCell)),
        (_, true, _, Some(cell)) if is_debug => {
            cx.debug(DebugAction::SelectCell(cell));
            cx.act(Action::Command(Command::Breakpoint));
        }
        _ => {}
    }
    let line = match (sprout, hovered) {
        _ if !is_debug && matches!(cx.app.tending(), Some(Tending::Won(..))) => String::new(),
        (Some(sprout), _) => tr!("status-sprout", sprout = sprout),
        (None, Some(cell)) => board_view::describe(cx, ground, cell, garden.is_some()),
        (None, None) => tr!(if is_debug { "status-debug" } else { "status-tending" }),
    };
    board_view::status(ui, cx, status, Some((debugger.note.clone().unwrap_or(line), false)));
    canvas
}

/// Lights up the selected sprout's way so far, or its loop. Gives the loop's cell and period.
fn trail(canvas: &Canvas, debugger: &Debugger) -> Option<(crate::core::cell::Cell, u32)> {
    let (focus, now) = (debugger.focus()?, debugger.tick());
    canvas.trail(
        focus.trail.iter().filter(|(_, (first, _))| *first < now).map(|(way, _)| *way),
        TRAIL.gamma_multiply(0.85),
    );
    let result = debugger.recording().result()?;
    let Some(&Cause::Looping { period, sprout: Some(at) }) =
        result.causes.first().filter(|_| !focus.lineage.last().action.is_end())
    else {
        return None;
    };
    canvas.trail(focus.trail.iter().filter(|(_, (_, last))| last + period > at.tick).map(|(way, _)| *way), CAUTION);
    Some((focus.lineage.last().cell(), period))
}
