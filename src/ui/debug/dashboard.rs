//! Charts over the whole run. They scrub, like the timeline.

use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, pos2, vec2};
use itertools::Itertools;

use crate::{
    app::debug::{DebugAction, Debugger},
    board::theme,
    core::{
        recording::{Sample, Survey},
        sprout::Color,
    },
    tr,
    ui::{Cx, widgets},
};

const MOST_QUEUES: usize = 5;

type Series<'a> = (String, Box<dyn Fn(&Sample) -> u32 + 'a>);

pub fn show(ui: &mut Ui, cx: &Cx<'_>, debugger: &Debugger) {
    let Some(survey) = debugger.survey() else {
        widgets::note(ui, tr!("dashboard-waiting"));
        ui.allocate_space(ui.available_size());
        return;
    };
    ui.columns_const(|[left, middle, right]| {
        let living: [Series<'_>; 2] = [
            (tr!("dashboard-alive"), Box::new(|sample| sample.alive)),
            (tr!("dashboard-held"), Box::new(|sample| sample.held)),
        ];
        chart(left, cx, debugger, survey, tr!("debug-sprouts"), &living);
        let arrivals =
            survey.harvests.iter().enumerate().map(|(index, cell)| -> Series<'_> {
                (cell.to_string(), Box::new(move |sample| sample.arrivals[index]))
            });
        let all = debugger.scene().map_or(0, |scene| scene.tallies.len());
        let title = if all > survey.harvests.len() {
            tr!("dashboard-first", shown = survey.harvests.len(), all = all)
        } else {
            tr!("dashboard-arrivals")
        };
        chart(middle, cx, debugger, survey, title, &arrivals.collect::<Vec<_>>());
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(right, |ui| figures(ui, cx, survey));
    });
}

fn figures(ui: &mut Ui, cx: &Cx<'_>, survey: &Survey) {
    widgets::heading(ui, tr!("dashboard-journey"));
    ui.label(survey.journey.map_or_else(
        || tr!("dashboard-journey.none"),
        |(least, mean, most)| tr!("dashboard-journey.ticks", least = least, mean = format!("{mean:.1}"), most = most),
    ));
    widgets::heading(ui, tr!("dashboard-queues"));
    let longest: Vec<_> =
        survey.queues().k_largest_by_key(MOST_QUEUES, |(cell, length)| (*length, std::cmp::Reverse(*cell))).collect();
    for (cell, length) in &longest {
        if widgets::list_row(ui, None, &tr!("dashboard-queues.one", cell = cell.to_string(), count = *length), false)
            .clicked()
        {
            cx.debug(DebugAction::SelectCell(*cell));
        }
    }
    if longest.is_empty() {
        ui.label(tr!("dashboard-queues.none"));
    }
}

fn chart(ui: &mut Ui, cx: &Cx<'_>, debugger: &Debugger, survey: &Survey, title: String, series: &[Series<'_>]) {
    let colors =
        [cx.theme.accent, cx.theme.warning, theme::sprout(Color::Blue), cx.theme.danger, cx.theme.muted, cx.theme.text];
    let now = survey.samples.iter().rfind(|sample| sample.tick <= debugger.tick());
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        widgets::heading(ui, title.clone());
        for ((name, value), color) in series.iter().zip(colors) {
            ui.label(egui::RichText::new(format!("{name} {}", now.map_or(0, value))).size(12.0).color(color));
        }
    });
    let (whole, response) =
        ui.allocate_exact_size(ui.available_size().max(vec2(0.0, 30.0)), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, &title));
    let (painter, plot) =
        (ui.painter_at(whole), Rect::from_min_max(whole.min + vec2(8.0, 18.0), whole.max - vec2(8.0, 8.0)));
    let most = series.iter().flat_map(|(_, value)| survey.samples.iter().map(value)).max().unwrap_or(0).max(1);
    let last = debugger.last_tick().max(1) as f32;
    let at = |tick: u32, value: u32| {
        pos2(
            plot.left() + plot.width() * tick as f32 / last,
            plot.bottom() - plot.height() * value as f32 / most as f32,
        )
    };
    painter.rect_filled(whole, 8, cx.theme.backdrop);
    painter.hline(plot.x_range(), plot.top(), Stroke::new(1.0, cx.theme.line));
    painter.text(plot.left_top(), Align2::LEFT_BOTTOM, most, theme::regular(11.0), cx.theme.muted);
    for ((_, value), color) in series.iter().zip::<[Color32; 6]>(colors).rev() {
        let steps = survey
            .samples
            .iter()
            .tuple_windows()
            .flat_map(|(a, b)| [at(a.tick, value(a)), at(b.tick, value(a)), at(b.tick, value(b))]);
        painter.line(steps.dedup().collect(), Stroke::new(1.8, color));
    }
    painter.vline(at(debugger.tick(), 0).x, whole.y_range(), Stroke::new(1.5, cx.theme.text));
    if let Some(pointer) = response.interact_pointer_pos() {
        cx.debug(DebugAction::Seek(((pointer.x - plot.left()) / plot.width() * last).round().clamp(0.0, last) as u32));
    }
}
