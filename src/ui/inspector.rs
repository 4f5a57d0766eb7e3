//! Every setting of the selected plots, built from their own descriptions.

use std::sync::Arc;

use egui::{Id, Ui};
use indexmap::IndexMap;

use super::{
    Cx, feeds, fields,
    widgets::{self, heading, icon_button, note, row},
};
use crate::{
    app::Action,
    board::Icon,
    core::{
        cell::{Area, Cell},
        edit::{Edit, Layer, with_side},
        fit::entries_for,
        garden::Garden,
        level::Level,
        plot::{Freedom, Plot, Role, Setting, Slot, Way},
        side::Side,
    },
    text, tr,
};

/// Which settings may be changed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Licence {
    Sides,
    Tunable,
    All,
}

struct Form<'a> {
    plot: &'a Plot,
    garden: &'a Garden,
    licence: Licence,
    /// Feeds and orders are left out, since cases or the caller replace them.
    hides_ends: bool,
    /// How many sides came before.
    sides: usize,
    moved: Option<(usize, Side)>,
}

/// Shows a plot's settings, and gives the plot as they now are if one was changed.
pub fn form(ui: &mut Ui, plot: &Plot, garden: &Garden, licence: Licence, hides_ends: bool) -> Option<Plot> {
    let mut form = Form { plot, garden, licence, hides_ends, sides: 0, moved: None };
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
        self.licence
            >= match setting.freedom {
                Freedom::Side => Licence::Sides,
                Freedom::Tunable => Licence::Tunable,
                Freedom::Locked => Licence::All,
            }
    }

    fn side(&mut self, ui: &mut Ui, label: &str, way: Way, now: Side) {
        self.moved =
            row(ui, label, |ui| fields::side(ui, label, way, Some(now))).map(|side| (self.sides, side)).or(self.moved);
        self.sides += 1;
    }

    fn setting(&mut self, ui: &mut Ui, Setting { key, slot, .. }: Setting<'_>, is_item: bool) {
        let (label, is_designer) = (text::setting_label(self.plot, key), self.licence == Licence::All);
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
                *heading = row(ui, &label, |ui| fields::side(ui, &label, Way::Out, *heading)).or(*heading);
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
                let picked = fields::choice(
                    ui,
                    &tr!("inspector-pick-garden"),
                    "",
                    names.clone().map(|name| text::printable(name)),
                );
                picked.and_then(|index| names.clone().nth(index)).inspect(|picked| name.clone_from(picked));
                fields::words(ui, &label, name, 80.0, 1);
            }),
            Slot::Feed(_) | Slot::Order(_) if self.hides_ends => {}
            Slot::Feed(feed) => _ = (ui.label(label), feeds::feed(ui, feed)),
            Slot::Order(order) => _ = (ui.label(label), feeds::order(ui, order)),
            Slot::Choice(choice) => {
                let options: Vec<String> =
                    choice.options().iter().map(|option| text::option_label(self.plot, key, option)).collect();
                let (now, shown) = (choice.chosen(), options.get(choice.chosen()).cloned().unwrap_or_default());
                let picked =
                    is_designer.then(|| row(ui, &label, |ui| fields::choice(ui, &label, &shown, options))).flatten();
                picked.filter(|picked| *picked != now).inspect(|picked| choice.choose(*picked));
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
                    removed = remove.then_some(index).or(removed);
                    ui.indent(index, |ui| self.settings(ui, list.item(index), true));
                }
                removed.inspect(|index| list.delete(*index));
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
type Kinds = Arc<IndexMap<&'static str, Vec<Cell>>>;

fn kinds(ui: &Ui, cx: &Cx<'_>, area: Area) -> Kinds {
    let (editor, id) = (cx.app.editor(), Id::unique("selected kinds"));
    let key = (editor.stamp, area, editor.trail.len());
    let known = ui
        .data(|data| data.get_temp::<((u64, Area, usize), Kinds)>(id))
        .filter(|(old, _)| *old == key && area.min != area.max);
    known.map(|(_, kinds)| kinds).unwrap_or_else(|| {
        let mut kinds = IndexMap::<_, Vec<Cell>>::new();
        editor.draft.own_plots(area).for_each(|(cell, plot, _)| kinds.entry(plot.name()).or_default().push(cell));
        let kinds = Arc::new(kinds);
        ui.data_mut(|data| data.insert_temp(id, (key, kinds.clone())));
        kinds
    })
}

/// For the plots of `area` in the grid that the editor has in view.
pub fn show(ui: &mut Ui, cx: &Cx<'_>, area: Option<Area>) {
    let editor = cx.app.editor();
    let kinds = area.map(|area| kinds(ui, cx, area)).unwrap_or_default();
    let groups: Vec<(&Plot, &[Cell])> =
        kinds.values().filter_map(|cells| Some((editor.ground.grid.get(*cells.first()?)?, cells.as_slice()))).collect();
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
            *kind = fields::choice(ui, &tr!("inspector"), &title(&several[*kind]), several.iter().map(title))
                .unwrap_or(*kind);
            &several[*kind]
        }),
    };
    ui.push_id((chosen.0.name(), chosen.1[0]), |ui| plots(ui, cx, chosen.0, chosen.1));
}

fn plots(ui: &mut Ui, cx: &Cx<'_>, plot: &Plot, cells: &[Cell]) {
    let editor = cx.app.editor();
    let licence = match editor.level().filter(|_| editor.is_player()) {
        None => Licence::All,
        Some(level) if entries_for(plot, &level.palette).iter().any(|entry| level.palette[*entry].tunable) => {
            Licence::Tunable
        }
        Some(_) => Licence::Sides,
    };
    let is_inside = editor.scope().grid.is_some();
    let level = editor.level().filter(|_| !is_inside && plot.end().is_some());
    if editor.is_player() && plot.has_fields() && plot.end().is_none() {
        note(ui, text::plot_does(plot));
    }
    if !plot.has_fields() {
        note(ui, text::plot_about(plot));
    }
    let mut edited = form(ui, plot, editor.whole(), licence, is_inside || level.is_some());
    if let (Some(level), Licence::All) = (level, licence) {
        case_end(ui, cx, level, plot);
        ui.collapsing(tr!("inspector-own"), |ui| edited = own_end(ui, plot).or(edited.take()));
    }
    if let Some(edited) = edited {
        let mut likewise =
            Plot::memoised(|other| if other == plot { edited.clone() } else { other.changed_like(plot, &edited) });
        let tuned = cells.iter().filter_map(|cell| Some((*cell, likewise(editor.ground.grid.get(*cell)?))));
        cx.edit(ui, Edit::Tune(tuned.collect()), "edit-tune");
    }
    if let Some(name) = plot.callee() {
        let key = if editor.whole().subgardens.contains_key(name) { "inspector-enter" } else { "inspector-dig" };
        if widgets::primary(ui, &tr!(key, name = text::printable(name))).clicked() {
            cx.act(Action::Enter(name.to_owned()));
        }
    }
    if editor.level().is_some() && !editor.is_player() && cx.app.mode == crate::app::Mode::Design {
        let now = editor.draft.plot_at(cells[0]).map(|(_, layer)| layer);
        row(ui, &tr!("inspector-layer"), |ui| {
            for (layer, key) in [(Layer::Solution, "layer-solution"), (Layer::Fixed, "layer-fixed")] {
                widgets::command(ui, cx, crate::app::Command::Mark(layer), |ui| {
                    widgets::named(
                        widgets::toggle(ui, now == Some(layer), &tr!(key), egui::Vec2::ZERO),
                        &crate::app::Command::Mark(layer).label(),
                    )
                });
            }
        });
    }
}

/// The feed or order that the case on show gives a spring or harvest.
fn case_end(ui: &mut Ui, cx: &Cx<'_>, level: &Level, plot: &Plot) {
    let (Some(old), Some((end, name))) = (level.cases.get(cx.app.case), plot.end()) else { return };
    let mut case = old.clone();
    ui.label(tr!("inspector-in-case", end = end as u8, number = cx.app.case + 1));
    match plot.role() {
        Role::Source { .. } => case.inputs.get_mut(name).map(|feed| feeds::feed(ui, feed)),
        _ => case.outputs.get_mut(name).map(|order| feeds::order(ui, order)),
    };
    if case != *old {
        let mut level = level.clone();
        Arc::make_mut(&mut level.cases)[cx.app.case] = case;
        cx.edit(ui, Edit::Rules(Arc::new(level)), "edit-case");
    }
}

fn own_end(ui: &mut Ui, plot: &Plot) -> Option<Plot> {
    let edited = plot.mapped(|setting| match &mut setting.slot {
        Slot::Feed(feed) => feeds::feed(ui, feed),
        Slot::Order(order) => feeds::order(ui, order),
        _ => {}
    });
    (edited != *plot).then_some(edited)
}
