//! The sprouts of one moment, gliding towards the next.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};

use super::{
    Canvas, Glyph, Icon, Mood, Sprite,
    badges::LEGIBLE,
    canvas::direction,
    garden::FAR,
    paint,
    season::PestLayer,
    sprites::SpriteBatch,
    theme::{self, CHALK, FAULT, TRAIL, WILTED},
};
use crate::core::{
    cell::Cell,
    recording::Moment,
    side::Side,
    sim::{Place, Program, Status, StepAction},
    sprout::SproutId,
};

/// Up to this many sprouts on a cell are fanned out. More are shown as one sprout with their number.
const MOST_FANNED: usize = 4;
/// The side of a sprout's picture, in cells.
const SIZE: f32 = 0.68;

#[derive(Clone, Copy, Debug)]
struct PaintedSprout {
    id: SproutId,
    place: Place,
    /// What happened to the sprout in this tick, if anything.
    action: Option<StepAction>,
    /// How far the sprout moves by the next tick, in cells. It is half a cell if the sprout falls off.
    reach: f32,
    is_in_pouch: bool,
}

/// The sprouts of one moment, sorted by cell for painting. It includes those that ended in this tick.
#[derive(Clone, Debug, Default)]
pub struct SproutLayer {
    sprouts: Vec<PaintedSprout>,
    pub(super) pests: PestLayer,
}

impl SproutLayer {
    pub fn of(moment: &Moment, program: &Program) -> SproutLayer {
        let grid = program.grid(moment.run.grid());
        let living = moment.run.sprouts(program).map(|sprout| {
            let reach = match sprout.status {
                Status::Held { .. } => 0.0,
                Status::Moving if grid.passes(sprout.place.cell(), sprout.place.heading()) => 1.0,
                Status::Moving => 0.5,
            };
            PaintedSprout {
                id: sprout.id,
                place: sprout.place,
                action: moment.step_of(sprout.id).map(|step| step.action),
                reach,
                is_in_pouch: reach == 0.0 && grid.get(sprout.place.cell()).is_some_and(|plot| plot.golem().is_some()),
            }
        });
        let ended = moment.did.steps.iter().filter(|step| step.action.is_end());
        let ended = ended.map(|step| PaintedSprout {
            id: step.sprout,
            place: step.place,
            action: Some(step.action),
            reach: 0.0,
            is_in_pouch: false,
        });
        let mut sprouts: Vec<PaintedSprout> = living.chain(ended).collect();
        let fell = |sprout: &PaintedSprout| {
            moment
                .did
                .mishaps
                .binary_search_by_key(&sprout.id, |mishap| mishap.at.sprout)
                .is_ok_and(|index| moment.did.mishaps[index].kind == crate::core::sim::MishapKind::Fell)
        };
        for sprout in &mut sprouts {
            if sprout.action == Some(StepAction::Lose) && fell(sprout) {
                sprout.reach = 0.5;
            }
        }
        sprouts.sort_unstable_by_key(|sprout| (sprout.place.cell(), sprout.is_gone(), sprout.id));
        SproutLayer { sprouts, pests: PestLayer::of(moment) }
    }

    /// The sprouts on a cell, the living first.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = SproutId> {
        self.rows(cell, cell).iter().map(|sprout| sprout.id)
    }

    pub fn cell_of(&self, id: SproutId) -> Option<Cell> {
        self.sprouts.iter().find(|sprout| sprout.id == id).map(|sprout| sprout.place.cell())
    }

    /// The sprouts on the cells from `first` to `last`, in reading order.
    fn rows(&self, first: Cell, last: Cell) -> &[PaintedSprout] {
        let rest = &self.sprouts[self.sprouts.partition_point(|sprout| sprout.place.cell() < first)..];
        &rest[..rest.partition_point(|sprout| sprout.place.cell() <= last)]
    }
}

#[derive(Clone, Copy)]
struct Pose {
    scale: Vec2,
    /// The height above the ground, in cells.
    lift: f32,
    mood: Mood,
    tint: Color32,
}

impl PaintedSprout {
    /// Whether something else is painted in the sprout's place: its children, or its flight from a golem.
    fn is_gone(&self) -> bool {
        matches!(self.action, Some(StepAction::Split | StepAction::Graft | StepAction::Throw))
    }

    fn has_ended(&self) -> bool {
        self.action.is_some_and(StepAction::is_end)
    }

    /// How the sprout looks when it is `glide` of the way to the next tick. All movement plays out during the glide, so
    /// that a paused board, or one with reduced motion, shows every sprout clearly.
    fn pose(&self, glide: f32) -> Pose {
        let at_rest = Pose { scale: Vec2::splat(1.0), lift: 0.0, mood: Mood::Awake, tint: Color32::WHITE };
        let hop = if self.reach > 0.0 { (glide * PI).sin() } else { 0.0 };
        let hopping = Pose { scale: vec2(1.0 - 0.06 * hop, 1.0 + 0.08 * hop), lift: 0.13 * hop, ..at_rest };
        match self.action {
            Some(StepAction::Grow | StepAction::Born | StepAction::Emit | StepAction::Bounce) => {
                let squash = ((glide * 2.5).min(1.0) * PI).sin();
                let mood = if squash > 0.3 { Mood::Happy } else { Mood::Awake };
                Pose { scale: vec2(1.0 + 0.32 * squash, 1.0 - 0.24 * squash), mood, ..hopping }
            }
            Some(StepAction::Arrive) => {
                Pose { scale: Vec2::splat(1.0 - glide), lift: 0.3 * glide, mood: Mood::Happy, ..at_rest }
            }
            Some(StepAction::Wilt) => Pose {
                scale: vec2(1.0, 0.9 - 0.55 * glide),
                lift: -0.2 * glide,
                mood: Mood::Sad,
                tint: Color32::WHITE.lerp_to_gamma(WILTED, 0.4 + 0.6 * glide).gamma_multiply(1.0 - glide * glide),
            },
            Some(StepAction::Lose | StepAction::Spoil) => Pose {
                scale: Vec2::splat(1.0 - 0.5 * glide),
                lift: -0.3 * glide * glide,
                mood: Mood::Sad,
                tint: Color32::WHITE.gamma_multiply(1.0 - glide),
            },
            _ => {
                // Each sprout has its own places to blink, so that a row does not blink as one.
                let cell = self.place.cell();
                let is_its_turn = self.id.wrapping_add(u32::from(cell.x) + u32::from(cell.y)) % 4 == 0;
                let blinks = is_its_turn && (0.3..0.7).contains(&glide);
                Pose { mood: if blinks { Mood::Blinking } else { Mood::Awake }, ..hopping }
            }
        }
    }
}

impl Canvas {
    /// Calls `each` with every sprout in view, its square, and how many sprouts it stands for. `glide` is the progress
    /// towards the next tick, from 0 to 1.
    fn for_each_visible_sprout(
        &self,
        layer: &SproutLayer,
        glide: f32,
        mut each: impl FnMut(&PaintedSprout, Rect, usize),
    ) {
        let visible = self.visible();
        for y in visible.min.y..=visible.max.y {
            let row = layer.rows(Cell::new(visible.min.x, y), Cell::new(visible.max.x, y));
            for group in row.chunk_by(|a, b| a.place.cell() == b.place.cell()) {
                let group = &group[..group.partition_point(|sprout| !sprout.is_gone())];
                let shown = if group.len() > MOST_FANNED || self.unit < FAR { group.len().min(1) } else { group.len() };
                for (index, sprout) in group[..shown].iter().enumerate() {
                    let along = if sprout.has_ended() { sprout.reach } else { sprout.reach * glide };
                    let mut centre =
                        self.centre(sprout.place.cell()) + direction(sprout.place.heading()) * along * self.unit;
                    let mut size = if self.unit < FAR { 0.9 } else { SIZE };
                    if sprout.is_in_pouch {
                        // A golem's sprouts lie at its feet, so that they do not hide it.
                        centre += vec2(0.24 * index as f32 - 0.24, 0.36) * self.unit;
                        size = 0.3;
                    } else if shown > 1 {
                        centre += Vec2::angled(TAU * index as f32 / shown as f32 - 0.75 * PI) * 0.19 * self.unit;
                        size = 0.5;
                    }
                    each(sprout, Rect::from_center_size(centre, Vec2::splat(size * self.unit)), group.len() / shown);
                }
            }
        }
    }

    /// The sprout under a point.
    pub fn sprout_at(&self, layer: &SproutLayer, glide: f32, at: Pos2) -> Option<SproutId> {
        let mut nearest = (self.unit * 0.4, None);
        self.for_each_visible_sprout(layer, glide, |sprout, rect, _| {
            if rect.center().distance(at) < nearest.0 {
                nearest = (rect.center().distance(at), Some(sprout.id));
            }
        });
        nearest.1
    }

    pub(super) fn sprouts(&self, layer: &SproutLayer, glide: f32, selected: Option<SproutId>) {
        if self.unit < FAR {
            let mut mesh = egui::Mesh::default();
            self.for_each_visible_sprout(layer, glide, |sprout, rect, _| {
                mesh.add_colored_rect(rect, theme::sprout(sprout.place.value().color()))
            });
            self.painter.add(mesh);
        } else {
            self.sprouts_from_near(layer, glide);
        }
        let selected = selected.and_then(|id| layer.sprouts.iter().find(|sprout| sprout.id == id));
        if let Some(selected) = selected {
            let mut centre = self.centre(selected.place.cell());
            if self.unit >= FAR {
                self.for_each_visible_sprout(layer, glide, |sprout, rect, _| {
                    if sprout.id == selected.id {
                        centre = rect.center();
                    }
                });
            }
            self.painter.circle_stroke(centre, (self.unit * 0.38).max(7.0), Stroke::new(2.5, TRAIL));
        }
    }

    fn sprouts_from_near(&self, layer: &SproutLayer, glide: f32) {
        let [mut shadows, mut batch] = [(); 2].map(|()| SpriteBatch::new(self.unit * SIZE));
        let mut marked = Vec::new();
        self.for_each_visible_sprout(layer, glide, |sprout, rect, stack_size| {
            let Pose { scale, lift, mood, tint } = sprout.pose(glide);
            if self.unit >= LEGIBLE && !sprout.has_ended() {
                shadows.add(Sprite::Shadow, rect, Side::Right, Color32::WHITE);
            }
            // The leaves take up the top of the picture, so it is raised to put the body on the vine.
            let rect = rect.scale_from_center2(scale).translate(vec2(0.0, -(lift + 0.05) * self.unit));
            let value = sprout.place.value();
            let mood = if self.unit >= LEGIBLE { mood } else { Mood::Awake };
            batch.add(Sprite::Sprout(Some(value.shape()), Some(value.color()), mood), rect, Side::Right, tint);
            let is_plain = matches!(sprout.action, None | Some(StepAction::Pass | StepAction::Wait));
            if self.unit >= LEGIBLE && (stack_size > 1 || sprout.place.value().count() > 0 || !is_plain) {
                marked.push((*sprout, rect, stack_size));
            }
        });
        shadows.paint(&self.painter);
        batch.paint(&self.painter);
        for (sprout, rect, stack_size) in marked {
            self.mark(&sprout, rect, stack_size, glide);
        }
    }

    fn mark(&self, sprout: &PaintedSprout, rect: Rect, stack_size: usize, glide: f32) {
        let value = sprout.place.value();
        match sprout.action {
            Some(StepAction::Lose | StepAction::Spoil) => {
                let cross =
                    Rect::from_center_size(rect.shrink(self.unit * 0.08).right_top(), Vec2::splat(self.unit * 0.26));
                paint(&self.painter, Sprite::Icon(Icon::FAILED), cross, Side::Right, Color32::WHITE);
                self.ripple(rect.center(), FAULT, glide);
            }
            Some(StepAction::Grow | StepAction::Born | StepAction::Arrive | StepAction::Bounce) => {
                self.ripple(self.centre(sprout.place.cell()), theme::sprout(value.color()), glide);
            }
            _ => {}
        }
        if stack_size > 1 {
            self.pill(rect.left_top(), &[Glyph::Text(format!("×{stack_size}"))], CHALK);
        } else if value.count() > 0 && !sprout.has_ended() {
            self.pill(rect.shrink(self.unit * 0.08).right_top(), &[Glyph::Text(format!("#{}", value.count()))], CHALK);
        }
    }

    fn ripple(&self, centre: Pos2, color: Color32, glide: f32) {
        if glide > 0.0 {
            let stroke = Stroke::new(self.unit * 0.04, color.gamma_multiply(1.0 - glide));
            self.painter.circle_stroke(centre, self.unit * (0.3 + 0.3 * glide), stroke);
        }
    }
}
