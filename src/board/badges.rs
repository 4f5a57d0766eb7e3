//! Badges, which show a plot's settings on its tile.

use egui::{Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::{
    BadgeContext, Camera, Canvas, Glyph, Sprite,
    canvas::direction,
    paint,
    theme::{CHALK, FAULT, INK},
};
use crate::{
    core::{
        cell::{Cell, Size},
        feed::Feed,
        plot::{Plot, Role, SettingValue, Way},
        side::Side,
        sprout::Match,
    },
    text, tr,
};

/// Below this size of cell, badges would be too small to read.
pub(super) const LEGIBLE: f32 = 34.0;
const LONGEST_NAME: usize = 11;

/// A badge's offset from the middle of the tile, in cells, and its row of glyphs.
type Badge = (Vec2, Vec<Glyph>);

const BELOW: Vec2 = vec2(0.0, 0.385);
const ABOVE: Vec2 = vec2(0.0, -0.46);
/// A single picture is hung on the drawing itself, like a sign.
const SIGN: Vec2 = vec2(0.0, 0.27);

fn shortened(name: &str, is_built_in: bool) -> Glyph {
    let name = text::board_name(name, is_built_in);
    let cut = name.char_indices().nth(LONGEST_NAME).map(|(end, _)| format!("{}…", &name[..end]));
    Glyph::Text(cut.unwrap_or(name))
}

/// The offset of a badge that sits beside the link on `side`, clear of its arrowhead.
fn beside(side: Side) -> Vec2 {
    direction(side) * 0.4 + if matches!(side, Side::Left | Side::Right) { vec2(0.0, -0.23) } else { vec2(0.3, 0.0) }
}

fn badges(plot: &Plot, room: usize, is_built_in: bool) -> Vec<Badge> {
    let settings = plot.setting_snapshots();
    let mut badges = Vec::<Badge>::new();
    let mut below = Vec::new();
    for (index, setting) in settings.iter().enumerate() {
        let next = settings.get(index + 1).map(|next| &next.value);
        match (&setting.value, next) {
            // A match that comes just before a way out is that way's condition.
            (SettingValue::Match(test), Some(SettingValue::Sides(Way::Out | Way::Branch, sides))) => {
                let side = sides.first().copied().unwrap_or_default();
                let is_picture = matches!(Glyph::of_match(*test)[..], [Glyph::Picture(_)]);
                let at = if is_picture { direction(side) * 0.27 } else { beside(side) };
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
            (SettingValue::Text(name), _) => below.push(shortened(name, is_built_in)),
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
    let at = if matches!(below[..], [Glyph::Picture(_)]) { SIGN } else { BELOW };
    badges.push((at - vec2(if is_bottom_taken { 0.2 } else { 0.0 }, 0.0), below));
    badges
}

/// Shows the sprouts that come after the one that sits in a spring.
fn queue(feed: &Feed, given: u32, room: usize) -> Vec<Glyph> {
    if feed.total() == Some(0) {
        return vec![Glyph::Text(tr!("glyph-none"))];
    }
    let first = given.saturating_add(1);
    let shown = first..first.saturating_add(2);
    let more = match feed.total() {
        Some(total) => (total > shown.end).then(|| format!("+{}", total - shown.end)),
        None => Some("…".to_owned()),
    };
    let sprouts = shown.filter_map(|index| feed.sprout(index)).flat_map(|(_, value)| Glyph::of_value(value));
    let mut row: Vec<Glyph> = sprouts.chain(more.map(Glyph::Text)).collect();
    if room > row.len() && !row.is_empty() {
        let tick_of = |index| feed.sprout(index).map(|(tick, _)| tick);
        let comes_along = tick_of(given) == tick_of(first);
        row.insert(0, Glyph::Text(tr!(if comes_along { "glyph-and" } else { "glyph-then" })));
    }
    // The sprout in the spring has no room for its count.
    if let Some((_, next)) = feed.sprout(given).filter(|(_, next)| next.count() > 0) {
        row.insert(0, Glyph::Text(format!("#{}", next.count())));
    }
    row
}

/// Returns the badges of a spring (its queue) or a harvest (its tally), with its name unless that is the default.
/// Returns `None` for other plots.
fn end_badges(cell: Cell, plot: &Plot, badge_context: &BadgeContext<'_>, room: usize) -> Option<Vec<Badge>> {
    let row = match plot.role() {
        _ if badge_context.is_inside => return plot.end().map(|_| Vec::new()),
        Role::Source { name, feed } => {
            let (feed, given) = badge_context.feed(name, feed);
            queue(feed, given, room)
        }
        Role::Sink { name, order } => {
            let order = badge_context.case.and_then(|case| case.outputs.get(name)).unwrap_or(order);
            let arrived = badge_context.arrived(cell);
            let next = order.wanted(arrived.min(order.count.saturating_sub(1)) as usize);
            let next = if next == Match::ANY { Vec::new() } else { Glyph::of_match(next) };
            // A count in the match must not run into the tally.
            let gap = if matches!(next.last(), Some(Glyph::Text(_))) { "· " } else { "" };
            let tally = tr!("glyph-tally", arrived = arrived, wanted = order.count);
            [next, vec![Glyph::Text(format!("{gap}{tally}"))]].concat()
        }
        _ => return None,
    };
    let name = plot.own_name().filter(|name| !name.is_empty());
    let name = Vec::from_iter(name.map(|name| shortened(name, badge_context.is_built_in)));
    // A name that shares its pill with the queue must not read as the start of a sentence.
    let gap = Vec::from_iter((!name.is_empty() && !row.is_empty()).then(|| Glyph::Text("·".to_owned())));
    // Nothing may hide the arrow of a spring.
    Some(match plot.ports().gives.iter().next() {
        Some(Side::Down) => vec![(ABOVE, [name, gap, row].concat())],
        Some(Side::Up) => vec![(BELOW, [name, gap, row].concat())],
        _ => vec![(BELOW, row), (ABOVE, name)],
    })
}

/// Paints a plot by itself, with its settings and its animal, as in a palette.
pub fn paint_plot(painter: &Painter, plot: &Plot, rect: Rect, context: &BadgeContext<'_>) {
    let camera = Camera { centre: Vec2::splat(0.5), cell: rect.width() };
    let canvas = Canvas::around(painter.clone(), rect.center(), Size::clamped(1, 1), camera);
    let alone = || std::iter::once((Cell::default(), plot));
    paint(painter, Sprite::tile(plot), rect, Side::Right, Color32::WHITE);
    canvas.animals(alone(), context);
    // With no garden, a rabbit hole is not flagged for leading nowhere.
    canvas.badges(alone(), &BadgeContext { is_inside: true, garden: None, ..*context });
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
            let make = || badges(plot, room, badge_context.is_built_in);
            let badges = own.as_ref().unwrap_or_else(|| known.entry(plot).or_insert_with(make));
            let leads_nowhere = plot
                .callee()
                .zip(badge_context.garden)
                .is_some_and(|(name, garden)| !garden.subgardens.contains_key(name));
            for (offset, row) in badges.iter().filter(|(_, row)| !row.is_empty()) {
                let centre = self.centre(cell) + *offset * self.unit;
                match row[..] {
                    [Glyph::Picture(sprite)] => self.sign(centre, sprite),
                    _ => self.pill(centre, row, if leads_nowhere { FAULT } else { CHALK }),
                }
            }
        }
    }

    fn sign(&self, centre: Pos2, sprite: Sprite) {
        let radius = (self.unit * 0.17).max(9.0);
        self.painter.circle(centre, radius, CHALK, self.badge_edge());
        paint(
            &self.painter,
            sprite,
            Rect::from_center_size(centre, Vec2::splat(radius * 1.55)),
            Side::Right,
            Color32::WHITE,
        );
    }

    fn badge_edge(&self) -> Stroke {
        Stroke::new((self.unit * 0.016).clamp(1.0, 2.0), INK)
    }

    pub(super) fn pill(&self, centre: Pos2, row: &[Glyph], fill: Color32) {
        self.pill_within(f32::INFINITY, centre, row, fill);
    }

    /// The height of the glyphs in a pill that has all the room it needs.
    pub(super) fn glyph_height(&self) -> f32 {
        (self.unit * 0.2).clamp(12.0, 28.0).round()
    }

    /// Paints a pill that is no wider than `room`, with smaller glyphs if need be.
    pub(super) fn pill_within(&self, room: f32, centre: Pos2, row: &[Glyph], fill: Color32) {
        let mut height = self.glyph_height();
        let mut size = Glyph::row_size(row, &self.painter, height);
        if size.x + height * 0.6 > room {
            height = (height * room / (size.x + height * 0.6)).floor();
            size = Glyph::row_size(row, &self.painter, height);
        }
        let rect = Rect::from_center_size(centre, vec2((size.x + height * 0.6).max(height * 1.3), height * 1.3));
        self.painter.rect(rect, height, fill, self.badge_edge(), StrokeKind::Inside);
        Glyph::paint_row(row, &self.painter, centre - vec2(size.x / 2.0, 0.0), height, INK);
    }
}
