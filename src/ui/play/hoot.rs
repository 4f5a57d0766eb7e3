//! Professor Hoot on his perch, and what he points at on the board.

use egui::{Align, Color32, Id, Layout, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{
    guide::{self, Demonstration},
    parts::{self, Look},
};
use crate::{
    app::{Action, AttemptState, Command, HootMessage, Play, PlayAction, Trouble},
    board::{self, BadgeContext, Canvas, Icon, Sprite, theme},
    core::{cell::Area, fit::CellAddress, side::Side, solve::HintStep},
    text, tr,
    ui::{PaneContext, widgets},
};

const SIZE: f32 = 78.0;
/// The room for the button beside the bubble.
const BUTTON: f32 = 104.0;
/// Hoot blinks once, this many seconds after the pointer has come to rest, and then keeps still.
const BLINK: std::ops::Range<f32> = 2.5..2.66;
const HOP_SECONDS: f64 = 1.2;

/// Shows Hoot and his bubble. The bubble may hang over the board, so that a long hint moves nothing.
pub fn show(ui: &Ui, cx: &PaneContext<'_>, play: &Play, perch: Rect) {
    let area = egui::Area::new(Id::unique("hoot")).fixed_pos(perch.min).fade_in(false).constrain(false);
    area.order(egui::Order::Background).show(ui.ctx(), |ui| {
        ui.set_width(perch.width());
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            owl(ui, cx, play);
            ui.add_space(6.0);
            let (says, aside) = words(cx, play);
            let offer = offer(play).filter(|_| play.attempt_state().is_none());
            let taken = if offer.is_some() { BUTTON } else { parts::FINGER };
            widgets::bubble(ui, &says, aside.map(|key| tr!(key)), perch.width() - SIZE - taken - 50.0);
            match offer {
                Some((key, action)) if parts::button(ui, &tr!(key), Look::Primary).clicked() => cx.act(action),
                Some(_) => {}
                None => earlier_hint(ui, cx, play),
            }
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

/// What Hoot offers to do for the player, after the translation key of its button.
fn offer(play: &Play) -> Option<(&'static str, Action)> {
    let (step, is_shown) = match play.hoot.says(play.editor()) {
        HootMessage::Where(step) => (step, false),
        HootMessage::How(step, _) => (step, true),
        _ => return None,
    };
    match step.site().filter(|site| site.garden != play.editor().scope().grid) {
        Some(site) => Some(("hoot-go-there", Action::GoTo(site.garden.iter().cloned().collect()))),
        None => is_shown.then_some(("hoot-do-it", Action::Play(PlayAction::TakeAdvice))),
    }
}

/// Shows a button that goes back through the written hints that Hoot has given.
fn earlier_hint(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play) {
    let on_show = if let HootMessage::Hint(hint) = play.hoot.says(play.editor()) { hint } else { play.hoot.given };
    let Some(hint) = on_show.checked_sub(1) else { return };
    let name = tr!("hints-nth", place = hint + 1);
    if parts::icon_button(ui, Icon::BACK, Side::Right, Look::Plain, &name).on_hover_text(name).clicked() {
        cx.act(Action::Play(PlayAction::RecallHint(hint)));
    }
}

/// Returns what Hoot says, and the translation key of a small line under it.
fn words(cx: &PaneContext<'_>, play: &Play) -> (String, Option<&'static str>) {
    let hints = play.level.as_ref().map_or(0, |level| level.parts.hints.len());
    let says = match play.hoot.says(play.editor()) {
        _ if matches!(play.attempt_state(), Some(AttemptState::Won(..))) => tr!("hoot-cheer"),
        HootMessage::Hello | HootMessage::LookAgain if play.hoot.stirred_at.is_some() => tr!("hoot-stuck"),
        HootMessage::Hello => match guide::next_demonstration(cx, play).filter(|_| play.attempt_state().is_none()) {
            Some(Demonstration::Carry { plot, .. }) => tr!("hoot-first-carry", plot = text::plot_noun(plot)),
            Some(Demonstration::Draw { .. }) => tr!("hoot-first"),
            Some(Demonstration::Run) => tr!("hoot-first-run"),
            None => tr!("hoot-hello"),
        },
        HootMessage::Hint(hint) => {
            let says = play.text().and_then(|text| text.hint(hint)).unwrap_or_default();
            return (says, Some(if play.hoot.given < hints { "hoot-more" } else { "hoot-last" }));
        }
        HootMessage::Thinking => tr!("hoot-thinking"),
        HootMessage::What(Trouble::Misfit(misfit)) => return (text::misfit_simply(misfit), Some("hoot-more")),
        HootMessage::What(Trouble::Lost(_, diagnosis)) => {
            let why = text::diagnosis(diagnosis, &play.editor().whole().grid);
            return (tr!("hoot-wrong", why = why), Some("hoot-more"));
        }
        HootMessage::Where(step) => {
            let elsewhere = step.site().and_then(|address| way_to(play, address));
            let here = || tr!(if step.site().is_some() { "hoot-where" } else { "hoot-where-burrow" });
            return (elsewhere.unwrap_or_else(here), Some("hoot-more"));
        }
        HootMessage::How(step, reason) => {
            let elsewhere = step.site().and_then(|address| way_to(play, address));
            elsewhere.unwrap_or_else(|| text::hint_step(step, reason, play.is_built_in()))
        }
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
        Some(name) => tr!("hoot-go-in", name = text::board_name(name, play.is_built_in())),
        None => tr!("hoot-go-out"),
    })
}

pub fn point(canvas: &Canvas, play: &Play) {
    let here = |address: &CellAddress| Some(address.cell).filter(|_| address.garden == play.editor().scope().grid);
    match play.hoot.says(play.editor()) {
        HootMessage::What(trouble) => {
            let address = match trouble {
                Trouble::Misfit(misfit) => misfit.site(),
                Trouble::Lost(_, diagnosis) => diagnosis.cell.map(|cell| CellAddress::new(None, cell)),
            };
            if let Some(cell) = address.as_ref().and_then(here) {
                canvas.mark_fault(cell);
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
        HootMessage::How(step, _) => {
            let Some(cell) = step.site().and_then(here) else { return };
            if let HintStep::Place(_, plot) | HintStep::Turn(_, plot) = step {
                canvas.veil([cell].into_iter().filter(|_| matches!(step, HintStep::Turn(..))));
                canvas.ghosts([(cell, plot)].into_iter());
                let context =
                    BadgeContext { is_inside: true, is_built_in: play.is_built_in(), ..BadgeContext::default() };
                canvas.badges([(cell, plot)].into_iter(), &context);
            } else {
                let weeder = canvas.rect(cell).scale_from_center(0.6);
                board::paint(&canvas.painter, Sprite::Icon(Icon::WEEDER), weeder, Side::Right, Color32::WHITE);
            }
            canvas.outline(Area::of(cell), theme::TRAIL, 0.25);
        }
        _ => {}
    }
}
