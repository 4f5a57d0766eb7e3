//! The level's cases: how each went, and its feeds and orders.

use egui::{Color32, Id, Label, RichText, Sense, Ui, UiBuilder, vec2};

use crate::{
    app::Action,
    board::{Glyph, Icon, Sprite, theme},
    core::{
        edit::{self, Edit, Generator, LevelEdit, LevelItems, LevelList},
        fit::{End, Misfit},
        garden::Garden,
        level::{Case, Level},
        limits,
        sim::Outcome,
    },
    text, tr,
    ui::{
        PaneContext, feeds, fields, popups,
        widgets::{self, at_right, icon_button, link},
    },
};

const ROW: f32 = 36.0;
const MOST_MISFITS: usize = 2;
/// A case's row shows at most this many springs, and this many harvests.
const MOST_ENDS: usize = 3;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let editor = cx.app.editor();
    let id = Id::unique(("case is open", cx.app.document().id));
    let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    for (index, case) in editor.trial.cases.iter().enumerate() {
        let is_open = is_open && index == cx.app.case();
        let top = ui.cursor().min;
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

pub fn misfits(ui: &mut Ui, cx: &PaneContext<'_>) {
    let Some((trial, verdict)) = cx.app.document().live.judged_on_show(cx.app.editor()) else { return };
    for misfit in verdict.misfits.iter().take(MOST_MISFITS) {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(cx.theme.warning, text::misfit(misfit));
            if let Some(address) = misfit.site()
                && link(ui, tr!("cases-show", site = text::site(&address))).clicked()
            {
                cx.act(Action::Reveal(address));
            }
            mend_button(ui, cx, misfit, trial.program.garden());
        });
    }
    if verdict.misfits.len() > MOST_MISFITS {
        ui.weak(tr!("cli-more-misfits", count = verdict.misfits.len() - MOST_MISFITS));
    }
}

/// Shows the button that mends a misfit of the designer's own solution.
pub fn mend_button(ui: &mut Ui, cx: &PaneContext<'_>, misfit: &Misfit, whole: &Garden) {
    let Some(edit) = edit::mending(misfit, whole).filter(|_| cx.app.editor().other_garden().is_none()) else { return };
    let key = match misfit {
        Misfit::NotInPalette(..) | Misfit::OutOfStock(..) => "mend-offer",
        Misfit::TooManyPlots { .. } => "mend-limit",
        Misfit::EndMissing(..) => "mend-drop",
        Misfit::EndUnknown(..) => "mend-add",
        Misfit::EndTwice(..) | Misfit::FixedChanged(..) => "mend-weed",
        Misfit::SubGardenClosed(_) | Misfit::DugTooLarge(_) | Misfit::Size { .. } | Misfit::SubGardenMissing(_) => {
            "mend-open"
        }
    };
    if ui.button(tr!(key)).clicked() {
        cx.act(Action::Mend(edit));
    }
}

/// Shows a case's feeds and orders as pictures.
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
        if case.outputs.len() > 1 {
            let short: String = name.chars().take(12).collect();
            ui.add(Label::new(RichText::new(text::printable(&short)).size(12.0).weak()).selectable(false));
        }
        widgets::glyphs(ui, &Glyph::of_order(order, 5))
            .on_hover_ui(|ui| _ = ui.label(tr!("cases-end", name = text::printable(name), what = text::order(order))));
    }
}

/// Shows a case's row. Returns true if the user has asked to open or close its editor.
fn row(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, case: &Case, is_open: bool) -> bool {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let (is_level, title) = match cx.app.editor().level() {
        Some(level) if index < level.parts.cases.len() => (true, text::case_title(index, case)),
        Some(_) => (false, tr!("cases-extra")),
        None => (false, tr!("cases-own")),
    };
    let back = ui.interact(rect, ui.scope_id().with("row"), Sense::click());
    back.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, tr!("cases-pick", case = &title)));
    let edge =
        if is_level && index == cx.app.case() { cx.theme.accent.gamma_multiply(0.55) } else { Color32::TRANSPARENT };
    ui.painter().rect(rect, 8, cx.theme.card, (1.0, edge), egui::StrokeKind::Inside);
    if back.clicked() {
        cx.act(Action::ShowCase(index));
    }
    let judged = cx
        .app
        .document()
        .live
        .judged_on_show(cx.app.editor())
        .and_then(|(trial, verdict)| Some((trial, verdict.cases.get(index)?)));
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
    ui.scope(|ui| {
        ui.set_max_width(170.0);
        ui.add(Label::new(RichText::new(&title).font(theme::strong(13.5))).truncate().selectable(false));
    });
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
            if let Some(words) = words {
                ui.add(Label::new(words).truncate());
            }
        });
        toggled
    });
    toggled || (is_level && back.double_clicked())
}

fn edit(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level, index: usize) {
    let Some(case) = level.parts.cases.get(index) else { return };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        if let Some(name) = fields::edited(&case.name, |name| fields::words(ui, &tr!("cases-name"), name, 150.0, 1)) {
            cx.edit_level(ui, LevelEdit::NameCase(index, name), "edit-case");
        }
        if link(ui, tr!("cases-fill")).on_hover_text(tr!("cases-fill.about")).clicked() {
            cx.act(Action::Generate(Generator::Same));
        }
        super::copying::link(ui, cx, tr!("copy-to"), || LevelItems::Cases(vec![case.clone()]));
    });
    ui.columns_const(|[left, right]| {
        ends(left, cx, (index, case), End::Input, case.inputs.keys());
        ends(right, cx, (index, case), End::Output, case.outputs.keys());
    });
    if case.inputs.is_empty() && case.outputs.is_empty() {
        widgets::note(ui, tr!("cases-no-ends"));
    }

    ui.horizontal(|ui| {
        let name = tr!("case", number = index + 1);
        super::hints::movers(ui, cx, LevelList::Cases, index, level.parts.cases.len(), &name);
        if ui.button(tr!("cases-remove", number = index + 1)).clicked() {
            cx.act(Action::edit_level(LevelEdit::MoveItem(LevelList::Cases, index, None), "edit-remove-case"));
        }
    });
}

/// Shows a case's springs or its harvests, each with its feed or order.
fn ends<'a>(
    ui: &mut Ui,
    cx: &PaneContext<'_>,
    case: (usize, &Case),
    end: End,
    names: impl Iterator<Item = &'a String>,
) {
    for (place, name) in names.enumerate() {
        ui.push_id((end, place), |ui| {
            end_name(ui, cx, end, name);
            feeds::in_case(ui, cx, case, end, name);
        });
    }
}

/// Shows the name of a spring or harvest. Renaming or dropping it applies to every case.
fn end_name(ui: &mut Ui, cx: &PaneContext<'_>, end: End, name: &str) {
    ui.horizontal(|ui| {
        let label = tr!("cases-end-name", end = text::name_of(end));
        let mut new = name.to_owned();
        ui.weak(&label);
        if fields::words(ui, &label, &mut new, 100.0, 1).changed() {
            cx.edit(ui, Edit::RenameEnd(end, name.to_owned(), new), "edit-rename-end");
        }
        if icon_button(ui, Icon::CLOSE, &tr!("cases-drop-end", name = text::printable(name))).clicked() {
            cx.act(Action::edit_level(LevelEdit::DropEnd(end, name.to_owned()), "edit-case"));
        }
    });
}

fn add(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    ui.spacing_mut().item_spacing.x = 18.0;
    if level.parts.cases.len() < limits::CASES && link(ui, tr!("cases-add")).clicked() {
        cx.act(Action::edit_level(LevelEdit::CopyCase(cx.app.case()), "edit-add-case"));
        cx.act(Action::ShowCase(level.parts.cases.len()));
        ui.data_mut(|data| data.insert_temp(Id::unique(("case is open", cx.app.document().id)), true));
    }
    popups::popup(&link(ui, tr!("cases-generate")), |ui| {
        widgets::note(ui, tr!("cases-generate.about", number = cx.app.case() + 1));
        let counts = fields::remembered(ui, Id::unique("counts"), |_, counts: &mut Option<(u8, u8)>| {
            *counts.get_or_insert((0, 5))
        });
        let (mut least, mut most) = counts;
        let generators = [
            ("cases-generate.shapes", Generator::Shapes),
            ("cases-generate.colors", Generator::Colors),
            ("cases-generate.mixes", Generator::Mixes(fastrand::u64(..))),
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
    super::copying::link(ui, cx, tr!("copy-to.cases"), || LevelItems::Cases(level.parts.cases.to_vec()));
}
