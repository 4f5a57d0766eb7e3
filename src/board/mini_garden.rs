//! A small garden as an illustration: at rest, or with its run in a loop.

use egui::{Painter, Rect, Vec2, vec2};

use super::{Bloom, Camera, Canvas, PaintedGrid, Reel, Scene};
use crate::core::{garden::Garden, recording::Recording, sim::Trial};

/// The room for the frame around the grid, in cells.
const RIM: Vec2 = vec2(0.36, 0.36);
const MOST_TICKS: u32 = 40;

pub struct MiniGarden {
    painted: PaintedGrid,
    reel: Reel,
}

impl MiniGarden {
    pub fn at_rest(garden: &Garden) -> MiniGarden {
        MiniGarden { painted: PaintedGrid::new(garden.grid.clone(), None), reel: Reel::default() }
    }

    pub fn running(garden: Garden) -> MiniGarden {
        let at_rest = MiniGarden::at_rest(&garden);
        let trial = Trial::new(garden, None);
        MiniGarden { reel: Reel::of(&Recording::of(trial.engine(), trial.start(0), MOST_TICKS)), ..at_rest }
    }

    /// The size of the garden when it is fitted into `room`.
    pub fn size_in(&self, room: Vec2) -> Vec2 {
        (self.cells() + RIM) * self.cell_in(room)
    }

    fn cells(&self) -> Vec2 {
        vec2(self.painted.grid.size().width().into(), self.painted.grid.size().height().into())
    }

    fn cell_in(&self, room: Vec2) -> f32 {
        let cell = (room / (self.cells() + RIM)).min_elem().min(76.0);
        if cell > 8.0 { cell.floor() } else { cell }
    }

    fn canvas(&self, painter: &Painter, rect: Rect) -> Canvas {
        let camera = Camera { centre: self.cells() / 2.0, cell: self.cell_in(rect.size()) };
        Canvas::around(painter.clone(), rect.center(), self.painted.grid.size(), camera)
    }

    /// Paints the garden at rest as a thumbnail, with no words on it, and with the flowers for these `stars`.
    pub fn paint_small(&self, painter: &Painter, rect: Rect, stars: u8) {
        self.canvas(painter, rect)
            .paint(&Scene { bloom: Some(Bloom { stars, grown: 1.0 }), ..Scene::of(&self.painted) });
    }

    /// Paints the garden as it is `seconds` into its loop. Unless `glides` is set, sprouts jump from tick to tick.
    pub fn paint(&self, painter: &Painter, rect: Rect, seconds: f64, glides: bool) {
        self.canvas(painter, rect).paint(&self.reel.shown_in(Scene::of(&self.painted), seconds, glides));
    }
}
