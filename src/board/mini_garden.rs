//! A small garden as an illustration: at rest, or with its run in a loop.

use egui::{Painter, Rect, Vec2, vec2};

use super::{BadgeContext, Camera, Canvas, PaintedGrid, Scene, SproutLayer};
use crate::core::{
    garden::Garden,
    recording::Recording,
    sim::{HarvestTally, Trial},
};

/// The room for the frame around the grid, in cells.
const RIM: Vec2 = vec2(0.3, 0.3);
const MOST_TICKS: u32 = 40;
const TICKS_A_SECOND: f64 = 2.2;

pub struct MiniGarden {
    painted: PaintedGrid,
    /// The sprouts and the harvests' tallies at each tick.
    frames: Vec<(SproutLayer, Vec<HarvestTally>)>,
}

impl MiniGarden {
    pub fn at_rest(garden: &Garden) -> MiniGarden {
        MiniGarden { painted: PaintedGrid::new(garden.grid.clone(), None), frames: Vec::new() }
    }

    pub fn running(garden: Garden) -> MiniGarden {
        let at_rest = MiniGarden::at_rest(&garden);
        let trial = Trial::new(garden, None);
        let recording = Recording::of(trial.engine(), trial.start(0), MOST_TICKS);
        let moments = (0..=recording.last_tick().unwrap_or(0)).filter_map(|tick| recording.seek(tick, None));
        let frames = moments
            .map(|moment| (SproutLayer::of(&moment, &trial.program), moment.run.tallies(&trial.program).collect()));
        MiniGarden { frames: frames.collect(), ..at_rest }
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

    /// Paints the garden at rest as a thumbnail, with no words on it.
    pub fn paint_small(&self, painter: &Painter, rect: Rect) {
        let camera = Camera { centre: self.cells() / 2.0, cell: (rect.size() / (self.cells() + RIM)).min_elem() };
        let painter = painter.with_clip_rect(rect.intersect(painter.clip_rect()));
        Canvas::around(painter, rect.center(), self.painted.grid.size(), camera).paint(&Scene::of(&self.painted));
    }

    /// Paints the garden as it is `seconds` into its loop. Unless `glides` is set, sprouts jump from tick to tick.
    pub fn paint(&self, painter: &Painter, rect: Rect, seconds: f64, glides: bool) {
        let camera = Camera { centre: self.cells() / 2.0, cell: self.cell_in(rect.size()) };
        let canvas = Canvas::around(painter.clone(), rect.center(), self.painted.grid.size(), camera);

        // One extra tick without sprouts makes a pause before the run repeats.
        let ticks = (seconds * TICKS_A_SECOND) % (self.frames.len() + 1) as f64;
        let frame = self.frames.get(ticks as usize);
        canvas.paint(&Scene {
            sprouts: frame.map(|(sprouts, _)| sprouts),
            glide: if glides { ticks.fract() as f32 } else { 0.0 },
            badges: frame
                .or(self.frames.last())
                .map(|(_, tallies)| BadgeContext { tallies, ..BadgeContext::default() }),
            ..Scene::of(&self.painted)
        });
    }
}
