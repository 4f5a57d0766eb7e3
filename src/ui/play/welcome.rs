//! The welcome screen of the first start, which offers to play, to design or to open a file.

use egui::{Align2, Color32, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use crate::{
    app::{Action, Command},
    board::{self, Icon, Sprite, theme},
    core::{
        fit::End,
        plot::{Plot, Role},
    },
    tr,
    ui::{PaneContext, demo, widgets},
};

const CARD: Vec2 = vec2(230.0, 150.0);
const GAP: f32 = 16.0;

pub fn show(ui: &mut Ui, cx: &PaneContext<'_>) {
    let size = vec2(3.0 * CARD.x + 2.0 * GAP, 500.0).min(ui.available_size());
    ui.scope_builder(UiBuilder::new().max_rect(Rect::from_center_size(ui.max_rect().center(), size)), |ui| {
        ui.vertical_centered(|ui| {
            ui.label(RichText::new(tr!("app-name")).font(theme::strong(42.0)));
            ui.label(RichText::new(tr!("welcome")).size(17.0));
            let changer = Plot::all().iter().find(|plot| plot.role() == Role::Ordinary);
            if let Some(plot) = changer {
                demo::show(ui, cx, plot, vec2(420.0, 130.0));
            }
        });
        let tile = |end| Plot::of_end(end).map_or(Sprite::Icon(Icon::LOGO), Sprite::tile);
        let ways = [
            ("welcome-play", Sprite::Icon(Icon::OWL), Command::NextLevel),
            ("welcome-design", tile(End::Input), Command::NewLevel),
            ("welcome-open", tile(End::Output), Command::Open),
        ];
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let card = vec2((size.x - 2.0 * GAP) / 3.0, CARD.y);
            for (key, sprite, command) in ways {
                if way_in(ui, cx, key, sprite, card, command == Command::NextLevel) {
                    cx.act(Action::Command(if cx.app.is_enabled(command) { command } else { Command::Map }));
                }
            }
        });
        ui.add_space(10.0);
        ui.vertical_centered(|ui| {
            if super::parts::button(ui, &tr!("welcome-settings"), super::parts::Look::Plain).clicked() {
                cx.act(Action::Command(Command::Settings));
            }
        });
    });
}

fn way_in(ui: &mut Ui, cx: &PaneContext<'_>, key: &str, sprite: Sprite, size: Vec2, is_usual: bool) -> bool {
    let response = widgets::blank(ui, size, is_usual, &tr!(key));
    let (top, painter) = (response.rect.center_top(), ui.painter());
    board::paint(
        painter,
        sprite,
        Rect::from_center_size(top + vec2(0.0, 44.0), Vec2::splat(62.0)),
        Default::default(),
        Color32::WHITE,
    );
    painter.text(top + vec2(0.0, 92.0), Align2::CENTER_CENTER, tr!(key), theme::strong(18.0), cx.theme.text);
    let mut about = egui::text::LayoutJob::simple(
        tr!(&format!("{key}.about")),
        theme::regular(12.5),
        cx.theme.muted,
        size.x - 24.0,
    );
    about.halign = egui::Align::Center;
    painter.galley(top + vec2(0.0, 108.0), painter.layout_job(about), cx.theme.muted);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
