//! The list that `check` prints, with a way to each problem.

use egui::{Color32, Label, Ui};

use crate::{
    app::{Action, AnalysisAction, GardenSource, OtherGarden},
    board::{Icon, Sprite},
    core::lint::{Problem, ProblemKind, Severity},
    text, tr,
    ui::{PaneContext, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, problems: &[Problem]) {
    if problems.is_empty() {
        widgets::note(
            ui,
            tr!(if cx.app.document().search().is_running() { "problems-none-yet" } else { "problems-none" }),
        );
    }
    for (index, problem) in problems.iter().enumerate() {
        let icon = match problem.kind.severity() {
            Severity::Error => Icon::FAILED,
            Severity::Warning => Icon::WARNING,
            Severity::Note => Icon::PENDING,
        };
        let row = |ui: &mut Ui| {
            widgets::picture(ui, Sprite::Icon(icon), 17.0, Color32::WHITE)
                .on_hover_text(tr!("severity", severity = text::name_of(problem.kind.severity())));
            ui.add(Label::new(text::problem(problem, cx.app.editor().document())).wrap());
            ui.weak(problem.kind.code());
            ui.spacing_mut().item_spacing.x = 14.0;
            jump(ui, cx, problem);
            if let ProblemKind::Misfit(misfit) = &problem.kind
                && problem.variant == cx.app.editor().scope().variant
            {
                super::cases::mend_button(ui, cx, misfit, cx.app.editor().whole());
            }
            if matches!(problem.kind, ProblemKind::Loophole(_)) && widgets::link(ui, tr!("loophole-add")).clicked() {
                show_variant(cx, problem);
                cx.act(Action::Analysis(AnalysisAction::CloseLoophole));
            }
        };
        ui.push_id(index, |ui| ui.horizontal_wrapped(row));
    }
}

fn jump(ui: &mut Ui, cx: &PaneContext<'_>, problem: &Problem) {
    let (words, action) = match (&problem.kind, &problem.witness, &problem.site) {
        (ProblemKind::CaseLost(case, _), ..) => (tr!("play-debug"), Action::DebugCase(*case)),
        (ProblemKind::NamedGardenStrays { index, .. }, ..) => {
            let Some(named) = cx.app.editor().document().named_gardens(problem.variant).get(*index) else { return };
            (
                tr!("solver-show"),
                Action::ShowGarden(Some(OtherGarden::new(GardenSource::Named(*index), &named.additions))),
            )
        }
        (kind, Some(witness), _) => {
            let (source, extra_case) = match kind {
                ProblemKind::Loophole(telling) => (GardenSource::Loophole, Some(telling.case.clone())),
                ProblemKind::NotNeeded(plot) => (GardenSource::Without(plot.clone()), None),
                _ => (GardenSource::Best, None),
            };
            (
                tr!("problems-witness"),
                Action::ShowGarden(Some(OtherGarden { source, additions: witness.additions.clone(), extra_case })),
            )
        }
        (_, _, Some(address)) => (tr!("cases-show", site = text::site(address)), Action::Reveal(address.clone())),
        _ => return,
    };
    if widgets::link(ui, words).clicked() {
        show_variant(cx, problem);
        cx.act(Action::ShowGarden(None));
        cx.act(action);
    }
}

fn show_variant(cx: &PaneContext<'_>, problem: &Problem) {
    if problem.variant != cx.app.editor().scope().variant {
        cx.act(Action::SetVariant(problem.variant));
    }
}
