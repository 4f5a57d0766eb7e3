//! Two runs side by side: the menu that picks the second one, and its board.

use egui::{Label, Panel, RichText, Ui};

use crate::{
    app::{
        Playback,
        debug::{CompareWith, Comparison, DebugAction, Debugger},
    },
    board::theme,
    text, tr,
    ui::{
        PaneContext, popups, run_board, showing,
        widgets::{self, at_right, link},
    },
};

fn name(with: &CompareWith, playback: &Playback) -> String {
    match with {
        CompareWith::Case(index) => {
            playback.trial.cases.get(*index).map(|case| text::case_title(*index, case)).unwrap_or_default()
        }
        CompareWith::Garden { name, .. } => text::capitalised(name),
        CompareWith::BeforeEdit => tr!("compare.before-edit"),
    }
}

fn choices(cx: &PaneContext<'_>, debugger: &Debugger) -> Vec<CompareWith> {
    let mut all = Vec::from_iter(debugger.has_been_edited().then_some(CompareWith::BeforeEdit));
    let gardens = showing::gardens_not_on_show(cx).into_iter();
    all.extend(gardens.map(|(name, additions)| CompareWith::Garden { name, additions: Box::new(additions) }));
    let cases = (0..debugger.playback.trial.cases.len()).filter(|case| *case != debugger.playback.case());
    all.extend(cases.map(CompareWith::Case));
    all
}

pub fn menu(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    popups::popup(&ui.button(tr!("compare")), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let choices = choices(cx, debugger);
        if choices.is_empty() {
            widgets::note(ui, tr!("compare.nothing"));
        }
        egui::ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
            for choice in choices {
                let is_on = debugger.comparison.as_ref().is_some_and(|comparison| comparison.with == choice);
                if widgets::list_row(ui, None, &name(&choice, &debugger.playback), is_on).clicked() {
                    cx.debug(DebugAction::Compare(Some(choice)));
                    ui.close();
                }
            }
        });
    });
}

/// Shows the second run in the right half of the room.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger, comparison: &Comparison) {
    ui.horizontal(|ui| {
        ui.add_space(12.0);
        match comparison.parting() {
            Some(Some(tick)) if link(ui, tr!("compare.parting", tick = tick)).clicked() => {
                cx.debug(DebugAction::SeekOutside(tick));
            }
            Some(None) => _ = ui.weak(tr!("compare.same")),
            _ => {}
        }
        at_right(ui, |ui| {
            ui.add_space(12.0);
            if link(ui, tr!("compare.end")).clicked() {
                cx.debug(DebugAction::Compare(None));
            }
            ui.add_space(8.0);
            let title = tr!("compare.title", run = name(&comparison.with, &debugger.playback));
            ui.add(Label::new(RichText::new(title).font(theme::strong(13.0))).truncate());
        });
    });
    let half =
        Panel::right("compared").frame(egui::Frame::NONE).resizable(false).exact_size(ui.available_width() / 2.0);
    half.show(ui, |ui| run_board::show_beside(ui, cx, &comparison.playback, debugger));
}
