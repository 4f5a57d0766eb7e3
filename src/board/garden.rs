//! The soil, the vines and the tiles.

use std::sync::OnceLock;

use egui::{Color32, ColorImage, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use super::{
    Canvas, EndStates, Icon, Sprite,
    sprites::SpriteBatch,
    theme::{self, CAUTION, CHALK, INK, SOIL},
};
use crate::core::{
    cell::{Cell, Size},
    garden::Garden,
    grid::Grid,
    level::Case,
    links::{Joints, Links},
    plot::{Plot, Role},
    side::{Side, Sides},
};

/// Below this size of cell, a plot is one flat colour.
pub(super) const FAR: f32 = 11.0;
/// From this size of cell on, plots show arrows for their ways in and out.
const NEAR: f32 = 22.0;

const GHOSTLY: Color32 = Color32::from_rgba_premultiplied(158, 158, 158, 158);

/// A grid made ready to paint. Make one for each change of the grid, not for each frame.
pub struct PaintedGrid {
    pub grid: Grid,
    pub links: Links,
    /// The plots that are to look fixed.
    fixed: Option<Grid>,
    /// A texture with one pixel per cell, for the zoomed-out view.
    from_afar: OnceLock<TextureHandle>,
}

impl PaintedGrid {
    pub fn new(grid: Grid, fixed: Option<Grid>) -> PaintedGrid {
        PaintedGrid { links: Links::of(&grid), grid, fixed, from_afar: Default::default() }
    }

    pub fn is_fixed(&self, cell: Cell) -> bool {
        self.fixed.as_ref().is_some_and(|fixed| fixed.get(cell).is_some())
    }
}

/// What a garden's tiles show besides their own settings.
#[derive(Clone, Copy, Default)]
pub struct BadgeContext<'a> {
    /// The case whose feeds and orders are shown instead of the plots' own.
    pub case: Option<&'a Case>,
    /// The state of the springs and baskets, or `None` before the run.
    pub ends: Option<&'a EndStates>,
    /// Whether the garden comes with the program, so that the names in it have translations.
    pub is_built_in: bool,
    /// The whole garden, which is needed to flag rabbit holes that lead nowhere.
    pub garden: Option<&'a Garden>,
    /// Whether the grid is a sub-garden, where feeds and orders do not apply and are not shown.
    pub is_inside: bool,
}

fn soil(cell: Cell) -> (Sprite, Color32) {
    let pattern = cell.x.wrapping_mul(3).wrapping_add(cell.y.wrapping_mul(2)) % 5;
    (Sprite::Soil(pattern), SOIL[usize::from(cell.x ^ cell.y) % 2])
}

impl Canvas {
    /// Paints the bed: its wooden frame and its soil.
    pub(super) fn soil(&self, painted: &PaintedGrid) {
        let board = self.area_rect(self.size.area());
        let rim = (self.unit * 0.14).clamp(3.0, 15.0);
        let (frame, radius) = (board.expand(rim), rim * 1.4);
        let edge = Stroke::new((rim * 0.2).max(1.0), INK);
        self.painter.rect_filled(frame.translate(vec2(0.0, rim * 0.45)), radius, Color32::from_black_alpha(45));
        self.painter.rect(frame, radius, theme::FRAME_SHADE, edge, StrokeKind::Inside);
        self.painter.rect_filled(
            frame.shrink(edge.width).with_max_y(frame.bottom() - rim * 0.45),
            radius,
            theme::FRAME,
        );
        self.painter.rect_filled(board.expand(rim * 0.15), rim * 0.6, theme::FURROW);
        if self.unit < FAR {
            let make = || self.painter.ctx().load_texture("garden", from_afar(&painted.grid), TextureOptions::NEAREST);
            let texture = painted.from_afar.get_or_init(make);
            self.painter.image(texture.id(), board, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
            return;
        }
        self.spread_soil(self.visible().cells(), 1.0);
    }

    fn spread_soil(&self, cells: impl Iterator<Item = Cell>, opacity: f32) {
        let mut batch = SpriteBatch::new(self.unit);
        for cell in cells {
            let (sprite, color) = soil(cell);
            batch.add(sprite, self.rect(cell), Side::Right, color.gamma_multiply(opacity));
        }
        batch.paint(&self.painter);
    }

    pub(super) fn plots(&self, painted: &PaintedGrid) {
        if self.unit < FAR {
            return;
        }
        let plots = painted.grid.plots_in(self.visible());
        self.tiles(plots.map(|(cell, plot)| (cell, plot, painted.links.at(cell))), Color32::WHITE);
        // Nobody expects to move a rock, so it needs no stake.
        let fixed = painted.fixed.iter().flat_map(|fixed| fixed.plots_in(self.visible()));
        let size = Vec2::splat((self.unit * 0.3).max(7.0));
        let mut stakes = SpriteBatch::new(size.x);
        for (cell, _) in fixed.filter(|(_, plot)| !matches!(plot.role(), Role::Obstacle | Role::Heart)) {
            let rect = Rect::from_center_size(self.centre(cell) + vec2(-0.38, -0.27) * self.unit, size);
            stakes.add(Sprite::Icon(Icon::STAKE), rect, Side::Right, Color32::WHITE);
        }
        stakes.paint(&self.painter);
    }

    /// Fades plots that are about to go.
    pub fn veil(&self, cells: impl Iterator<Item = Cell>) {
        self.spread_soil(cells, 0.75);
    }

    /// Marks the ways out that a plot would have after a turn, and leaves the plot itself in plain sight.
    pub fn turn_hint(&self, cell: Cell, turned: &Plot) {
        for side in turned.ports().gives.iter() {
            super::paint(
                &self.painter,
                Sprite::Port { inwards: false },
                self.rect(cell),
                side,
                theme::CURSOR.gamma_multiply(0.75),
            );
        }
        self.outline(crate::core::cell::Area::of(cell), theme::CURSOR.gamma_multiply(0.3), 0.0);
    }

    /// Paints a faint preview of plots that are not placed yet.
    pub fn ghosts<'a>(&self, plots: impl Iterator<Item = (Cell, &'a Plot)>) {
        let visible = self.visible();
        let plots = plots.filter(|(cell, _)| visible.contains(*cell));
        if self.unit < FAR {
            let mut mesh = egui::Mesh::default();
            plots.for_each(|(cell, plot)| {
                mesh.add_colored_rect(self.rect(cell), theme::tile(plot.family()).gamma_multiply(0.7))
            });
            self.painter.add(mesh);
        } else {
            self.tiles(plots.map(|(cell, plot)| (cell, plot, Joints::default())), GHOSTLY);
        }
    }

    fn tiles<'a>(&self, plots: impl Iterator<Item = (Cell, &'a Plot, Joints)>, tint: Color32) {
        let [mut stems, mut tiles, mut ports] = [(); 3].map(|()| SpriteBatch::new(self.unit));
        for (cell, plot, joints) in plots {
            let rect = self.rect(cell);
            let sides = plot.ports();
            if let (Role::Path, Some(to)) = (plot.role(), sides.gives.iter().next()) {
                let enters = joints.enters.iter().map(|side| Side::nth(side as usize + 4 - to as usize)).collect();
                let leaf = cell.x.wrapping_mul(7).wrapping_add(cell.y.wrapping_mul(3)) % 4;
                stems.add(Sprite::Vine { enters, broken: joints.broken.has(to), leaf }, rect, to, tint);
                joints.broken.iter().for_each(|side| ports.add(Sprite::Port { inwards: false }, rect, side, CAUTION));
                continue;
            }
            let linked = joints.enters.iter().chain(joints.leaves.without(joints.broken).iter());
            linked.for_each(|side| stems.add(Sprite::Link, rect, side, tint));
            tiles.add(Sprite::tile(plot), rect, Side::Right, tint);
            if self.unit >= NEAR {
                let ways_out: Sides = sides.gives.iter().chain(joints.broken.iter()).collect();
                for side in ways_out.iter() {
                    let color = if joints.broken.has(side) { CAUTION } else { CHALK };
                    ports.add(Sprite::Port { inwards: false }, rect, side, color * tint);
                }
                for side in named_ways_in(plot).iter() {
                    let color = if joints.enters.has(side) { CHALK } else { CHALK.gamma_multiply(0.55) };
                    ports.add(Sprite::Port { inwards: true }, rect, side, color * tint);
                }
            }
        }
        for batch in [stems, tiles, ports] {
            batch.paint(&self.painter);
        }
    }
}

/// The ways in that get an arrow. A plot that takes seeds through all its other sides gets none.
fn named_ways_in(plot: &Plot) -> Sides {
    let ports = plot.ports();
    let takes_all_others = ports.takes == Sides::ALL.without(ports.gives) && ports.takes.iter().count() >= 3;
    if takes_all_others { Sides::NONE } else { ports.takes }
}

fn from_afar(grid: &Grid) -> ColorImage {
    let size: Size = grid.size();
    let mut pixels = vec![theme::FURROW; size.cells()];
    grid.plots().for_each(|(cell, plot)| pixels[size.index(cell)] = theme::tile(plot.family()));
    ColorImage::new([size.width().into(), size.height().into()], pixels)
}
