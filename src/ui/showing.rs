//! Which garden is on show: the designer's solution, a named garden, or one of the solver's.

use egui::{Label, RichText, Ui};

use super::{
    PaneContext, popups,
    widgets::{self, at_right, link},
};
use crate::{
    app::{Action, AnalysisAction, GardenSource, OtherGarden, Subject},
    core::{
        edit::LevelEdit,
        garden::Garden,
        lint::TeachingProof,
        named_garden::{Must, NamedGarden},
        solve::Loophole,
    },
    text, tr,
};

/// The list offers this many of a class's gardens. The marks lead to all of them.
const MOST_HAND_INS: usize = 60;

/// The loophole, with the case that it loses.
pub fn loophole(loophole: &Loophole) -> OtherGarden {
    let garden = OtherGarden::new(GardenSource::Loophole, &loophole.garden.additions);
    OtherGarden { extra_case: Some(loophole.telling.case.clone()), ..garden }
}

fn name(cx: &PaneContext<'_>, source: &GardenSource) -> String {
    let editor = cx.app.editor();
    match source {
        GardenSource::Best => tr!("showing.best"),
        GardenSource::Loophole => tr!("showing.loophole"),
        GardenSource::Without(plot) => tr!("showing.without", plot = text::plot_noun(plot)),
        GardenSource::HandIn(player) => text::printable(player),
        GardenSource::TradeOff => tr!("showing.trade-off"),
        GardenSource::AtPar(index) => tr!("showing.at-par", number = index + 1),
        GardenSource::Named(index) => {
            let named = editor.document().named_gardens(editor.scope().variant).get(*index);
            named.map(|named| text::printable(&named.name)).unwrap_or_default()
        }
    }
}

/// Every garden that the drop-down list offers besides the solution.
fn choices(cx: &PaneContext<'_>) -> Vec<OtherGarden> {
    let (editor, claims) = (cx.app.editor(), &cx.app.document().search().claims);
    let named = editor.document().named_gardens(editor.scope().variant).iter().enumerate();
    let mut all: Vec<_> =
        named.map(|(index, it)| OtherGarden::new(GardenSource::Named(index), &it.additions)).collect();
    let best = claims.findings.best.iter().filter(|best| best.additions != *editor.own_garden());
    all.extend(best.map(|best| OtherGarden::new(GardenSource::Best, &best.additions)));
    all.extend(claims.loophole.as_ref().map(loophole));
    for (plot, proof) in &claims.teaching_proofs {
        if let TeachingProof::NotNeeded(solution) = proof {
            all.push(OtherGarden::new(GardenSource::Without(plot.clone()), &solution.additions));
        }
    }
    if let Some((marked, level)) = cx.app.marking.as_ref().and_then(|marking| marking.sheet()).zip(editor.level()) {
        all.extend(marked.gardens_for(level).take(MOST_HAND_INS));
    }
    all
}

/// The name and the additions of each garden that could be shown in place of the one that is.
pub fn gardens_not_on_show(cx: &PaneContext<'_>) -> Vec<(String, Garden)> {
    let editor = cx.app.editor();
    let on_show = editor.other_garden().map(|other| &other.source);
    let own = on_show.map(|_| (tr!("showing.own"), editor.own_garden().clone()));
    let others = choices(cx).into_iter().filter(|other| Some(&other.source) != on_show);
    // A player's garden is not one of the open document's, whose other gardens would give the level away.
    let is_document = cx.app.screen.subject() == Some(Subject::Document);
    own.into_iter()
        .chain(others.map(|other| (name(cx, &other.source), other.additions)))
        .filter(|_| is_document)
        .collect()
}

pub fn picker(ui: &mut Ui, cx: &PaneContext<'_>) {
    let on_show = cx.app.editor().other_garden();
    let shown =
        tr!("showing", garden = on_show.map_or_else(|| tr!("showing.own-short"), |other| name(cx, &other.source)));
    let button =
        ui.add_sized([176.0, 26.0], egui::Button::new(shown).right_text(RichText::new("▼").size(10.0)).truncate());
    popups::popup(&widgets::named(button, &tr!("showing.choose")), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().max_height(380.0).show(ui, |ui| {
            for choice in [None].into_iter().chain(choices(cx).into_iter().map(Some)) {
                let words = choice.as_ref().map_or_else(|| tr!("showing.own"), |other| name(cx, &other.source));
                let is_on = choice.as_ref().map(|it| &it.source) == on_show.map(|it| &it.source);
                if widgets::list_row(ui, None, &text::capitalised(&words), is_on).clicked() {
                    cx.act(Action::ShowGarden(choice));
                    ui.close();
                }
            }
        });
    });
}

/// A link that puts `garden` on show, or takes it away again.
pub fn show_link(ui: &mut Ui, cx: &PaneContext<'_>, garden: impl FnOnce() -> OtherGarden, source: &GardenSource) {
    let is_shown = cx.app.editor().other_garden().is_some_and(|other| other.source == *source);
    if link(ui, tr!(if is_shown { "solver-hide" } else { "solver-show" })).clicked() {
        cx.act(Action::ShowGarden((!is_shown).then(garden)));
    }
}

/// The edit that keeps `other` among the level's named gardens.
pub fn keep(cx: &PaneContext<'_>, other: &OtherGarden, must: Must) -> Action {
    let garden =
        NamedGarden { name: text::capitalised(&name(cx, &other.source)), must, additions: other.additions.clone() };
    Action::edit_level(LevelEdit::KeepGarden(garden), "edit-named")
}

/// The row above the board while another garden is on show: how it differs, and what can be done with it.
pub fn bar(ui: &mut Ui, cx: &PaneContext<'_>, other: &OtherGarden) {
    at_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        if ui.button(tr!("showing-back")).clicked() {
            cx.act(Action::ShowGarden(None));
        }
        if link(ui, tr!("showing-adopt")).on_hover_text(tr!("solver-adopt.about")).clicked() {
            cx.act(Action::Analysis(AnalysisAction::Adopt(other.additions.clone())));
        }
        let judged = cx.app.document().live.judged_on_show(cx.app.editor());
        let must = judged.map_or(Must::Win, |(_, verdict)| Must::met_by(verdict.outcome()));
        if !matches!(other.source, GardenSource::Named(_))
            && link(ui, tr!("showing-keep")).on_hover_text(tr!("named-keep-as", must = text::name_of(must))).clicked()
        {
            cx.act(keep(cx, other, must));
        }
        if !cx.app.editor().trail.is_empty() {
            super::edit_board::breadcrumbs(ui, cx);
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            let own = cx.app.editor().own_garden();
            let words =
                if *own == other.additions { tr!("difference-none") } else { text::difference(own, &other.additions) };
            ui.add(Label::new(RichText::new(words).color(cx.theme.warning)).truncate());
        });
    });
}
