//! What each of a level's stars needs, as far as that has been explained.

use egui::{Color32, Ui};

use super::parts;
use crate::{
    app::Play,
    board::{Icon, Sprite},
    core::{lesson::Lesson, level::Level},
    tr,
    ui::{PaneContext, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, play: &Play, level: &Level) {
    let Some(par) = level.parts.par.filter(|_| cx.app.has_had(Lesson::Par)) else { return };
    let best = cx.app.record().and_then(|record| record.fewest.as_ref().zip(record.fastest.as_ref()));
    parts::card(cx).show(ui, |ui| {
        ui.set_width(ui.available_width());
        row(ui, cx, best.is_some(), tr!("stars-fill", baskets = level.output_names().len()));
        let is_met = best.is_some_and(|(fewest, _)| fewest.score.plots <= par.plots);
        row(ui, cx, is_met, tr!("stars-plots", par = par.plots, now = play.editor().whole().score()));
        let is_met = best.is_some_and(|(_, fastest)| fastest.score.ticks <= par.ticks);
        let words =
            if cx.app.has_had(Lesson::Ticks) { tr!("stars-ticks", par = par.ticks) } else { tr!("stars-quick") };
        row(ui, cx, is_met, words);
    });
}

pub fn row(ui: &mut Ui, cx: &PaneContext<'_>, is_earned: bool, words: String) {
    ui.spacing_mut().interact_size.y = 24.0;
    ui.horizontal(|ui| {
        let (icon, tint) = if is_earned { (Icon::GOLD_STAR, Color32::WHITE) } else { (Icon::STAR, cx.theme.line) };
        widgets::picture(ui, Sprite::Icon(icon), 24.0, tint);
        ui.add(egui::Label::new(egui::RichText::new(words).size(14.5)).wrap());
    });
}
