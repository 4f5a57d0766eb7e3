//! Everything that can be on a board at once, and the one order in which it is painted.

use super::{BadgeContext, Bloom, Canvas, PaintedGrid, SproutLayer, theme};
use crate::core::{cell::Cell, recording::RunStatistics, season::SeasonState, side::Side, sprout::SproutId};

/// One step of a trail, from a cell to its neighbour on one side.
pub type TrailStep = (Cell, Side);

/// Everything to paint on a board in one frame.
pub struct Scene<'a> {
    pub grid: &'a PaintedGrid,
    /// The path that the selected sprout has taken so far.
    pub trail: Vec<TrailStep>,
    /// The part of the selected sprout's path that it loops round for ever.
    pub endless_trail: Vec<TrailStep>,
    pub breakpoints: Vec<Cell>,
    pub bloom: Option<Bloom>,
    /// The season that the grid belongs to, for its trails and its floor.
    pub season: Option<&'a SeasonState>,
    /// The cell at which a lost run went wrong.
    pub fault: Option<Cell>,
    /// Tints each cell by how busy it is.
    pub heat: Option<&'a RunStatistics>,
    pub sprouts: Option<&'a SproutLayer>,
    /// How far the sprouts are on their way to the next tick, from 0 to 1.
    pub glide: f32,
    pub selected: Option<SproutId>,
    /// What the plots' badges need. With `None`, no badges are painted.
    pub badges: Option<BadgeContext<'a>>,
    /// Labels each cell with the values that pass it.
    pub flow: Option<&'a RunStatistics>,
}

impl<'a> Scene<'a> {
    /// Returns a scene with only the soil and the plots.
    pub fn of(grid: &'a PaintedGrid) -> Scene<'a> {
        Scene {
            grid,
            trail: Vec::new(),
            endless_trail: Vec::new(),
            breakpoints: Vec::new(),
            bloom: None,
            season: None,
            fault: None,
            heat: None,
            sprouts: None,
            glide: 0.0,
            selected: None,
            badges: None,
            flow: None,
        }
    }
}

impl Canvas {
    pub fn paint(&self, scene: &Scene<'_>) {
        self.paint_still_part(scene);
        self.paint_moving_part(scene);
    }

    /// Paints all that lies under the sprouts. A film paints this only once.
    pub(super) fn paint_still_part(&self, scene: &Scene<'_>) {
        self.soil(scene.grid);
        if let Some(season) = scene.season {
            self.season_ground(season);
        }
        self.trail(scene.grid, &scene.trail, theme::TRAIL);
        self.trail(scene.grid, &scene.endless_trail, theme::CAUTION);
        self.plots(scene.grid);
        if let Some(season) = scene.season {
            self.season_growth(season);
        }
        if let Some(bloom) = scene.bloom {
            self.bloom(bloom);
        }
        if let Some(cell) = scene.fault {
            self.mark_fault(cell);
        }
        if let Some(statistics) = scene.heat {
            self.heat(statistics);
        }
        for cell in &scene.breakpoints {
            self.breakpoint(*cell);
        }
    }

    /// Paints the sprouts, and the words that must stay legible over them.
    pub(super) fn paint_moving_part(&self, scene: &Scene<'_>) {
        let plots = || scene.grid.grid.plots_in(self.visible());
        if let Some(context) = &scene.badges {
            self.contents(plots(), context, scene.glide);
            self.animals(plots(), context);
        }
        if let Some(sprouts) = scene.sprouts {
            self.sprouts(sprouts, scene.glide, scene.selected);
            self.pests(&sprouts.pests, scene.glide);
        } else if let Some(season) = scene.season {
            self.hedges(season.hedges.keys().copied());
        }
        if let Some(context) = &scene.badges {
            self.badges(plots(), context);
        }
        if let Some(statistics) = scene.flow {
            self.flow(scene.grid, statistics);
        }
    }
}
