//! Where cells are on the screen.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, emath::GuiRounding, vec2};

use super::theme;
use crate::core::{
    cell::{Area, Cell, Size, column_name},
    side::Side,
};

const SMALLEST_CELL: f32 = 1.5;
const LARGEST_CELL: f32 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the grid, in cells, that is in the middle of the view.
    pub centre: Vec2,
    /// The side of a cell, in points.
    pub cell: f32,
}

impl Camera {
    /// Returns a camera that shows the whole grid, with room for its frame and rulers.
    pub fn fitting(size: Size, view: Rect) -> Camera {
        let cells = vec2(size.width().into(), size.height().into());
        let cell = ((view.size() - vec2(84.0, 68.0)) / cells).min_elem().clamp(SMALLEST_CELL, 136.0);
        let cell = if cell > 8.0 { cell.floor() } else { cell };
        Camera { centre: cells / 2.0 - vec2(4.0, 7.0) / cell, cell }
    }

    /// Zooms by `factor` about the point that is `from_middle` away from the middle of the view.
    pub fn zoomed(self, factor: f32, from_middle: Vec2) -> Camera {
        let cell = (self.cell * factor).clamp(SMALLEST_CELL, LARGEST_CELL);
        Camera { centre: self.centre + from_middle / self.cell - from_middle / cell, cell }
    }

    /// Pans by `by` points, but keeps some of the grid in view.
    pub fn panned(self, by: Vec2, size: Size) -> Camera {
        let centre = (self.centre - by / self.cell).clamp(Vec2::ZERO, vec2(size.width().into(), size.height().into()));
        Camera { centre, ..self }
    }
}

pub fn direction(side: Side) -> Vec2 {
    vec2(side.offset().0 as f32, side.offset().1 as f32)
}

/// A painter, with a grid of `size` laid on it.
pub struct Canvas {
    pub painter: Painter,
    pub size: Size,
    /// The side of a cell, in points.
    pub unit: f32,
    origin: Pos2,
    pixels_per_point: f32,
}

impl Canvas {
    /// Puts the camera's centre in the middle of the painter's clip rectangle.
    pub fn new(painter: Painter, size: Size, camera: Camera) -> Canvas {
        let middle = painter.clip_rect().center();
        Canvas::around(painter, middle, size, camera)
    }

    /// Puts the camera's centre at `middle`.
    pub fn around(painter: Painter, middle: Pos2, size: Size, camera: Camera) -> Canvas {
        let pixels_per_point = painter.pixels_per_point();
        let origin = (middle - camera.centre * camera.cell).round_to_pixels(pixels_per_point);
        Canvas { painter, size, unit: camera.cell, origin, pixels_per_point }
    }

    pub(super) fn corner(&self, x: f32, y: f32) -> Pos2 {
        self.origin + vec2(x, y) * self.unit
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.corner(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5)
    }

    /// The rectangle of a cell, rounded to whole pixels so that neighbours meet without a seam.
    pub fn rect(&self, cell: Cell) -> Rect {
        self.area_rect(Area::of(cell))
    }

    pub fn area_rect(&self, Area { min, max }: Area) -> Rect {
        let min = self.corner(min.x.into(), min.y.into());
        let max = self.corner(f32::from(max.x) + 1.0, f32::from(max.y) + 1.0);
        Rect::from_min_max(min, max).round_to_pixels(self.pixels_per_point)
    }

    /// The column and row at a point, on the grid or off it.
    pub fn column_and_row(&self, at: Pos2) -> (i32, i32) {
        let cells = ((at - self.origin) / self.unit).floor();
        (cells.x as i32, cells.y as i32)
    }

    pub fn cell_at(&self, at: Pos2) -> Option<Cell> {
        let (x, y) = self.column_and_row(at);
        Cell::at(x, y).filter(|cell| self.size.contains(*cell))
    }

    pub fn nearest_cell(&self, at: Pos2) -> Cell {
        let (x, y) = self.column_and_row(at);
        self.size.nearest(x, y)
    }

    /// The cells in view, and one more all round for what overhangs.
    pub fn visible(&self) -> Area {
        let view = self.painter.clip_rect().expand(self.unit * 0.6);
        Area::between(self.nearest_cell(view.min), self.nearest_cell(view.max))
    }

    pub fn outline(&self, area: Area, color: Color32, fill: f32) {
        let rect = self.area_rect(area);
        let radius = (self.unit * 0.09).min(10.0);
        self.painter.rect(rect, radius, color.gamma_multiply(fill), Stroke::new(2.0, color), StrokeKind::Middle);
    }

    /// Paints the column letters and row numbers. They stay at the edge of the view when the grid reaches past it.
    pub fn rulers(&self, marked: Option<Cell>) {
        let theme = theme::of(self.painter.ctx());
        let board = self.area_rect(self.size.area());
        let view = self.painter.clip_rect();
        let visible = self.visible();
        let top = (board.top() - 22.0).max(view.top() + 10.0);
        let left = (board.left() - 26.0).max(view.left() + 15.0);
        let backing = theme.backdrop.gamma_multiply(0.9);
        if board.top() < view.top() + 20.0 {
            self.painter.rect_filled(view.with_max_y(view.top() + 20.0), 0.0, backing);
        }
        if board.left() < view.left() + 30.0 {
            self.painter.rect_filled(view.with_max_x(view.left() + 30.0), 0.0, backing);
        }
        let every = ((26.0 / self.unit).ceil() as u32).next_power_of_two();
        let label = |at: Pos2, text: String, is_marked: bool| {
            let color = if is_marked { theme.accent } else { theme.muted };
            self.painter.text(at, Align2::CENTER_CENTER, text, theme::regular(11.5), color);
        };
        for x in (visible.min.x..=visible.max.x).filter(|x| u32::from(*x) % every == 0) {
            let at = Pos2::new(self.centre(Cell::new(x, 0)).x, top);
            label(at, column_name(x), marked.is_some_and(|cell| cell.x == x));
        }
        for y in (visible.min.y..=visible.max.y).filter(|y| u32::from(*y) % every == 0) {
            let at = Pos2::new(left, self.centre(Cell::new(0, y)).y);
            label(at, (u32::from(y) + 1).to_string(), marked.is_some_and(|cell| cell.y == y));
        }
    }
}
