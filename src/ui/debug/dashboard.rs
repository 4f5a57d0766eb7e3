//! Charts of the whole run. A click or a drag on one goes to that tick.

use egui::{Align2, Color32, Rect, Sense, Stroke, Ui, pos2, vec2};
use itertools::Itertools;

use crate::{
    app::debug::{DebugAction, Debugger},
    board::theme,
    core::{
        recording::{RunStatistics, Sample},
        sprout::Color,
    },
    tr,
    ui::{PaneContext, widgets},
};

const MOST_QUEUES: usize = 5;

type Series<'a> = (String, Box<dyn Fn(&Sample) -> u32 + 'a>);

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, debugger: &Debugger) {
    let Some(statistics) = debugger.panes.statistics() else {
        widgets::note(ui, tr!("dashboard-waiting"));
        ui.allocate_space(ui.available_size());
        return;
    };
    ui.columns_const(|[left, middle, right]| {
        let living: [Series<'_>; 2] = [
            (tr!("dashboard-alive"), Box::new(|sample| sample.alive)),
            (tr!("dashboard-held"), Box::new(|sample| sample.held)),
        ];
        chart(left, cx, debugger, statistics, tr!("debug-sprouts"), &living);
        let arrivals =
            statistics.harvests.iter().enumerate().map(|(index, cell)| -> Series<'_> {
                (cell.to_string(), Box::new(move |sample| sample.arrivals[index]))
            });
        let all = debugger.playback.frame().map_or(0, |frame| frame.ends.tallies.len());
        let title = if all > statistics.harvests.len() {
            tr!("dashboard-first", shown = statistics.harvests.len(), all = all)
        } else {
            tr!("dashboard-arrivals")
        };
        chart(middle, cx, debugger, statistics, title, &arrivals.collect::<Vec<_>>());
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(right, |ui| figures(ui, cx, statistics));
    });
}

fn figures(ui: &mut Ui, cx: &PaneContext<'_>, statistics: &RunStatistics) {
    widgets::heading(ui, tr!("dashboard-journey"));
    ui.label(statistics.journey.map_or_else(
        || tr!("dashboard-journey.none"),
        |(least, mean, most)| tr!("dashboard-journey.ticks", least = least, mean = format!("{mean:.1}"), most = most),
    ));
    widgets::heading(ui, tr!("dashboard-queues"));
    let longest: Vec<_> = statistics
        .queues()
        .k_largest_by_key(MOST_QUEUES, |(cell, length)| (*length, std::cmp::Reverse(*cell)))
        .collect();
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

fn chart(
    ui: &mut Ui,
    cx: &PaneContext<'_>,
    debugger: &Debugger,
    statistics: &RunStatistics,
    title: String,
    series: &[Series<'_>],
) {
    let colors =
        [cx.theme.accent, cx.theme.warning, theme::sprout(Color::Blue), cx.theme.danger, cx.theme.muted, cx.theme.text];
    let now = statistics.samples.iter().rfind(|sample| sample.tick <= debugger.playback.tick());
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
    let painter = ui.painter_at(whole);
    let plot = Rect::from_min_max(whole.min + vec2(8.0, 18.0), whole.max - vec2(8.0, 8.0));
    let most = series.iter().flat_map(|(_, value)| statistics.samples.iter().map(value)).max().unwrap_or(0).max(1);
    let last = debugger.playback.last_tick().max(1) as f32;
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
        let steps = statistics
            .samples
            .iter()
            .tuple_windows()
            .flat_map(|(a, b)| [at(a.tick, value(a)), at(b.tick, value(a)), at(b.tick, value(b))]);
        painter.line(steps.dedup().collect(), Stroke::new(1.8, color));
    }
    painter.vline(at(debugger.playback.tick(), 0).x, whole.y_range(), Stroke::new(1.5, cx.theme.text));
    if let Some(pointer) = response.interact_pointer_pos() {
        cx.debug(DebugAction::Seek(((pointer.x - plot.left()) / plot.width() * last).round().clamp(0.0, last) as u32));
    }
}
