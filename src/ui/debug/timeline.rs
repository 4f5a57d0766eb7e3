//! The lineage timeline: one lane a sprout. It scrolls by lane number, so a million lanes cost no more than ten.

use egui::{Align2, Color32, Id, Painter, PointerButton, Pos2, Rect, Response, Sense, Stroke, Ui, Vec2, pos2, vec2};

use crate::{
    app::debug::{DebugAction, Debugger, Lane, TimelineRange},
    board::{self, Icon, Sprite, theme},
    core::{
        Tick,
        recording::Lanes,
        side::Side,
        sim::{Cause, StepAction},
        sprout::SproutId,
    },
    tr,
    ui::{PaneContext, fields},
};

const LANE: f32 = 30.0;
const NAMES: f32 = 132.0;
const RULER: f32 = 24.0;
const SCROLL_BAR: f32 = 12.0;

/// How the user has scrolled and zoomed the timeline.
#[derive(Clone, Copy, Default)]
struct TimelineView {
    top_lane: f64,
    /// The first tick in view and the number of ticks in view, or `None` to show the whole run.
    zoom: Option<(f64, f64)>,
    /// The selected sprout, its lane and the tick in the last frame. The view scrolls to them when they change.
    followed: (Option<SproutId>, Option<usize>, Tick),
}

/// Maps ticks and lanes to points on the screen, for one frame.
struct TimelineChart<'a> {
    cx: &'a PaneContext<'a>,
    lanes: &'a Lanes,
    painter: Painter,
    /// The area in which the lanes' lines are drawn.
    plot: Rect,
    top_lane: f64,
    first: f64,
    span: f64,
}

impl TimelineChart<'_> {
    fn x(&self, tick: Tick) -> f32 {
        // Far off the view, lines only need to go the right way.
        self.plot.left() + (((f64::from(tick) - self.first) / self.span).clamp(-1.0, 2.0) as f32) * self.plot.width()
    }

    fn tick_at(&self, x: f32) -> f64 {
        self.first + f64::from((x - self.plot.left()) / self.plot.width()) * self.span
    }

    fn y(&self, sprout: SproutId) -> Option<f32> {
        Some(
            self.plot.top()
                + ((self.lanes.lane_of(sprout)? as f64 - self.top_lane).clamp(-2.0, 200.0) as f32 + 0.5) * LANE,
        )
    }
}

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let (whole, response) =
        ui.allocate_exact_size(ui.available_size().max(vec2(NAMES * 2.0, RULER + LANE)), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, tr!("debug-timeline.chart")));
    let Some(lanes) = debugger.panes.lanes() else { return };
    let plot = Rect::from_min_max(whole.min + vec2(NAMES + 12.0, RULER), whole.max - vec2(SCROLL_BAR + 26.0, 0.0));
    let chart = fields::remembered(
        ui,
        Id::unique(("timeline", cx.app.editor().id, debugger.playback.stack().len())),
        |ui, view: &mut TimelineView| {
            let mut chart =
                TimelineChart { cx, lanes, painter: ui.painter_at(whole), plot, top_lane: 0.0, first: 0.0, span: 1.0 };
            steer(ui, &response, debugger, &mut chart, view);
            chart
        },
    );
    let lanes_in_view = chart.top_lane as usize..chart.top_lane as usize + (plot.height() / LANE) as usize + 2;
    let range =
        TimelineRange { lanes: lanes_in_view, ticks: chart.first as Tick..=(chart.first + chart.span).ceil() as Tick };
    if range != debugger.panes.timeline_range {
        cx.debug(DebugAction::SetTimelineRange(range));
    }
    ruler(&chart, debugger);
    let body = TimelineChart {
        painter: chart.painter.with_clip_rect(whole.with_min_y(plot.top()).intersect(ui.clip_rect())),
        ..chart
    };
    for lane in debugger.panes.lanes_in_view() {
        name(&body, debugger, lane);
    }
    let lines = TimelineChart {
        painter: body.painter.with_clip_rect(body.painter.clip_rect().with_min_x(plot.left() - 10.0)),
        ..body
    };
    for lane in debugger.panes.lanes_in_view() {
        joins(&lines, lane);
    }
    for lane in debugger.panes.compared_lanes() {
        compared_line(&lines, lane);
    }
    for lane in debugger.panes.lanes_in_view() {
        line(&lines, debugger, lane);
    }
    playhead(&chart, debugger);
    point(&chart, &response, ui);
}

fn steer(ui: &Ui, response: &Response, debugger: &Debugger, chart: &mut TimelineChart<'_>, view: &mut TimelineView) {
    let all = f64::from(debugger.last_tick().max(1));
    let room = f64::from(chart.plot.height() / LANE);
    let (mut first, mut span) = view.zoom.unwrap_or((0.0, all));
    let (mut pan, zoom) = if response.hovered() {
        ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()))
    } else {
        (Vec2::ZERO, 1.0)
    };
    if response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary) {
        pan += response.drag_delta();
    }
    let about = response
        .hover_pos()
        .map_or(0.5, |at| f64::from((at.x - chart.plot.left()) / chart.plot.width()).clamp(0.0, 1.0));
    let zoomed = (span / f64::from(zoom)).clamp(all.min(4.0), all);
    first += (span - zoomed) * about - f64::from(pan.x / chart.plot.width()) * zoomed;
    span = zoomed;
    view.top_lane -= f64::from(pan.y / LANE);

    let lane = debugger.selected.and_then(|sprout| chart.lanes.lane_of(sprout));
    let tick = debugger.tick();
    let (was_sprout, was_lane, was_tick) = std::mem::replace(&mut view.followed, (debugger.selected, lane, tick));
    if let Some(lane) = lane.filter(|_| (was_sprout, was_lane) != (debugger.selected, lane)).map(|lane| lane as f64)
        && !(view.top_lane..view.top_lane + room - 1.0).contains(&lane)
    {
        view.top_lane = lane - room / 2.0 + 0.5;
    }
    if was_tick != tick && !(first..=first + span).contains(&f64::from(tick)) && !response.dragged() {
        first = f64::from(tick) - span / 2.0;
    }
    let hidden = (chart.lanes.sprouts().len() as f64 - room).max(0.0);
    scroll_bar(ui, chart, response.rect, &mut view.top_lane, hidden, room);
    view.top_lane = view.top_lane.clamp(0.0, hidden);
    first = first.clamp(0.0, all - span);
    view.zoom = (span < all).then_some((first, span));
    chart.top_lane = view.top_lane;
    chart.first = first;
    chart.span = span;
}

fn scroll_bar(ui: &Ui, chart: &TimelineChart<'_>, whole: Rect, top_lane: &mut f64, hidden: f64, room: f64) {
    if hidden == 0.0 {
        return;
    }
    let track = Rect::from_min_max(pos2(whole.right() - SCROLL_BAR, chart.plot.top()), whole.max);
    let length = (track.height() * (room / (room + hidden)) as f32).clamp(18.0_f32.min(track.height()), track.height());
    let response = ui.interact(track, ui.scope_id().with("lanes"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ScrollBar, true, tr!("debug-timeline.lanes")));
    if let Some(at) = response.interact_pointer_pos() {
        *top_lane = f64::from((at.y - track.top() - length / 2.0) / (track.height() - length).max(1.0)) * hidden;
    }
    let top = track.top() + (track.height() - length) * (*top_lane / hidden).clamp(0.0, 1.0) as f32;
    chart.painter.rect_filled(
        Rect::from_min_size(pos2(track.left() + 3.0, top), vec2(7.0, length)),
        4,
        chart.cx.theme.muted.gamma_multiply(0.6),
    );
}

fn ruler(chart: &TimelineChart<'_>, debugger: &Debugger) {
    let least =
        chart.span * 46.0 / f64::from(chart.plot.width()) * if chart.first + chart.span > 9999.0 { 1.6 } else { 1.0 };
    let every = (0..8)
        .flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)))
        .find(|every| f64::from(*every) >= least)
        .unwrap_or(Tick::MAX);
    let ticks = ((chart.first / f64::from(every)).ceil() as Tick * every..=(chart.first + chart.span) as Tick)
        .step_by(every as usize);
    for tick in ticks {
        chart.painter.vline(
            chart.x(tick),
            chart.plot.y_range(),
            Stroke::new(1.0, chart.cx.theme.line.gamma_multiply(0.6)),
        );
        let at = pos2(chart.x(tick), chart.plot.top() - RULER / 2.0);
        chart.painter.text(at, Align2::CENTER_CENTER, tick, theme::regular(11.5), chart.cx.theme.muted);
    }
    let theme = chart.cx.theme;
    let flag = |tick: Tick, color: Color32| {
        let x = Some(chart.x(tick)).filter(|x| chart.plot.x_range().expand(1.0).contains(*x))?;
        chart.painter.vline(x, chart.plot.y_range(), Stroke::new(1.0, color));
        Some(pos2(x, chart.plot.top() - 2.0))
    };
    for at in debugger.bookmarks.iter().filter_map(|tick| flag(*tick, theme.warning)) {
        icon(chart, Sprite::Icon(Icon::STAR), at, 12.0, theme.warning);
    }
    let timed = debugger.breakpoints.ticks_in(debugger.playback.garden_name());
    for at in timed.into_iter().filter_map(|tick| flag(tick, theme.danger)) {
        chart.painter.circle_filled(at, 4.0, theme.danger);
    }
    let parting = debugger.run_beside().and(debugger.comparison.as_ref()).and_then(|it| it.parting().flatten());
    if let Some(at) = parting.and_then(|tick| flag(tick, theme.accent)) {
        let after = Rect::from_min_max(pos2(at.x, chart.plot.top()), chart.plot.max);
        chart.painter.rect_filled(after, 0, theme.accent.gamma_multiply(0.07));
    }
}

fn icon(chart: &TimelineChart<'_>, sprite: Sprite, at: Pos2, size: f32, tint: Color32) {
    board::paint(&chart.painter, sprite, Rect::from_center_size(at, Vec2::splat(size)), Side::Right, tint);
}

fn name(chart: &TimelineChart<'_>, debugger: &Debugger, lane: &Lane) {
    let Some(y) = chart.y(lane.sprout) else { return };
    let whole = chart.painter.clip_rect();
    if debugger.selected == Some(lane.sprout) {
        let row = Rect::from_x_y_ranges(
            whole.left()..=whole.right() - SCROLL_BAR,
            y - LANE / 2.0 + 1.0..=y + LANE / 2.0 - 1.0,
        );
        chart.painter.rect_filled(row, 6, chart.cx.theme.card);
    }
    let is_alive = (lane.marks[0].tick..=lane.until).contains(&debugger.playback.tick());
    let at = pos2(whole.left() + 6.0 + 9.0 * f32::from(chart.lanes.depth(lane.sprout).min(4)), y);
    let ink = if is_alive { chart.cx.theme.text } else { chart.cx.theme.muted };
    chart.painter.text(at, Align2::LEFT_CENTER, tr!("sprout", sprout = lane.sprout), theme::regular(12.5), ink);
}

fn joins(chart: &TimelineChart<'_>, lane: &Lane) {
    let birth = &lane.marks[0];
    let Some(y) = chart.y(lane.sprout) else { return };
    for other in
        birth.parents.iter().chain(&lane.children).filter_map(|relative| Some((*relative, chart.y(*relative)?)))
    {
        let tick = if other.0 < lane.sprout { birth.tick } else { lane.until };
        chart.painter.vline(chart.x(tick), y.min(other.1)..=y.max(other.1), Stroke::new(1.5, chart.cx.theme.muted));
    }
}

/// Draws the sprout of the other run that has the same number, small and just below.
fn compared_line(chart: &TimelineChart<'_>, lane: &Lane) {
    let Some(y) = chart.y(lane.sprout).map(|y| y + 13.0) else { return };
    segments(chart, lane, y, 1.5);
    for mark in &lane.marks {
        icon(chart, Sprite::of(mark.value()), pos2(chart.x(mark.tick), y), 9.0, Color32::WHITE);
    }
}

fn segments(chart: &TimelineChart<'_>, lane: &Lane, y: f32, width: f32) {
    let ends = lane.marks.iter().skip(1).map(|next| next.tick).chain([lane.until]);
    for (mark, until) in lane.marks.iter().zip(ends) {
        let ends = [pos2(chart.x(mark.tick), y), pos2(chart.x(until), y)];
        let color = theme::sprout(mark.value().color()).gamma_multiply(0.8);
        if mark.action == StepAction::Wait {
            chart.painter.extend(egui::Shape::dashed_line(&ends, Stroke::new(width, color), 4.0, 4.0));
        } else {
            chart.painter.line_segment(ends, Stroke::new(width, color));
        }
    }
}

fn line(chart: &TimelineChart<'_>, debugger: &Debugger, lane: &Lane) {
    let Some(y) = chart.y(lane.sprout) else { return };
    segments(chart, lane, y, 3.0);
    let mut free_from = f32::NEG_INFINITY;
    for mark in &lane.marks {
        let at = pos2(chart.x(mark.tick), y);
        if at.x >= free_from || mark.action.is_end() {
            icon(
                chart,
                Sprite::of(mark.value()),
                at,
                19.0,
                if mark.action == StepAction::Wilt { theme::WILTED } else { Color32::WHITE },
            );
            free_from = at.x + 16.0;
            if mark.value().count() > 0 {
                let (count, ink) = (mark.value().count(), chart.cx.theme.text);
                let label =
                    chart.painter.text(at + vec2(9.0, -8.0), Align2::LEFT_CENTER, count, theme::strong(11.0), ink);
                free_from = label.right() + 8.0;
            }
        }
        let is_surplus = || {
            let mut causes = debugger.playback.recording().result().into_iter().flat_map(|result| &result.causes);
            causes.any(|cause| matches!(cause, Cause::Mishap(mishap) if mishap.at.sprout == lane.sprout))
        };
        match mark.action {
            StepAction::Arrive if is_surplus() => {
                icon(chart, Sprite::Icon(Icon::FAILED), at + vec2(19.0, 0.0), 15.0, Color32::WHITE)
            }
            StepAction::Lose | StepAction::Spoil => {
                icon(chart, Sprite::Icon(Icon::FAILED), at + vec2(19.0, 0.0), 15.0, Color32::WHITE)
            }
            StepAction::Arrive => icon(chart, Sprite::Icon(Icon::WON), at + vec2(19.0, 0.0), 13.0, Color32::WHITE),
            _ => {}
        }
    }
    for tick in &lane.hits {
        chart.painter.circle(pos2(chart.x(*tick), y - 10.0), 3.5, chart.cx.theme.danger, (1.0, Color32::WHITE));
    }
}

fn playhead(chart: &TimelineChart<'_>, debugger: &Debugger) {
    let (x, theme) = (chart.x(debugger.tick()), chart.cx.theme);
    if chart.plot.x_range().expand(1.0).contains(x) {
        let label = chart.painter.layout_no_wrap(debugger.tick().to_string(), theme::strong(11.5), theme.on_accent);
        let tag = Rect::from_center_size(pos2(x, chart.plot.top() - RULER / 2.0), vec2(label.size().x + 14.0, 19.0));
        chart.painter.vline(x, tag.bottom()..=chart.plot.bottom(), Stroke::new(2.0, theme.accent));
        chart.painter.rect_filled(tag, 5, theme.accent);
        chart.painter.galley(tag.center() - label.size() / 2.0, label, theme.on_accent);
    }
}

/// Handles the pointer. A click on a lane selects its sprout, and a click or a drag over the ticks seeks.
fn point(chart: &TimelineChart<'_>, response: &Response, ui: &Ui) {
    let Some(at) =
        response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged_by(PointerButton::Primary))
    else {
        return;
    };
    let lane = (chart.top_lane + f64::from((at.y - chart.plot.top()) / LANE)) as usize;
    if let Some(sprout) = chart.lanes.sprouts().get(lane).filter(|_| response.clicked() && at.y > chart.plot.top()) {
        chart.cx.debug(DebugAction::Select(Some(*sprout)));
    }
    if ui.input(|input| input.pointer.press_origin()).unwrap_or(at).x > chart.plot.left() - 12.0 {
        chart.cx.debug(DebugAction::Seek(chart.tick_at(at.x).round().max(0.0) as Tick));
    }
}
