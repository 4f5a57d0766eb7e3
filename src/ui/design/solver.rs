//! What the solver has found on the level: the fewest plots, whether it needs what it teaches, and any loophole.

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

/// Each finding has a place of its own from the start, so that none moves when another comes in.
const FINDING_HEIGHT: f32 = 46.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let Some(level) = cx.app.editor().level().filter(|level| !level.parts.cases.is_empty()) else {
        widgets::note(ui, tr!("solver-no-level"));
        return;
    };
    ui.spacing_mut().interact_size.y = 20.0;
    ui.columns_const(|[left, right]| {
        if cx.app.document().search().has_started() {
            place(left, |ui| findings(ui, cx, level));
            for plot in level.teaches.iter().filter_map(|name| Plot::named(name)) {
                left.push_id(plot.name(), |ui| lesson(ui, cx, plot));
            }
        }
        search_link(left, cx);
        loophole(right, cx, level);
    });
}

fn place(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_min_height(FINDING_HEIGHT);
        add(ui);
    });
}

fn search_link(ui: &mut Ui, cx: &PaneContext<'_>) {
    let search = cx.app.document().search();
    let (key, action) = match (search.is_running(), search.has_started()) {
        (true, _) => ("solver-stop", AnalysisAction::Stop),
        (false, false) => ("solver-start", AnalysisAction::KeepSearching),
        (false, true) if search.claims.are_settled() => return,
        (false, true) => ("solver-more", AnalysisAction::KeepSearching),
    };
    ui.horizontal(|ui| {
        if link(ui, tr!(key)).clicked() {
            cx.act(Action::Analysis(action));
        }
    });
}

fn loophole(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    let claims = &cx.app.document().search().claims;
    let Some(loophole) = &claims.loophole else {
        if claims.has_sought_loophole
            && !level.parts.cases_are_all
            && cx.app.document().live.winning_score(cx.app.editor()).is_some()
        {
            line(ui, Icon::WON, tr!("loophole-none"));
        }
        let mut are_all = level.parts.cases_are_all;
        if ui.checkbox(&mut are_all, tr!("loophole-all")).on_hover_text(tr!("loophole-all.about")).changed() {
            cx.act(Action::edit_level(LevelEdit::SetCasesAreAll(are_all), "edit-case"));
        }
        return;
    };
    widgets::card(cx.theme.warning.gamma_multiply(0.14)).show(ui, |ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width());
            line(ui, Icon::WARNING, tr!("loophole-title", stars = level.stars(loophole.garden.score)));
            ui.horizontal_wrapped(|ui| {
                if widgets::primary(ui, &tr!("loophole-add")).clicked() {
                    cx.act(Action::Analysis(AnalysisAction::CloseLoophole));
                }
                if ui.button(tr!("loophole-debug")).clicked() {
                    cx.act(Action::DebugLoophole);
                }
                ui.spacing_mut().item_spacing.x = 14.0;
                show_link(ui, cx, &loophole.garden);
                if link(ui, tr!("loophole-fine")).on_hover_text(tr!("loophole-all.about")).clicked() {
                    cx.act(Action::edit_level(LevelEdit::SetCasesAreAll(true), "edit-case"));
                }
            });
            ui.label(text::difference(&level.parts.solution, &loophole.garden.additions));
            ui.label(tr!("loophole-input", input = text::telling_input(&loophole.telling.case)));
        });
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
    if best.additions != level.parts.solution && !level.parts.solution.is_empty() {
        widgets::note(ui, text::difference(&level.parts.solution, &best.additions));
    }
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
    show_link(ui, cx, solution);
    if link(ui, tr!("solver-adopt")).clicked() {
        cx.act(Action::Analysis(AnalysisAction::Adopt(solution.clone())));
    }
}

fn show_link(ui: &mut Ui, cx: &PaneContext<'_>, solution: &Solution) {
    let is_shown = cx.app.document().analysis.ghost.as_ref().is_some_and(|ghost| ghost.solution == *solution);
    if link(ui, tr!(if is_shown { "solver-hide" } else { "solver-show" })).clicked() {
        cx.act(Action::Analysis(AnalysisAction::Show((!is_shown).then(|| solution.clone()))));
    }
}
