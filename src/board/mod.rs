//! The board painter: a garden and a moment become shapes. It knows no `Ui` and no app state.

mod art;
mod badges;
mod canvas;
mod encode;
pub mod film;
mod garden;
mod glyphs;
mod mini_garden;
mod overlays;
mod raster;
mod scene;
mod sprites;
mod sprouts;
pub mod theme;

pub use art::{Icon, Sprite, plot_icon};
pub use canvas::{Camera, Canvas};
pub use encode::png;
pub use garden::{BadgeContext, PaintedGrid};
pub use glyphs::Glyph;
pub use mini_garden::MiniGarden;
pub use raster::Raster;
pub use scene::{Scene, TrailStep};
pub use sprites::{paint, rasterise};
pub use sprouts::SproutLayer;
