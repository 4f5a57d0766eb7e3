//! What is laid over a garden: a sprout's trail, traffic, and the values that pass each cell.

use egui::{Color32, Mesh, Rect, Vec2, vec2};

use super::{
    Canvas, Glyph, PaintedGrid, Sprite,
    badges::LEGIBLE,
    canvas::direction,
    theme::{CAUTION, CHALK, FAULT, HEAT},
};
use crate::{
    core::{
        cell::Cell,
        plot::{Alone, Habit},
        recording::RunStatistics,
        side::Side,
        sprout::Match,
    },
    tr,
};

impl Canvas {
    /// Lights up each step of a trail. Paint it before the vines, so that it shows as a glow around them.
    pub(super) fn trail(&self, painted: &PaintedGrid, ways: &[(Cell, Side)], color: Color32) {
        let visible = self.visible();
        let radius = (self.unit * 0.18).max(1.0);
        let mut mesh = Mesh::default();
        for (cell, heading) in ways.iter().copied().filter(|(cell, _)| visible.contains(*cell)) {
            let from = self.centre(cell);
            let reach = if painted.links.at(cell).broken.has(heading) { 0.4 } else { 1.0 };
            let line = Rect::from_two_pos(from, from + direction(heading) * reach * self.unit).expand(radius);
            if self.unit >= LEGIBLE {
                self.painter.rect_filled(line, radius, color);
            } else {
                mesh.add_colored_rect(line, color);
            }
        }
        self.painter.add(mesh);
    }

    /// Paints a heat map: the more steps sprouts take on a cell, the stronger its tint.
    pub(super) fn heat(&self, statistics: &RunStatistics) {
        let hottest = (statistics.busiest as f32).ln_1p().max(1.0);
        let mut mesh = Mesh::default();
        let cells = || self.visible().cells().filter_map(|cell| Some((cell, statistics.at(cell)?.steps)));
        for (cell, steps) in cells() {
            let share = (steps as f32).ln_1p() / hottest;
            mesh.add_colored_rect(self.rect(cell), HEAT.gamma_multiply(0.08 + 0.5 * share * share));
        }
        self.painter.add(mesh);
        if self.unit >= LEGIBLE {
            for (cell, steps) in cells() {
                self.pill(self.corner_of(cell), &[Glyph::Text(steps.to_string())], CHALK);
            }
        }
    }

    fn corner_of(&self, cell: Cell) -> egui::Pos2 {
        self.centre(cell) + vec2(-0.2, -0.37) * self.unit
    }

    /// Labels each cell with the values that pass it, and the tick at which the first arrives.
    pub(super) fn flow(&self, painted: &PaintedGrid, statistics: &RunStatistics) {
        if self.unit < LEGIBLE {
            return;
        }
        // Each label stays within its own cell, so that those of neighbours never overlap.
        let width = self.unit - 2.0;
        let most_values = (self.unit / 30.0) as usize;
        for (cell, plot) in painted.grid.plots_in(self.visible()) {
            let Some(traffic) = statistics.at(cell).filter(|_| plot.end().is_none()) else { continue };
            let values = traffic.values().take(most_values).map(|value| Glyph::Picture(Sprite::of(value)));
            let more = traffic.values().nth(most_values).map(|_| Glyph::Text("+".to_owned()));
            let (least, most) = traffic.counts;
            let range = Match { min_count: Some(least), max_count: Some(most), ..Match::ANY };
            let counts = if most > 0 { Glyph::of_match(range) } else { Vec::new() };
            let tick = Glyph::Text(tr!("overlay-tick", tick = traffic.first_tick));
            let first_line = self.rect(cell).center_top() + vec2(0.0, self.glyph_height() * 0.7);
            self.pill_within(
                width,
                first_line,
                &[tick].into_iter().chain(values).chain(more).collect::<Vec<_>>(),
                CHALK,
            );
            if !counts.is_empty() {
                self.pill_within(width, first_line + vec2(0.0, self.glyph_height() * 1.35), &counts, CHALK);
            }
            let late = statistics
                .lateness(cell, plot.ports().takes.iter())
                .filter(|_| matches!(plot.habit(), Habit::Joins { alone, .. } if alone != Alone::Waits));
            if let Some((side, ticks)) = late {
                self.pill(
                    self.centre(cell) + direction(side) * 0.62 * self.unit,
                    &[Glyph::Text(tr!("overlay-late", ticks = ticks))],
                    CAUTION,
                );
            }
        }
    }

    /// Marks a breakpoint with a dot, in the one corner that neither a sprout's count nor a plot's badge uses.
    pub(super) fn breakpoint(&self, cell: Cell) {
        let radius = (self.unit * 0.08).max(3.0);
        self.outline(crate::core::cell::Area::of(cell), FAULT.gamma_multiply(0.6), 0.0);
        self.painter.circle(self.centre(cell) + vec2(-0.4, 0.4) * self.unit, radius, FAULT, (1.5, super::theme::INK));
    }

    /// Rings the place where a run went wrong.
    pub fn mark_fault(&self, cell: Cell) {
        let (centre, radius) = (self.centre(cell), (self.unit * 0.54).max(9.0));
        let width = (self.unit * 0.06).clamp(2.0, 7.0);
        self.painter.circle_stroke(centre, radius - 1.5, (width + 3.0, CHALK));
        self.painter.circle_stroke(centre, radius, (width, super::theme::ALARM));
    }

    /// Paints a few words on a cell, such as the period of a loop.
    pub fn label(&self, cell: Cell, text: String) {
        self.pill(self.centre(cell) - Vec2::Y * 0.45 * self.unit, &[Glyph::Text(text)], CAUTION);
    }
}
