//! The command palette, the keys, and how to play.

use egui::{Color32, Key, RichText, ScrollArea, Ui, vec2};

use super::{DialogInput, answers, ask, opening_field};
use crate::{
    app::{Action, Dialog, commands},
    board::{self, Icon, Sprite, theme},
    core::{fit::End, plot::Plot},
    text, tr,
    ui::{
        PaneContext, demo, room,
        widgets::{self, note},
    },
};

pub fn palette(ui: &mut Ui, cx: &PaneContext<'_>, typed: &mut DialogInput) {
    let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
        .map(|key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key)));
    let search = opening_field(ui, &tr!("dialog-palette"), typed, String::new).to_lowercase();
    let is_match = |label: &str| search.split_whitespace().all(|word| label.to_lowercase().contains(word));
    let labelled = commands::entries().iter().map(|entry| (entry, cx.app.label(entry.command)));
    let mut found: Vec<_> =
        labelled.filter(|(entry, label)| entry.modes.contains(&cx.app.mode()) && is_match(label)).collect();
    found.sort_by_key(|(entry, label)| (!cx.app.is_enabled(entry.command), !label.to_lowercase().starts_with(&search)));
    typed.row = (typed.row + usize::from(down)).saturating_sub(usize::from(up)).min(found.len().saturating_sub(1));
    ScrollArea::vertical().max_height(320.0).min_scrolled_height(320.0).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, (entry, label)) in found.iter().enumerate() {
            let row = ui
                .add_enabled_ui(cx.app.is_enabled(entry.command), |ui| {
                    widgets::list_row(ui, None, label, index == typed.row)
                })
                .inner;
            let keys = widgets::shortcut(ui, entry.command);
            let font = theme::regular(12.5);
            ui.painter().text(
                row.rect.right_center() - egui::vec2(14.0, 0.0),
                egui::Align2::RIGHT_CENTER,
                keys,
                font,
                cx.theme.muted,
            );
            if index == typed.row && (up || down) {
                row.scroll_to_me(None);
            }
            if row.clicked() || (enter && index == typed.row) {
                cx.act(Action::CloseDialog);
                cx.act(Action::Command(entry.command));
            }
        }
        if found.is_empty() {
            note(ui, tr!("dialog-palette.none"));
        }
    });
}

pub fn keys(ui: &mut Ui, cx: &PaneContext<'_>) {
    ask(ui, tr!("command-keys"), format!("{} {}", tr!("dialog-keys"), tr!("dialog-keys.more")));
    ScrollArea::vertical().max_height(room(ui.ctx()).height() - 280.0).min_scrolled_height(300.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for entry in commands::entries().iter().filter(|entry| entry.modes.contains(&cx.app.mode())) {
            let keys = entry.shortcuts.iter().map(|keys| ui.ctx().format_shortcut(keys));
            let keys = itertools::join(keys, ",  ");
            widgets::row(ui, &entry.command.label(), |ui| {
                ui.add_space(12.0);
                ui.weak(keys);
            });
        }
    });
    answers(ui, cx, [("dialog-close", None)]);
}

/// The licences of the fonts and libraries that the program is built with.
pub fn notices(ui: &mut Ui, cx: &PaneContext<'_>) {
    static LINES: std::sync::LazyLock<Vec<&str>> =
        std::sync::LazyLock::new(|| include_str!("../../../assets/NOTICES.txt").lines().collect());
    ask(ui, tr!("command-notices"), tr!("dialog-notices"));
    let height = room(ui.ctx()).height() - 220.0;
    let font = egui::FontId::monospace(11.5);
    let row_height = ui.fonts_mut(|fonts| fonts.row_height(&font));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink(false);
        area.show_rows(ui, row_height, LINES.len(), |ui, rows| {
            ui.add(egui::Label::new(RichText::new(LINES[rows].join("\n")).font(font)).extend());
        });
    });
    answers(ui, cx, [("dialog-close", None)]);
}

fn introduction(ui: &mut Ui, cx: &PaneContext<'_>, plot: &Plot, height: f32) {
    ui.horizontal(|ui| {
        widgets::picture(ui, Sprite::tile(plot), 44.0, Color32::WHITE);
        ui.heading(text::plot_name(plot));
    });
    demo::show(ui, cx, plot, vec2(ui.available_width(), height));
    ui.label(RichText::new(text::plot_about(plot)).size(15.0));
}

pub fn meet(ui: &mut Ui, cx: &PaneContext<'_>, plots: &[Plot]) {
    let Some((plot, rest)) = plots.split_first() else { return };
    widgets::heading(ui, tr!("demo-new"));
    introduction(ui, cx, plot, (room(ui.ctx()).height() - 300.0).min(300.0));
    match rest {
        [] => answers(ui, cx, [("demo-done", None)]),
        _ => answers(ui, cx, [("demo-next", Some(Action::Show(Dialog::Meet(rest.to_vec())))), ("demo-skip", None)]),
    }
}

pub fn how_to_play(ui: &mut Ui, cx: &PaneContext<'_>, shown: &mut usize) {
    let tile = |plot: Option<&Plot>| plot.map_or(Sprite::Icon(Icon::LOGO), Sprite::tile);
    let steps = [
        (tile(Plot::of_end(End::Input)), "how-goal"),
        (tile(Plot::vine()), "how-build"),
        (Sprite::Icon(Icon::WON), "how-run"),
        (Sprite::Icon(Icon::STAR), "how-stars"),
        (Sprite::Icon(Icon::OWL), "how-hoot"),
    ];
    ui.heading(tr!("command-how-to-play"));
    let height = room(ui.ctx()).height() - 190.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height.min(460.0)).show(ui, |ui| {
        ui.columns_const(|[left, right]| {
            for (sprite, key) in steps {
                left.add_space(6.0);
                left.horizontal_top(|ui| {
                    widgets::picture(
                        ui,
                        sprite,
                        34.0,
                        if key == "how-stars" { theme::CAUTION } else { Color32::WHITE },
                    );
                    ui.vertical(|ui| {
                        ui.set_width(ui.available_width() - 16.0);
                        ui.label(RichText::new(tr!(key)).font(theme::strong(14.5)));
                        ui.label(tr!(&format!("{key}.body")));
                    });
                });
            }
            right.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
                for (index, plot) in Plot::all().iter().enumerate() {
                    let button = widgets::blank(ui, vec2(40.0, 40.0), index == *shown, &text::plot_name(plot));
                    board::paint(ui.painter(), Sprite::tile(plot), button.rect, Default::default(), Color32::WHITE);
                    if button.on_hover_text(text::plot_name(plot)).clicked() {
                        *shown = index;
                    }
                }
            });
            if let Some(plot) = Plot::all().get(*shown) {
                right.vertical(|ui| introduction(ui, cx, plot, 190.0));
            }
        });
    });
    answers(ui, cx, [("dialog-close", None)]);
}
