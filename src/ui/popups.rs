//! Popups and drop-down lists, which also work inside another popup.
//!
//! egui keeps only one popup open at a time, so we remember the one that is open inside it ourselves.

use egui::{Id, LayerId, Popup, PopupCloseBehavior, Response, Ui};

use super::widgets::named;
use crate::tr;

const WIDTH: f32 = 236.0;

/// Where the id of the popup that is open inside `outer` is remembered.
fn inner_slot(outer: Id) -> Id {
    outer.with("inner popup")
}

/// The click that opens a popup also raises the dialog or popup that was clicked, which would then cover it.
fn stay_above(ui: &Ui, opener: LayerId) {
    if opener.order == ui.layer_id().order && opener != ui.layer_id() {
        ui.ctx().set_sublayer(opener, ui.layer_id());
    }
}

fn open_inside(ctx: &egui::Context, outer: Id) -> Option<Id> {
    ctx.data(|data| data.get_temp(inner_slot(outer))).flatten()
}

fn set_open_inside(ctx: &egui::Context, outer: Id, inner: Option<Id>) {
    ctx.data_mut(|data| data.insert_temp(inner_slot(outer), inner));
}

/// Shows what a click on `button` opens. It stays open while it is being used.
pub fn popup(button: &Response, add: impl FnOnce(&mut Ui)) {
    let (ctx, id, outer) = (&button.ctx, Popup::default_response_id(button), button.layer_id.id);
    let show = |popup: Popup<'_>| {
        popup.width(WIDTH).accessible_name(tr!("field-popup")).show(|ui| {
            stay_above(ui, button.layer_id);
            ui.set_width(WIDTH);
            add(ui);
        });
    };
    if Popup::is_id_open(ctx, outer) {
        let was_open = open_inside(ctx, outer) == Some(id);
        let mut is_open = was_open != button.clicked();
        show(
            Popup::from_response(button)
                .open_bool(&mut is_open)
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside),
        );
        if is_open || was_open {
            set_open_inside(ctx, outer, is_open.then_some(id));
        }
    } else {
        if button.clicked() {
            set_open_inside(ctx, id, None);
        }
        // A click in the inner popup lies outside this one, and must not close it.
        let behavior = if open_inside(ctx, id).is_some() {
            PopupCloseBehavior::IgnoreClicks
        } else {
            PopupCloseBehavior::CloseOnClickOutside
        };
        show(Popup::from_toggle_button_response(button).close_behavior(behavior));
    }
}

/// A drop-down list. Gives the index of the option that was picked.
pub fn choice(ui: &mut Ui, name: &str, shown: &str, options: impl IntoIterator<Item = String>) -> Option<usize> {
    let mut picked = None;
    let opener = ui.layer_id();
    let is_in_popup = Popup::is_id_open(ui.ctx(), opener.id);
    let list = |ui: &mut Ui| {
        if !is_in_popup {
            stay_above(ui, opener);
        }
        for (index, option) in options.into_iter().enumerate() {
            if ui.selectable_label(option == shown, option).clicked() {
                picked = Some(index);
                ui.close();
            }
        }
    };
    if is_in_popup {
        popup(&named(ui.button(format!("{shown}…")), name), list);
    } else {
        let combo = egui::ComboBox::from_id_salt(ui.next_auto_id()).width(70.0).selected_text(shown).show_ui(ui, list);
        named(combo.response, name);
    }
    picked
}
