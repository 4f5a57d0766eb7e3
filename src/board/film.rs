//! A garden as a PNG and its run as a GIF, drawn by the board painter on the CPU.

use std::{ops::ControlFlow, sync::Arc};

use egui::{ColorImage, Context, LayerId, Pos2, RawInput, Rect, Vec2, vec2};

use super::{
    BadgeContext, Camera, Canvas, EndStates, LatestArrivals, PaintedGrid, Raster, Scene, SproutLayer,
    encode::{GifWriter, png},
    theme,
};
use crate::{
    core::{
        Tick,
        recording::Moment,
        season::SeasonState,
        sim::{Engine, NoObserver, Observer, Steps, Stop, Trial},
        slices::pause,
    },
    tr,
};

/// The side of a cell in pixels, where there is room.
const CELL: f32 = 96.0;
const MARGIN: f32 = 24.0;
const LONGEST_PNG_SIDE: f32 = 4096.0;
const LONGEST_GIF_SIDE: f32 = 1024.0;
const FRAMES_A_TICK: u32 = 6;
/// How long a GIF frame is shown, in hundredths of a second.
const FRAME_TIME: u16 = 5;
const LAST_FRAME_TIME: u16 = 120;
/// The most frames in a GIF. A long run gets fewer frames per tick, and is cut short if that is not enough.
const MOST_FRAMES: u32 = 300;
/// A GIF is cut short soon after it reaches this size, since a larger one would be hard to share.
const ENOUGH_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Gif,
}

impl PictureFormat {
    pub fn ending(self) -> &'static str {
        match self {
            PictureFormat::Png => "png",
            PictureFormat::Gif => "gif",
        }
    }
}

/// A request to draw one case of a garden as a PNG or a GIF.
pub struct PictureRequest {
    pub trial: Trial,
    pub case: usize,
    /// The season, if the trial is one of its waves.
    pub season: Option<SeasonState>,
    pub format: PictureFormat,
    /// The tick of a PNG, or the first of a GIF. A PNG without one has no sprouts.
    pub tick: Option<Tick>,
    /// Finds fonts for names in other scripts, as the window does.
    pub fallback_fonts: Option<Arc<dyn egui::FontProvider>>,
}

pub struct Picture {
    pub bytes: Vec<u8>,
    /// The side of a cell, if the garden had to be scaled down.
    pub scaled_to: Option<u32>,
    /// The last tick shown, if the run goes on after it.
    pub cut_at: Option<Tick>,
    /// The last tick of the run, if the one asked for comes after it.
    pub ended_at: Option<Tick>,
}

impl Picture {
    /// Returns sentences that say how the picture differs from the request.
    pub fn notes(&self) -> Vec<String> {
        let notes = [
            self.scaled_to.map(|pixels| tr!("picture-scaled", pixels = pixels)),
            self.cut_at.map(|tick| tr!("picture-cut", tick = tick)),
            self.ended_at.map(|tick| tr!("picture-ended", tick = tick)),
        ];
        notes.into_iter().flatten().collect()
    }
}

#[derive(Debug)]
pub enum RenderError {
    Stopped(Stop),
    Encoding(String),
}

impl From<Stop> for RenderError {
    fn from(stop: Stop) -> RenderError {
        RenderError::Stopped(stop)
    }
}

fn encoding(error: impl ToString) -> RenderError {
    RenderError::Encoding(error.to_string())
}

struct OffscreenPainter<'a> {
    request: &'a PictureRequest,
    ctx: Context,
    raster: Raster,
    painted: PaintedGrid,
    camera: Camera,
    size: Vec2,
    arrivals: LatestArrivals,
}

impl<'a> OffscreenPainter<'a> {
    fn new(request: &'a PictureRequest) -> OffscreenPainter<'a> {
        let ctx = Context::default();
        let grid = &request.trial.program.garden().grid;
        theme::install(&ctx);
        ctx.set_theme(egui::Theme::Dark);
        ctx.set_font_providers(request.fallback_fonts.iter().cloned().collect());
        let cells = vec2(grid.size().width().into(), grid.size().height().into());
        let longest = if request.format == PictureFormat::Png { LONGEST_PNG_SIDE } else { LONGEST_GIF_SIDE };
        let cell = ((longest - 2.0 * MARGIN) / cells.max_elem()).floor().min(CELL);
        let painted = match &request.season {
            Some(state) => PaintedGrid::new(state.grid.clone(), Some(state.season.fixed.grid.clone())),
            None => PaintedGrid::new(grid.clone(), request.trial.level.as_ref().map(|level| level.fixed.grid.clone())),
        };
        let camera = Camera { centre: cells / 2.0, cell };
        let size = cells * cell + Vec2::splat(2.0 * MARGIN);
        OffscreenPainter {
            request,
            ctx,
            raster: Raster::default(),
            painted,
            camera,
            size,
            arrivals: LatestArrivals::default(),
        }
    }

    fn paint(&mut self, mut image: ColorImage, paint: impl Fn(&Canvas, &PaintedGrid)) -> ColorImage {
        let view = Rect::from_min_size(Pos2::ZERO, self.size);
        let mut output = self.ctx.run_pass(RawInput { screen_rect: Some(view), ..RawInput::default() }, |ctx| {
            let painter = egui::Painter::new(ctx.clone(), LayerId::background(), view);
            paint(&Canvas::new(painter, self.painted.grid.size(), self.camera), &self.painted);
        });
        self.raster.update(&mut output.textures_delta);
        self.raster.draw(&self.ctx, output.shapes, &mut image);
        image
    }

    fn take_in_arrivals(&mut self, moment: &Moment) {
        for step in &moment.did.steps {
            self.arrivals.step(step.sprout, step.place, step.action);
        }
    }

    /// Paints everything that stays the same from frame to frame.
    fn backdrop(&mut self) -> ColorImage {
        let season = self.request.season.as_ref();
        self.paint(
            ColorImage::filled([self.size.x as usize, self.size.y as usize], theme::DARK.backdrop),
            |canvas, painted| canvas.paint_still_part(&Scene { season, ..Scene::of(painted) }),
        )
    }

    fn frame(&mut self, backdrop: ColorImage, moment: Option<&Moment>, glide: f32) -> ColorImage {
        let PictureRequest { trial, case, season, .. } = self.request;
        let layer = moment.map(|moment| SproutLayer::of(moment, &trial.program));
        let ends = moment.map(|moment| EndStates::of(moment, &trial.program, self.arrivals.clone()));
        let garden = Some(trial.program.garden());
        let badge_context =
            BadgeContext { case: trial.cases.get(*case), ends: ends.as_ref(), garden, ..BadgeContext::default() };
        self.paint(backdrop, |canvas, painted| {
            canvas.paint_moving_part(&Scene {
                sprouts: layer.as_ref(),
                season: season.as_ref(),
                glide,
                badges: Some(badge_context),
                ..Scene::of(painted)
            });
        })
    }
}

impl PictureRequest {
    /// Draws the picture with `engine`, which must belong to the request's trial. `progress` is called with the
    /// fraction done, and can return `Break` to cancel.
    pub async fn draw(
        &self,
        engine: &mut Engine,
        mut progress: impl FnMut(f32) -> ControlFlow<()>,
    ) -> Result<Picture, RenderError> {
        let mut offscreen = OffscreenPainter::new(self);
        let scaled_to = Some(offscreen.camera.cell as u32).filter(|cell| *cell < CELL as u32);
        let backdrop = offscreen.backdrop();
        let wanted = self.tick.or((self.format == PictureFormat::Gif).then_some(0));
        let first = match wanted {
            Some(tick) => Some(self.moment(engine, tick, &mut offscreen.arrivals).await?),
            None => None,
        };
        if let Some(first) = &first {
            offscreen.take_in_arrivals(first);
        }
        let ended_at = first.as_ref().map(Moment::tick).filter(|tick| Some(*tick) < wanted);
        let Some(mut moment) = first.clone().filter(|_| self.format == PictureFormat::Gif) else {
            let bytes = png(&offscreen.frame(backdrop, first.as_ref(), 0.0)).map_err(encoding)?;
            return Ok(Picture { bytes, scaled_to, cut_at: None, ended_at });
        };
        // A run that passes a limit is shown up to the tick before.
        let mut ahead = moment.run.clone();
        let start = moment.tick();
        let ran = engine
            .run_in_slices(&mut ahead, (start + MOST_FRAMES - 1).min(self.trial.tick_limit), &mut NoObserver)
            .await;
        let last = ahead.tick().saturating_sub(ran.is_err().into()).max(start);
        let frames = (MOST_FRAMES / (last - start + 1)).clamp(1, FRAMES_A_TICK);
        let mut gif = GifWriter::new(&backdrop).map_err(encoding)?;
        for tick in start..=last {
            let is_last_tick = tick == last || gif.bytes() > ENOUGH_BYTES;
            for frame in 0..frames {
                if progress(((tick - start) * frames + frame) as f32 / ((last - start + 1) * frames) as f32).is_break()
                {
                    return Err(Stop::Cancelled.into());
                }
                pause().await;
                let image = offscreen.frame(backdrop.clone(), Some(&moment), frame as f32 / frames as f32);
                let is_last = is_last_tick && frame + 1 == frames;
                gif.add(image, if is_last { LAST_FRAME_TIME } else { FRAME_TIME * if frames < 3 { 2 } else { 1 } })
                    .map_err(encoding)?;
            }
            if is_last_tick {
                break;
            }
            engine.advance_into(&mut moment.run, tick + 1, &mut moment.did)?;
            offscreen.take_in_arrivals(&moment);
        }
        let cut_at = Some(moment.tick()).filter(|_| !moment.run.has_ended());
        Ok(Picture { bytes: gif.finish().map_err(encoding)?, scaled_to, cut_at, ended_at })
    }

    /// Returns the moment at `tick`, or at the run's last tick if that comes first. `arrivals` is told of the ticks before.
    async fn moment(&self, engine: &mut Engine, tick: Tick, arrivals: &mut LatestArrivals) -> Result<Moment, Stop> {
        // Only a run can tell which tick is the last.
        let mut run = self.trial.start(self.case);
        engine.run_in_slices(&mut run, tick.min(self.trial.tick_limit), &mut NoObserver).await?;
        let tick = run.tick();
        let mut run = self.trial.start(self.case);
        let mut did = Steps::default();
        if let Some(earlier) = tick.checked_sub(1) {
            engine.run_in_slices(&mut run, earlier, arrivals).await?;
        }
        let before = run.clone();
        engine.advance_into(&mut run, tick, &mut did)?;
        Ok(Moment { before, run, did })
    }
}
