//! Breakpoints on a cell, a match, an action or a tick, or on several together.

use egui::Ui;

use crate::{
    app::{
        Command, DebugCommand,
        debug::{BreakpointEntry, DebugAction, Debugger},
    },
    board::Icon,
    core::{limits, recording::Breakpoint, sim::StepAction},
    text, tr,
    ui::{PaneContext, fields, popups, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let mut breakpoints = debugger.breakpoints.clone();
    let entries = &mut breakpoints.entries;
    let mut place = 0;
    entries.retain_mut(|entry| {
        place += 1;
        ui.push_id(place, |ui| {
            widgets::card(cx.theme.backdrop).show(ui, |ui| breakpoint_card(ui, debugger, entry, place)).inner
        })
        .inner
    });
    if entries.is_empty() {
        widgets::note(ui, tr!("breakpoints-none"));
    }
    ui.horizontal_wrapped(|ui| {
        if widgets::link(ui, tr!("breakpoints-add")).clicked() {
            let when = Breakpoint { cell: debugger.cell, ..Breakpoint::default() };
            entries.push(BreakpointEntry {
                garden: debugger.playback.garden_name().map(str::to_owned),
                when,
                is_on: true,
            });
            fields::want_focus(ui.ctx(), ("breakpoint", entries.len()));
        }
        for command in [false, true].map(|forwards| Command::Debug(DebugCommand::Continue { forwards })) {
            widgets::command(ui, cx, command, |ui| ui.button(command.label()));
        }
    });
    if breakpoints != debugger.breakpoints {
        cx.debug(DebugAction::SetBreakpoints(breakpoints));
    }
}

/// Shows one breakpoint's controls. Returns false if the user has removed it.
fn breakpoint_card(ui: &mut Ui, debugger: &Debugger, entry: &mut BreakpointEntry, place: usize) -> bool {
    let name = tr!(
        "breakpoints-nth",
        place = place,
        garden = entry.garden.as_deref().map_or_else(|| tr!("main-garden"), text::printable)
    );
    let removed = ui.horizontal(|ui| {
        ui.checkbox(&mut entry.is_on, &name);
        widgets::at_right(ui, |ui| widgets::icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &name)).clicked())
    });
    let when = &mut entry.when;
    ui.horizontal_wrapped(|ui| {
        let gardens = debugger.playback.trial.program.garden().grids().map(|(name, _)| name).collect::<Vec<_>>();
        let title = |garden: Option<&str>| garden.map_or_else(|| tr!("main-garden"), text::printable);
        if gardens.len() > 1
            && let Some(index) = popups::choice(
                ui,
                &tr!("breakpoints-garden"),
                &title(entry.garden.as_deref()),
                gardens.iter().copied().map(title),
            )
        {
            entry.garden = gardens[index].map(str::to_owned);
        }
        let mut cell = when.cell.map(|cell| cell.to_string()).unwrap_or_default();
        let field = fields::words(ui, &tr!("breakpoints-cell"), &mut cell, 66.0, 1);
        fields::take_focus(&field, ("breakpoint", place));
        if field.changed() {
            when.cell = cell.trim().parse().ok();
        }
        fields::match_button(ui, &tr!("column-value"), &mut when.value, |_| ());
        let label = |action: Option<StepAction>| action.map_or_else(|| tr!("breakpoints-any-action"), text::action);
        let actions: Vec<Option<StepAction>> =
            [None].into_iter().chain(<StepAction as strum::VariantArray>::VARIANTS.iter().copied().map(Some)).collect();
        let picked = popups::choice(ui, &tr!("column-action"), &label(when.action), actions.iter().copied().map(label));
        if let Some(index) = picked {
            when.action = actions[index];
        }
    });
    fields::optional(ui, &tr!("breakpoints-tick"), &mut when.tick, debugger.playback.tick(), limits::TICKS);
    !removed.inner
}
