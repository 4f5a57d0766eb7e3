//! What the solver has found on the level: any loophole, the fewest plots, and whether it needs what it teaches.
//!
//! Each finding has a place of its own from the start, so that none moves when another comes in.

use egui::{Align, Color32, Label, Layout, RichText, Ui, UiBuilder, vec2};

use super::chart;
use crate::{
    app::{Action, AnalysisAction, GardenSource, OtherGarden},
    board::{Icon, Sprite, theme},
    core::{
        edit::LevelEdit,
        level::Level,
        lint::TeachingProof,
        named_garden::Must,
        plot::Plot,
        solve::{Conclusion, Loophole},
    },
    text, tr,
    ui::{
        PaneContext, showing,
        widgets::{self, at_right, link},
    },
};

const CARD_HEIGHT: f32 = 84.0;
const ROW_HEIGHT: f32 = 22.0;
const CHART_SIZE: egui::Vec2 = vec2(190.0, 104.0);

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let Some(level) = cx.app.editor().level().filter(|level| !level.parts.cases.is_empty()) else {
        widgets::note(ui, tr!("solver-no-level"));
        return;
    };
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    loophole_card(ui, cx, level);
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - CHART_SIZE.x - 16.0);
            if cx.app.document().search().has_started() {
                findings(ui, cx, level);
                at_par(ui, cx, level);
                for plot in level.teaches.iter().filter_map(|name| Plot::named(name)) {
                    ui.push_id(plot.name(), |ui| lesson(ui, cx, plot));
                }
            }
        });
        chart::show(ui, cx, CHART_SIZE);
    });
}

/// The link that starts or stops the search.
pub fn search_link(ui: &mut Ui, cx: &PaneContext<'_>) {
    let search = cx.app.document().search();
    let (key, action) = match (search.is_running(), search.has_started()) {
        (true, _) => ("solver-stop", AnalysisAction::Stop),
        (false, false) => ("solver-start", AnalysisAction::KeepSearching),
        (false, true) if search.claims.are_settled() => return,
        (false, true) => ("solver-more", AnalysisAction::KeepSearching),
    };
    if cx.app.editor().level().is_some() && link(ui, tr!(key)).clicked() {
        cx.act(Action::Analysis(action));
    }
}

/// One line, with its `links` at the right end. Words that do not fit show in full under the pointer.
fn line(ui: &mut Ui, icon: Option<Icon>, words: impl Into<RichText>, links: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW_HEIGHT), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_height(ROW_HEIGHT);
        match icon {
            Some(icon) => _ = widgets::picture(ui, Sprite::Icon(icon), 17.0, Color32::WHITE),
            None => _ = ui.allocate_space(vec2(17.0, 17.0)),
        }
        at_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 12.0;
            links(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(words.into()).truncate()));
        });
    });
}

fn loophole_card(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    let claims = &cx.app.document().search().claims;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CARD_HEIGHT));
    let fill = if claims.loophole.is_some() { cx.theme.warning.gamma_multiply(0.14) } else { cx.theme.card };
    ui.painter().rect_filled(rect, 9, fill);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(10.0, 4.0))).id_salt("loophole"));
    ui.spacing_mut().item_spacing.y = 1.0;
    if let Some(loophole) = &claims.loophole {
        return found_loophole(ui, cx, level, loophole);
    }
    let is_won = cx.app.document().live.winning_score(cx.app.editor()).is_some();
    let (icon, key) = match (level.parts.cases_are_all, claims.has_sought_loophole) {
        (true, _) => (Icon::WON, "loophole-none.are-all"),
        (false, true) if is_won => (Icon::WON, "loophole-none"),
        (false, true) => (Icon::PENDING, "loophole-none.no-solution"),
        (false, false) => (Icon::PENDING, "loophole-none.not-yet"),
    };
    line(ui, Some(icon), RichText::new(tr!(key)).font(theme::strong(13.5)), |_| ());
    line(ui, None, RichText::new(tr!("loophole-none.about")).weak(), |_| ());
    ui.horizontal(|ui| {
        ui.add_space(25.0);
        let mut are_all = level.parts.cases_are_all;
        if ui.checkbox(&mut are_all, tr!("loophole-all")).on_hover_text(tr!("loophole-all.about")).changed() {
            cx.act(Action::edit_level(LevelEdit::SetCasesAreAll(are_all), "edit-case"));
        }
    });
}

fn found_loophole(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level, loophole: &Loophole) {
    let title = RichText::new(tr!("loophole-title", stars = level.stars(loophole.garden.score)));
    line(ui, Some(Icon::WARNING), title.font(theme::strong(13.5)), |ui| {
        showing::show_link(ui, cx, || showing::loophole(loophole), &GardenSource::Loophole);
    });
    let how = text::difference(&level.parts.solution, &loophole.garden.additions);
    line(ui, None, tr!("loophole-input", how = how, input = text::telling_input(&loophole.telling.case)), |_| ());
    ui.horizontal(|ui| {
        ui.add_space(25.0);
        if widgets::primary(ui, &tr!("loophole-add")).clicked() {
            cx.act(Action::Analysis(AnalysisAction::CloseLoophole));
        }
        if ui.button(tr!("loophole-debug")).clicked() {
            cx.act(Action::ShowGarden(Some(showing::loophole(loophole))));
            cx.act(Action::DebugCase(level.parts.cases.len()));
        }
        if ui.button(tr!("named-keep-as", must = text::name_of(Must::Fail))).clicked() {
            cx.act(showing::keep(cx, &showing::loophole(loophole), Must::Fail));
        }
        if ui.button(tr!("loophole-fine")).on_hover_text(tr!("loophole-all.about")).clicked() {
            cx.act(Action::edit_level(LevelEdit::SetCasesAreAll(true), "edit-case"));
        }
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
    line(ui, Some(icon), text::findings(findings), |_| ());
    let other = findings.best.as_ref().filter(|best| best.additions != level.parts.solution);
    let words = match (other, &findings.best) {
        (Some(best), _) if !level.parts.solution.is_empty() => text::difference(&level.parts.solution, &best.additions),
        (None, Some(_)) => tr!("solver-is-own"),
        _ => String::new(),
    };
    line(ui, None, RichText::new(words).weak(), |ui| {
        let score = findings.best.as_ref().map(|best| best.score);
        if score.is_some() && score != level.parts.par && link(ui, tr!("solver-par")).clicked() {
            cx.act(Action::edit_level(LevelEdit::SetPar(score), "edit-par"));
        }
        if let Some(best) = other {
            if link(ui, tr!("solver-adopt")).on_hover_text(tr!("solver-adopt.about")).clicked() {
                cx.act(Action::Analysis(AnalysisAction::Adopt(best.additions.clone())));
            }
            showing::show_link(ui, cx, || OtherGarden::new(GardenSource::Best, &best.additions), &GardenSource::Best);
        }
    });
}

fn at_par(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    let Some(survey) = cx.app.document().search().survey().filter(|_| level.parts.par.is_some()) else {
        let key = if level.parts.par.is_some() { "solver-at-par.not-yet" } else { "solver-at-par.no-par" };
        return line(ui, Some(Icon::PENDING), tr!(key), |_| ());
    };
    let count = survey.at_par.len();
    let words = tr!(if survey.may_have_more { "solver-at-par.some" } else { "solver-at-par" }, count = count);
    let show = |index: usize| {
        let garden = survey.at_par.get(index).map(|it| OtherGarden::new(GardenSource::AtPar(index), &it.additions));
        cx.act(Action::ShowGarden(garden));
    };
    line(ui, Some(if count > 0 { Icon::WON } else { Icon::WARNING }), words, |ui| {
        match cx.app.editor().other_garden().map(|other| &other.source) {
            Some(&GardenSource::AtPar(index)) if index < count => {
                if link(ui, tr!("solver-at-par.next")).clicked() {
                    show((index + 1) % count);
                }
                if link(ui, tr!("solver-at-par.previous")).clicked() {
                    show((index + count - 1) % count);
                }
                ui.weak(tr!("solver-at-par.place", number = index + 1, count = count));
            }
            _ if count > 0 && link(ui, tr!("solver-at-par.browse")).clicked() => show(0),
            _ => {}
        }
    });
}

fn lesson(ui: &mut Ui, cx: &PaneContext<'_>, plot: &Plot) {
    let search = cx.app.document().search();
    let proof = search.claims.teaching_proofs.get(plot);
    let (icon, key) = match proof {
        Some(TeachingProof::NotNeeded(_)) => (Icon::FAILED, "solver-not-needed"),
        None | Some(TeachingProof::Unproved) if search.is_running() => (Icon::PENDING, "solver-need-open"),
        Some(TeachingProof::Needed) => (Icon::WON, "solver-needed"),
        Some(TeachingProof::Given) => (Icon::PENDING, "solver-need-given"),
        Some(TeachingProof::Unsolvable) => (Icon::PENDING, "solver-need-unsolvable"),
        None | Some(TeachingProof::Unproved | TeachingProof::Unprovable) => (Icon::PENDING, "problem-teaches-unproved"),
    };
    line(ui, Some(icon), tr!(key, plot = text::plot_noun(plot)), |ui| {
        if let Some(TeachingProof::NotNeeded(solution)) = proof {
            let source = GardenSource::Without(plot.clone());
            showing::show_link(ui, cx, || OtherGarden::new(source.clone(), &solution.additions), &source);
        }
    });
}
