//! `render`: a picture of a garden, or a film of its run.

use std::{ops::ControlFlow, path::PathBuf};

use super::{
    ExitStatus,
    output::{self, Failure},
    season::OneRun,
    trial,
};
use crate::{
    board::film::{PictureFormat, PictureRequest, RenderError},
    core::{Tick, sim::Cause, slices},
    platform::Platform,
    store, text, tr,
};

#[derive(clap::Args)]
pub struct RenderOptions {
    #[command(flatten)]
    trial: trial::TrialOptions,
    #[arg(long, value_name = "PICTURE", help = tr!("cli-render.out"))]
    out: PathBuf,
    #[arg(long, value_name = "N", help = tr!("cli-render.tick"))]
    tick: Option<Tick>,
    #[arg(long, value_name = "N", help = tr!("cli-trace.case"))]
    case: Option<usize>,
    #[arg(long, value_name = "N", help = tr!("cli-round"))]
    round: Option<u32>,
}

pub fn render(options: &RenderOptions, platform: &dyn Platform) -> Result<ExitStatus, Failure> {
    let is_named =
        |format: &PictureFormat| options.out.extension().is_some_and(|it| it.eq_ignore_ascii_case(format.ending()));
    let format = [PictureFormat::Png, PictureFormat::Gif].into_iter().find(is_named);
    let format = format.ok_or_else(|| Failure::about_file(&options.out, &tr!("cli-render.ending")))?;
    let runnable = options.trial.load(platform.storage())?;
    let Some(OneRun { trial, case, season }) = OneRun::of(runnable, options.case, options.round)? else {
        return Ok(ExitStatus::OtherResult);
    };
    let mut engine = trial.engine().with_watch(output::progress(1, trial.tick_limit));
    let request =
        PictureRequest { trial, case, season, format, tick: options.tick, fallback_fonts: platform.fallback_fonts() };
    let line = output::ProgressLine::new();
    let drawn = slices::to_end(request.draw(&mut engine, |done| {
        line.show(|| tr!("cli-render.progress", percent = (done * 100.0) as u32));
        ControlFlow::Continue(())
    }));
    drop((line, engine));
    match drawn {
        Ok(picture) => {
            store::write(platform.storage(), &options.out, &picture.bytes)?;
            picture.notes().iter().for_each(|note| output::say(note));
            Ok(ExitStatus::Success)
        }
        Err(RenderError::Stopped(stop)) => {
            output::say(&text::cause(&Cause::Stopped(stop), &request.trial.program.garden().grid));
            Ok(ExitStatus::OtherResult)
        }
        Err(RenderError::Encoding(reason)) => Err(Failure::about_file(&options.out, &reason)),
    }
}
