//! Why the run failed: one sentence, and a jump to its cause.

use egui::{RichText, Ui};

use crate::{
    app::debug::{DebugAction, Debugger},
    board::theme,
    core::{
        recording::MissedPartner,
        sim::{Cause, MAIN, Mishap, MishapKind},
        sprout::Aspect,
    },
    text, tr,
    ui::{
        PaneContext,
        widgets::{self, link},
    },
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let result = debugger.playback.root().result();
    let causes = debugger.faults_on_show();
    let is_inside = !debugger.playback.stack().is_empty();
    let outer_fault = result.and_then(|result| result.causes.first()).filter(|_| is_inside);
    if causes.is_empty() && outer_fault.is_none() {
        if let Some(result) = result.filter(|_| !is_inside) {
            widgets::note(ui, text::case_result(result));
        }
        return;
    }
    widgets::card(cx.theme.danger_card).stroke((1.0, cx.theme.danger.gamma_multiply(0.25))).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().interact_size.y = 18.0;
        ui.label(RichText::new(tr!("why")).font(theme::strong(13.0)).color(cx.theme.danger));
        for (index, cause) in causes.into_iter().enumerate() {
            ui.label(text::cause(&cause, &debugger.playback.painted.grid));
            let partner = cause.sighting().and_then(|at| debugger.panes.missed_partner(at.sprout));
            if let Some(partner) = partner {
                ui.label(text::missed_partner(partner));
            }
            ui.push_id(index, |ui| {
                ui.horizontal_wrapped(|ui| {
                    jumps(ui, cx, debugger, cause);
                    if let Some(partner) = partner {
                        partner_link(ui, cx, partner);
                    }
                })
            });
        }
        if let Some(cause) = outer_fault {
            let grid = debugger.playback.trial.program.grid(MAIN);
            ui.label(tr!("why-outside", cause = text::cause(cause, grid)));
            if link(ui, tr!("why-outside.go")).clicked() {
                cx.debug(DebugAction::ExplainResult);
            }
        }
    });
}

fn partner_link(ui: &mut Ui, cx: &PaneContext<'_>, partner: &MissedPartner) {
    let (tick, sprout) = match partner {
        MissedPartner::OutOfStep { partner, tick, .. } => (*tick, *partner),
        MissedPartner::NeverCame(last) => (last.tick, last.sprout),
    };
    if link(ui, tr!("why-sprout", sprout = sprout)).clicked() {
        cx.debug(DebugAction::GoTo(tick, sprout));
    }
}

fn jumps(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger, cause: Cause) {
    ui.spacing_mut().item_spacing.x = 16.0;
    let tick = cause.sighting().map_or(debugger.playback.last_tick(), |at| at.tick);
    let words = match cause {
        Cause::Mishap(Mishap { kind: MishapKind::LostInCall(_), .. }) => tr!("why-inside"),
        Cause::Looping { sprout: Some(_), .. } => tr!("why-first-lap"),
        Cause::OutOfTime { sprout: Some(at), .. } => tr!("why-sprout", sprout = at.sprout),
        _ => tr!("why-go", tick = tick),
    };
    if link(ui, words).clicked() {
        cx.debug(DebugAction::Explain(cause));
    }
    if let Cause::Mishap(Mishap { at, kind: MishapKind::Spoiled { wanted } }) = cause
        && let Some(aspect) = Aspect::at_fault(at.place.value(), wanted)
        && link(ui, tr!("why-origin", aspect = text::name_of(aspect))).clicked()
    {
        cx.debug(DebugAction::Origin(at.sprout, aspect, at.tick));
    }
}
