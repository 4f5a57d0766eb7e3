//! `render`: a picture of a garden, or a film of its run.

use std::{ops::ControlFlow, path::PathBuf};

use super::{
    Status,
    output::{self, Failure},
    trial,
};
use crate::{
    board::film::{Format, Shot, Unmade},
    core::{Tick, sim::Cause},
    store::{self, Error},
    text, tr,
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    trial: trial::Options,
    #[arg(long, value_name = "PICTURE", help = tr!("cli-render.out"))]
    out: PathBuf,
    #[arg(long, value_name = "N", help = tr!("cli-render.tick"))]
    tick: Option<Tick>,
    #[arg(long, value_name = "N", help = tr!("cli-trace.case"))]
    case: Option<usize>,
}

pub fn render(options: &Options) -> Result<Status, Failure> {
    let is_named = |format: &Format| options.out.extension().is_some_and(|it| it.eq_ignore_ascii_case(format.ending()));
    let format = [Format::Png, Format::Gif].into_iter().find(is_named);
    let format = format.ok_or_else(|| Error::new(tr!("cli-render.ending")).in_file(&options.out))?;
    let trial = options.trial.load()?;
    let case = options.case.map_or(Ok(0), |number| trial::case_index(&trial, number))?;
    let mut engine = trial.engine().with_watch(output::progress(1, trial.tick_limit));
    let (shot, line) = (Shot { trial, case, format, tick: options.tick }, output::ProgressLine::new());
    let taken = shot.take(&mut engine, |done| {
        line.show(|| tr!("cli-render.progress", percent = (done * 100.0) as u32));
        ControlFlow::Continue(())
    });
    drop((line, engine));
    match taken {
        Ok(picture) => {
            store::write_atomically(&options.out, &picture.bytes)?;
            picture.notes().iter().for_each(|note| output::say(note));
            Ok(Status::Success)
        }
        Err(Unmade::Stopped(stop)) => {
            output::say(&text::cause(&Cause::Stopped(stop), &shot.trial.program.garden().grid));
            Ok(Status::OtherResult)
        }
        Err(Unmade::Encoding(reason)) => Err(Error::new(reason).in_file(&options.out).into()),
    }
}
