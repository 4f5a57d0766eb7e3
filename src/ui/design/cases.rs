//! The level's cases: how each went, and its feeds and orders.

use std::sync::Arc;

use egui::{Color32, Id, Label, RichText, Sense, Ui, UiBuilder, vec2};

use crate::{
    app::Action,
    board::{Glyph, Icon, Sprite, theme},
    core::{
        edit::{Edit, Generator, List},
        fit::End,
        level::{Case, Level},
        limits,
        sim::Outcome,
    },
    text, tr,
    ui::{
        Cx, feeds, fields,
        widgets::{self, at_right, icon_button, link},
    },
};

const ROW: f32 = 36.0;
const MOST_MISFITS: usize = 4;
/// Of a case's springs, and of its harvests, in its row.
const MOST_ENDS: usize = 3;

pub fn show(ui: &mut Ui, cx: &Cx<'_>) {
    misfits(ui, cx);
    let (editor, id) = (&cx.app.design, Id::unique("case is open"));
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    for (index, case) in editor.trial.cases.iter().enumerate() {
        let (is_open, top) = (is_open && index == cx.app.case, ui.cursor().min);
        if ui.push_id(index, |ui| row(ui, cx, index, case, is_open)).inner {
            cx.act(Action::ShowCase(index));
            ui.data_mut(|data| data.insert_temp(id, !is_open));
            if !is_open {
                ui.scroll_to_rect(egui::Rect::from_min_size(top, vec2(1.0, ROW)), Some(egui::Align::Min));
            }
        }
        if let Some(level) = editor.level().filter(|_| is_open) {
            ui.indent(("case", index), |ui| edit(ui, cx, level, index));
        }
    }
    if let Some(level) = editor.level() {
        ui.horizontal_wrapped(|ui| add(ui, cx, level));
    }
}

fn misfits(ui: &mut Ui, cx: &Cx<'_>) {
    let Some((_, verdict)) = cx.app.live.judged() else { return };
    for misfit in verdict.misfits.iter().take(MOST_MISFITS) {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(cx.theme.warning, text::misfit(misfit));
            if let Some(site) =
                misfit.site().filter(|site| link(ui, tr!("cases-show", site = text::site(site))).clicked())
            {
                cx.act(Action::Reveal(site));
            }
        });
    }
    if verdict.misfits.len() > MOST_MISFITS {
        ui.weak(tr!("cli-more-misfits", count = verdict.misfits.len() - MOST_MISFITS));
    }
}

/// What goes in and what must come out, in pictures.
fn pictures(ui: &mut Ui, case: &Case) {
    for (name, feed) in case.inputs.iter().take(MOST_ENDS) {
        widgets::glyphs(ui, &Glyph::of_feed(feed, 5))
            .on_hover_ui(|ui| _ = ui.label(tr!("cases-end", name = text::printable(name), what = text::feed(feed))));
        ui.add_space(4.0);
    }
    if !case.inputs.is_empty() || !case.outputs.is_empty() {
        widgets::picture(ui, Sprite::Icon(Icon::ARROW), 13.0, theme::of(ui.ctx()).muted);
    }
    for (name, order) in case.outputs.iter().take(MOST_ENDS) {
        ui.add_space(4.0);
        widgets::glyphs(ui, &Glyph::of_order(order, 5))
            .on_hover_ui(|ui| _ = ui.label(tr!("cases-end", name = text::printable(name), what = text::order(order))));
    }
}

/// Whether it is to be opened or closed.
fn row(ui: &mut Ui, cx: &Cx<'_>, index: usize, case: &Case, is_open: bool) -> bool {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let is_level = cx.app.design.level().is_some();
    let title = if is_level { tr!("case", number = index + 1) } else { tr!("cases-own") };
    let back = ui.interact(rect, ui.scope_id().with("row"), Sense::click());
    back.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, tr!("cases-pick", case = &title)));
    let edge =
        if is_level && index == cx.app.case { cx.theme.accent.gamma_multiply(0.55) } else { Color32::TRANSPARENT };
    ui.painter().rect(rect, 8, cx.theme.card, (1.0, edge), egui::StrokeKind::Inside);
    if back.clicked() {
        cx.act(Action::ShowCase(index));
    }
    let judged = cx.app.live.judged().and_then(|(trial, verdict)| Some((trial, verdict.cases.get(index)?)));
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(rect.shrink2(vec2(10.0, 0.0)))
            .layout(egui::Layout::left_to_right(egui::Align::Center)),
    );
    ui.shrink_clip_rect(rect);
    widgets::picture(
        ui,
        widgets::state_icon(judged.map(|(_, result)| result.outcome == Outcome::Won)),
        17.0,
        Color32::WHITE,
    );
    ui.label(RichText::new(&title).font(theme::strong(13.5)));
    let toggled = at_right(ui, |ui| {
        let toggled = is_level
            && widgets::named(
                ui.button(tr!(if is_open { "cases-done" } else { "cases-edit" })),
                &tr!("cases-edit.named", case = &title),
            )
            .clicked();
        if widgets::named(ui.button(tr!("command-debug")), &tr!("cases-debug", case = &title)).clicked() {
            cx.act(Action::DebugCase(index));
        }
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            ui.shrink_clip_rect(ui.max_rect());
            if ui.available_width() > 330.0 || judged.is_none_or(|(_, result)| result.causes.is_empty()) {
                pictures(ui, case);
            }
            let words = judged.map(|(trial, result)| match result.causes.first() {
                None => RichText::new(text::case_result(result)).weak(),
                Some(cause) => RichText::new(text::cause(cause, &trial.program.garden().grid)).color(cx.theme.danger),
            });
            words.map(|words| ui.add(Label::new(words).truncate()));
        });
        toggled
    });
    toggled || (is_level && back.double_clicked())
}

fn edit(ui: &mut Ui, cx: &Cx<'_>, level: &Level, index: usize) {
    let mut case = level.cases[index].clone();
    let mut dropped = None;
    ui.columns_const(|[left, right]| {
        for (place, (name, feed)) in case.inputs.iter_mut().enumerate() {
            left.push_id(place, |ui| (end_name(ui, cx, End::Input, name, &mut dropped), feeds::feed(ui, feed)));
        }
        for (place, (name, order)) in case.outputs.iter_mut().enumerate() {
            right.push_id(("out", place), |ui| {
                (end_name(ui, cx, End::Output, name, &mut dropped), feeds::order(ui, order))
            });
        }
    });
    if case.inputs.is_empty() && case.outputs.is_empty() {
        widgets::note(ui, tr!("cases-no-ends"));
    }
    if case != level.cases[index] || dropped.is_some() {
        let mut level = level.clone();
        let cases = Arc::make_mut(&mut level.cases);
        cases[index] = case;
        for (case, (end, name)) in cases.iter_mut().zip(dropped.iter().cycle()) {
            match end {
                End::Input => _ = case.inputs.shift_remove(name),
                End::Output => _ = case.outputs.shift_remove(name),
            }
        }
        cx.edit(ui, Edit::Rules(Arc::new(level)), "edit-case");
    }
    ui.horizontal(|ui| {
        let name = tr!("case", number = index + 1);
        super::hints::movers(ui, cx, List::Cases, index, level.cases.len(), &name);
        if ui.button(tr!("cases-remove", number = index + 1)).clicked() {
            cx.act(Action::edit(Edit::MoveItem(List::Cases, index, None), "edit-remove-case"));
        }
    });
}

/// Renaming or dropping a spring or harvest goes for every case.
fn end_name(ui: &mut Ui, cx: &Cx<'_>, end: End, name: &str, dropped: &mut Option<(End, String)>) {
    ui.horizontal(|ui| {
        let (label, mut new) = (tr!("cases-end-name", end = end as u8), name.to_owned());
        ui.weak(&label);
        if fields::words(ui, &label, &mut new, 100.0, 1).changed() {
            cx.edit(ui, Edit::RenameEnd(end, name.to_owned(), new), "edit-rename-end");
        }
        if icon_button(ui, Icon::CLOSE, &tr!("cases-drop-end", name = text::printable(name))).clicked() {
            *dropped = Some((end, name.to_owned()));
        }
    });
}

fn add(ui: &mut Ui, cx: &Cx<'_>, level: &Level) {
    ui.spacing_mut().item_spacing.x = 18.0;
    if level.cases.len() < limits::CASES && link(ui, tr!("cases-add")).clicked() {
        let mut level = level.clone();
        let new = level.cases.get(cx.app.case).cloned().unwrap_or_else(|| cx.app.design.draft.own_case());
        Arc::make_mut(&mut level.cases).push(new);
        let index = level.cases.len() - 1;
        cx.act(Action::edit(Edit::Rules(Arc::new(level)), "edit-add-case"));
        cx.act(Action::ShowCase(index));
        ui.data_mut(|data| data.insert_temp(Id::unique("case is open"), true));
    }
    fields::popup(&link(ui, tr!("cases-generate")), |ui| {
        widgets::note(ui, tr!("cases-generate.about", number = cx.app.case + 1));
        let counts = fields::remembered(ui, Id::unique("counts"), |_, counts: &mut Option<(u8, u8)>| {
            *counts.get_or_insert((0, 5))
        });
        let (mut least, mut most) = counts;
        let generators = [
            ("cases-generate.shapes", Generator::Shapes),
            ("cases-generate.colors", Generator::Colors),
            ("cases-generate.table", Generator::TruthTable),
            ("cases-generate.counts", Generator::Counts { least, most }),
        ];
        for (key, generator) in generators {
            if widgets::list_row(ui, None, &tr!(key), false).clicked() {
                cx.act(Action::Generate(generator));
                ui.close();
            }
        }
        widgets::row(ui, &tr!("cases-generate.least"), |ui| {
            fields::number(ui, &tr!("cases-generate.least"), &mut least, 0..=most)
        });
        widgets::row(ui, &tr!("cases-generate.most"), |ui| {
            fields::number(ui, &tr!("cases-generate.most"), &mut most, least..=u8::MAX)
        });
        ui.data_mut(|data| data.insert_temp(Id::unique("counts"), Some((least, most))));
    });
}
