//! Saving what is on show as a picture, a film or a garden file.

use std::{ops::ControlFlow, path::PathBuf};

use super::{Action, App, Dialog, Purpose, files::or_error};
use crate::{
    board::film::{Format, Shot, Unmade},
    core::{document::Document, sim::Cause},
    store::{self, Error},
    text, tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Picture(Format),
    /// The whole garden on show, as a garden file.
    Garden,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExportAction {
    /// How much of a picture is drawn, from 0 to 1.
    Drawn(f32),
    /// With what there is to say.
    Done(String),
    Stop,
}

impl Export {
    pub fn ending(self) -> &'static str {
        match self {
            Export::Picture(format) => format.ending(),
            Export::Garden => "garden.ron",
        }
    }
}

impl App {
    /// Both layers as one plain garden.
    pub(super) fn garden_on_show(&self) -> Document {
        let name = self.play().map_or_else(|| self.design.document().name.clone(), |play| play.name());
        Document { name, ..self.editor().whole().clone().into() }
    }

    /// How far a picture has come, while one is being made.
    pub fn export_progress(&self) -> Option<f32> {
        self.exporting.as_ref().map(|_| self.exported)
    }

    pub(super) fn export_action(&mut self, action: ExportAction) {
        match action {
            ExportAction::Drawn(share) => self.exported = share,
            ExportAction::Done(news) => self.tell(news),
            ExportAction::Stop => self.exporting = None,
        }
    }

    /// Unless `confirmed`, it asks before replacing a file.
    pub(super) fn export(&mut self, export: Export, path: PathBuf, confirmed: bool) {
        if self.exporting.is_some() {
            return self.refuse(tr!("export-busy"));
        }
        let has_ending = path
            .extension()
            .zip(export.ending().rsplit('.').next())
            .is_some_and(|(own, wanted)| own.eq_ignore_ascii_case(wanted));
        let path = if has_ending { path } else { path.with_added_extension(export.ending()) };
        if !(confirmed && has_ending) && path.exists() {
            self.dialog = Some(Dialog::Replace(path, Purpose::Export(export)));
            return;
        }
        let (trial, case, garden) = (self.editor().trial.clone(), self.case, self.garden_on_show());
        let debugger = self.debugger.as_ref().filter(|_| self.shows_run() && export == Export::Picture(Format::Png));
        let tick = debugger.map(|debugger| debugger.stack.first().map_or(debugger.tick(), |outermost| outermost.tick));
        let job = self.jobs.start(move |worker| {
            let notes = match export {
                Export::Garden => store::save(&path, &garden).map(|_| Vec::new()),
                Export::Picture(format) => {
                    let (mut engine, shot) =
                        (trial.engine().with_watch(worker.watch()), Shot { trial, case, format, tick });
                    let taken = shot.take(&mut engine, |share| {
                        worker.publish(Action::Export(ExportAction::Drawn(share)));
                        if worker.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                    });
                    match taken {
                        _ if worker.is_stopped() => return None,
                        Ok(picture) => store::write_atomically(&path, &picture.bytes).map(|()| picture.notes()),
                        Err(Unmade::Encoding(reason)) => Err(Error::new(reason)),
                        Err(Unmade::Stopped(stop)) => {
                            Err(Error::new(text::cause(&Cause::Stopped(stop), &shot.trial.program.garden().grid)))
                        }
                    }
                }
            };
            let saved = tr!("notice-saved", file = text::printable(&path.to_string_lossy()));
            or_error(notes.map(|notes| Action::Export(ExportAction::Done([vec![saved], notes].concat().join(" ")))))
        });
        (self.exporting, self.exported) = (Some(job), 0.0);
    }
}
