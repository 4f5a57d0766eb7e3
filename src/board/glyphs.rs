//! Values, matches, feeds and orders as short rows of small pictures.

use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::{Mood, Sprite, paint, theme};
use crate::core::{
    feed::{Feed, Order},
    side::Side,
    sprout::{Match, Value},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Glyph {
    Picture(Sprite),
    Text(String),
}

impl Glyph {
    pub fn of_value(value: Value) -> Vec<Glyph> {
        let count = (value.count() > 0).then(|| Glyph::Text(format!("#{}", value.count())));
        [Glyph::Picture(Sprite::of(value))].into_iter().chain(count).collect()
    }

    pub fn of_match(test: Match) -> Vec<Glyph> {
        let look = (test.shape.is_some() || test.color.is_some()).then_some(Sprite::Sprout(
            test.shape,
            test.color,
            Mood::Awake,
        ));
        let count = match (test.min_count, test.max_count) {
            (Some(least), Some(most)) if least == most => Some(format!("#{least}")),
            (Some(least), Some(most)) => Some(format!("#{least}–{most}")),
            (Some(least), None) => Some(format!("#{least}+")),
            (None, Some(most)) => Some(format!("#0–{most}")),
            (None, None) => look.is_none().then(|| crate::tr!("glyph-any")),
        };
        look.map(Glyph::Picture).into_iter().chain(count.map(Glyph::Text)).collect()
    }

    /// Shows up to `most` of a feed's first sprouts, followed by the total if some are left out.
    pub fn of_feed(feed: &Feed, most: usize) -> Vec<Glyph> {
        let total = feed.total();
        let fits = total.is_some_and(|total| total as usize <= most);
        let shown = if fits { most } else { feed.sprouts.len().min(most) };
        let sprouts =
            (0..shown as u32).filter_map(|index| feed.sprout(index)).flat_map(|(_, value)| Glyph::of_value(value));
        let rest = match total {
            Some(0) => Some(crate::tr!("glyph-none")),
            Some(total) => (!fits).then(|| format!("×{total}")),
            None => Some("×∞".to_owned()),
        };
        sprouts.chain(rest.map(Glyph::Text)).collect()
    }

    pub fn of_order(order: &Order, most: usize) -> Vec<Glyph> {
        let is_one_picture = |index: usize| matches!(Glyph::of_match(order.wanted(index))[..], [Glyph::Picture(_)]);
        let fits =
            order.count as usize <= most && (order.count == 1 || is_one_picture(0) || !order.sequence.is_empty());
        let shown = if fits { order.count as usize } else { order.sequence.len().clamp(1, most) };
        let rest = match order.count {
            0 => return vec![Glyph::Text(crate::tr!("glyph-none"))],
            count => (!fits).then(|| format!("×{count}")),
        };
        (0..shown).flat_map(|index| Glyph::of_match(order.wanted(index))).chain(rest.map(Glyph::Text)).collect()
    }

    fn width(&self, painter: &Painter, height: f32) -> f32 {
        match self {
            Glyph::Picture(_) => height,
            Glyph::Text(text) => painter.layout_no_wrap(text.clone(), font(height), Color32::PLACEHOLDER).size().x,
        }
    }

    pub fn row_size(row: &[Glyph], painter: &Painter, height: f32) -> Vec2 {
        vec2(row.iter().map(|glyph| glyph.width(painter, height) + gap(height)).sum::<f32>() - gap(height), height)
    }

    /// Paints a row of glyphs. `at` is the middle of its left edge.
    pub fn paint_row(row: &[Glyph], painter: &Painter, mut at: Pos2, height: f32, ink: Color32) {
        for glyph in row {
            match glyph {
                Glyph::Picture(sprite) => {
                    let rect = Rect::from_min_size(at - vec2(0.0, height / 2.0), Vec2::splat(height));
                    paint(painter, *sprite, rect, Side::Right, Color32::WHITE);
                }
                Glyph::Text(text) => {
                    painter.text(at, egui::Align2::LEFT_CENTER, text, font(height), ink);
                }
            }
            at.x += glyph.width(painter, height) + gap(height);
        }
    }
}

fn gap(height: f32) -> f32 {
    height * 0.16
}

/// The font for a row of this height. Its size is rounded, so that zooming does not fill the font atlas.
fn font(height: f32) -> egui::FontId {
    theme::regular((height * 0.74).round().min(19.0))
}
