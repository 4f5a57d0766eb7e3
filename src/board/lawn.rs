//! What grows for its looks alone: the lawn around a bed, and the flowers of a garden that is won.

use egui::{Color32, Painter, Pos2, Rect, Shape, Vec2, vec2};

use super::{Canvas, Icon, Sprite, garden::FAR, sprites::SpriteBatch, theme};
use crate::core::side::Side;

/// The lawn has one tuft or flower in each square of this side.
const SQUARE: f32 = 92.0;

/// Dice that always fall the same way for one spot, so that nothing has to be remembered between frames.
pub fn dice_at(x: i32, y: i32) -> fastrand::Rng {
    fastrand::Rng::with_seed(u64::from(x as u32) << 32 | u64::from(y as u32))
}

/// Flowers of about one size, to be painted together.
pub struct Flowers {
    petals: SpriteBatch,
    hearts: SpriteBatch,
}

impl Flowers {
    pub fn new(size: f32) -> Flowers {
        Flowers { petals: SpriteBatch::new(size), hearts: SpriteBatch::new(size) }
    }

    pub fn add(&mut self, centre: Pos2, size: f32, dice: &mut fastrand::Rng) {
        let rect = Rect::from_center_size(centre, Vec2::splat(size));
        let color = theme::PETALS[dice.usize(..theme::PETALS.len())];
        self.petals.add(Sprite::Icon(Icon::FLOWER), rect, Side::nth(dice.usize(..4)), color);
        self.hearts.add(Sprite::Icon(Icon::FLOWER_HEART), rect, Side::Right, Color32::WHITE);
    }

    pub fn paint(self, painter: &Painter) {
        self.petals.paint(painter);
        self.hearts.paint(painter);
    }
}

/// Fills the painter's clip rectangle with lawn. The pattern is pinned to `origin`, so that it can scroll.
pub fn paint_lawn(painter: &Painter, origin: Pos2) {
    let (view, lawn) = (painter.clip_rect(), theme::of(painter.ctx()).lawn);
    painter.rect_filled(view, 0.0, lawn.grass);
    let [first, last] = [view.min, view.max].map(|corner| ((corner - origin) / SQUARE).floor());
    let mut tufts = SpriteBatch::new(18.0);
    let mut flowers = Flowers::new(13.0);
    for (x, y) in itertools::iproduct!(first.x as i32 - 2..=last.x as i32 + 2, first.y as i32 - 1..=last.y as i32 + 1) {
        let mut dice = dice_at(x, y);
        let at = origin + vec2(x as f32 + dice.f32(), y as f32 + dice.f32()) * SQUARE;
        match dice.u8(..16) {
            0 => _ = painter.add(Shape::ellipse_filled(at, vec2(1.6, 0.5) * SQUARE, lawn.patch)),
            // The top of the lawn has words on it.
            _ if at.y < origin.y + SQUARE => {}
            1 => flowers.add(at, 13.0, &mut dice),
            2..=8 => tufts.add(
                Sprite::Icon(Icon::TUFT),
                Rect::from_center_size(at, Vec2::splat(18.0)),
                Side::Right,
                lawn.tuft,
            ),
            _ => {}
        }
    }
    tufts.paint(painter);
    flowers.paint(painter);
}

/// How richly a garden flowers.
#[derive(Clone, Copy, Debug)]
pub struct Bloom {
    pub stars: u8,
    /// How far the flowers have opened, from 0 to 1.
    pub grown: f32,
}

impl Canvas {
    /// Paints flowers where cells meet, so that they hide no plot. Each star brings more of them.
    pub(super) fn bloom(&self, Bloom { stars, grown }: Bloom) {
        if self.unit < FAR {
            return;
        }
        let share = [0.0, 0.2, 0.55, 1.0][usize::from(stars.min(3))];
        let size = (self.unit * 0.3).max(9.0);
        let mut flowers = Flowers::new(size);
        let visible = self.visible();
        let [columns, rows] = [(visible.min.x, visible.max.x), (visible.min.y, visible.max.y)]
            .map(|(first, last)| i32::from(first)..=i32::from(last) + 1);
        for (x, y) in itertools::iproduct!(columns, rows) {
            let mut dice = dice_at(x, y);
            let rank = dice.f32();
            let opened = ((grown - rank * 0.7) / 0.3).clamp(0.0, 1.0);
            if rank < share && opened > 0.0 {
                let at = self.corner(x as f32 + (dice.f32() - 0.5) * 0.14, y as f32 + (dice.f32() - 0.5) * 0.14);
                flowers.add(at, size * opened * (0.7 + 0.3 * dice.f32()), &mut dice);
            }
        }
        flowers.paint(&self.painter);
    }
}
