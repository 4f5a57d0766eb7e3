//! The level's name and rules: size, the player's palette, limits, par and the thorny variant.

use std::sync::Arc;

use egui::{Color32, Ui, Vec2};

use crate::{
    app::{Action, Command},
    board::{Icon, Sprite},
    core::{
        document::Variant,
        edit::{Edit, Layer, List},
        fit::entries_for,
        level::{Level, PaletteEntry, Score},
        limits,
        names::slug,
        plot::Plot,
        sim::Outcome,
    },
    text, tr,
    ui::{
        Cx, fields,
        inspector::{self, Licence},
        widgets::{self, at_right, icon_button, link, note, row, section},
    },
};

const ANY: std::ops::RangeInclusive<u32> = 0..=u32::MAX;

pub fn show(ui: &mut Ui, cx: &Cx<'_>) {
    let Some(old) = cx.app.design.level() else { return garden(ui, cx) };
    let mut part = |name: &str, show: fn(&mut Ui, &Cx<'_>, &mut Level)| {
        let mut level = old.clone();
        ui.push_id(name, |ui| show(ui, cx, &mut level));
        if level != *old {
            cx.edit(ui, Edit::Rules(Arc::new(level)), name);
        }
    };
    part("edit-about", about);
    part("edit-palette", palette);
    part("edit-constraints", limits);
    part("edit-par", par);
}

fn size(ui: &mut Ui, cx: &Cx<'_>) {
    let size = cx.app.design.ground.grid.size();
    row(ui, &tr!("level-size"), |ui| {
        widgets::command(ui, cx, Command::Resize, |ui| {
            ui.button(tr!("level-size.value", width = size.width(), height = size.height()))
        });
    });
}

fn garden(ui: &mut Ui, cx: &Cx<'_>) {
    widgets::heading(ui, tr!("garden"));
    let mut name = cx.app.design.document().name.clone();
    if row(ui, &tr!("garden-name"), |ui| fields::words(ui, &tr!("garden-name"), &mut name, 170.0, 1)).changed() {
        cx.edit(ui, Edit::Rename(name), "edit-about");
    }
    size(ui, cx);
    note(ui, tr!("garden-about"));
    widgets::command(ui, cx, Command::MakeLevel, |ui| ui.button(Command::MakeLevel.label()));
}

fn about(ui: &mut Ui, cx: &Cx<'_>, level: &mut Level) {
    widgets::heading(ui, tr!("level"));
    let (editor, old_name) = (&cx.app.design, level.name.clone());
    let is_plain = editor.scope().variant == Variant::Plain;
    if row(ui, &tr!("level-name"), |ui| fields::words(ui, &tr!("level-name"), &mut level.name, 170.0, 1)).changed() {
        // Progress is stored under the id, so it follows the name only until the level is first saved.
        let rest = level.id.strip_prefix(&slug(&old_name)).filter(|_| cx.app.files.path.is_none() && is_plain);
        level.id = rest.map_or_else(|| level.id.clone(), |rest| slug(&level.name) + rest);
    }
    fields::words(ui, &tr!("level-brief"), &mut level.brief, f32::INFINITY, 2);
    ui.add_enabled_ui(is_plain, |ui| {
        row(ui, &tr!("level-id"), |ui| fields::words(ui, &tr!("level-id"), &mut level.id, 170.0, 1))
    });
    row(ui, &tr!("level-chapter"), |ui| fields::number(ui, &tr!("level-chapter"), &mut level.chapter, 1..=99));
    size(ui, cx);
    ui.horizontal(|ui| {
        let mut has_variant = editor.document().puzzle.as_ref().is_some_and(|puzzle| puzzle.thorny.is_some());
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

fn palette(ui: &mut Ui, cx: &Cx<'_>, level: &mut Level) {
    section(ui, tr!("level-palette"));
    let length = level.palette.len();
    for (index, entry) in level.palette.iter_mut().enumerate() {
        ui.push_id(index, |ui| ui.horizontal(|ui| palette_entry(ui, cx, entry, index, length)));
    }
    ui.horizontal_wrapped(|ui| {
        let kinds: Vec<&Plot> = Plot::all().iter().collect();
        let picked = fields::choice(
            ui,
            &tr!("level-palette.add"),
            &tr!("level-palette.add"),
            kinds.iter().map(|plot| text::plot_name(plot)),
        );
        level.palette.extend(picked.map(|index| PaletteEntry {
            plot: kinds[index].clone(),
            stock: None,
            tunable: false,
        }));
        if link(ui, tr!("level-palette.from-solution"))
            .on_hover_text(tr!("level-palette.from-solution-about"))
            .clicked()
        {
            offer_solution(level);
        }
    });
}

/// Adds what the solution uses and the palette lacks, and raises any stock that is too low.
fn offer_solution(level: &mut Level) {
    let mut used = vec![0; level.palette.len()];
    let solution = level.solution.clone();
    for plot in
        solution.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot).filter(|plot| plot.end().is_none())
    {
        let index = entries_for(plot, &level.palette).first().copied().unwrap_or_else(|| {
            let stock = (plot.role() != crate::core::plot::Role::Path).then_some(0);
            level.palette.push(PaletteEntry { plot: plot.with_comments(&Default::default()), stock, tunable: false });
            used.push(0);
            used.len() - 1
        });
        used[index] += 1;
        level.palette[index].stock = level.palette[index].stock.map(|stock| stock.max(used[index]));
    }
}

fn palette_entry(ui: &mut Ui, cx: &Cx<'_>, entry: &mut PaletteEntry, index: usize, length: usize) {
    let name = text::plot_short(&entry.plot);
    widgets::picture(ui, Sprite::tile(&entry.plot), 28.0, Color32::WHITE).on_hover_text(text::plot_does(&entry.plot));
    ui.label(&name);
    at_right(ui, |ui| {
        if icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &name)).clicked() {
            cx.act(Action::edit(Edit::MoveItem(List::Palette, index, None), "edit-palette"));
        }
        let stock = entry.stock.map_or_else(|| tr!("level-palette.unlimited"), |stock| format!("×{stock}"));
        let summary = if entry.tunable { tr!("level-palette.tunable-stock", stock = stock) } else { stock };
        fields::popup(&widgets::named(ui.button(summary), &tr!("level-palette.settings", name = &name)), |ui| {
            fields::optional(ui, &tr!("level-palette.stock"), &mut entry.stock, 1, ANY);
            ui.checkbox(&mut entry.tunable, tr!("level-palette.tunable"));
            if let Some(plot) = inspector::form(ui, &entry.plot, cx.app.design.whole(), Licence::All, false) {
                entry.plot = plot;
            }
            ui.horizontal(|ui| super::hints::movers(ui, cx, List::Palette, index, length, &name));
        });
    });
}

fn limits(ui: &mut Ui, cx: &Cx<'_>, level: &mut Level) {
    section(ui, tr!("level-constraints"));
    let plots = cx.app.live.judged().map_or(1, |(_, verdict)| verdict.plots);
    fields::optional(ui, &tr!("level-most-plots"), &mut level.constraints.max_plots, plots, ANY);
    fields::optional(ui, &tr!("level-most-ticks"), &mut level.constraints.max_ticks, 100, limits::TICKS);
    fields::optional(ui, &tr!("level-most-wilts"), &mut level.constraints.max_wilted, 0, ANY);
    row(ui, &tr!("level-teaches"), |ui| {
        let taught = level.teaches.iter().filter_map(|name| Plot::named(name)).map(text::plot_short);
        let summary = Some(itertools::join(taught, ", "))
            .filter(|list| !list.is_empty())
            .unwrap_or_else(|| tr!("level-teaches.nothing"));
        fields::popup(
            &widgets::named(ui.add(egui::Button::new(summary).truncate()), &tr!("level-teaches.choose")),
            |ui| {
                note(ui, tr!("level-teaches.about"));
                egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                    for plot in Plot::all() {
                        let mut is_taught = level.teaches.iter().any(|name| name == plot.name());
                        if ui.checkbox(&mut is_taught, text::plot_name(plot)).changed() {
                            level.teaches.retain(|name| name != plot.name());
                            level.teaches.extend(is_taught.then(|| plot.name().to_owned()));
                        }
                    }
                });
            },
        );
    });
}

fn par(ui: &mut Ui, cx: &Cx<'_>, level: &mut Level) {
    section(ui, tr!("level-par"));
    let verdict = cx.app.live.judged().map(|(_, verdict)| verdict);
    let score: Option<Score> =
        verdict.filter(|verdict| verdict.outcome() == Outcome::Won).map(|verdict| verdict.score());
    widgets::card(cx.theme.card).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal(|ui| {
            widgets::picture(
                ui,
                widgets::state_icon(score.map(|score| Some(score) == level.par).filter(|is_par| *is_par)),
                17.0,
                Color32::WHITE,
            );
            let words = score.map_or_else(
                || tr!("level-par.no-solution"),
                |score| tr!("level-par.solution", plots = score.plots, ticks = score.ticks),
            );
            ui.add(egui::Label::new(words).wrap());
        });
        if score.is_some() && score != level.par && link(ui, tr!("level-par.take")).clicked() {
            cx.act(Action::Command(Command::TakePar));
        }
        if cx.app.design.draft.layer(Layer::Solution).is_some_and(|added| added.is_empty()) && score.is_some() {
            note(ui, tr!("level-par.all-fixed"));
        }
    });
    if let Some(par) = &mut level.par {
        row(ui, &tr!("level-par.plots"), |ui| fields::number(ui, &tr!("level-par.plots"), &mut par.plots, ANY));
        row(ui, &tr!("level-par.ticks"), |ui| fields::number(ui, &tr!("level-par.ticks"), &mut par.ticks, ANY));
    }
    if link(ui, tr!(if level.par.is_some() { "level-par.clear" } else { "level-par.set" })).clicked() {
        level.par = level.par.is_none().then(|| score.unwrap_or_default());
    }
}
