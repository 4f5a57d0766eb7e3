//! The level's name and rules: size, limits, par and the thorny variant.

use egui::{Color32, Ui, Vec2};

use crate::{
    app::{Action, Command},
    core::{
        document::{Layer, Variant},
        edit::{Edit, LevelEdit},
        level::{Level, Score},
        limits,
        plot::Plot,
        sim::Outcome,
    },
    text, tr,
    ui::{
        PaneContext,
        fields::{self, edited},
        popups,
        widgets::{self, at_right, link, note, row, section},
    },
};

const ANY: std::ops::RangeInclusive<u32> = 0..=u32::MAX;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    ui.push_id("about", |ui| about(ui, cx, level));

    ui.push_id("limits", |ui| limits(ui, cx, level));
    ui.push_id("par", |ui| par(ui, cx, level));
}

fn name(ui: &mut Ui, cx: &PaneContext<'_>, label: &str) {
    if let Some(name) =
        edited(&cx.app.editor().document().name, |name| row(ui, label, |ui| fields::words(ui, label, name, 170.0, 1)))
    {
        cx.edit(ui, Edit::Rename { name, id_follows: cx.app.document().id_follows_name }, "edit-about");
    }
}

fn size(ui: &mut Ui, cx: &PaneContext<'_>) {
    let size = cx.app.editor().painted.grid.size();
    row(ui, &tr!("level-size"), |ui| {
        widgets::command(ui, cx, Command::Resize, |ui| {
            ui.button(tr!("level-size.value", width = size.width(), height = size.height()))
        });
    });
}

pub fn garden(ui: &mut Ui, cx: &PaneContext<'_>) {
    widgets::heading(ui, tr!("garden"));
    name(ui, cx, &tr!("garden-name"));
    size(ui, cx);
    note(ui, tr!("garden-about"));
    widgets::command(ui, cx, Command::MakeLevel, |ui| ui.button(Command::MakeLevel.label()));
}

fn about(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    let editor = cx.app.editor();
    name(ui, cx, &tr!("level-name"));
    if let Some(brief) =
        edited(&level.parts.brief, |brief| fields::words(ui, &tr!("level-brief"), brief, f32::INFINITY, 2))
    {
        cx.edit_level(ui, LevelEdit::SetBrief(brief), "edit-about");
    }
    ui.add_enabled_ui(editor.scope().variant == Variant::Plain, |ui| {
        let label = tr!("level-id");
        if let Some(id) = edited(&level.id, |id| row(ui, &label, |ui| fields::words(ui, &label, id, 170.0, 1))) {
            cx.edit_level(ui, LevelEdit::SetId(id), "edit-about");
        }
    });
    let label = tr!("level-chapter");
    // In a pack, its list alone sets the chapter.
    let is_in_pack = cx.app.document().file.path.is_some() && cx.app.workspace.library.manifest().is_some();
    if !is_in_pack
        && let Some(chapter) =
            edited(&level.chapter, |chapter| row(ui, &label, |ui| fields::number(ui, &label, chapter, 1..=99)))
    {
        cx.edit_level(ui, LevelEdit::SetChapter(chapter), "edit-about");
    }
    size(ui, cx);
    ui.horizontal(|ui| {
        let mut has_variant = editor.document().puzzle().is_some_and(|puzzle| puzzle.thorny.is_some());
        if ui.checkbox(&mut has_variant, tr!("level-thorny")).on_hover_text(tr!("level-thorny.about")).changed() {
            cx.act(Action::edit(Edit::SetThorny(has_variant), "edit-thorny"));
        }
        at_right(ui, |ui| {
            for (variant, key) in [(Variant::Thorny, "variant-thorny"), (Variant::Plain, "variant-plain")]
                .into_iter()
                .filter(|_| has_variant)
            {
                if widgets::toggle(ui, editor.scope().variant == variant, &tr!(key), Vec2::ZERO).clicked() {
                    cx.act(Action::SetVariant(variant));
                }
            }
        });
    });
}

fn limits(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    section(ui, tr!("level-constraints"));
    let plots = cx.app.document().live.judged().map_or(1, |(_, verdict)| verdict.plots);
    let mut limit = |key: &str, old: Option<u32>, usual: u32, range, set: fn(Option<u32>) -> LevelEdit| {
        if let Some(new) = edited(&old, |value| fields::optional(ui, &tr!(key), value, usual, range)) {
            cx.edit_level(ui, set(new), "edit-constraints");
        }
    };
    let constraints = level.parts.constraints;
    limit("level-most-plots", constraints.max_plots, plots, ANY, LevelEdit::SetMaxPlots);
    limit("level-most-ticks", constraints.max_ticks, 100, limits::TICKS, LevelEdit::SetMaxTicks);
    limit("level-most-wilts", constraints.max_wilted, 0, ANY, LevelEdit::SetMaxWilted);
    row(ui, &tr!("level-teaches"), |ui| {
        let taught = level.teaches.iter().filter_map(|name| Plot::named(name)).map(text::plot_short);
        let summary = Some(itertools::join(taught, ", "))
            .filter(|list| !list.is_empty())
            .unwrap_or_else(|| tr!("level-teaches.nothing"));
        popups::popup(
            &widgets::named(ui.add(egui::Button::new(summary).truncate()), &tr!("level-teaches.choose")),
            |ui| {
                note(ui, tr!("level-teaches.about"));
                egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                    for plot in Plot::all() {
                        let mut is_taught = level.teaches.iter().any(|name| name == plot.name());
                        if !is_taught && level.parts.palette.iter().all(|entry| entry.plot.name() != plot.name()) {
                            continue;
                        }
                        if ui.checkbox(&mut is_taught, text::plot_name(plot)).changed() {
                            cx.act(Action::edit_level(
                                LevelEdit::SetTaught(plot.name(), is_taught),
                                "edit-constraints",
                            ));
                        }
                    }
                });
            },
        );
    });
}

fn par(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    section(ui, tr!("level-par"));
    let verdict = cx.app.document().live.judged().map(|(_, verdict)| verdict);
    let score: Option<Score> =
        verdict.filter(|verdict| verdict.outcome() == Outcome::Won).map(|verdict| verdict.score());
    widgets::card(cx.theme.card).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            widgets::picture(
                ui,
                widgets::state_icon(score.map(|score| Some(score) == level.parts.par).filter(|is_par| *is_par)),
                17.0,
                Color32::WHITE,
            );
            let words = score.map_or_else(
                || tr!("level-par.no-solution"),
                |score| tr!("level-par.solution", plots = score.plots, ticks = score.ticks),
            );
            ui.add(egui::Label::new(words).wrap());
        });
        if score.is_some() && score != level.parts.par && link(ui, tr!("level-par.take")).clicked() {
            cx.act(Action::Command(Command::TakePar));
        }
        if cx.app.editor().draft.layer(Layer::Solution).is_some_and(|added| added.is_empty()) && score.is_some() {
            note(ui, tr!("level-par.all-fixed"));
        }
    });
    if let Some(par) = level.parts.par.and_then(|par| edited(&par, |par| par_fields(ui, par))) {
        cx.edit_level(ui, LevelEdit::SetPar(Some(par)), "edit-par");
    }
    if level.parts.par.is_some() {
        if link(ui, tr!("level-par.clear")).clicked() {
            cx.act(Action::edit_level(LevelEdit::SetPar(None), "edit-par"));
        }
    } else if link(ui, tr!("level-par.set")).clicked() {
        cx.act(Action::edit_level(LevelEdit::SetPar(Some(score.unwrap_or_default())), "edit-par"));
        fields::want_focus(ui.ctx(), ("par", 0));
    }
}

fn par_fields(ui: &mut Ui, par: &mut Score) {
    let plots = row(ui, &tr!("level-par.plots"), |ui| fields::number(ui, &tr!("level-par.plots"), &mut par.plots, ANY));
    fields::take_focus(&plots, ("par", 0));
    row(ui, &tr!("level-par.ticks"), |ui| fields::number(ui, &tr!("level-par.ticks"), &mut par.ticks, ANY));
}
