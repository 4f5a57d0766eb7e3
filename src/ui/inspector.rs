//! Every setting of the selected plots, built from their own descriptions.

use std::sync::Arc;

use egui::{Id, Ui};
use indexmap::IndexMap;

use super::{
    PaneContext, feeds, fields, popups,
    widgets::{self, heading, icon_button, note, row},
};
use crate::{
    app::{Action, Command, EditCommand, Mode},
    board::Icon,
    core::{
        cell::{Area, Cell},
        document::Layer,
        edit::{Draft, Edit, with_side},
        garden::Garden,
        level::Level,
        plot::{Freedom, Plot, Setting, Slot, Way},
        side::Side,
    },
    text, tr,
};

/// Which settings may be changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Permission {
    Sides,
    Tunable,
    All,
}

/// The controls for one plot's settings, while they are being laid out.
struct Form<'a> {
    plot: &'a Plot,
    garden: &'a Garden,
    permission: Permission,
    /// Feeds and orders are left out, since cases or the caller replace them.
    hides_ends: bool,
    /// How many of the plot's sides have been shown so far, which is the index of the next one.
    sides: usize,
    /// The index of the side that the user has changed, and its new value.
    moved: Option<(usize, Side)>,
}

/// Shows a plot's settings, and gives the plot as they now are if one was changed.
pub fn form(ui: &mut Ui, plot: &Plot, garden: &Garden, permission: Permission, hides_ends: bool) -> Option<Plot> {
    let mut form = Form { plot, garden, permission, hides_ends, sides: 0, moved: None };
    let edited = plot.edited(|settings| form.settings(ui, settings, false));
    let edited = form.moved.map_or(edited, |(index, side)| with_side(plot, index, side));
    (edited != *plot).then_some(edited)
}

impl Form<'_> {
    fn settings(&mut self, ui: &mut Ui, settings: Vec<Setting<'_>>, is_item: bool) {
        for (index, setting) in settings.into_iter().enumerate() {
            let nests = matches!(setting.slot, Slot::Choice(_) | Slot::List(..));
            if nests || self.may_change(&setting) {
                ui.push_id(index, |ui| self.setting(ui, setting, is_item));
            }
        }
    }

    fn may_change(&self, setting: &Setting<'_>) -> bool {
        match setting.freedom {
            Freedom::Side => true,
            Freedom::Tunable => matches!(self.permission, Permission::Tunable | Permission::All),
            Freedom::Locked => self.permission == Permission::All,
        }
    }

    fn side(&mut self, ui: &mut Ui, label: &str, way: Way, now: Side) {
        if let Some(side) = row(ui, label, |ui| fields::side(ui, label, way, Some(now))) {
            self.moved = Some((self.sides, side));
        }
        self.sides += 1;
    }

    fn setting(&mut self, ui: &mut Ui, Setting { key, slot, .. }: Setting<'_>, is_item: bool) {
        let label = text::setting_label(self.plot, key);
        let is_designer = self.permission == Permission::All;
        match slot {
            Slot::Side(way, side) => self.side(ui, &label, way, *side),
            Slot::Sides(way, sides, lengths) => {
                for (side, place) in sides.iter().zip(1..) {
                    self.side(ui, &tr!("inspector-nth", name = &label, place = place), way, *side);
                }
                if is_designer && lengths.start() != lengths.end() {
                    self.side_count(ui, sides, &lengths);
                }
            }
            Slot::Heading(heading) => {
                if let Some(side) = row(ui, &label, |ui| fields::side(ui, &label, Way::Out, *heading)) {
                    *heading = Some(side);
                }
                let mut finds_it = heading.is_none();
                if ui.checkbox(&mut finds_it, tr!("inspector-finds-way")).changed() {
                    *heading = (!finds_it).then_some(Side::Right);
                }
                self.sides += usize::from(heading.is_some());
            }
            Slot::Shape(shape) => fields::shape(ui, &label, shape),
            Slot::Color(color) => fields::color(ui, &label, color),
            Slot::Value(value) => row(ui, &label, |ui| fields::value_button(ui, &label, value, |_| ())),
            Slot::Match(test) if is_item => row(ui, &label, |ui| fields::match_button(ui, &label, test, |_| ())),
            Slot::Match(test) => {
                row(ui, &label, |ui| ui.weak(text::matching(*test)));
                ui.indent(key, |ui| fields::matching(ui, test));
            }
            Slot::Number(number, range) => _ = row(ui, &label, |ui| fields::number(ui, &label, number, range)),
            Slot::Name(name) => _ = row(ui, &label, |ui| fields::words(ui, &label, name, 140.0, 1)),
            Slot::Garden(name) => row(ui, &label, |ui| {
                let names = self.garden.subgardens.keys();
                let picked = popups::choice(
                    ui,
                    &tr!("inspector-pick-garden"),
                    "",
                    names.clone().map(|name| text::printable(name)),
                );
                if let Some(picked) = picked.and_then(|index| names.clone().nth(index)) {
                    name.clone_from(picked);
                }
                fields::words(ui, &label, name, 80.0, 1);
            }),
            Slot::Feed(_) | Slot::Order(_) if self.hides_ends => {}
            Slot::Feed(feed) => {
                ui.label(label);
                feeds::feed(ui, feed);
            }
            Slot::Order(order) => {
                ui.label(label);
                feeds::order(ui, order);
            }
            Slot::Choice(choice) => {
                let options: Vec<String> =
                    choice.options().iter().map(|option| text::option_label(self.plot, key, option)).collect();
                let (now, shown) = (choice.chosen(), options.get(choice.chosen()).cloned().unwrap_or_default());
                let picked =
                    is_designer.then(|| row(ui, &label, |ui| popups::choice(ui, &label, &shown, options))).flatten();
                if let Some(picked) = picked.filter(|picked| *picked != now) {
                    choice.choose(picked);
                }
                self.settings(ui, choice.settings(), is_item);
            }
            Slot::List(list, lengths) => {
                let mut removed = None;
                for index in 0..list.length() {
                    if !list.item(index).iter().any(|setting| self.may_change(setting)) {
                        continue;
                    }
                    let title = tr!("inspector-nth", name = &label, place = index + 1);
                    let may_remove = is_designer && list.length() > *lengths.start();
                    let remove = row(ui, &title, |ui| {
                        may_remove && icon_button(ui, Icon::CLOSE, &tr!("remove-named", name = &title)).clicked()
                    });
                    if remove {
                        removed = Some(index);
                    }
                    ui.indent(index, |ui| self.settings(ui, list.item(index), true));
                }
                if let Some(index) = removed {
                    list.delete(index);
                }
                if is_designer
                    && list.length() < *lengths.end()
                    && widgets::link(ui, tr!("add-named", name = &label)).clicked()
                {
                    list.add();
                }
            }
        }
    }

    fn side_count(&self, ui: &mut Ui, sides: &mut Vec<Side>, lengths: &std::ops::RangeInclusive<usize>) {
        let ports = self.plot.ports();
        let free = Side::ALL.into_iter().find(|side| !ports.takes.has(*side) && !ports.gives.has(*side));
        ui.horizontal(|ui| {
            if free.is_some() && sides.len() < *lengths.end() && widgets::link(ui, tr!("inspector-add-side")).clicked()
            {
                sides.extend(free);
            }
            if sides.len() > *lengths.start() && widgets::link(ui, tr!("inspector-remove-side")).clicked() {
                sides.pop();
            }
        });
    }
}

/// The cells of an area's plots, by kind.
type CellsByKind = Arc<IndexMap<&'static str, Vec<Cell>>>;

/// Sorting a large selection is slow, so the result is remembered until the document or the selection changes.
fn cells_by_kind(ui: &Ui, stamp: u64, draft: &Draft, area: Area) -> CellsByKind {
    let id = Id::unique("selected kinds");
    let key = Id::unique((stamp, area.min, area.max, &draft.scope.grid));
    if let Some((_, kinds)) = ui.data(|data| data.get_temp::<(Id, CellsByKind)>(id)).filter(|(old, _)| *old == key) {
        return kinds;
    }
    let mut kinds = IndexMap::<_, Vec<Cell>>::new();
    for (cell, plot, _) in draft.own_plots(area) {
        kinds.entry(plot.name()).or_default().push(cell);
    }
    let kinds = Arc::new(kinds);
    ui.data_mut(|data| data.insert_temp(id, (key, kinds.clone())));
    kinds
}

/// Shows the plots of `area` in the grid that `draft` has in scope.
pub fn show(ui: &mut Ui, cx: &PaneContext<'_>, draft: &Draft, area: Option<Area>) {
    let kinds = area.map(|area| cells_by_kind(ui, cx.app.editor().stamp, draft, area)).unwrap_or_default();
    let groups: Vec<(&Plot, &[Cell])> =
        kinds.values().filter_map(|cells| Some((draft.plot_at(*cells.first()?)?.0, cells.as_slice()))).collect();
    let title = |(plot, cells): &(&Plot, &[Cell])| {
        tr!("inspector-title", plot = text::plot_name(plot), cell = cells[0].to_string(), count = cells.len())
    };
    let chosen = match groups.as_slice() {
        [] => {
            heading(ui, tr!("inspector"));
            note(ui, tr!("inspector-empty"));
            return;
        }
        [only] => {
            heading(ui, title(only));
            only
        }
        several => fields::remembered(ui, Id::unique("inspected kind"), |ui, kind: &mut usize| {
            *kind = (*kind).min(several.len() - 1);
            let shown = title(&several[*kind]);
            if let Some(picked) = popups::choice(ui, &tr!("inspector"), &shown, several.iter().map(title)) {
                *kind = picked;
            }
            &several[*kind]
        }),
    };
    ui.push_id((chosen.0.name(), chosen.1[0]), |ui| plots(ui, cx, draft, chosen.0, chosen.1));
}

fn plots(ui: &mut Ui, cx: &PaneContext<'_>, draft: &Draft, plot: &Plot, cells: &[Cell]) {
    let editor = cx.app.editor();
    let permission = match (editor.is_player(), editor.may_tune(plot)) {
        (false, _) => Permission::All,
        (true, true) => Permission::Tunable,
        (true, false) => Permission::Sides,
    };
    let is_inside = draft.scope.grid.is_some();
    let level = editor.level().filter(|_| !is_inside && plot.end().is_some());
    if editor.is_player() && plot.has_fields() && plot.end().is_none() {
        note(ui, text::plot_does(plot));
    }
    if !plot.has_fields() {
        note(ui, text::plot_about(plot));
    }
    let mut edited = form(ui, plot, editor.whole(), permission, is_inside || level.is_some());
    if let (Some(level), Permission::All) = (level, permission) {
        case_end(ui, cx, level, plot);
        ui.collapsing(tr!("inspector-own"), |ui| edited = own_end(ui, plot).or(edited.take()));
    }
    if let Some(edited) = edited {
        let mut likewise =
            Plot::memoised(|other| if other == plot { edited.clone() } else { other.changed_like(plot, &edited) });
        let tuned = cells.iter().filter_map(|cell| Some((*cell, likewise(draft.plot_at(*cell)?.0))));
        cx.edit(ui, Edit::Tune(tuned.collect()), "edit-tune");
    }
    if let Some(name) = plot.callee().filter(|_| cx.app.mode() != Mode::Debug) {
        let key = if editor.whole().subgardens.contains_key(name) { "inspector-enter" } else { "inspector-dig" };
        if widgets::primary(ui, &tr!(key, name = text::printable(name))).clicked() {
            cx.act(Action::Enter(name.to_owned()));
        }
    }
    if cx.app.mode() == Mode::Design
        && let [cell] = cells
    {
        let label = tr!("inspector-comment");
        if let Some(text) = fields::edited(&plot.comments().text(), |text| fields::note_field(ui, &label, text)) {
            cx.edit(ui, Edit::Comment(*cell, text), "edit-comment");
        }
    }
    if editor.level().is_some() && !editor.is_player() && cx.app.mode() == Mode::Design {
        let now = editor.draft.plot_at(cells[0]).map(|(_, layer)| layer);
        row(ui, &tr!("inspector-layer"), |ui| {
            for (layer, key) in [(Layer::Solution, "layer-solution"), (Layer::Fixed, "layer-fixed")] {
                widgets::command(ui, cx, Command::Edit(EditCommand::Mark(layer)), |ui| {
                    widgets::named(
                        widgets::toggle(ui, now == Some(layer), &tr!(key), egui::Vec2::ZERO),
                        &Command::Edit(EditCommand::Mark(layer)).label(),
                    )
                });
            }
        });
    }
}

/// Shows the feed or order that the case on show gives a spring or harvest.
fn case_end(ui: &mut Ui, cx: &PaneContext<'_>, level: &Level, plot: &Plot) {
    let index = cx.app.case();
    let (Some(case), Some((end, name))) = (level.parts.cases.get(index), plot.end()) else { return };
    ui.label(tr!("inspector-in-case", end = text::name_of(end), number = index + 1));
    feeds::in_case(ui, cx, (index, case), end, name);
}

fn own_end(ui: &mut Ui, plot: &Plot) -> Option<Plot> {
    let edited = plot.mapped(|setting| match &mut setting.slot {
        Slot::Feed(feed) => feeds::feed(ui, feed),
        Slot::Order(order) => feeds::order(ui, order),
        _ => {}
    });
    (edited != *plot).then_some(edited)
}
