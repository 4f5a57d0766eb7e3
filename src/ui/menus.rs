//! The bar at the top: menus, the three modes and the file.

use egui::{Button, Color32, Label, MenuBar, Panel, Rect, RichText, Ui, UiBuilder, vec2};

use super::{PaneContext, widgets};
use crate::{
    app::{
        Action, Command, FileAction, Mode, Origin,
        commands::{self, Menu},
    },
    board::{Icon, Sprite},
    store::{self, StoredPath},
    text, tr,
};

const MODE_BUTTON: egui::Vec2 = vec2(82.0, 28.0);

pub fn bar(ui: &mut Ui, cx: &PaneContext<'_>) {
    Panel::top("bar").frame(widgets::pane(cx.theme.panel).inner_margin(vec2(14.0, 8.0))).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 26.0;
        let whole = ui.max_rect().with_max_y(ui.max_rect().top() + MODE_BUTTON.y);
        let menus_end = MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(7.0, 5.0);
            ui.spacing_mut().item_spacing.x = 2.0;
            widgets::picture(ui, Sprite::Icon(Icon::LOGO), 26.0, Color32::WHITE);
            ui.add_space(6.0);

            let has_use = |menu: &Menu| {
                entries(*menu, cx.app.mode()).any(|entry| cx.app.has_grid() || cx.app.is_enabled(entry.command))
            };
            let menus = |ui: &mut Ui| {
                for menu in <Menu as strum::VariantArray>::VARIANTS.iter().copied().filter(has_use) {
                    ui.menu_button(RichText::new(menu.label()).weak(), |ui| contents(ui, cx, menu));
                }
            };
            // A player needs none of the menus, so they are folded into one.
            if cx.app.mode() == Mode::Play {
                ui.menu_button(tr!("play-menu"), menus);
            } else {
                menus(ui);
            }
            ui.cursor().left()
        });
        let width = 3.0 * MODE_BUTTON.x + 8.0;
        let modes = Rect::from_min_size(whole.min, vec2(width, MODE_BUTTON.y));
        let modes =
            modes.translate(vec2(((whole.width() - width) / 2.0).max(menus_end.inner - whole.left() + 12.0), 0.0));
        ui.scope_builder(
            UiBuilder::new().max_rect(modes).layout(egui::Layout::left_to_right(egui::Align::Center)),
            |ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for command in [Mode::Design, Mode::Debug, Mode::Play].map(Command::Show) {
                    widgets::command(ui, cx, command, |ui| {
                        widgets::toggle(ui, command == Command::Show(cx.app.mode()), &command.label(), MODE_BUTTON)
                    });
                }
            },
        );
        ui.scope_builder(UiBuilder::new().max_rect(whole.with_min_x(modes.right() + 12.0)), |ui| {
            widgets::at_right(ui, |ui| ui.add(Label::new(RichText::new(file_state(cx)).weak()).truncate()));
        });
    });
}

fn file_state(cx: &PaneContext<'_>) -> String {
    if cx.app.screen.is_for_player() {
        let stars = cx.app.game.stars();
        let Some(Origin::Pack(pack, index, _)) = cx.app.play().map(|play| &play.origin) else { return String::new() };
        let chapter = pack.chapter_of(*index).map(|it| text::chapter_title(it.number, &it.name, pack.is_campaign()));
        let standing = tr!("play-standing", chapter = chapter.unwrap_or_default(), stars = stars);
        let player = &cx.app.game.player;
        return if player.name.is_empty() { standing } else { format!("{} · {standing}", text::player_name(player)) };
    }
    let key = match (cx.app.document().is_unsaved(), &cx.app.document().file.path) {
        (true, _) => "file-state-unsaved",
        (false, Some(_)) => "file-state-saved",
        (false, None) => "file-state-copy",
    };
    tr!(key, file = cx.app.document().title())
}

fn entries(menu: Menu, mode: Mode) -> impl Iterator<Item = &'static commands::CommandEntry> {
    commands::entries().iter().filter(move |entry| entry.menu == menu && entry.modes.contains(&mode))
}

/// Returns a scroll area as tall as the window allows, so that a menu scrolls only if it must.
fn as_tall_as_fits(ui: &Ui) -> egui::ScrollArea {
    let height = ui.ctx().content_rect().height() - 70.0;
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

fn contents(ui: &mut Ui, cx: &PaneContext<'_>, menu: Menu) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().interact_size.y = 22.0;
    as_tall_as_fits(ui).show(ui, |ui| {
        for (index, entry) in entries(menu, cx.app.mode()).enumerate() {
            if entry.starts_group && index > 0 {
                ui.separator();
            }
            let keys = widgets::shortcut(ui, entry.command);
            let (label, is_enabled) = (cx.app.label(entry.command), cx.app.is_enabled(entry.command));
            if widgets::named(ui.add_enabled(is_enabled, Button::new(&label).shortcut_text(keys)), &label).clicked() {
                cx.act(Action::Command(entry.command));
            }
            if entry.command == Command::Open {
                ui.add_enabled_ui(!cx.app.prefs.recent.is_empty(), |ui| {
                    ui.menu_button(tr!("levels-recent"), |ui| recent(ui, cx))
                });
                // Built-in levels open with their solutions, so players are not offered them.
                if !cx.app.screen.is_for_player() {
                    ui.menu_button(tr!("levels-built-in"), |ui| as_tall_as_fits(ui).show(ui, |ui| built_in(ui, cx)));
                }
            }
        }
    });
}

pub fn recent(ui: &mut Ui, cx: &PaneContext<'_>) {
    for StoredPath(path) in &cx.app.prefs.recent {
        // Every pack's file has the same name, so a pack goes by its folder's.
        let named = path.parent().filter(|_| path.ends_with(store::pack::MANIFEST)).unwrap_or(path);
        let name = text::printable(&named.file_name().unwrap_or_default().to_string_lossy());
        if widgets::list_row(ui, None, &name, false).on_hover_text(path.to_string_lossy()).clicked() {
            cx.act(Action::File(FileAction::Offer(path.clone())));
        }
    }
}

pub fn built_in(ui: &mut Ui, cx: &PaneContext<'_>) {
    ui.set_min_width(ui.available_width().min(220.0));
    for level in store::campaign::levels() {
        let name = tr!("levels-entry", chapter = level.puzzle().map_or(1, |puzzle| puzzle.chapter), name = &level.name);
        if widgets::list_row(ui, None, &name, false).clicked() {
            cx.act(Action::File(FileAction::OpenCopy(Box::new(level.clone()))));
        }
    }
}
