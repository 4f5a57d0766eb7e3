//! The sprouts of one moment, gliding towards the next.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Rect, Stroke, Vec2, vec2};

use super::{
    Canvas, Glyph, Icon, Sprite,
    badges::LEGIBLE,
    canvas::direction,
    garden::FAR,
    paint,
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

/// More on one cell than this show as one, with their number.
const MOST_FANNED: usize = 4;

#[derive(Clone, Copy, Debug)]
struct PaintedSprout {
    id: SproutId,
    place: Place,
    /// What this tick did to it, if anything.
    action: Option<StepAction>,
    /// How far it goes by the next tick, in cells: half if it will fall off.
    reach: f32,
}

/// A moment made ready to paint: the living and those that ended in this tick, by cell.
#[derive(Clone, Debug, Default)]
pub struct SproutLayer(Vec<PaintedSprout>);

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
            }
        });
        let ended = moment.did.steps.iter().filter(|step| step.action.is_end());
        let ended = ended.map(|step| PaintedSprout {
            id: step.sprout,
            place: step.place,
            action: Some(step.action),
            reach: 0.0,
        });
        let mut figures: Vec<PaintedSprout> = living.chain(ended).collect();
        let fell = |figure: &PaintedSprout| {
            moment
                .did
                .mishaps
                .binary_search_by_key(&figure.id, |mishap| mishap.at.sprout)
                .is_ok_and(|index| moment.did.mishaps[index].kind == crate::core::sim::MishapKind::Fell)
        };
        figures
            .iter_mut()
            .filter(|figure| figure.action == Some(StepAction::Lose) && fell(figure))
            .for_each(|figure| figure.reach = 0.5);
        figures.sort_unstable_by_key(|figure| (figure.place.cell(), figure.is_gone(), figure.id));
        SproutLayer(figures)
    }

    /// The sprouts on a cell, the living first.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = SproutId> {
        self.rows(cell, cell).iter().map(|figure| figure.id)
    }

    pub fn cell_of(&self, sprout: SproutId) -> Option<Cell> {
        self.0.iter().find(|figure| figure.id == sprout).map(|figure| figure.place.cell())
    }

    /// From `first` to `last` in reading order.
    fn rows(&self, first: Cell, last: Cell) -> &[PaintedSprout] {
        let rest = &self.0[self.0.partition_point(|figure| figure.place.cell() < first)..];
        &rest[..rest.partition_point(|figure| figure.place.cell() <= last)]
    }
}

impl PaintedSprout {
    /// It has become others, which stand in its place.
    fn is_gone(&self) -> bool {
        matches!(self.action, Some(StepAction::Split | StepAction::Graft))
    }

    fn has_ended(&self) -> bool {
        self.action.is_some_and(StepAction::is_end)
    }
}

impl Canvas {
    /// Calls `each` with every sprout in view, its square, and how many it stands for. `glide` is the way to the next
    /// tick, from 0 to 1.
    fn figures(&self, layer: &SproutLayer, glide: f32, mut each: impl FnMut(&PaintedSprout, Rect, usize)) {
        let visible = self.visible();
        for y in visible.min.y..=visible.max.y {
            let row = layer.rows(Cell::new(visible.min.x, y), Cell::new(visible.max.x, y));
            for group in row.chunk_by(|a, b| a.place.cell() == b.place.cell()) {
                let group = &group[..group.partition_point(|figure| !figure.is_gone())];
                let shown = if group.len() > MOST_FANNED || self.unit < FAR { group.len().min(1) } else { group.len() };
                for (index, figure) in group[..shown].iter().enumerate() {
                    let along = if figure.has_ended() { figure.reach } else { figure.reach * glide };
                    let mut centre =
                        self.centre(figure.place.cell()) + direction(figure.place.heading()) * along * self.unit;
                    let mut size = if self.unit < FAR { 0.9 } else { 0.54 };
                    if shown > 1 {
                        centre += Vec2::angled(TAU * index as f32 / shown as f32 - 0.75 * PI) * 0.19 * self.unit;
                        size = 0.42;
                    }
                    each(figure, Rect::from_center_size(centre, Vec2::splat(size * self.unit)), group.len() / shown);
                }
            }
        }
    }

    /// The sprout under a point.
    pub fn sprout_at(&self, layer: &SproutLayer, glide: f32, at: Pos2) -> Option<SproutId> {
        let mut nearest = (self.unit * 0.4, None);
        self.figures(layer, glide, |figure, rect, _| {
            if rect.center().distance(at) < nearest.0 {
                nearest = (rect.center().distance(at), Some(figure.id));
            }
        });
        nearest.1
    }

    pub(super) fn sprouts(&self, layer: &SproutLayer, glide: f32, selected: Option<SproutId>) {
        if self.unit < FAR {
            let mut mesh = egui::Mesh::default();
            self.figures(layer, glide, |figure, rect, _| {
                mesh.add_colored_rect(rect, theme::sprout(figure.place.value().color()))
            });
            self.painter.add(mesh);
        } else {
            self.sprouts_from_near(layer, glide);
        }
        let selected = selected.and_then(|id| layer.0.iter().find(|figure| figure.id == id));
        if let Some(selected) = selected {
            let mut centre = self.centre(selected.place.cell());
            if self.unit >= FAR {
                self.figures(layer, glide, |figure, rect, _| {
                    centre = if figure.id == selected.id { rect.center() } else { centre }
                });
            }
            self.painter.circle_stroke(centre, (self.unit * 0.34).max(7.0), Stroke::new(2.5, TRAIL));
        }
    }

    fn sprouts_from_near(&self, layer: &SproutLayer, glide: f32) {
        let (mut batch, mut marked) = (SpriteBatch::new(self.unit * 0.6), Vec::new());
        // At rest on a tick, everything that the tick did is in plain sight. It plays out on the way to the next.
        let swell = (glide * 2.0 * PI).min(PI).sin();
        self.figures(layer, glide, |figure, rect, crowd| {
            let (scale, tint) = match figure.action {
                Some(StepAction::Grow | StepAction::Born | StepAction::Emit) => (1.0 + 0.28 * swell, Color32::WHITE),
                Some(StepAction::Arrive) => (1.0 - glide, Color32::WHITE),
                Some(StepAction::Wilt) => (0.9 - 0.6 * glide, WILTED.gamma_multiply(1.0 - glide)),
                Some(StepAction::Lose | StepAction::Spoil) => {
                    (1.0 - 0.5 * glide, Color32::WHITE.gamma_multiply(1.0 - glide))
                }
                _ => (1.0, Color32::WHITE),
            };
            let droop = if matches!(figure.action, Some(StepAction::Wilt | StepAction::Lose)) {
                glide * glide * 0.3
            } else {
                0.0
            };
            let rect = rect.scale_from_center(scale).translate(vec2(0.0, droop * self.unit));
            batch.add(Sprite::of(figure.place.value()), rect, Side::Right, tint);
            let is_plain = matches!(figure.action, None | Some(StepAction::Pass | StepAction::Wait));
            if self.unit >= LEGIBLE && (crowd > 1 || figure.place.value().count() > 0 || !is_plain) {
                marked.push((*figure, rect, crowd));
            }
        });
        batch.paint(&self.painter);
        for (figure, rect, crowd) in marked {
            self.mark(&figure, rect, crowd, glide);
        }
    }

    fn mark(&self, figure: &PaintedSprout, rect: Rect, crowd: usize, glide: f32) {
        let value = figure.place.value();
        match figure.action {
            Some(StepAction::Lose | StepAction::Spoil) => {
                let cross = Rect::from_center_size(rect.right_top(), Vec2::splat(self.unit * 0.26));
                paint(&self.painter, Sprite::Icon(Icon::FAILED), cross, Side::Right, Color32::WHITE);
                self.ripple(rect.center(), FAULT, glide);
            }
            Some(StepAction::Grow | StepAction::Born | StepAction::Arrive | StepAction::Bounce) => {
                self.ripple(self.centre(figure.place.cell()), theme::sprout(value.color()), glide);
            }
            _ => {}
        }
        if crowd > 1 {
            self.pill(rect.left_top(), &[Glyph::Text(format!("×{crowd}"))], CHALK);
        } else if value.count() > 0 && !figure.has_ended() {
            self.pill(rect.right_top(), &[Glyph::Text(format!("#{}", value.count()))], CHALK);
        }
    }

    fn ripple(&self, centre: Pos2, color: Color32, glide: f32) {
        if glide > 0.0 {
            let stroke = Stroke::new(self.unit * 0.04, color.gamma_multiply(1.0 - glide));
            self.painter.circle_stroke(centre, self.unit * (0.3 + 0.3 * glide), stroke);
        }
    }
}
