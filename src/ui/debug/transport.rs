//! Play, pause, step and speed.

use egui::{Ui, vec2};

use crate::{
    app::{
        Action, Command, DebugCommand, SPEEDS, ViewCommand,
        debug::{DebugAction, Debugger},
    },
    board::Icon,
    core::{side::Side, sim::Outcome},
    text, tr,
    ui::{
        PaneContext, fields, popups,
        widgets::{self, command, link},
    },
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let icon = |ui: &mut Ui, icon, action: Command| {
            command(ui, cx, action, |ui| widgets::turned_icon(ui, icon, Side::Right, false, &action.label()))
        };
        icon(ui, Icon::START, Command::Debug(DebugCommand::End { forwards: false }));
        icon(ui, Icon::BACK, Command::Debug(DebugCommand::Step { forwards: false }));
        let key = if debugger.playback.is_playing() { "debug-pause" } else { "debug-play" };
        command(ui, cx, Command::Debug(DebugCommand::PlayPause), |ui| {
            widgets::named(
                widgets::toggle(ui, true, &tr!(key), vec2(68.0, 26.0)),
                &Command::Debug(DebugCommand::PlayPause).label(),
            )
        });
        icon(ui, Icon::FORWARD, Command::Debug(DebugCommand::Step { forwards: true }));
        icon(ui, Icon::END, Command::Debug(DebugCommand::End { forwards: true }));
        speed(ui, cx);
        ui.add_space(6.0);
        ui.label(tr!("column-tick"));
        let mut tick = debugger.tick();
        let field =
            fields::number(ui, &Command::View(ViewCommand::GoToTick).label(), &mut tick, 0..=debugger.last_tick());
        if cx.view_command == Some(ViewCommand::GoToTick) {
            field.request_focus();
        }
        if field.changed() {
            cx.debug(DebugAction::Seek(tick));
        }
        ui.label(tr!("debug-of", last = debugger.last_tick(), growing = u8::from(debugger.playback.is_recording())));
        room_for(ui, 130.0);
        let mut leap = debugger.leap;
        command(ui, cx, Command::Debug(DebugCommand::Leap { forwards: false }), |ui| {
            widgets::named(ui.button("−"), &Command::Debug(DebugCommand::Leap { forwards: false }).label())
        });
        if fields::number(ui, &tr!("debug-leap"), &mut leap, 1..=1_000_000).on_hover_text(tr!("debug-leap")).changed() {
            cx.debug(DebugAction::SetLeap(leap));
        }
        command(ui, cx, Command::Debug(DebugCommand::Leap { forwards: true }), |ui| {
            widgets::named(ui.button("+"), &Command::Debug(DebugCommand::Leap { forwards: true }).label())
        });
        for action in [Command::Debug(DebugCommand::StepInto), Command::Debug(DebugCommand::StepOut)]
            .into_iter()
            .filter(|_| !debugger.playback.trial.program.garden().subgardens.is_empty())
        {
            room_for(ui, 130.0);
            command(ui, cx, action, |ui| ui.button(action.label()));
        }
    });
}

/// Starts a new row if less than `width` is left, since a command's button does not wrap by itself.
fn room_for(ui: &mut Ui, width: f32) {
    if ui.available_size_before_wrap().x < width { ui.end_row() } else { ui.add_space(4.0) }
}

pub fn speed_label(speed: f32) -> String {
    match speed {
        0.25 => "¼×".to_owned(),
        0.5 => "½×".to_owned(),
        f32::INFINITY => tr!("debug-full-speed"),
        _ => format!("{speed}×"),
    }
}

fn speed(ui: &mut Ui, cx: &PaneContext<'_>) {
    let labels = SPEEDS.map(speed_label);
    let shown = labels.get(cx.app.prefs.speed).cloned().unwrap_or_default();
    if let Some(speed) = popups::choice(ui, &tr!("debug-speed"), &shown, labels) {
        cx.act(Action::SetSpeed(speed));
    }
}

pub fn case_picker(ui: &mut Ui, cx: &PaneContext<'_>) {
    let cases = &cx.app.editor().trial.cases;
    let name = |index: usize| {
        let title = cases.get(index).map(|case| text::case_title(index, case)).unwrap_or_default();
        match cx.app.debugger().and_then(|debugger| debugger.outcome_of(index)) {
            Some(Outcome::Won) => tr!("debug-case.won", case = title),
            Some(Outcome::Failed | Outcome::Unfinished) => tr!("debug-case.failed", case = title),
            Some(Outcome::Stopped) | None => title,
        }
    };
    let picked = popups::choice(ui, &tr!("cases"), &name(cx.app.case()), (0..cases.len()).map(name));
    if let Some(case) = picked {
        cx.act(Action::ShowCase(case));
    }
}

/// Shows progress, the nearest faults and what an edit changed, in a row that runs from right to left.
pub fn news(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    if widgets::progress(ui, cx) {
        return;
    }
    for forwards in [true, false] {
        if let Some(tick) = debugger.fault(forwards) {
            let words = egui::RichText::new(tr!(
                if forwards { "debug-next-fault" } else { "debug-previous-fault" },
                tick = tick
            ));
            command(ui, cx, Command::Debug(DebugCommand::Fault { forwards }), |ui| {
                ui.add(egui::Button::new(words.color(cx.theme.danger)).frame(false))
            });
            ui.add_space(8.0);
        }
    }
    match debugger.difference() {
        Some(Some(tick)) if link(ui, tr!("debug-differs", tick = tick)).clicked() => {
            cx.debug(DebugAction::SeekOutside(tick))
        }
        Some(None) => _ = ui.weak(tr!("debug-same")),
        _ => {}
    }
    if debugger.playback.recording().is_capped() {
        ui.add(
            egui::Label::new(
                egui::RichText::new(tr!("recording-capped", tick = debugger.playback.last_tick()))
                    .color(cx.theme.warning),
            )
            .truncate(),
        );
    }
}
