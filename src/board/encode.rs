//! Encodes pictures as PNG and GIF.

use egui::{Color32, ColorImage};
use itertools::Itertools;
use rayon::prelude::*;

/// A PNG with more pixels than this is compressed for speed rather than for size.
const LARGE: usize = 4_000_000;
/// The number of GIF frames that are compressed in parallel.
const BATCH: usize = 8;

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

    // The palette is learnt from some of the changed pixels, and leaves one entry for those that show through.
    let samples = changed.iter().step_by((changed.len() / 4000) | 1).flat_map(|(.., color)| color.to_array());
    let quantizer = color_quant::NeuQuant::new(1, 255, &samples.collect_vec());
    let mut known = rustc_hash::FxHashMap::default();
    let across = right - left + 1;
    let mut pixels = vec![u8::MAX; across * (bottom - top + 1)];
    for (x, y, color) in changed {
        pixels[(y - top) * across + x - left] =
            *known.entry(color).or_insert_with(|| quantizer.index_of(&color.to_array()) as u8);
    }
    let palette = [quantizer.color_map_rgb(), vec![0; 3]].concat();
    let frame =
        gif::Frame::from_palette_pixels(across as u16, (bottom - top + 1) as u16, pixels, palette, Some(u8::MAX));
    let mut frame =
        gif::Frame { left: left as u16, top: top as u16, delay, dispose: gif::DisposalMethod::Keep, ..frame };
    frame.make_lzw_pre_encoded();
    frame
}
