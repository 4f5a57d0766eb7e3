//! The board painter: a garden and a moment become shapes. It knows no `Ui` and no app state.

mod animals;
mod art;
mod badges;
mod canvas;
mod encode;
mod ends;
mod faces;
pub mod film;
mod garden;
mod glyphs;
mod lawn;
mod mini_garden;
mod overlays;
mod raster;
mod reel;
mod scene;
mod season;
mod sprites;
mod sprouts;
pub mod theme;

pub use art::{Icon, Sprite, plot_icon};
pub use badges::paint_plot;
pub use canvas::{Camera, Canvas};
pub use encode::png;
pub use ends::{EndStates, LatestArrivals};
pub use faces::Mood;
pub use garden::{BadgeContext, PaintedGrid};
pub use glyphs::Glyph;
pub use lawn::{Bloom, Flowers, dice_at, paint_lawn};
pub use mini_garden::MiniGarden;
pub use raster::Raster;
pub use reel::Reel;
pub use scene::{Scene, TrailStep};
pub use sprites::{paint, rasterise};
pub use sprouts::SproutLayer;
