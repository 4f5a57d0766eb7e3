//! The selected sprout's steps, as sentences.

use egui::{Align2, Color32, Id, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use crate::{
    app::{
        Command, DebugCommand,
        debug::{DebugAction, Debugger, Focus},
    },
    board::{self, Icon, Sprite, theme},
    core::{
        recording::Stretch,
        side::Side,
        sprout::{Aspect, SproutId},
    },
    text, tr,
    ui::{
        PaneContext,
        widgets::{self, at_right, link},
    },
};

const ROW: f32 = 29.0;
const MOST_RELATIVES: usize = 6;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let Some(focus) = debugger.focus() else {
        widgets::heading(ui, tr!("lineage"));
        widgets::note(ui, tr!("lineage-none"));
        return;
    };
    let lineage = &focus.lineage;
    ui.horizontal(|ui| {
        widgets::heading(ui, tr!("lineage-of", sprout = lineage.sprout()));
        at_right(ui, |ui| {
            for (icon, forwards) in [(Icon::DOWN, true), (Icon::UP, false)] {
                let command = Command::Debug(DebugCommand::Lineage { forwards });
                widgets::command(ui, cx, command, |ui| {
                    widgets::turned_icon(ui, icon, Side::Right, false, &command.label())
                });
            }
            widgets::command(ui, cx, Command::Debug(DebugCommand::Family), |ui| {
                ui.checkbox(&mut debugger.panes.shows_family.clone(), tr!("lineage-family"))
            });
        });
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        let step = lineage.at(debugger.playback.tick()).unwrap_or(lineage.birth());
        ui.weak(tr!("lineage-why"));
        for aspect in Aspect::ALL {
            if link(ui, tr!("lineage-why.aspect", aspect = text::aspect_of(aspect, step.value()))).clicked() {
                cx.debug(DebugAction::Origin(step.sprout, aspect, step.tick));
            }
        }
        relatives(ui, cx, "lineage-parents", &lineage.birth().parents, lineage.birth().tick);
        relatives(ui, cx, "lineage-children", &focus.children, lineage.last().tick);
        if debugger.panes.unfolds_laps && !focus.laps.is_empty() && link(ui, tr!("lineage-laps.fold")).clicked() {
            cx.debug(DebugAction::UnfoldLaps(false));
        }
    });
    steps(ui, cx, debugger, focus);
}

fn relatives(ui: &mut Ui, cx: &PaneContext<'_>, key: &str, sprouts: &[SproutId], tick: u32) {
    if !sprouts.is_empty() {
        ui.weak(tr!(key, count = sprouts.len()));
    }
    for sprout in sprouts.iter().take(MOST_RELATIVES) {
        if widgets::named(link(ui, sprout.to_string()), &tr!("lineage-go-to", sprout = *sprout)).clicked() {
            cx.debug(DebugAction::GoTo(tick, *sprout));
        }
    }
}

fn steps(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger, focus: &Focus) {
    let (lineage, now) = (&focus.lineage, debugger.playback.tick());
    let current = focus.stretches.partition_point(|start| lineage.steps()[*start].tick <= now).checked_sub(1);
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut area = ScrollArea::vertical().id_salt("steps").auto_shrink(false).min_scrolled_height(0.0);
    let here = Some((lineage.sprout(), current));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("steps follow"), None), here)) != here {
        area = area.vertical_scroll_offset((current.unwrap_or(0) as f32 * ROW - ui.available_height() / 2.0).max(0.0));
    }
    area.show_rows(ui, ROW, focus.stretches.len(), |ui, rows| {
        for (index, stretch) in rows.filter_map(|index| Some((index, lineage.stretch(&focus.stretches, index)?))) {
            let laps = focus.laps_folded_into(index);
            let sentence = match laps {
                Some(laps) => tr!("lineage-laps", laps = laps),
                None => text::stretch(stretch, &focus.children, &debugger.playback.painted.grid),
            };
            let ink = if stretch.first.tick > now { cx.theme.muted } else { cx.theme.text };
            if row(ui, cx, stretch, &sentence, ink, Some(index) == current) {
                cx.debug(DebugAction::Seek(stretch.first.tick));
                if laps.is_some() {
                    cx.debug(DebugAction::UnfoldLaps(true));
                }
            }
        }
    });
}

fn row(
    ui: &mut Ui,
    cx: &PaneContext<'_>,
    stretch: Stretch<'_>,
    sentence: &str,
    ink: Color32,
    is_current: bool,
) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_current, sentence));
    if is_current || response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6, if is_current { cx.theme.selected } else { cx.theme.card });
    }
    let step = stretch.first;
    let at = |x: f32| rect.left_center() + vec2(x, 0.0);
    ui.painter().text(at(42.0), Align2::RIGHT_CENTER, step.tick, theme::regular(12.0), cx.theme.muted);
    board::paint(
        ui.painter(),
        Sprite::of(step.value()),
        Rect::from_center_size(at(60.0), Vec2::splat(17.0)),
        Side::Right,
        Color32::WHITE,
    );
    ui.painter().text(at(76.0), Align2::LEFT_CENTER, step.cell(), theme::strong(12.0), cx.theme.muted);
    widgets::clipped_text(ui, rect.with_min_x(rect.left() + 116.0), sentence, ink);
    response.clicked()
}
