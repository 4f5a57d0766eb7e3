//! Draws egui's shapes on the CPU, for pictures made with no display.

use std::sync::Arc;

use egui::{
    Color32, ColorImage, Context, ImageData, Pos2, Rect, TextureFilter, TextureId, TexturesDelta, Vec2,
    epaint::{ClippedShape, Primitive, Vertex},
};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

struct Texture {
    image: Arc<ColorImage>,
    filter: TextureFilter,
}

/// A software renderer, which keeps the textures of one egui context.
#[derive(Default)]
pub struct Raster(FxHashMap<TextureId, Texture>);

impl Raster {
    /// Applies a frame's texture changes. Call this for every frame, before [`Raster::draw`].
    pub fn update(&mut self, delta: &mut TexturesDelta) {
        for (id, change) in delta.set.drain().flat_map(|(id, changes)| changes.into_iter().map(move |it| (id, it))) {
            let ImageData::Color(image) = change.image;
            match (change.pos, self.0.get_mut(&id)) {
                (Some([x, y]), Some(old)) => {
                    let width = old.image.width();
                    let rows = Arc::make_mut(&mut old.image).pixels_mut().chunks_mut(width).skip(y);
                    for (row, new) in rows.zip(image.pixels().chunks(image.width().max(1))) {
                        row[x..][..new.len()].copy_from_slice(new);
                    }
                }
                _ => {
                    self.0.insert(id, Texture { image, filter: change.options.magnification });
                }
            }
        }
        for id in delta.free.drain() {
            self.0.remove(&id);
        }
    }

    /// Paints `shapes` over `image`, at one pixel a point.
    pub fn draw(&self, ctx: &Context, shapes: Vec<ClippedShape>, image: &mut ColorImage) {
        let parts = ctx.tessellate(shapes, 1.0);
        let width = image.width().max(1);
        image.pixels_mut().par_chunks_mut(BAND * width).enumerate().for_each(|(index, pixels)| {
            let size = Vec2::new(width as f32, (pixels.len() / width) as f32);
            let mut band = PixelBand { rect: Rect::from_min_size(Pos2::new(0.0, (index * BAND) as f32), size), pixels };
            for part in &parts {
                let Primitive::Mesh(mesh) = &part.primitive else { continue };
                let Some(texture) = self.0.get(&mesh.texture_id) else { continue };
                for corners in mesh.triangles() {
                    band.triangle(
                        part.clip_rect.intersect(band.rect),
                        corners.map(|index| &mesh.vertices[index as usize]),
                        texture,
                    );
                }
            }
        });
    }
}

/// The number of pixel rows that one thread paints at a time.
const BAND: usize = 128;

struct PixelBand<'a> {
    rect: Rect,
    pixels: &'a mut [Color32],
}

/// Returns the pixels whose centres lie in `start..end`.
fn covered(start: f32, end: f32) -> std::ops::Range<usize> {
    (start - 0.5).ceil().max(0.0) as usize..(end - 0.5).ceil().max(0.0) as usize
}

/// A premultiplied colour with 16 bits for each channel, so that one multiplication scales all four.
#[derive(Clone, Copy, PartialEq)]
struct WideColor(u64);

impl WideColor {
    const CHANNELS: u64 = 0x00ff_00ff_00ff_00ff;

    fn of(color: Color32) -> WideColor {
        let packed = u64::from(u32::from_le_bytes(color.to_array()));
        WideColor((packed | packed << 24) & WideColor::CHANNELS)
    }

    fn color(self) -> Color32 {
        let [red, green, blue, alpha] = ((self.0 | self.0 >> 24) as u32).to_le_bytes();
        Color32::from_rgba_premultiplied(red, green, blue, alpha)
    }

    /// Blends two colours, taking `share` 256ths from `other`.
    fn mix(self, other: WideColor, share: u64) -> WideColor {
        WideColor((self.0 * (256 - share) + other.0 * share) >> 8 & WideColor::CHANNELS)
    }
}

fn over(source: Color32, under: Color32) -> Color32 {
    match source.a() {
        u8::MAX => source,
        alpha => {
            let left = WideColor::of(under).mix(WideColor(0), u64::from(alpha)).color();
            let [red, green, blue] = [0, 1, 2].map(|channel| source[channel].saturating_add(left[channel]));
            Color32::from_rgb(red, green, blue)
        }
    }
}

fn tinted(texel: Color32, tint: Color32) -> Color32 {
    let [red, green, blue, alpha] =
        [0, 1, 2, 3].map(|channel| ((u16::from(texel[channel]) * (u16::from(tint[channel]) + 1)) >> 8) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

impl PixelBand<'_> {
    fn triangle(&mut self, clip: Rect, mut corners: [&Vertex; 3], texture: &Texture) {
        if corners.iter().all(|corner| corner.pos.y < clip.top())
            || corners.iter().all(|corner| corner.pos.y > clip.bottom())
        {
            return;
        }
        // Sorting the corners makes two triangles compute their shared edge alike, so that they leave no seam.
        corners.sort_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
        let [a, b, c] = corners;
        let (ab, ac) = (b.pos - a.pos, c.pos - a.pos);
        let area = ab.x * ac.y - ab.y * ac.x;
        let flat = (a.uv == b.uv && a.uv == c.uv).then(|| texture.sample(a.uv));
        let is_plain = a.color == b.color && a.color == c.color;
        // The shares of `b` and `c` in a point, and how they change from one pixel to the next.
        let shares = |at: Vec2| Vec2::new(at.x * ac.y - at.y * ac.x, ab.x * at.y - ab.y * at.x) / area;
        let step = shares(Vec2::X);
        for y in covered(a.pos.y.max(clip.top()), c.pos.y.min(clip.bottom())).filter(|_| area != 0.0) {
            let middle = y as f32 + 0.5;
            let cross = |from: Pos2, to: Pos2| from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y);
            let long = cross(a.pos, c.pos);
            let short = if middle < b.pos.y { cross(a.pos, b.pos) } else { cross(b.pos, c.pos) };
            let span = covered(long.min(short).max(clip.left()), long.max(short).min(clip.right()));
            let mut share = shares(Pos2::new(span.start as f32 + 0.5, middle) - a.pos);
            let row = &mut self.pixels[(y - self.rect.top() as usize) * self.rect.width() as usize..];
            for pixel in row.get_mut(span).unwrap_or_default() {
                let texel =
                    flat.unwrap_or_else(|| texture.sample(a.uv + (b.uv - a.uv) * share.x + (c.uv - a.uv) * share.y));
                if texel != Color32::TRANSPARENT {
                    *pixel = over(tinted(texel, if is_plain { a.color } else { blended(corners, share) }), *pixel);
                }
                share += step;
            }
        }
    }
}

fn blended([a, b, c]: [&Vertex; 3], share: Vec2) -> Color32 {
    let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| {
        let [a, b, c] = [a, b, c].map(|corner| f32::from(corner.color[channel]));
        (a + (b - a) * share.x + (c - a) * share.y + 0.5) as u8
    });
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}

impl Texture {
    #[inline(always)]
    fn sample(&self, uv: Pos2) -> Color32 {
        let width = self.image.width();
        let height = self.image.height();
        let pixels = self.image.pixels();
        let texel = |x: usize, y: usize| pixels[y.min(height - 1) * width + x.min(width - 1)];
        // The position is measured in 256ths of a texel.
        let (x, y) = ((uv.x * (width << 8) as f32) as u32 as usize, (uv.y * (height << 8) as f32) as u32 as usize);
        if self.filter == TextureFilter::Nearest {
            return texel(x >> 8, y >> 8);
        }
        let (x, y) = (x.saturating_sub(127), y.saturating_sub(127));
        let row = |y: usize| WideColor::of(texel(x >> 8, y)).mix(WideColor::of(texel((x >> 8) + 1, y)), x as u64 & 255);
        row(y >> 8).mix(row((y >> 8) + 1), y as u64 & 255).color()
    }
}
