//! Professor Hoot on his perch, and what he points at on the board.

use egui::{Align, Color32, Id, Layout, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    app::{Action, AttemptState, Command, HootMessage, Origin, Play, PlayAction},
    board::{self, BadgeContext, Canvas, Icon, Sprite, theme},
    core::{cell::Area, document::Variant, fit::CellAddress, sim::FirstFault, solve::HintStep},
    text, tr,
    ui::{PaneContext, widgets},
};

const SIZE: f32 = 64.0;
/// Hoot blinks once, this many seconds after the pointer has come to rest, and then keeps still.
const BLINK: std::ops::Range<f32> = 2.5..2.66;
const HOP_SECONDS: f64 = 1.2;

/// Shows Hoot and his bubble. The bubble may hang over the board, so that a long hint moves nothing.
pub fn show(ui: &Ui, cx: &PaneContext<'_>, play: &Play, perch: Rect) {
    let area = egui::Area::new(Id::unique("hoot")).fixed_pos(perch.min).fade_in(false).constrain(false);
    area.order(egui::Order::Background).show(ui.ctx(), |ui| {
        ui.set_width(perch.width());
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            ui.allocate_ui_with_layout(vec2(SIZE, SIZE), Layout::top_down(Align::Center), |ui| {
                owl(ui, cx, play);
                earlier_hints(ui, cx, play);
            });
            ui.add_space(8.0);
            let (says, aside) = words(cx, play);
            widgets::bubble(ui, &says, aside.map(|key| tr!(key)), perch.width() - SIZE - 50.0);
        });
    });
}

fn owl(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIZE), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("hoot-name")));
    let now = cx.app.now;
    let rest = ui.input(|input| input.pointer.time_since_last_movement());
    let is_lively = !cx.app.prefs.settings.reduced_motion;
    let won_at = if let Some(AttemptState::Won(_, at)) = play.attempt_state() { Some(at) } else { None };
    let hop = won_at.or(play.hoot.stirred_at).map(|at| (now - at) / HOP_SECONDS).filter(|hop| is_lively && *hop < 1.0);
    let next_blink = [BLINK.start, BLINK.end].into_iter().find(|at| is_lively && *at > rest).map(|at| at - rest);
    if let Some(seconds) = hop.map(|_| 0.0).or(next_blink) {
        ui.ctx().request_repaint_after_secs(seconds);
    }
    let icon = match won_at {
        Some(_) => Icon::OWL_CHEERING,
        None if is_lively && BLINK.contains(&rest) => Icon::OWL_BLINKING,
        None => Icon::OWL,
    };
    let lift = hop.map_or(0.0, |hop| (hop as f32 * 3.0 * std::f32::consts::PI).sin().abs() * 7.0);
    board::paint(
        ui.painter(),
        Sprite::Icon(icon),
        rect.translate(vec2(0.0, -lift)),
        Default::default(),
        Color32::WHITE,
    );
    if response
        .on_hover_cursor(egui::CursorIcon::PointingHand)
        .on_hover_text(widgets::tip(ui, cx, Command::Hint))
        .clicked()
    {
        cx.act(Action::Command(Command::Hint));
    }
}

/// Shows a dot for each of the latest hints, which the player can click to read it again.
fn earlier_hints(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    const MOST: usize = 4;
    let hints = play.hoot.given.saturating_sub(MOST)..play.hoot.given;
    let left = ui.cursor().center_top() - vec2(8.0 * hints.len() as f32, 4.0);
    for (place, hint) in hints.enumerate() {
        let rect = Rect::from_min_size(left + vec2(16.0 * place as f32, 0.0), vec2(16.0, 16.0));
        let name = tr!("hints-nth", place = hint + 1);
        let dot = ui.allocate_rect(rect, Sense::click());
        dot.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        let is_lit = dot.hovered() || dot.has_focus() || play.hoot.says(play.editor()) == HootMessage::Hint(hint);
        ui.painter().circle_filled(rect.center(), 4.5, if is_lit { cx.theme.accent } else { cx.theme.muted });
        if dot.on_hover_text(name).clicked() {
            cx.act(Action::Play(PlayAction::RecallHint(hint)));
        }
    }
}

/// Returns what Hoot says, and the translation key of a small line under it.
fn words(cx: &PaneContext<'_>, play: &Play) -> (String, Option<&'static str>) {
    let is_first_level = matches!(&play.origin, Origin::Pack(pack, 0, Variant::Plain) if pack.is_campaign());
    let is_new_player = is_first_level && cx.app.game.stars() == 0;
    let hints = play.level.as_ref().map_or(0, |level| level.parts.hints.len());
    let says = match play.hoot.says(play.editor()) {
        _ if matches!(play.attempt_state(), Some(AttemptState::Won(..))) => tr!("hoot-cheer"),
        HootMessage::Hello | HootMessage::LookAgain if play.hoot.stirred_at.is_some() => tr!("hoot-stuck"),
        HootMessage::Hello if is_new_player => {
            return (
                tr!(if play.editor().own_garden().is_empty() { "hoot-first" } else { "hoot-first-tend" }),
                Some("hoot-tap"),
            );
        }
        HootMessage::Hello => tr!("hoot-hello"),
        HootMessage::Hint(hint) => {
            let says = play.text().and_then(|text| text.hint(hint)).unwrap_or_default();
            return (says, Some(if play.hoot.given < hints { "hoot-more" } else { "hoot-last" }));
        }
        HootMessage::Thinking => tr!("hoot-thinking"),
        HootMessage::What(FirstFault::Misfit(misfit)) => return (text::misfit_simply(misfit), Some("hoot-more")),
        HootMessage::What(FirstFault::Lost(case, cause)) => {
            let why = text::simply(cause, &play.editor().whole().grid);
            let cases = play.editor().trial.cases.len();
            return (tr!("hoot-wrong", case = case + 1, cases = cases, why = why), Some("hoot-more"));
        }
        HootMessage::Where(step) => {
            let elsewhere = step.site().and_then(|address| way_to(play, address));
            let here = || tr!(if step.site().is_some() { "hoot-where" } else { "hoot-where-burrow" });
            return (elsewhere.unwrap_or_else(here), Some("hoot-more"));
        }
        HootMessage::How(step) => match step.site().and_then(|address| way_to(play, address)) {
            Some(way) => way,
            None => {
                return (
                    text::hint_step(step),
                    matches!(step, HintStep::Place(..) | HintStep::Turn(..)).then_some("hoot-click"),
                );
            }
        },
        HootMessage::Ready => tr!("hoot-ready"),
        HootMessage::OutOfHints => tr!("hoot-out-of-hints"),
        HootMessage::Stumped => tr!("hoot-stumped"),
        HootMessage::LookAgain => tr!("hoot-again"),
    };
    (says, None)
}

/// Returns directions to the grid that holds `address`, unless that grid is in view.
fn way_to(play: &Play, address: &CellAddress) -> Option<String> {
    (address.garden != play.editor().scope().grid).then(|| match &address.garden {
        Some(name) => tr!("hoot-go-in", name = text::printable(name)),
        None => tr!("hoot-go-out"),
    })
}

pub fn point(canvas: &Canvas, play: &Play) {
    let here = |address: &CellAddress| Some(address.cell).filter(|_| address.garden == play.editor().scope().grid);
    match play.hoot.says(play.editor()) {
        HootMessage::What(fault) => {
            let address = match fault {
                FirstFault::Misfit(misfit) => misfit.site(),
                FirstFault::Lost(_, cause) => cause.cell().map(|cell| CellAddress::new(None, cell)),
            };
            if let Some(cell) = address.as_ref().and_then(here) {
                canvas.outline(Area::of(cell), theme::FAULT, 0.15);
            }
        }
        HootMessage::Where(step) => {
            let Some(cell) = step.site().and_then(here) else { return };
            // The outline is not always centred on the cell, which would give the cell away.
            let x = i32::from(cell.x - cell.x % 2) - i32::from(cell.y % 2);
            let y = i32::from(cell.y - cell.y % 2) - i32::from(cell.x % 2);
            canvas.outline(
                Area::between(canvas.size.nearest(x, y), canvas.size.nearest(x + 2, y + 2)),
                theme::TRAIL,
                0.12,
            );
        }
        HootMessage::How(step) => {
            let Some(cell) = step.site().and_then(here) else { return };
            if let HintStep::Place(_, plot) | HintStep::Turn(_, plot) = step {
                canvas.veil([cell].into_iter().filter(|_| matches!(step, HintStep::Turn(..))));
                canvas.ghosts([(cell, plot)].into_iter());
                canvas.badges([(cell, plot)].into_iter(), &BadgeContext { is_inside: true, ..BadgeContext::default() });
            }
            canvas.outline(Area::of(cell), theme::TRAIL, 0.1);
        }
        _ => {}
    }
}
