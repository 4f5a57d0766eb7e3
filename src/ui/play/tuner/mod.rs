//! The settings of the player's selected plot, as large choices on a card beside it.

mod choices;

use egui::{Align2, Id, Pos2, Rect, ScrollArea, Shape, Stroke, Ui, Vec2, vec2};

use super::parts::{self, FINGER, Look};
use crate::{
    app::{Action, Command, EditCommand, Play, Tool},
    board::{Canvas, theme},
    core::{
        cell::{Area, Cell},
        edit::Edit,
        lesson::Lesson,
        plot::{Freedom, Plot, SettingValue},
    },
    text, tr,
    ui::{PaneContext, fields, inspector, widgets},
};

/// The card is as wide as six choices.
const WIDTH: f32 = 6.0 * FINGER + 5.0 * 6.0;

/// One page of the card. A number is the index of a setting among the plot's snapshots.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    Setting(usize),
    /// The counts that a test asks for.
    Counts(usize),
    Sides,
    /// Everything that a designer could set, for the sandbox.
    All,
}

pub fn show(ui: &Ui, cx: &PaneContext<'_>, play: &Play, canvas: &Canvas) {
    let editor = play.editor();
    let tools = &editor.tools;
    let is_carrying = tools.drag.is_some() || egui::DragAndDrop::has_any_payload(ui.ctx());
    let Some(area) = tools.area().filter(|area| area.min == area.max && !is_carrying && tools.tool != Tool::Weeder)
    else {
        return;
    };
    let cell = area.min;
    let Some(plot) = editor.painted.grid.get(cell) else { return };
    let is_own = editor.draft.own_plots(area).next().is_some();
    let pages = if is_own && editor.has_choices(plot) { pages(cx, plot) } else { Vec::new() };
    if pages.is_empty() && plot.callee().is_none() {
        return;
    }
    let id = Id::unique("tuner");
    let size = ui.memory(|memory| memory.area_rect(id)).map_or(vec2(WIDTH, 220.0), |rect| rect.size());
    let view = canvas.painter.clip_rect();
    let (pivot, at) = place_beside(canvas.rect(cell), size, view);
    egui::Area::new(id).pivot(pivot).fixed_pos(at).constrain_to(view).fade_in(false).show(ui.ctx(), |ui| {
        let card = parts::card(cx).inner_margin(10).show(ui, |ui| {
            ui.set_width(WIDTH);
            let key = Id::unique(("tuner page", editor.id, cell, plot.name()));
            fields::remembered(ui, key, |ui, open: &mut Option<Page>| {
                *open = open.filter(|page| pages.contains(page)).or(pages.first().copied());
                contents(ui, cx, cell, plot, &pages, open);
            });
        });
        tail(ui, cx, card.response.rect, canvas.centre(cell));
    });
}

/// Picks the side of `cell` on which a card of `size` has the most room within `view`. That keeps it off the goal.
fn place_beside(cell: Rect, size: Vec2, view: Rect) -> (Align2, Pos2) {
    let cell = cell.expand(8.0);
    let places = [
        (view.bottom() - cell.bottom() - size.y, Align2::CENTER_TOP, cell.center_bottom()),
        (cell.top() - view.top() - size.y, Align2::CENTER_BOTTOM, cell.center_top()),
        (view.right() - cell.right() - size.x, Align2::LEFT_CENTER, cell.right_center()),
        (cell.left() - view.left() - size.x, Align2::RIGHT_CENTER, cell.left_center()),
    ];
    let roomiest = places.into_iter().reduce(|best, next| if best.0 >= 0.0 || best.0 >= next.0 { best } else { next });
    roomiest.map_or((Align2::CENTER_TOP, cell.center_bottom()), |(_, pivot, at)| (pivot, at))
}

/// Paints a point on the card's edge, towards its plot.
fn tail(ui: &Ui, cx: &PaneContext<'_>, card: Rect, plot: Pos2) {
    let root = card.shrink(1.5).clamp(plot);
    let along = (plot - root).normalized();
    let points = vec![root + along.rot90() * 11.0, root + along * 14.0, root - along.rot90() * 11.0];
    let mut painter = ui.painter().clone();
    painter.set_clip_rect(Rect::EVERYTHING);
    painter.add(Shape::convex_polygon(points, cx.theme.panel, Stroke::NONE));
}

fn pages(cx: &PaneContext<'_>, plot: &Plot) -> Vec<Page> {
    let editor = cx.app.editor();
    let settings = plot.setting_snapshots();
    let mut pages = Vec::new();
    for (nth, setting) in settings.iter().enumerate() {
        let is_test = plot.options(nth, 1).is_empty();
        match &setting.value {
            _ if setting.freedom != Freedom::Tunable || !editor.may_tune(plot) => {}
            SettingValue::Match(test) if is_test && cx.app.has_had(Lesson::Counts) => {
                let is_about_counts = test.min_count.is_some() || test.max_count.is_some();
                let [look, counts] = [Page::Setting(nth), Page::Counts(nth)];
                pages.extend(if is_about_counts { [counts, look] } else { [look, counts] });
            }
            SettingValue::Value(_) if cx.app.has_had(Lesson::Counts) => {
                pages.extend([Page::Setting(nth), Page::Counts(nth)])
            }
            SettingValue::Match(_) | SettingValue::Value(_) | SettingValue::Number(_) => pages.push(Page::Setting(nth)),
            SettingValue::Text(_) if plot.callee().is_some() => pages.push(Page::Setting(nth)),
            _ => {}
        }
    }
    if settings.iter().any(|setting| matches!(setting.value, SettingValue::Sides(..))) {
        pages.push(Page::Sides);
    }
    if !editor.is_player() {
        pages.push(Page::All);
    }
    pages
}

fn contents(ui: &mut Ui, cx: &PaneContext<'_>, cell: Cell, plot: &Plot, pages: &[Page], open: &mut Option<Page>) {
    ui.horizontal(|ui| {
        widgets::at_right(ui, |ui| {
            let done = tr!("tuner-done");
            widgets::command(ui, cx, Command::Cancel, |ui| parts::button(ui, &done, Look::Primary));
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(egui::RichText::new(question(plot, *open)).font(theme::strong(15.5))).wrap());
            });
        });
    });
    let edited = match *open {
        Some(Page::Setting(nth)) => choices::setting(ui, cx, plot, nth),
        Some(Page::Counts(nth)) => choices::counts(ui, plot, nth),
        Some(Page::Sides) => choices::sides(ui, plot),
        Some(Page::All) => {
            ui.spacing_mut().interact_size.y = 26.0;
            let form = |ui: &mut Ui| inspector::show(ui, cx, &cx.app.editor().draft, Some(Area::of(cell)));
            ScrollArea::vertical().max_height(220.0).min_scrolled_height(220.0).show(ui, form);
            None
        }
        None => None,
    };
    if let Some(edited) = edited.filter(|edited| edited != plot) {
        cx.edit(ui, Edit::Tune(vec![(cell, edited)]), "edit-tune");
    }
    ui.horizontal_wrapped(|ui| {
        for page in pages.iter().filter(|_| pages.len() > 1) {
            if parts::button(ui, &tab(plot, pages, *page), Look::chosen_if(*open == Some(*page))).clicked() {
                *open = Some(*page);
            }
        }
        if let Some(name) = plot.callee()
            && parts::button(ui, &tr!("tuner-enter"), Look::Plain).clicked()
        {
            cx.act(Action::Enter(name.to_owned()));
        }
        if !pages.is_empty() {
            // A command's button has a scope of its own, which cannot wrap onto the next row.
            if parts::button(ui, &tr!("tuner-weed"), Look::Plain).clicked() {
                cx.act(Action::Command(Command::Edit(EditCommand::Delete)));
            }
        }
    });
}

fn question(plot: &Plot, page: Option<Page>) -> String {
    let settings = plot.setting_snapshots();
    let nth = match page {
        Some(Page::Setting(nth) | Page::Counts(nth)) => nth,
        Some(Page::Sides) => return tr!("tuner-sides.question"),
        Some(Page::All) | None => return text::plot_name(plot),
    };
    match choices::side_after(&settings, nth) {
        Some(side) => tr!("tuner-which", side = text::heading(side)),
        None => settings.get(nth).map(|setting| text::setting_question(plot, setting.key)).unwrap_or_default(),
    }
}

fn tab(plot: &Plot, pages: &[Page], page: Page) -> String {
    let (Page::Setting(nth) | Page::Counts(nth)) = page else {
        return tr!(if page == Page::Sides { "tuner-sides" } else { "play-more" });
    };
    let Some(setting) = plot.setting_snapshots().into_iter().nth(nth) else { return String::new() };
    let name = match setting.value {
        _ if page == Page::Counts(nth) => tr!("column-count"),
        SettingValue::Match(_) if plot.options(nth, 1).is_empty() => tr!("tuner-who"),
        _ => text::setting_label(plot, setting.key),
    };
    // A plot with several routes or recipes numbers them.
    let settings: Vec<_> = pages.iter().filter(|page| matches!(page, Page::Setting(_))).collect();
    match settings.iter().position(|other| **other == Page::Setting(nth)).filter(|_| settings.len() > 1) {
        Some(index) => tr!("inspector-nth", name = name, place = index + 1),
        None => name,
    }
}
