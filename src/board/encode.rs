//! Encodes pictures as PNG and GIF.

use std::cmp::Reverse;

use egui::{Color32, ColorImage};
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

/// A PNG with more pixels than this is compressed for speed rather than for size.
const LARGE: usize = 4_000_000;
/// The number of GIF frames that are compressed in parallel.
const BATCH: usize = 8;
const EXACT_COLORS: usize = 127;
const LEARNT_COLORS: usize = 128;

pub fn png(image: &ColorImage) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width() as u32, image.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    if image.pixels().len() > LARGE {
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.as_raw())?;
    writer.finish().map(|()| bytes)
}

/// A looping GIF in which each frame holds only the pixels that changed.
pub(super) struct GifWriter {
    encoder: gif::Encoder<Vec<u8>>,
    /// The last frame written, then the frames still to write, each with its delay in hundredths of a second.
    frames: Vec<(ColorImage, u16)>,
}

impl GifWriter {
    pub fn new(like: &ColorImage) -> Result<GifWriter, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), like.width() as u16, like.height() as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(GifWriter {
            encoder,
            frames: vec![(ColorImage::filled([like.width(), like.height()], Color32::TRANSPARENT), 0)],
        })
    }

    pub fn add(&mut self, image: ColorImage, delay: u16) -> Result<(), gif::EncodingError> {
        self.frames.push((image, delay));
        if self.frames.len() > BATCH { self.write() } else { Ok(()) }
    }

    fn write(&mut self) -> Result<(), gif::EncodingError> {
        let packed: Vec<_> =
            self.frames.par_windows(2).map(|pair| difference_frame(&pair[0].0, &pair[1].0, pair[1].1)).collect();
        self.frames.drain(..packed.len());
        packed.iter().try_for_each(|frame| self.encoder.write_lzw_pre_encoded_frame(frame))
    }

    /// The number of bytes written so far.
    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn finish(mut self) -> Result<Vec<u8>, gif::EncodingError> {
        self.write()?;
        self.encoder.into_inner()
    }
}

/// A frame's palette, and the entry for each of its colours. The last entry is left for the pixels that show through.
///
/// The commonest colours are kept exactly, since a sprout's must never shift. The entries for the soft edges between them
/// are learnt from a sample.
fn palette_for(pixels: &[Color32]) -> (Vec<u8>, FxHashMap<Color32, u8>) {
    let mut counts = FxHashMap::<Color32, usize>::default();
    for (count, color) in pixels.iter().dedup_with_count() {
        *counts.entry(*color).or_default() += count;
    }
    let by_count = counts.into_iter().sorted_by_key(|(color, count)| (Reverse(*count), color.to_array()));
    let mut exact = by_count.map(|(color, _)| color).collect_vec();
    let edges = exact.split_off(exact.len().min(EXACT_COLORS));
    let samples = edges.iter().rev().step_by((edges.len() / 4000) | 1).flat_map(Color32::to_array);
    let quantizer = color_quant::NeuQuant::new(1, LEARNT_COLORS, &samples.collect_vec());
    let mut palette = quantizer.color_map_rgb();
    palette.extend(exact.iter().flat_map(|color| [color.r(), color.g(), color.b()]));
    palette.resize(3 * 256, 0);
    let learnt = edges.iter().map(|color| (*color, quantizer.index_of(&color.to_array()) as u8));
    let kept = exact.iter().enumerate().map(|(index, color)| (*color, (LEARNT_COLORS + index) as u8));
    (palette, learnt.chain(kept).collect())
}

/// Encodes a frame that holds only the pixels in which `new` differs from `old`.
fn difference_frame(old: &ColorImage, new: &ColorImage, delay: u16) -> gif::Frame<'static> {
    let width = new.width();
    let rows =
        old.pixels().chunks(width).zip(new.pixels().chunks(width)).enumerate().filter(|(_, (old, new))| old != new);
    let changed = rows.flat_map(|(y, (old, new))| {
        old.iter().zip(new).positions(|(old, new)| old != new).map(move |x| (x, y, new[x]))
    });
    let changed: Vec<(usize, usize, Color32)> = changed.collect();
    let (left, right) = changed.iter().map(|(x, ..)| *x).minmax().into_option().unwrap_or_default();
    let [top, bottom] = [changed.first(), changed.last()].map(|pixel| pixel.map_or(0, |(_, y, _)| *y));

    let (palette, entries) = palette_for(&changed.iter().map(|(.., color)| *color).collect_vec());
    let across = right - left + 1;
    let mut pixels = vec![u8::MAX; across * (bottom - top + 1)];
    for (x, y, color) in changed {
        pixels[(y - top) * across + x - left] = entries[&color];
    }
    let frame =
        gif::Frame::from_palette_pixels(across as u16, (bottom - top + 1) as u16, pixels, palette, Some(u8::MAX));
    let mut frame =
        gif::Frame { left: left as u16, top: top as u16, delay, dispose: gif::DisposalMethod::Keep, ..frame };
    frame.make_lzw_pre_encoded();
    frame
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_patch_keeps_its_colour_among_many_others() {
        let red = Color32::from_rgb(240, 90, 80);
        let soil =
            (0..200_000_u32).map(|index| Color32::from_rgb(100 + (index % 61) as u8, 60 + (index % 59) as u8, 40));
        let (palette, entries) = palette_for(&soil.chain([red; 300]).collect_vec());
        assert_eq!(palette[3 * usize::from(entries[&red])..][..3], [240, 90, 80]);
    }
}
