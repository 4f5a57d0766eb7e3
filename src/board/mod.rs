//! The board painter: a garden and a moment become shapes. It knows no `Ui` and no app state.

mod art;
mod badges;
mod canvas;
mod encode;
pub mod film;
mod garden;
mod glyphs;
mod overlays;
mod raster;
mod sprites;
mod sprouts;
pub mod theme;
mod vignette;

pub use art::{Icon, Sprite, plot_icon};
pub use canvas::{Camera, Canvas};
pub use encode::png;
pub use garden::{Dressing, Ground};
pub use glyphs::Glyph;
pub use raster::Raster;
pub use sprites::{paint, rasterise};
pub use sprouts::Crowd;
pub use vignette::Vignette;
