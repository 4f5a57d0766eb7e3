//! Sprites as textures of about the size that they are shown at, and as batches of quads.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Rect, SizeHint, TextureHandle, TextureId, TextureOptions,
    epaint::Vertex, mutex::Mutex, pos2,
};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Sprite;
use crate::core::side::Side;

/// Past this many textures, those that were not used of late are dropped.
const MOST_TEXTURES: usize = 800;

/// A texture, and the number of the egui pass that last used it.
type CachedTexture = (TextureHandle, u64);

/// The texture cache, keyed by sprite and size in pixels.
#[derive(Clone, Default)]
struct Textures(Arc<Mutex<FxHashMap<(Sprite, u32), CachedTexture>>>);

pub fn rasterise(sprite: Sprite, pixels: u32) -> ColorImage {
    let image = egui_extras::image::load_svg_bytes_with_size(
        sprite.svg(pixels).as_bytes(),
        SizeHint::Width(pixels),
        &Default::default(),
    );
    debug_assert!(image.is_ok(), "{sprite:?}: {image:?}");
    image.unwrap_or_else(|_| ColorImage::filled([1, 1], Color32::TRANSPARENT))
}

fn texture(ctx: &Context, sprite: Sprite, points: f32) -> TextureId {
    // Sizes go up in steps of a third of an octave, so that zooming reuses textures and never stretches one.
    let pixels =
        (((points * ctx.pixels_per_point()).clamp(4.0, 1000.0).log2() * 3.0).ceil() / 3.0).exp2().ceil() as u32;
    let textures = ctx.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::NULL).clone());
    let pass = ctx.cumulative_pass_nr();
    let mut textures = textures.0.lock();
    if textures.len() > MOST_TEXTURES {
        textures.retain(|_, (_, used)| *used + 1 >= pass);
    }
    let load = || (ctx.load_texture("sprite", rasterise(sprite, pixels), TextureOptions::LINEAR), pass);
    let (handle, used) = textures.entry((sprite, pixels)).or_insert_with(load);
    *used = pass;
    handle.id()
}

fn add_quad(mesh: &mut Mesh, rect: Rect, facing: Side, color: Color32) {
    const CORNERS: [egui::Pos2; 4] = [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)];
    let first = mesh.vertices.len() as u32;
    let places = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let vertex = |corner: usize| Vertex { pos: places[corner], uv: CORNERS[(corner + 4 - facing as usize) % 4], color };
    mesh.vertices.extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
    mesh.indices.extend_from_slice(&[0, 1, 2, 0, 2, 3].map(|corner| first + corner));
}

/// Paints a single sprite.
pub fn paint(painter: &Painter, sprite: Sprite, rect: Rect, facing: Side, tint: Color32) {
    let mut batch = SpriteBatch::new(rect.width());
    batch.add(sprite, rect, facing, tint);
    batch.paint(painter);
}

/// Collects sprites whose painting order does not matter, so that all copies of one sprite share a mesh.
pub(super) struct SpriteBatch {
    points: f32,
    meshes: IndexMap<Sprite, Mesh, FxBuildHasher>,
}

impl SpriteBatch {
    /// Starts a batch for sprites that are about `points` wide.
    pub fn new(points: f32) -> SpriteBatch {
        SpriteBatch { points, meshes: IndexMap::default() }
    }

    pub fn add(&mut self, sprite: Sprite, rect: Rect, facing: Side, tint: Color32) {
        add_quad(self.meshes.entry(sprite).or_default(), rect, facing, tint);
    }

    pub fn paint(self, painter: &Painter) {
        for (sprite, mesh) in self.meshes {
            painter.add(Mesh { texture_id: texture(painter.ctx(), sprite, self.points), ..mesh });
        }
    }
}
