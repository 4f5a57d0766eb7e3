//! Draws egui's shapes on the CPU, for pictures made with no display.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, ImageData, Pos2, Rect, TextureFilter, TextureId, TexturesDelta, Vec2,
    epaint::{ClippedShape, Primitive, Vertex},
};
use rustc_hash::FxHashMap;

struct Texture {
    image: Arc<ColorImage>,
    filter: TextureFilter,
}

/// Keeps the textures of one egui context.
#[derive(Default)]
pub struct Raster(FxHashMap<TextureId, Texture>);

impl Raster {
    /// To be given every frame's changes.
    pub fn update(&mut self, delta: &mut TexturesDelta) {
        for (id, change) in delta.set.drain().flat_map(|(id, changes)| changes.into_iter().map(move |it| (id, it))) {
            let ImageData::Color(image) = change.image;
            match (change.pos, self.0.get_mut(&id)) {
                (Some([x, y]), Some(old)) => {
                    let width = old.image.width();
                    let rows = Arc::make_mut(&mut old.image).pixels_mut().chunks_mut(width).skip(y);
                    rows.zip(image.pixels().chunks(image.width().max(1)))
                        .for_each(|(row, new)| row[x..][..new.len()].copy_from_slice(new));
                }
                _ => _ = self.0.insert(id, Texture { image, filter: change.options.magnification }),
            }
        }
        delta.free.drain().for_each(|id| _ = self.0.remove(&id));
    }

    /// Paints `shapes` over `image`, at one pixel a point.
    pub fn draw(&self, ctx: &Context, shapes: Vec<ClippedShape>, image: &mut ColorImage) {
        let whole = Rect::from_min_size(Pos2::ZERO, Vec2::new(image.width() as f32, image.height() as f32));
        for part in ctx.tessellate(shapes, 1.0) {
            let Primitive::Mesh(mesh) = part.primitive else { continue };
            let Some(texture) = self.0.get(&mesh.texture_id) else { continue };
            for corners in mesh.triangles() {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                triangle(image, part.clip_rect.intersect(whole), corners, texture);
            }
        }
    }
}

/// Pixels whose centres lie in `start..end`.
fn covered(start: f32, end: f32) -> std::ops::Range<usize> {
    (start - 0.5).ceil().max(0.0) as usize..(end - 0.5).ceil().max(0.0) as usize
}

fn triangle(image: &mut ColorImage, clip: Rect, mut corners: [Vertex; 3], texture: &Texture) {
    // From the top down, so that two triangles work out the edge that they share alike and leave no seam.
    corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
    let ([a, b, c], width) = (corners, image.width());
    let (ab, ac) = (b.pos - a.pos, c.pos - a.pos);
    let area = ab.x * ac.y - ab.y * ac.x;
    let colors = corners.map(|corner| corner.color.to_array().map(f32::from));
    let is_flat = a.uv == b.uv && a.uv == c.uv;
    let flat = texture.sample(a.uv);
    for y in covered(a.pos.y.max(clip.top()), c.pos.y.min(clip.bottom())).filter(|_| area != 0.0) {
        let middle = y as f32 + 0.5;
        let cross = |from: Pos2, to: Pos2| from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y);
        let (long, short) =
            (cross(a.pos, c.pos), if middle < b.pos.y { cross(a.pos, b.pos) } else { cross(b.pos, c.pos) });
        for x in covered(long.min(short).max(clip.left()), long.max(short).min(clip.right())) {
            let at = Pos2::new(x as f32 + 0.5, middle) - a.pos;
            let (v, w) = ((at.x * ac.y - at.y * ac.x) / area, (ab.x * at.y - ab.y * at.x) / area);
            let texel = if is_flat { flat } else { texture.sample(a.uv + (b.uv - a.uv) * v + (c.uv - a.uv) * w) };
            let tint = |n: usize| colors[0][n] + (colors[1][n] - colors[0][n]) * v + (colors[2][n] - colors[0][n]) * w;
            let source: [f32; 4] = std::array::from_fn(|n| texel[n] * tint(n) / 255.0);
            let pixel = &mut image.pixels_mut()[y * width + x];
            let [red, green, blue] =
                std::array::from_fn(|n| (source[n] + f32::from(pixel[n]) * (1.0 - source[3] / 255.0) + 0.5) as u8);
            *pixel = Color32::from_rgb(red, green, blue);
        }
    }
}

impl Texture {
    fn sample(&self, uv: Pos2) -> [f32; 4] {
        let (width, height) = (self.image.width(), self.image.height());
        let texel = |x: f32, y: f32| {
            self.image.pixels()[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)]
                .to_array()
                .map(f32::from)
        };
        let (x, y) = (uv.x * width as f32, uv.y * height as f32);
        if self.filter == TextureFilter::Nearest {
            return texel(x, y);
        }
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let mix = |a: [f32; 4], b: [f32; 4], share: f32| std::array::from_fn(|n| a[n] + (b[n] - a[n]) * share);
        let (across, down) = (x - x as usize as f32, y - y as usize as f32);
        mix(mix(texel(x, y), texel(x + 1.0, y), across), mix(texel(x, y + 1.0), texel(x + 1.0, y + 1.0), across), down)
    }
}
