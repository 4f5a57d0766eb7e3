//! The path of the map, which winds to and fro down the lawn, and the trees and ponds beside it.

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, epaint::CubicBezierShape, vec2};

use crate::board::{self, Icon, Sprite, dice_at, theme::Theme};

/// The least room for one stop of the path.
const ROOM: Vec2 = vec2(236.0, 232.0);
/// The room at each side for the path's bends.
const VERGE: f32 = 56.0;
const WIDTH: f32 = 30.0;

pub struct Path {
    pub origin: Pos2,
    width: f32,
    columns: usize,
    stops: usize,
}

impl Path {
    pub fn new(origin: Pos2, width: f32, stops: usize) -> Path {
        Path { origin, width, columns: (((width - 2.0 * VERGE) / ROOM.x) as usize).max(2), stops }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width, self.stops.div_ceil(self.columns) as f32 * ROOM.y + 50.0)
    }

    fn column_width(&self) -> f32 {
        (self.width - 2.0 * VERGE) / self.columns as f32
    }

    /// 1 where the path runs to the right, and -1 where it runs to the left.
    fn direction(&self, stop: usize) -> f32 {
        if (stop / self.columns).is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    pub fn stop(&self, stop: usize) -> Pos2 {
        let (row, along) = (stop / self.columns, stop % self.columns);
        let column = if self.direction(stop) > 0.0 { along } else { self.columns - 1 - along };
        let wave = (column as f32 * 1.9 + row as f32 * 0.7).sin() * 22.0;
        self.origin
            + vec2(VERGE + (column as f32 + 0.5) * self.column_width(), (row as f32 + 0.5) * ROOM.y + 10.0 + wave)
    }

    pub fn paint(&self, painter: &Painter, theme: &Theme) {
        let view = painter.clip_rect().expand(1.5 * ROOM.y);
        let in_view = || (0..self.stops).filter(move |stop| view.contains(self.stop(*stop)));
        let [earth, edge] = theme.lawn.path;
        for stroke in [Stroke::new(WIDTH + 6.0, edge), Stroke::new(WIDTH, earth)] {
            for stop in in_view() {
                painter.circle_filled(self.stop(stop), stroke.width / 2.0, stroke.color);
                if stop + 1 < self.stops {
                    painter.add(CubicBezierShape::from_points_stroke(
                        self.stretch(stop),
                        false,
                        Color32::TRANSPARENT,
                        stroke,
                    ));
                }
            }
        }
        for stop in in_view().filter(|stop| (stop + 1) % self.columns != 0) {
            self.paint_scenery(painter, stop);
        }
    }

    /// The curve from one stop to the next.
    fn stretch(&self, stop: usize) -> [Pos2; 4] {
        let (from, to) = (self.stop(stop), self.stop(stop + 1));
        let is_bend = (stop + 1).is_multiple_of(self.columns);
        let pull = self.column_width() * if is_bend { 0.8 } else { 0.5 };
        [from, from + Vec2::X * pull * self.direction(stop), to - Vec2::X * pull * self.direction(stop + 1), to]
    }

    /// Paints something in the gap between four beds.
    fn paint_scenery(&self, painter: &Painter, stop: usize) {
        let mut dice = dice_at(stop as i32, -1);
        let kinds =
            [(Icon::TREE, 104.0), (Icon::BUSH, 62.0), (Icon::POND, 96.0), (Icon::BUSH, 54.0), (Icon::TREE, 84.0)];
        let (icon, size) = kinds[dice.usize(..kinds.len())];
        let at = self.stop(stop).lerp(self.stop(stop + 1), 0.5) + vec2(0.0, ROOM.y * 0.48);
        let rect = Rect::from_center_size(at, Vec2::splat(size));
        board::paint(painter, Sprite::Icon(icon), rect, Default::default(), Color32::WHITE);
    }
}
