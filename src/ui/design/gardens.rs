//! The level's solution and its named gardens, each with how it does on the cases.

use egui::{Color32, Label, RichText, Ui};

use crate::{
    app::{Action, GardenSource, OtherGarden},
    board::Icon,
    core::{
        edit::{LevelEdit, LevelList},
        named_garden::{Must, NamedGarden},
        sim::{Outcome, Trial, Verdict},
    },
    text, tr,
    ui::{
        PaneContext, fields, popups, showing,
        widgets::{self, at_right, link},
    },
};

const NAME_WIDTH: f32 = 150.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let editor = cx.app.editor();
    if editor.level().is_none() {
        widgets::note(ui, tr!("named-no-level"));
        return;
    }
    ui.horizontal(|ui| {
        let judged = cx.app.document().live.judged();
        state(ui, judged, Must::Win);
        ui.label(text::capitalised(&tr!("showing.own")));
        result(ui, judged);
    });
    let gardens = editor.document().named_gardens(editor.scope().variant);
    for (index, garden) in gardens.iter().enumerate() {
        ui.push_id(index, |ui| ui.horizontal(|ui| row(ui, cx, index, garden)));
    }
    if link(ui, tr!("named-add")).clicked() {
        let must = cx.app.document().live.judged().map_or(Must::Win, |(_, verdict)| Must::met_by(verdict.outcome()));
        let garden = NamedGarden { name: tr!("named-new"), must, additions: editor.own_garden().clone() };
        cx.act(Action::edit_level(LevelEdit::KeepGarden(garden), "edit-named"));
        fields::want_focus(ui.ctx(), ("named garden", gardens.len()));
    }
    if gardens.is_empty() {
        widgets::note(ui, tr!("named-about"));
    }
}

fn row(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, garden: &NamedGarden) {
    let judged = cx.app.document().live.judged_named(index);
    state(ui, judged, garden.must);
    let mut name = garden.name.clone();
    let field = fields::words(ui, &tr!("named-name"), &mut name, NAME_WIDTH, 1);
    fields::take_focus(&field, ("named garden", index));
    if field.changed() {
        cx.edit_level(ui, LevelEdit::NameGarden(index, name), "edit-named");
    }
    let (musts, words) = ([Must::Win, Must::Fail], |must: Must| tr!("named-must", must = text::name_of(must)));
    let name = text::printable(&garden.name);
    if let Some(picked) = popups::choice(ui, &tr!("named-must.of", name = &name), &words(garden.must), musts.map(words))
    {
        cx.act(Action::edit_level(LevelEdit::SetMust(index, musts[picked]), "edit-named"));
    }
    at_right(ui, |ui| {
        if widgets::icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &name)).clicked() {
            cx.act(Action::edit_level(LevelEdit::MoveItem(LevelList::Gardens, index, None), "edit-named"));
        }
        let source = GardenSource::Named(index);
        showing::show_link(ui, cx, || OtherGarden::new(source.clone(), &garden.additions), &source);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| result(ui, judged));
    });
}

/// Shows whether a garden does what it must.
fn state(ui: &mut Ui, judged: Option<&(Trial, Verdict)>, must: Must) {
    let holds = judged.map(|(_, verdict)| Must::met_by(verdict.outcome()) == must);
    widgets::picture(ui, widgets::state_icon(holds), 17.0, Color32::WHITE);
}

fn result(ui: &mut Ui, judged: Option<&(Trial, Verdict)>) {
    let Some((trial, verdict)) = judged else { return };
    let lost = verdict.cases.iter().enumerate().find_map(|(index, case)| Some((index, case.causes.first()?)));
    let words = match (verdict.misfits.first(), lost) {
        _ if verdict.outcome() == Outcome::Won => {
            tr!("named-wins", plots = verdict.plots, ticks = verdict.score().ticks)
        }
        (Some(misfit), _) => text::misfit(misfit),
        (None, Some((index, cause))) => {
            tr!("named-loses", case = index + 1, why = text::cause(cause, &trial.program.garden().grid))
        }
        (None, None) => tr!("verdict-no-cases"),
    };
    ui.add(Label::new(RichText::new(words).weak()).truncate());
}
