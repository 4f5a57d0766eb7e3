//! The player's palette: the plots that a level offers.

use egui::{Color32, Ui, vec2};

use crate::{
    app::Action,
    board::{Icon, Sprite},
    core::{
        edit::{LevelEdit, LevelItems, LevelList},
        level::{Level, PaletteEntry},
        plot::Plot,
    },
    text, tr,
    ui::{
        PaneContext,
        fields::{self, edited},
        inspector::{self, Permission},
        popups,
        widgets::{self, at_right, icon_button, link},
    },
};

const ENTRY_HEIGHT: f32 = 28.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level) {
    widgets::note(ui, tr!("level-palette.about"));
    let length = level.parts.palette.len();
    for (index, entry) in level.parts.palette.iter().enumerate() {
        widgets::if_in_view(ui, vec2(ui.available_width(), ENTRY_HEIGHT), index, |ui| {
            palette_entry(ui, cx, entry, index, length)
        });
    }
    ui.horizontal_wrapped(|ui| {
        let kinds: Vec<&Plot> = Plot::all().iter().collect();
        let picked = popups::choice(
            ui,
            &tr!("level-palette.add"),
            &tr!("level-palette.add"),
            kinds.iter().map(|plot| text::plot_name(plot)),
        );
        if let Some(index) = picked {
            cx.act(Action::edit_level(LevelEdit::AddPaletteEntry(kinds[index].clone()), "edit-palette"));
        }
        if link(ui, tr!("level-palette.from-solution"))
            .on_hover_text(tr!("level-palette.from-solution-about"))
            .clicked()
        {
            cx.act(Action::edit_level(LevelEdit::OfferSolution, "edit-palette"));
        }
        super::copying::link(ui, cx, tr!("copy-to.palette"), || LevelItems::Palette(level.parts.palette.clone()));
    });
}

fn palette_entry(ui: &mut Ui, cx: &PaneContext<'_>, entry: &PaletteEntry, index: usize, length: usize) {
    let name = text::plot_short(&entry.plot);
    widgets::picture(ui, Sprite::tile(&entry.plot), 28.0, Color32::WHITE).on_hover_text(text::plot_does(&entry.plot));
    ui.label(&name);
    at_right(ui, |ui| {
        if icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &name)).clicked() {
            cx.act(Action::edit_level(LevelEdit::MoveItem(LevelList::Palette, index, None), "edit-palette"));
        }
        let stock = entry.stock.map_or_else(|| tr!("level-palette.unlimited"), |stock| format!("×{stock}"));
        let summary = if entry.tunable { tr!("level-palette.tunable-stock", stock = stock) } else { stock };
        popups::popup(&widgets::named(ui.button(summary), &tr!("level-palette.settings", name = &name)), |ui| {
            if let Some(entry) = edited(entry, |entry| entry_settings(ui, cx, entry)) {
                cx.edit_level(ui, LevelEdit::SetPaletteEntry(index, entry), "edit-palette");
            }
            ui.horizontal(|ui| super::hints::movers(ui, cx, LevelList::Palette, index, length, &name));
            super::copying::link(ui, cx, tr!("copy-to"), || LevelItems::Palette(vec![entry.clone()]));
        });
    });
}

fn entry_settings(ui: &mut Ui, cx: &PaneContext<'_>, entry: &mut PaletteEntry) {
    fields::optional(ui, &tr!("level-palette.stock"), &mut entry.stock, 1, 0..=u32::MAX);
    ui.checkbox(&mut entry.tunable, tr!("level-palette.tunable"));
    if let Some(plot) = inspector::form(ui, &entry.plot, cx.app.editor().whole(), Permission::All, false) {
        entry.plot = plot;
    }
}
