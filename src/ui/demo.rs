//! The looping garden that shows what a plot does.

use std::sync::Arc;

use egui::{Id, Role, Sense, Ui, Vec2, WidgetInfo};

use super::PaneContext;
use crate::{
    board::MiniGarden,
    core::{demo::demo, plot::Plot},
    text, tr,
};

/// A loop stops after this many seconds without pointer movement, so that an idle window does not repaint.
const PATIENCE: f32 = 20.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, plot: &Plot, size: Vec2) {
    let id = Id::unique(("demo", plot));
    let known: Option<Option<Arc<MiniGarden>>> = ui.data(|data| data.get_temp(id));
    let mini_garden = known.unwrap_or_else(|| demo(plot).map(MiniGarden::running).map(Arc::new));
    ui.data_mut(|data| data.insert_temp(id, mini_garden.clone()));
    let size = egui::vec2(size.x, mini_garden.as_ref().map_or(0.0, |mini_garden| mini_garden.size_in(size).y + 16.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("demo-of", plot = text::plot_noun(plot))));
    let now = ui.input(|input| input.time);
    let pass = ui.ctx().cumulative_pass_nr();
    let since = ui.data(|data| data.get_temp::<(u64, f64)>(id));
    // The demo starts afresh each time that it comes into view.
    let since = since.filter(|(last, _)| last + 2 >= pass).map_or(now, |(_, since)| since);
    ui.data_mut(|data| data.insert_temp(id, (pass, since)));
    let glides = !cx.app.prefs.settings.reduced_motion;
    if let Some(mini_garden) = mini_garden {
        mini_garden.paint(ui.painter(), rect, now - since, glides);
    }
    keep_moving(ui, cx, now - since);
}

/// Asks for the next frame of something that has been looping for `seconds`, unless the user seems to have left.
pub fn keep_moving(ui: &Ui, cx: &PaneContext<'_>, seconds: f64) {
    if ui.input(|input| input.pointer.time_since_last_movement()).min(seconds as f32) < PATIENCE {
        ui.ctx().request_repaint_after_secs(if cx.app.prefs.settings.reduced_motion { 0.15 } else { 0.02 });
    }
}
