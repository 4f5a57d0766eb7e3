//! Saving what is not a tab's own file: a picture, a film, a garden, a handout, a hand-in or the marks.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Action, Dialog, Feedback, Job, JobFailure, Jobs, Purpose,
    job::{Worker, poll},
};
use crate::{
    board::film::{PictureFormat, PictureRequest, RenderError},
    core::{
        Tick,
        sim::{Cause, Trial},
    },
    store::{self, AnyFile, marks::MarkSheet},
    text, tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Picture(PictureFormat),
    /// The whole garden on show, as a garden file.
    Garden,
    Handout,
    HandIn,
    Marks,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExportAction {
    /// This much of a picture is drawn, from 0 to 1.
    Drawn(f32),
    /// The file is written, and these words say so.
    Done(String),
    Stop,
}

/// What is to be written, as it was when the user asked for an export.
pub(super) enum ExportContent {
    File(Box<AnyFile>),
    Picture(PictureFormat, PictureContent),
    Marks(Arc<MarkSheet>),
}

pub(super) struct PictureContent {
    pub trial: Trial,
    pub case: usize,
    /// The tick of the main garden, if a run was on show.
    pub tick: Option<Tick>,
}

#[derive(Default)]
pub struct Exporter {
    name: String,
    content: Option<ExportContent>,
    job: Option<Job<Action>>,
    drawn: f32,
}

impl Export {
    pub fn ending(self) -> &'static str {
        match self {
            Export::Picture(format) => format.ending(),
            Export::Garden => "garden.ron",
            Export::Handout => "handout.ron",
            Export::HandIn => "handin.ron",
            Export::Marks => "csv",
        }
    }
}

impl Exporter {
    /// How far a picture has come, while one is being made.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|_| self.drawn)
    }

    /// Holds `content` while the user picks a path.
    pub(super) fn prepare(&mut self, name: String, content: ExportContent) {
        self.name = name;
        self.content = Some(content);
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn poll(&mut self) -> Option<Result<Action, JobFailure>> {
        poll(&mut self.job)
    }

    pub(super) fn act(&mut self, action: ExportAction, feedback: &mut Feedback) {
        match action {
            ExportAction::Drawn(share) => self.drawn = share,
            ExportAction::Done(news) => feedback.tell(news),
            ExportAction::Stop => self.job = None,
        }
    }

    /// Starts to write the prepared content to `path`. Unless `confirmed`, it asks before replacing a file.
    pub(super) fn export(
        &mut self,
        export: Export,
        path: PathBuf,
        confirmed: bool,
        jobs: &Jobs,
        feedback: &mut Feedback,
    ) {
        if self.job.is_some() {
            return feedback.refuse(tr!("export-busy"));
        }
        if !confirmed && jobs.storage().has_content(&path) {
            return feedback.ask(Dialog::Replace(path, Purpose::Export(export)));
        }
        let Some(content) = self.content.take() else { return };
        self.drawn = 0.0;
        self.job = Some(match content {
            ExportContent::File(file) => {
                jobs.run(move |storage| Action::or_error(file.save(storage, &path).map(|()| done(&path, &[]))))
            }
            ExportContent::Marks(sheet) => jobs.run(move |storage| {
                // Without a byte-order mark, some spreadsheets garble the names.
                let text = format!("\u{feff}{}", sheet.csv());
                Action::or_error(store::write(storage, &path, text.as_bytes()).map(|()| done(&path, &[])))
            }),
            ExportContent::Picture(format, content) => {
                jobs.start(move |worker| write_picture(content, format, path, worker))
            }
        });
    }
}

fn done(path: &Path, notes: &[String]) -> Action {
    let saved = tr!("notice-saved", file = text::path(path));
    Action::Export(ExportAction::Done(itertools::join([&saved].into_iter().chain(notes), " ")))
}

async fn write_picture(
    content: PictureContent,
    format: PictureFormat,
    path: PathBuf,
    worker: Worker<Action>,
) -> Option<Action> {
    let PictureContent { trial, case, tick } = content;
    let mut engine = trial.engine().with_watch(worker.watch());
    let tick = tick.filter(|_| format == PictureFormat::Png);
    let request =
        PictureRequest { trial, season: None, case, format, tick, fallback_fonts: worker.platform.fallback_fonts() };
    let on_progress = |share| {
        worker.publish(Action::Export(ExportAction::Drawn(share)));
        if worker.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let failure = match request.draw(&mut engine, on_progress).await {
        _ if worker.is_stopped() => return None,
        Ok(picture) => {
            let written = store::write(worker.platform.storage(), &path, &picture.bytes);
            return Some(Action::or_error(written.map(|()| done(&path, &picture.notes()))));
        }
        Err(RenderError::Encoding(reason)) => reason,
        Err(RenderError::Stopped(stop)) => text::cause(&Cause::Stopped(stop), &request.trial.program.garden().grid),
    };
    Some(Action::Show(Dialog::Failure(failure)))
}
