//! The designer's palette: every plot, grouped by chapter.

use egui::{Id, Ui, vec2};

use crate::{
    app::Action,
    core::plot::Plot,
    text, tr,
    ui::{PaneContext, fields, offer, widgets},
};

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let (search, entered) = fields::remembered(ui, Id::unique("plot search"), |ui, search: &mut String| {
        let response = fields::scratch(ui, &tr!("palette-search"), search, f32::INFINITY);
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        (if entered { std::mem::take(search) } else { search.clone() }.trim().to_lowercase(), entered)
    });
    let offers = cx.app.editor().offers.iter().enumerate();
    let matching = |words: fn(&Plot) -> String| -> Vec<_> {
        offers
            .clone()
            .filter(|(_, offer)| search.is_empty() || words(&offer.plot).to_lowercase().contains(&search))
            .collect()
    };
    let by_name = matching(|plot| format!("{} {} {}", text::plot_name(plot), text::plot_short(plot), plot.name()));
    let found = if by_name.is_empty() { matching(text::plot_about) } else { by_name };
    match found.first() {
        Some((_, first)) if entered => cx.act(Action::SetBrush(first.plot.clone())),
        Some(_) => {}
        None => _ = widgets::note(ui, tr!("palette-none")),
    }
    let columns = ((ui.available_width() + 4.0) / 62.0).floor().max(2.0);
    let size = vec2(((ui.available_width() + 4.0) / columns - 4.0).floor(), 62.0);
    for chapter in found.chunk_by(|(_, a), (_, b)| group(a.plot.chapter()) == group(b.plot.chapter())) {
        widgets::heading(ui, tr!("palette-group", chapter = group(chapter[0].1.plot.chapter())));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            for (index, entry) in chapter {
                offer::show(ui, cx, *index, &entry.plot, size);
            }
        });
    }
}

/// Returns the chapter to list a chapter's plots under. Those with few plots share an earlier one's heading.
fn group(chapter: u32) -> u32 {
    match chapter {
        3 => 2,
        7 | 8 => 6,
        other => other,
    }
}
