//! Badges, which show a plot's settings on its tile.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::{
    BadgeContext, Canvas, Glyph,
    canvas::direction,
    theme::{CHALK, FAULT, INK},
};
use crate::{
    core::{
        cell::Cell,
        plot::{Plot, Role, SettingValue, Way},
        side::Side,
    },
    text,
};

/// Below this size of cell, badges would be too small to read.
pub(super) const LEGIBLE: f32 = 34.0;
const LONGEST_NAME: usize = 11;

/// A badge's offset from the middle of the tile, in cells, and its row of glyphs.
type Badge = (Vec2, Vec<Glyph>);

const BELOW: Vec2 = vec2(0.0, 0.385);
const ABOVE: Vec2 = vec2(0.0, -0.385);

fn shortened(name: &str) -> Glyph {
    let name = text::printable(name);
    let cut = name.char_indices().nth(LONGEST_NAME).map(|(end, _)| format!("{}…", &name[..end]));
    Glyph::Text(cut.unwrap_or(name))
}

/// The offset of a badge that sits beside the link on `side`, clear of its arrowhead.
fn beside(side: Side) -> Vec2 {
    direction(side) * 0.4 + if matches!(side, Side::Left | Side::Right) { vec2(0.0, -0.23) } else { vec2(0.3, 0.0) }
}

fn badges(plot: &Plot, room: usize) -> Vec<Badge> {
    let settings = plot.setting_snapshots();
    let mut badges = Vec::<Badge>::new();
    let mut below = Vec::new();
    for (index, setting) in settings.iter().enumerate() {
        let next = settings.get(index + 1).map(|next| &next.value);
        match (&setting.value, next) {
            // A match that comes just before a way out is that way's condition.
            (SettingValue::Match(test), Some(SettingValue::Sides(Way::Out | Way::Branch, sides))) => {
                let at = beside(sides.first().copied().unwrap_or_default());
                match badges.iter_mut().find(|(other, _)| *other == at) {
                    Some((_, row)) if row.len() < room => row.extend(Glyph::of_match(*test)),
                    Some(_) => {}
                    None => badges.push((at, Glyph::of_match(*test))),
                }
            }
            (SettingValue::Sides(Way::In, sides), _) if sides.len() > 1 && room > 3 => {
                badges.extend(
                    sides.iter().zip(1..).map(|(side, number)| (beside(*side), vec![Glyph::Text(format!("{number}"))])),
                );
            }
            (SettingValue::Match(test), _) => below.extend(Glyph::of_match(*test)),
            (SettingValue::Value(value), _) => {
                below.extend([vec![Glyph::Text("→".to_owned())], Glyph::of_value(*value)].concat())
            }
            (SettingValue::Number(number), _) => below.push(Glyph::Text(number.to_string())),
            (SettingValue::Text(name), _) => below.push(shortened(name)),
            (SettingValue::Choice(chosen @ 1.., options), next) if !matches!(next, Some(SettingValue::Length(1..))) => {
                below.extend(
                    options.get(*chosen).map(|option| Glyph::Text(text::option_label(plot, setting.key, option))),
                );
            }
            _ => {}
        }
    }
    if below.len() > room + 1 {
        below.truncate(room);
        below.push(Glyph::Text("…".to_owned()));
    }
    // The row below the tile moves left to make way for a badge on the bottom side.
    let is_bottom_taken = badges.iter().any(|(at, _)| *at == beside(Side::Down));
    badges.push((BELOW - vec2(if is_bottom_taken { 0.2 } else { 0.0 }, 0.0), below));
    badges
}

/// Returns the badges of a spring (its feed) or a harvest (its tally), with its name unless that is the default.
/// Returns `None` for other plots.
fn end_badges(cell: Cell, plot: &Plot, badge_context: &BadgeContext<'_>, room: usize) -> Option<Vec<Badge>> {
    let row = match plot.role() {
        _ if badge_context.is_inside => return plot.end().map(|_| Vec::new()),
        Role::Source { name, feed } => {
            Glyph::of_feed(badge_context.case.and_then(|case| case.inputs.get(name)).unwrap_or(feed), room.min(3))
        }
        Role::Sink { name, order } => {
            let order = badge_context.case.and_then(|case| case.outputs.get(name)).unwrap_or(order);
            let tally = badge_context.tallies.binary_search_by_key(&cell, |tally| tally.cell);
            let arrived = tally.map_or(0, |index| badge_context.tallies[index].arrived);
            let next = Some(order.wanted(arrived.min(order.count.saturating_sub(1)) as usize));
            let next = next.filter(|test| *test != Default::default()).map(Glyph::of_match).unwrap_or_default();
            // A count in the match must not run into the tally.
            let gap = if matches!(next.last(), Some(Glyph::Text(_))) { " · " } else { "" };
            [next, vec![Glyph::Text(format!("{gap}{arrived}/{}", order.count))]].concat()
        }
        _ => return None,
    };
    let name = Vec::from_iter(plot.own_name().filter(|name| !name.is_empty()).map(shortened));
    // Nothing may hide the arrow of a spring.
    Some(match plot.ports().gives.iter().next() {
        Some(Side::Down) => vec![(ABOVE, [name, row].concat())],
        Some(Side::Up) => vec![(BELOW, [name, row].concat())],
        _ => vec![(BELOW, row), (ABOVE, name)],
    })
}

impl Canvas {
    pub fn badges<'a>(&self, plots: impl Iterator<Item = (Cell, &'a Plot)>, badge_context: &BadgeContext<'_>) {
        if self.unit < LEGIBLE {
            return;
        }
        let room = if self.unit < 60.0 { 2 } else { 4 };
        let mut known = FxHashMap::default();
        for (cell, plot) in plots.filter(|(_, plot)| plot.has_settings()) {
            let own = end_badges(cell, plot, badge_context, room);
            let badges = own.as_ref().unwrap_or_else(|| known.entry(plot).or_insert_with(|| badges(plot, room)));
            let leads_nowhere = plot
                .callee()
                .zip(badge_context.garden)
                .is_some_and(|(name, garden)| !garden.subgardens.contains_key(name));
            for (offset, row) in badges.iter().filter(|(_, row)| !row.is_empty()) {
                self.pill(self.centre(cell) + *offset * self.unit, row, if leads_nowhere { FAULT } else { CHALK });
            }
        }
    }

    pub(super) fn pill(&self, centre: Pos2, row: &[Glyph], ink: Color32) {
        self.pill_within(f32::INFINITY, centre, row, ink);
    }

    /// The height of the glyphs in a pill that has all the room it needs.
    pub(super) fn glyph_height(&self) -> f32 {
        (self.unit * 0.18).clamp(11.5, 26.0).round()
    }

    /// Paints a pill that is no wider than `room`, with smaller glyphs if need be.
    pub(super) fn pill_within(&self, room: f32, centre: Pos2, row: &[Glyph], ink: Color32) {
        let mut height = self.glyph_height();
        let mut size = Glyph::row_size(row, &self.painter, height);
        if size.x + height * 0.6 > room {
            height = (height * room / (size.x + height * 0.6)).floor();
            size = Glyph::row_size(row, &self.painter, height);
        }
        let rect = Rect::from_center_size(centre, vec2((size.x + height * 0.6).max(height * 1.3), height * 1.3));
        self.painter.rect_filled(rect, height, INK.gamma_multiply(0.92));
        Glyph::paint_row(row, &self.painter, centre - vec2(size.x / 2.0, 0.0), height, ink);
    }
}
