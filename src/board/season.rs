//! What a season adds to the board: trails and the living floor under the plots, and pests and throws over them.

use std::f32::consts::PI;

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::{
    Canvas, Glyph, Sprite,
    badges::LEGIBLE,
    garden::FAR,
    sprites::SpriteBatch,
    theme::{self, CAUTION, CHALK, INK, PEST_TRAIL},
};
use crate::core::{
    cell::Cell,
    recording::Moment,
    season::{Growth, SeasonState},
    side::Side,
    sim::{Pest, PestAction, PestKind, StepAction, Trails},
    sprout::Value,
};

/// A point of the grid, in cells.
fn middle_of(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
}

/// Where a pest is. It is at the middle of a cell when it is half way through it.
fn position(pest: &Pest, trails: &Trails) -> Vec2 {
    let path = &trails.paths[usize::from(pest.trail)];
    let along = (pest.distance() - 0.5).max(0.0);
    let at = |index: usize| middle_of(trails.cells[path[index.min(path.len() - 1)] as usize]);
    let (from, to) = (at(along as usize), at(along as usize + 1));
    from + (to - from) * along.fract()
}

#[derive(Clone, Debug)]
struct PaintedPest {
    kind: PestKind,
    /// Where it was before this tick, and where it is.
    from: Vec2,
    to: Vec2,
    health: f32,
    is_hidden: bool,
    is_slowed: bool,
}

/// The pests of one moment. They move through the glide from where they were to where they are.
#[derive(Clone, Debug, Default)]
pub(super) struct PestLayer {
    pests: Vec<PaintedPest>,
    /// Each sprout that was thrown, with the golem's place and that of the first pest that it hit.
    throws: Vec<(Value, Vec2, Vec2)>,
    splats: Vec<(Cell, PestKind)>,
    hedges: Vec<Cell>,
}

impl PestLayer {
    pub fn of(moment: &Moment) -> PestLayer {
        let Some((before, wave)) = moment.before.wave().zip(moment.run.wave()) else { return PestLayer::default() };
        let trails = &wave.field().trails;
        let earlier: FxHashMap<_, _> = before.pests().map(|pest| (pest.id, position(pest, trails))).collect();
        let pests = wave.pests().map(|pest| PaintedPest {
            kind: pest.kind,
            from: earlier.get(&pest.id).copied().unwrap_or_else(|| position(pest, trails)),
            to: position(pest, trails),
            health: pest.health as f32 / pest.full_health as f32,
            is_hidden: pest.is_hidden,
            is_slowed: pest.is_slowed(moment.tick()),
        });
        let mut targets = FxHashMap::default();
        for step in &moment.did.pests {
            if let PestAction::Hit(sprout) = step.action {
                targets.entry(sprout).or_insert(middle_of(step.cell));
            }
        }
        let thrown = moment.did.steps.iter().filter(|step| step.action == StepAction::Throw);
        let throws =
            thrown.filter_map(|step| Some((step.value(), middle_of(step.cell()), *targets.get(&step.sprout)?)));
        let squashed = moment.did.pests.iter().filter(|step| step.action == PestAction::Squash);
        let hedges = trails.cells.iter().zip(&wave.tally.hedges).filter(|(_, health)| **health > 0);
        PestLayer {
            pests: pests.collect(),
            throws: throws.collect(),
            splats: squashed.map(|step| (step.cell, step.kind)).collect(),
            hedges: hedges.map(|(cell, _)| *cell).collect(),
        }
    }
}

impl Canvas {
    fn point(&self, at: Vec2) -> Pos2 {
        self.corner(at.x, at.y)
    }

    /// Paints the heights, the trails and the water.
    pub(super) fn season_ground(&self, season: &SeasonState) {
        let visible = self.visible();
        let marked = || season.floor.marked().filter(|(cell, _)| visible.contains(*cell));
        for (cell, ground) in marked().filter(|(_, ground)| ground.height > 0) {
            let (rect, rise) = (self.rect(cell).shrink(self.unit * 0.02), self.unit * 0.07 * f32::from(ground.height));
            self.painter.rect_filled(rect, self.unit * 0.1, theme::FURROW.lerp_to_gamma(INK, 0.4));
            let top = theme::SOIL[0].lerp_to_gamma(theme::FRAME, 0.25 * f32::from(ground.height));
            self.painter.rect_filled(rect.with_max_y(rect.bottom() - rise), self.unit * 0.1, top);
        }
        let [earth, edge] = PEST_TRAIL;
        for (color, radius) in [(edge, 0.4), (earth, 0.36)] {
            for run in season.season.trails.iter().flat_map(|corners| corners.windows(2)) {
                let rect = Rect::from_two_pos(self.centre(run[0]), self.centre(run[1])).expand(radius * self.unit);
                self.painter.rect_filled(rect, radius * self.unit * 0.7, color);
            }
        }
        let mut water = SpriteBatch::new(self.unit);
        for (cell, _) in marked().filter(|(_, ground)| ground.water > 0) {
            water.add(Sprite::OnFloor("water"), self.rect(cell), Side::Right, Color32::WHITE);
        }
        water.paint(&self.painter);
    }

    /// Paints what grows and burns. It comes after the plots, since the Blight covers those that it chokes.
    pub(super) fn season_growth(&self, season: &SeasonState) {
        let visible = self.visible();
        let [mut growths, mut fires] = [(); 2].map(|()| SpriteBatch::new(self.unit));
        for (cell, ground) in season.floor.marked().filter(|(cell, _)| visible.contains(*cell)) {
            if let Some((growth, stage)) = ground.growth {
                let is_see_through = growth == Growth::Blight && (season.is_choked(cell) || ground.water > 0);
                let tint = Color32::WHITE.gamma_multiply(if is_see_through { 0.7 } else { 1.0 });
                growths.add(Sprite::Growth(growth, stage), self.rect(cell), Side::Right, tint);
            }
            if ground.is_on_fire {
                fires.add(Sprite::OnFloor("fire"), self.rect(cell), Side::Right, Color32::WHITE);
            }
        }
        growths.paint(&self.painter);
        fires.paint(&self.painter);
    }

    pub(super) fn hedges(&self, cells: impl Iterator<Item = Cell>) {
        let mut batch = SpriteBatch::new(self.unit);
        for cell in cells {
            batch.add(Sprite::OnFloor("hedge"), self.rect(cell), Side::Right, Color32::WHITE);
        }
        batch.paint(&self.painter);
    }

    pub(super) fn pests(&self, layer: &PestLayer, glide: f32) {
        self.hedges(layer.hedges.iter().copied());
        let view = self.painter.clip_rect().expand(self.unit);
        let mut batch = SpriteBatch::new(self.unit);
        let mut bars = egui::Mesh::default();
        for pest in &layer.pests {
            let centre = self.point(pest.from + (pest.to - pest.from) * glide);
            if !view.contains(centre) {
                continue;
            }
            let size = self.unit * if pest.kind == PestKind::Queen { 1.25 } else { 0.95 };
            let tint = if pest.is_slowed { Color32::from_rgb(170, 235, 170) } else { Color32::WHITE };
            let tint = tint.gamma_multiply(if pest.is_hidden { 0.4 } else { 1.0 });
            let rect = Rect::from_center_size(centre, Vec2::splat(size));
            // The drawings look to the right. Swapping the rectangle's sides turns one round.
            let rect =
                if pest.to.x < pest.from.x { Rect::from_min_max(rect.right_top(), rect.left_bottom()) } else { rect };
            batch.add(Sprite::Pest(pest.kind), rect, Side::Right, tint);
            if self.unit >= FAR && pest.health < 1.0 {
                let bar = Rect::from_center_size(centre - vec2(0.0, size * 0.36), vec2(0.34, 0.035) * self.unit);
                bars.add_colored_rect(bar.expand(1.0), INK);
                let color = if pest.health < 0.35 { theme::FAULT } else { theme::VINE };
                bars.add_colored_rect(bar.with_max_x(bar.left() + bar.width() * pest.health), color);
            }
        }
        batch.paint(&self.painter);
        self.painter.add(bars);
        self.throws(layer, glide);
    }

    fn throws(&self, layer: &PestLayer, glide: f32) {
        let mut batch = SpriteBatch::new(self.unit * 0.45);
        for &(value, from, to) in &layer.throws {
            let along = |share: f32| self.point(from + (to - from) * share - Vec2::Y * 0.6 * (share * PI).sin());
            if self.unit >= LEGIBLE {
                let arc: Vec<Pos2> = (0..=12).map(|step| along(step as f32 / 12.0)).collect();
                self.painter.extend(egui::Shape::dotted_line(&arc, CHALK, self.unit * 0.13, self.unit * 0.022));
            }
            let rect = Rect::from_center_size(along(0.15 + 0.85 * glide), Vec2::splat(self.unit * 0.45));
            batch.add(Sprite::of(value), rect, Side::Right, Color32::WHITE);
        }
        batch.paint(&self.painter);
        for (cell, kind) in
            layer.splats.iter().filter(|(cell, _)| self.unit >= LEGIBLE && self.visible().contains(*cell))
        {
            let row = [Glyph::Picture(Sprite::OnFloor("sap")), Glyph::Text(format!("+{}", kind.traits().sap))];
            self.pill(self.centre(*cell) - Vec2::Y * 0.4 * glide * self.unit, &row, CAUTION);
        }
    }
}
