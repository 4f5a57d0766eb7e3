//! Explains par, ticks or counts, just before a player first needs them.

use egui::{Color32, RichText, Ui, vec2};

use super::answers;
use crate::{
    board::{Icon, Sprite},
    core::{
        lesson::{Lesson, adds_to_count},
        plot::Plot,
    },
    tr,
    ui::{PaneContext, demo, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, lesson: Lesson) {
    let (title, body, shown_by) = match lesson {
        Lesson::Par => (tr!("lesson-par"), tr!("lesson-par.body"), Plot::vine()),
        Lesson::Ticks => (tr!("lesson-ticks"), tr!("lesson-ticks.body"), Plot::vine()),
        Lesson::Counts => {
            (tr!("lesson-counts"), tr!("lesson-counts.body"), Plot::all().iter().find(|plot| adds_to_count(plot)))
        }
    };
    widgets::heading(ui, tr!("demo-new"));
    ui.horizontal(|ui| {
        widgets::picture(ui, Sprite::Icon(Icon::OWL), 48.0, Color32::WHITE);
        ui.heading(title);
    });
    if let Some(plot) = shown_by {
        demo::show(ui, cx, plot, vec2(ui.available_width(), 120.0));
    }
    ui.label(RichText::new(body).size(16.0));
    answers(ui, cx, [("demo-done", None)]);
}
