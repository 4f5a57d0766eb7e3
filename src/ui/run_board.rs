//! The board while a run is on show in Debug.

use egui::{Response, Ui};

use super::{PaneContext, board_view};
use crate::{
    app::{
        Action, Command, DebugCommand, Playback,
        debug::{DebugAction, Debugger},
    },
    board::{BadgeContext, Canvas, Scene, theme::CURSOR},
    core::{
        Tick,
        cell::{Area, Cell},
        sim::Cause,
        sprout::SproutId,
    },
    text, tr,
};

/// What the pointer is over.
#[derive(Clone, Copy)]
struct Hovered {
    cell: Option<Cell>,
    sprout: Option<SproutId>,
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let playback = &debugger.playback;
    let status = board_view::status_room(ui);
    let (painted, garden) = (&playback.painted, playback.garden_name());
    let (response, canvas) = board_view::show(ui, cx, painted, garden, followed_cell(debugger));
    let scene = scene_of(cx, playback, cx.glide(playback));
    let pointer = response.hover_pos();
    let hovered = Hovered {
        cell: pointer.and_then(|at| canvas.cell_at(at)),
        sprout: pointer.zip(scene.sprouts).and_then(|(at, sprouts)| canvas.sprout_at(sprouts, scene.glide, at)),
    };
    paint_for_debugger(&canvas, scene, debugger);
    canvas.rulers(hovered.cell);
    click_in_debug(cx, &response, hovered, debugger);
    if hovered.sprout.is_some() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    let line = match (hovered.sprout, hovered.cell) {
        (Some(sprout), _) => tr!("status-sprout", sprout = sprout),
        (None, Some(cell)) => board_view::describe(cx, painted, cell, garden.is_some()),
        (None, None) => tr!("status-debug"),
    };
    board_view::status(ui, cx, status, Some((debugger.note.clone().unwrap_or(line), false)));
}

/// Shows the run that the debugger's own is compared with. The two boards share a camera, so they move as one.
pub fn show_beside(ui: &mut Ui, cx: &PaneContext<'_>, playback: &Playback, debugger: &Debugger) {
    let status = board_view::status_room(ui);
    let without_keys = PaneContext { view_command: None, actions: Default::default(), ..*cx };
    let follows = followed_cell(debugger).filter(|_| debugger.playback.stack().is_empty());
    let (_, canvas) = board_view::show(ui, &without_keys, &playback.painted, None, follows);
    let is_in_step = debugger.run_beside().is_some() && playback.tick() == debugger.playback.tick();
    let mut scene = scene_of(cx, playback, if is_in_step { cx.glide(&debugger.playback) } else { 0.0 });
    scene.selected = debugger.selected.filter(|_| debugger.run_beside().is_some());
    canvas.paint(&scene);
    canvas.rulers(None);
    let result = playback.root().result().map(text::case_result).unwrap_or_default();
    ui.put(status, egui::Label::new(egui::RichText::new(result).weak()).truncate());
}

fn followed_cell(debugger: &Debugger) -> Option<Cell> {
    Some(debugger.focus()?.lineage.at(debugger.playback.tick())?.cell())
}

pub fn scene_of<'a>(cx: &PaneContext<'_>, playback: &'a Playback, glide: f32) -> Scene<'a> {
    let frame = playback.frame();
    let badges = BadgeContext {
        case: playback.trial.cases.get(playback.case()),
        ends: frame.map(|frame| &frame.ends),
        is_built_in: cx.app.is_built_in(),
        garden: Some(playback.trial.program.garden()),
        is_inside: playback.garden_name().is_some(),
    };
    Scene { sprouts: frame.map(|frame| &frame.sprouts), glide, badges: Some(badges), ..Scene::of(&playback.painted) }
}

fn paint_for_debugger<'a>(canvas: &Canvas, mut scene: Scene<'a>, debugger: &'a Debugger) {
    scene.selected = debugger.selected;
    scene.heat = debugger.panes.statistics().filter(|_| debugger.panes.shows_heat);
    scene.breakpoints = debugger.breakpoints.cells_in(debugger.playback.garden_name());
    let mut loop_label = None;
    if let Some(focus) = debugger.focus() {
        let now = debugger.playback.tick();
        scene.trail = focus.trail.iter().filter(|(_, (first, _))| *first < now).map(|(way, _)| *way).collect();
        if let Some((period, end)) = endless_loop(&debugger.playback).filter(|_| !focus.lineage.last().action.is_end())
        {
            scene.endless_trail =
                focus.trail.iter().filter(|(_, (_, last))| last + period > end).map(|(way, _)| *way).collect();
            loop_label = Some((focus.lineage.last().cell(), tr!("debug-period", ticks = period)));
        }
    }
    canvas.paint(&scene);
    if let Some((cell, words)) = loop_label {
        canvas.label(cell, words);
    }
    if let Some(cell) = debugger.cell {
        canvas.outline(Area::of(cell), CURSOR, 0.0);
    }
}

/// If the run goes round for ever, this gives the length of a lap and the tick at which that was seen.
fn endless_loop(playback: &Playback) -> Option<(Tick, Tick)> {
    let Cause::Looping { period, sprout: Some(at) } = playback.recording().result()?.causes.first()? else {
        return None;
    };
    Some((*period, at.tick))
}

fn click_in_debug(cx: &PaneContext<'_>, response: &Response, hovered: Hovered, debugger: &Debugger) {
    if response.clicked()
        && let Some(sprout) = hovered.sprout
    {
        // Clicks on a crowded cell go through its sprouts in turn.
        let sprouts_here =
            hovered.cell.zip(debugger.playback.frame()).into_iter().flat_map(|(cell, frame)| frame.sprouts.at(cell));
        let next = sprouts_here.skip_while(|other| Some(*other) != debugger.selected).nth(1);
        cx.debug(DebugAction::Select(next.or(Some(sprout))));
    } else if response.clicked() {
        cx.debug(hovered.cell.map_or(DebugAction::Select(None), DebugAction::SelectCell));
    } else if response.secondary_clicked()
        && let Some(cell) = hovered.cell
    {
        cx.debug(DebugAction::SelectCell(cell));
        cx.act(Action::Command(Command::Debug(DebugCommand::Breakpoint)));
    }
}
