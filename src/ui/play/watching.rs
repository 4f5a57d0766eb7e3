//! The board while a player watches a run: under way, lost or won.

use egui::{PointerButton, Response, Ui};

use super::parts;
use crate::{
    app::{Action, AttemptState, Command, Play, Playback, Pointer},
    board::{Bloom, Canvas, Scene},
    tr,
    ui::{PaneContext, board_view, carrying, demo, edit_board, run_board},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, playback: &Playback) {
    let status = board_view::status_room(ui);
    let fault = play.diagnosis().and_then(|diagnosis| diagnosis.cell);
    let (response, canvas) = board_view::show(ui, cx, &playback.painted, None, fault);
    carrying::take_drop(ui, cx, &response, &canvas);
    let scene = run_board::scene_of(cx, playback, cx.glide(playback));
    match (play.attempt_state(), &play.level) {
        (Some(AttemptState::Won(score, since)), Some(level)) => {
            let party = parts::party(ui, cx, since);
            let mut scene = Scene { bloom: Some(Bloom { stars: level.stars(score), grown: party }), ..scene };
            // The full baskets are on show for a moment before the garden runs again.
            let seconds = cx.app.now - since - 1.5;
            if let Some(reel) = play.encore().filter(|_| seconds > 0.0) {
                scene = reel.shown_in(scene, seconds, !cx.app.prefs.settings.reduced_motion);
            }
            demo::keep_moving(ui, cx, cx.app.now - since);
            canvas.paint(&scene);
            parts::confetti(&canvas.painter, response.rect.center(), party);
            go_back_to_building(ui, cx, &response, &canvas);
        }
        (Some(AttemptState::Running { .. }), _) => {
            canvas.paint(&scene);
            go_back_to_building(ui, cx, &response, &canvas);
        }
        _ => {
            let trail = play.diagnosis().map(|diagnosis| diagnosis.trail.clone()).unwrap_or_default();
            canvas.paint(&Scene { trail, fault, ..scene });
            // A player who has lost goes straight on building.
            edit_board::point(ui, cx, &response, &canvas);
        }
    }
    let line = play.diagnosis().filter(|diagnosis| !diagnosis.trail.is_empty()).map(|_| (tr!("status-trail"), false));
    board_view::status(ui, cx, status, line);
}

/// A player who clicks the board or starts to draw has seen enough of the run.
fn go_back_to_building(ui: &Ui, cx: &PaneContext<'_>, response: &Response, canvas: &Canvas) {
    if response.drag_started_by(PointerButton::Primary) && !board_view::is_pan_key_held(ui) {
        if let Some(cell) = ui.input(|input| input.pointer.press_origin()).and_then(|at| canvas.cell_at(at)) {
            let reached = response.hover_pos().and_then(|at| canvas.cell_at(at)).unwrap_or(cell);
            cx.act(Action::Point(Pointer::Press { cell, erases: false, extends: false, is_double: false }));
            cx.act(Action::Point(Pointer::DragTo(reached)));
        }
    } else if response.clicked() {
        cx.act(Action::Command(Command::Cancel));
    }
}
