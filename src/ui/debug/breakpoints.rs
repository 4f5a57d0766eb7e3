//! Breakpoints on a cell, a match, an action or a tick, or on several together.

use egui::Ui;

use crate::{
    app::{
        Command,
        debug::{DebugAction, Debugger, Stopper},
    },
    board::Icon,
    core::{limits, recording::Breakpoint, sim::Action},
    text, tr,
    ui::{Cx, fields, widgets},
};

pub fn show(ui: &mut Ui, cx: &Cx<'_>, debugger: &Debugger) {
    let mut stoppers = debugger.stoppers.clone();
    let mut place = 0;
    stoppers.retain_mut(|stopper| {
        place += 1;
        ui.push_id(place, |ui| widgets::card(cx.theme.backdrop).show(ui, |ui| one(ui, debugger, stopper, place)).inner)
            .inner
    });
    if stoppers.is_empty() {
        widgets::note(ui, tr!("breakpoints-none"));
    }
    ui.horizontal_wrapped(|ui| {
        if widgets::link(ui, tr!("breakpoints-add")).clicked() {
            let when = Breakpoint { cell: debugger.cell, ..Breakpoint::default() };
            stoppers.push(Stopper { garden: debugger.garden_name().map(str::to_owned), when, is_on: true });
        }
        for command in [false, true].map(|forwards| Command::Continue { forwards }) {
            widgets::command(ui, cx, command, |ui| ui.button(command.label()));
        }
    });
    if stoppers != debugger.stoppers {
        cx.debug(DebugAction::SetStoppers(stoppers));
    }
}

/// Whether it stays.
fn one(ui: &mut Ui, debugger: &Debugger, stopper: &mut Stopper, place: usize) -> bool {
    let name = tr!(
        "breakpoints-nth",
        place = place,
        garden = stopper.garden.as_deref().map_or_else(|| tr!("main-garden"), text::printable)
    );
    let removed = ui.horizontal(|ui| {
        ui.checkbox(&mut stopper.is_on, &name);
        widgets::at_right(ui, |ui| widgets::icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &name)).clicked())
    });
    let when = &mut stopper.when;
    ui.horizontal_wrapped(|ui| {
        let mut cell = when.cell.map(|cell| cell.to_string()).unwrap_or_default();
        if fields::words(ui, &tr!("breakpoints-cell"), &mut cell, 66.0, 1).changed() {
            when.cell = cell.trim().parse().ok();
        }
        fields::match_button(ui, &tr!("column-value"), &mut when.value, |_| ());
        let label = |action: Option<Action>| action.map_or_else(|| tr!("breakpoints-any-action"), text::action);
        let actions: Vec<Option<Action>> = [None].into_iter().chain(Action::ALL.map(Some)).collect();
        let picked = fields::choice(ui, &tr!("column-action"), &label(when.action), actions.iter().copied().map(label));
        when.action = picked.map_or(when.action, |index| actions[index]);
    });
    fields::optional(ui, &tr!("breakpoints-tick"), &mut when.tick, debugger.tick(), limits::TICKS);
    !removed.inner
}
