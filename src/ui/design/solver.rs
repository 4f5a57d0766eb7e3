//! What the solver has found on the level: the fewest plots, and whether it needs what it teaches.

use egui::{Color32, Label, Ui};

use crate::{
    app::{Action, AnalysisAction},
    board::{Icon, Sprite},
    core::{
        edit::LevelEdit,
        level::Level,
        lint::TeachingProof,
        plot::Plot,
        solve::{Conclusion, Solution},
    },
    text, tr,
    ui::{
        PaneContext,
        widgets::{self, link},
    },
};

/// At most this many taught plots get a line of their own here. The Problems pane lists the rest.
const MOST_LESSONS: usize = 2;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let Some(level) = cx.app.editor().level().filter(|level| !level.parts.cases.is_empty()) else { return };
    let frame = widgets::card(cx.theme.card).outer_margin(egui::Margin { top: 8, ..Default::default() });
    egui::Panel::bottom("solver").frame(frame).resizable(false).show_separator_line(false).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 20.0;
        widgets::heading(ui, tr!("solver"));
        let search = cx.app.document().search();
        if search.has_started() {
            findings(ui, cx, level);
            let taught = level.teaches.iter().filter_map(|name| Plot::named(name));
            let (needed, others): (Vec<_>, Vec<_>) =
                taught.partition(|plot| search.claims.teaching_proofs.get(*plot) == Some(&TeachingProof::Needed));
            if !needed.is_empty() {
                line(ui, Icon::WON, tr!("solver-needed", plots = text::list(needed.into_iter().map(text::plot_noun))));
            }
            for plot in others.into_iter().take(MOST_LESSONS) {
                lesson(ui, cx, plot);
            }
        }
        let (key, action) = match (search.is_running(), search.has_started()) {
            (true, _) => ("solver-stop", AnalysisAction::Stop),
            (false, false) => ("solver-start", AnalysisAction::KeepSearching),
            (false, true) if search.claims.are_settled() => return,
            (false, true) => ("solver-more", AnalysisAction::KeepSearching),
        };
        if link(ui, tr!(key)).clicked() {
            cx.act(Action::Analysis(action));
        }
    });
}

fn line(ui: &mut Ui, icon: Icon, words: String) {
    ui.horizontal_top(|ui| {
        widgets::picture(ui, Sprite::Icon(icon), 17.0, Color32::WHITE);
        ui.add(Label::new(words).wrap());
    });
}

fn findings(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    let findings = &cx.app.document().search().claims.findings;
    let is_shortcut = findings.best.as_ref().zip(level.parts.par).is_some_and(|(best, par)| best.score < par);
    let icon = match findings.conclusion() {
        _ if is_shortcut => Icon::WARNING,
        Conclusion::Optimal => Icon::WON,
        Conclusion::Impossible => Icon::FAILED,
        Conclusion::Found | Conclusion::Unknown => Icon::PENDING,
    };
    line(ui, icon, text::findings(findings));
    let has_news = |best: &&Solution| best.additions != level.parts.solution || level.parts.par != Some(best.score);
    let Some(best) = findings.best.as_ref().filter(has_news) else { return };
    ui.horizontal_wrapped(|ui| {
        if best.additions != level.parts.solution {
            witness(ui, cx, best);
        }
        if level.parts.par != Some(best.score) && link(ui, tr!("solver-par")).clicked() {
            cx.act(Action::edit_level(LevelEdit::SetPar(Some(best.score)), "edit-par"));
        }
    });
}

fn lesson(ui: &mut Ui, cx: &PaneContext<'_>, plot: &Plot) {
    let search = cx.app.document().search();
    let noun = text::plot_noun(plot);
    match search.claims.teaching_proofs.get(plot) {
        Some(TeachingProof::NotNeeded(solution)) => {
            line(ui, Icon::FAILED, tr!("solver-not-needed", plot = noun));
            ui.horizontal_wrapped(|ui| witness(ui, cx, solution));
        }
        None | Some(TeachingProof::Unproved) if search.is_running() => {
            line(ui, Icon::PENDING, tr!("solver-need-open", plot = noun))
        }
        Some(TeachingProof::Needed) => line(ui, Icon::WON, tr!("solver-needed", plots = noun)),
        Some(TeachingProof::Given) => line(ui, Icon::PENDING, tr!("solver-need-given", plot = noun)),
        Some(TeachingProof::Unsolvable) => line(ui, Icon::PENDING, tr!("solver-need-unsolvable", plot = noun)),
        None | Some(TeachingProof::Unproved | TeachingProof::Unprovable) => {
            line(ui, Icon::PENDING, tr!("problem-teaches-unproved", plot = noun))
        }
    }
}

/// Shows the links that preview a solution as a ghost and adopt it as the level's own.
fn witness(ui: &mut Ui, cx: &PaneContext<'_>, solution: &Solution) {
    ui.spacing_mut().item_spacing.x = 14.0;
    let is_shown = cx.app.document().analysis.ghost.as_ref().is_some_and(|ghost| ghost.solution == *solution);
    if link(ui, tr!(if is_shown { "solver-hide" } else { "solver-show" })).clicked() {
        cx.act(Action::Analysis(AnalysisAction::Show((!is_shown).then(|| solution.clone()))));
    }
    if link(ui, tr!("solver-adopt")).clicked() {
        cx.act(Action::Analysis(AnalysisAction::Adopt(solution.clone())));
    }
}
