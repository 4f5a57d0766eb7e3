//! Why the run failed: one sentence, and a jump to its cause.

use egui::{RichText, Ui};

use crate::{
    app::debug::{DebugAction, Debugger},
    board::theme,
    core::{
        sim::{Cause, Mishap, MishapKind},
        sprout::Aspect,
    },
    text, tr,
    ui::{
        PaneContext,
        widgets::{self, link},
    },
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let result = debugger.playback.recording().result();
    // What goes wrong in this very tick comes first, the selected sprout's before any other's.
    let now = debugger.playback.frame().map_or(&[][..], |frame| &frame.moment.did.mishaps);
    let now = now
        .iter()
        .find(|mishap| Some(mishap.at.sprout) == debugger.selected)
        .or(now.first())
        .map(|mishap| Cause::Mishap(*mishap));
    let others = result.into_iter().flat_map(|result| &result.causes).filter(|cause| Some(**cause) != now);
    let causes: Vec<Cause> = now.into_iter().chain(others.copied()).take(2).collect();
    if causes.is_empty() {
        if let Some(result) = result.filter(|_| debugger.playback.stack().is_empty()) {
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
            ui.push_id(index, |ui| ui.horizontal_wrapped(|ui| jumps(ui, cx, debugger, cause)));
        }
    });
}

fn jumps(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger, cause: Cause) {
    ui.spacing_mut().item_spacing.x = 16.0;
    let tick = cause.sighting().map_or(debugger.playback.last_tick(), |at| at.tick);
    let is_inside = matches!(cause, Cause::Mishap(Mishap { kind: MishapKind::LostInCall(_), .. }));
    if link(ui, if is_inside { tr!("why-inside") } else { tr!("why-go", tick = tick) }).clicked() {
        cx.debug(DebugAction::Explain(cause));
    }
    if let Cause::Mishap(Mishap { at, kind: MishapKind::Spoiled { wanted } }) = cause
        && let Some(aspect) = Aspect::at_fault(at.place.value(), wanted)
        && link(ui, tr!("why-origin", aspect = text::name_of(aspect))).clicked()
    {
        cx.debug(DebugAction::Origin(at.sprout, aspect, at.tick));
    }
}
