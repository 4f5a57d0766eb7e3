//! The hand that shows a new player what to do in the campaign's first two levels.

use egui::{Color32, Id, LayerId, Order, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::tray::Places;
use crate::{
    app::{HootMessage, Origin, Play},
    board::{self, Canvas, Icon, Sprite, theme},
    core::{
        cell::Cell,
        document::Variant,
        plot::{Plot, Role},
    },
    tr,
    ui::{PaneContext, demo},
};

const GUIDED_LEVELS: usize = 2;
const SECONDS_A_GESTURE: f64 = 2.8;
const HAND: f32 = 64.0;

pub enum Demonstration<'a> {
    /// Drag a plot from the tray to a cell.
    Carry {
        plot: &'a Plot,
        to: Cell,
    },
    /// Drag a path of vines.
    Draw {
        from: Cell,
        to: Cell,
    },
    Run,
}

/// What the player should do next, if they are still being guided.
pub fn next_demonstration<'a>(cx: &PaneContext<'_>, play: &'a Play) -> Option<Demonstration<'a>> {
    let Origin::Pack(pack, index, Variant::Plain) = &play.origin else { return None };
    let is_won = cx.app.record().is_some_and(|record| record.stars > 0);
    let level = play.level.as_ref().filter(|_| pack.is_campaign() && *index < GUIDED_LEVELS && !is_won)?;
    let painted = &play.editor().painted;
    let is_missing = |plot: &Plot| painted.grid.plots().all(|(_, placed)| placed.name() != plot.name());
    if let Some((to, plot)) =
        level.parts.solution.grid.plots().find(|(_, plot)| plot.role() != Role::Path && is_missing(plot))
    {
        return Some(Demonstration::Carry { plot, to });
    }
    let (from, _) = painted.grid.springs().next()?;
    let (to, _) = painted.grid.plots().find(|(_, plot)| matches!(plot.role(), Role::Sink { .. }))?;
    let is_joined = [from, to].into_iter().all(|end| {
        let joints = painted.links.at(end);
        joints.broken.is_empty() && !(joints.enters.is_empty() && joints.leaves.is_empty())
    });
    Some(if is_joined { Demonstration::Run } else { Demonstration::Draw { from, to } })
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, canvas: &Canvas, tray: &Places) {
    let is_busy = ui.input(|input| input.pointer.any_down()) || cx.app.feedback.dialog().is_some();
    let Some(gesture) =
        next_demonstration(cx, play).filter(|_| !is_busy && play.hoot.says(play.editor()) == HootMessage::Hello)
    else {
        return;
    };
    let (from, to) = match gesture {
        Demonstration::Carry { plot, to } => {
            let offered =
                play.editor().offers.iter().zip(&tray.offers).find(|(offer, _)| offer.plot.name() == plot.name());
            (offered.map_or(tray.run, |(_, rect)| *rect).center(), canvas.centre(to))
        }
        Demonstration::Draw { from, to } => (canvas.centre(from), canvas.centre(to)),
        Demonstration::Run => (tray.run.right_center() - vec2(30.0, 0.0), tray.run.right_center() - vec2(30.0, 0.0)),
    };
    // Each gesture starts from its beginning.
    let since = ui.data_mut(|data| *data.get_temp_mut_or(Id::unique(("guide", play.editor().stamp)), cx.app.now));
    let seconds = cx.app.now - since;
    demo::keep_moving(ui, cx, seconds);
    let phase = if cx.app.prefs.settings.reduced_motion { 0.5 } else { (seconds / SECONDS_A_GESTURE).fract() as f32 };
    let along = egui::emath::easing::sin_in_out(((phase - 0.15) / 0.65).clamp(0.0, 1.0));
    let tip = from.lerp(to, along);

    let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("guide")));
    painter.extend(Shape::dotted_line(&[from, to], theme::CHALK, 20.0, 4.0));
    if let Demonstration::Carry { plot, .. } = gesture {
        board::paint_plot(&painter, plot, Rect::from_center_size(tip, Vec2::splat(72.0)), &cx.badge_context());
    }
    let is_pressing = (0.1..0.85).contains(&phase);
    if is_pressing {
        painter.circle_stroke(tip, 17.0, Stroke::new(4.0, theme::CHALK));
    }
    let hand = hand_at(tip + if is_pressing { Vec2::ZERO } else { vec2(4.0, 10.0) });
    board::paint(&painter, Sprite::Icon(Icon::HAND), hand, Default::default(), Color32::WHITE);
    let response = ui.interact(hand, Id::unique("guiding hand"), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, tr!("play-hand")));
}

/// The rectangle of the hand's picture when its fingertip is at `tip`.
fn hand_at(tip: Pos2) -> Rect {
    Rect::from_min_size(tip - vec2(0.38, 0.06) * HAND, Vec2::splat(HAND))
}
