//! The card beside a run: why it was lost, and the controls for watching it.

use egui::{Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::parts::{self, FINGER, Look};
use crate::{
    app::{Action, AttemptState, Command, Mode, Play, PlayAction, Playback, debug::DebugAction},
    board::{Icon, theme},
    core::{Tick, lesson::Lesson, side::Side, sim::Cause},
    text, tr,
    ui::{PaneContext, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, playback: &Playback) {
    let cause = if let Some(AttemptState::Failed(cause)) = play.attempt_state() { Some(cause) } else { None };
    let edge = if cause.is_some() { (2.5, cx.theme.danger) } else { (1.0, cx.theme.line) };
    parts::card(cx).stroke(edge).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if let Some(diagnosis) = play.diagnosis() {
            ui.label(RichText::new(tr!("play-failed")).font(theme::strong(17.0)).color(cx.theme.danger));
            ui.label(RichText::new(text::diagnosis(diagnosis, &play.editor().whole().grid)).size(15.5));
        } else if cx.app.has_had(Lesson::Ticks) {
            parts::heading(ui, tr!("play-tick", tick = playback.tick()));
        }
        ui.horizontal(|ui| {
            let (icon, name) = match cause {
                _ if playback.is_playing() => (Icon::PAUSE, Command::Pause.label()),
                Some(_) => (Icon::PLAY, tr!("play-replay")),
                None => (Icon::PLAY, Command::Pause.label()),
            };
            widgets::command(ui, cx, Command::Pause, |ui| {
                parts::icon_button(ui, icon, Side::Right, Look::Plain, &name)
            });
            if cause.is_none() {
                let name = Command::StepOn.label();
                widgets::command(ui, cx, Command::StepOn, |ui| {
                    parts::icon_button(ui, Icon::FORWARD, Side::Right, Look::Plain, &name)
                });
            }
            scrubber(ui, cx, playback, play.diagnosis().map(|it| it.tick.unwrap_or(playback.last_tick())));
        });
        if let Some(cause) = cause {
            ui.horizontal(|ui| ways_on(ui, cx, cause));
        }
    });
}

fn ways_on(ui: &mut Ui, cx: &PaneContext<'_>, cause: Cause) {
    widgets::command(ui, cx, Command::Cancel, |ui| {
        parts::sized_button(ui, &tr!("play-mend"), Look::Primary, vec2(120.0, FINGER))
    });
    if parts::wide_button(ui, &tr!("play-debug"), Look::Plain).clicked() {
        cx.act(Action::Command(Command::Show(Mode::Debug)));
        cx.debug(DebugAction::Explain(cause));
    }
}

/// Shows a track with a knob that can be dragged through the run, and a mark at the tick of the `fault`.
fn scrubber(ui: &mut Ui, cx: &PaneContext<'_>, playback: &Playback, fault: Option<Tick>) {
    const KNOB: f32 = 11.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), FINGER), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Slider, true, tr!("play-scrubber")));
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB - 4.0, 8.0));
    let last = playback.last_tick().max(1) as f32;
    let at = |tick: Tick| pos2(egui::lerp(track.x_range(), tick as f32 / last), track.center().y);
    let knob = at(playback.tick());
    ui.painter().rect_filled(track, 4, cx.theme.line);
    ui.painter().rect_filled(track.with_max_x(knob.x), 4, cx.theme.accent);
    if let Some(fault) = fault {
        ui.painter().rect_filled(Rect::from_center_size(at(fault), vec2(5.0, 34.0)), 2, cx.theme.danger);
    }
    let edge = if response.has_focus() { cx.theme.text } else { cx.theme.accent };
    ui.painter().circle(knob, KNOB, cx.theme.card, (3.0, edge));

    let dragged_to =
        response.interact_pointer_pos().map(|pointer| egui::remap_clamp(pointer.x, track.x_range(), 0.0..=last));
    // By keyboard, each press goes on by one tick.
    let pressed_on = response.clicked().then(|| (playback.tick() + 1) % (playback.last_tick() + 1));
    if let Some(tick) = dragged_to.map(|tick| tick.round() as Tick).or(pressed_on) {
        cx.act(Action::Play(PlayAction::Seek(tick)));
    }
}
