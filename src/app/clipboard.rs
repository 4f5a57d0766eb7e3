//! Plots and share codes, to the clipboard and from it. Their text is made and read off the UI thread.

use std::time::Duration;

use itertools::{Either, Itertools};

use super::{Action, App, Command, Dialog, FileAction, Job, JobFailure, Request, Subject, TeachingAction, job::poll};
use crate::{
    core::{cell::Area, document::Document, edit::Snippet},
    store::{self, AnyFile, share},
    text, tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum ClipboardAction {
    /// The user has pasted this text, which may hold plots or a share code.
    Paste(String),
    CopyCode {
        with_solution: bool,
    },
    OpenCode(String),
    /// `text` is ready for the clipboard, and `news` says so.
    Made {
        text: String,
        news: String,
    },
    /// The codes in a text have been read. The error is that of the first one that could not be.
    ReadCodes(Vec<AnyFile>, Option<store::Error>),
    /// The pasted text has been read, for the editor with this id.
    ReadPlots(u64, Result<Snippet, store::Error>),
}

#[derive(Default)]
pub(super) struct Clipboard {
    job: Option<Job<Action>>,
}

impl Clipboard {
    pub fn poll(&mut self) -> Option<Result<Action, JobFailure>> {
        poll(&mut self.job)
    }
}

impl App {
    /// Both layers of the garden on show, as one plain garden.
    pub(super) fn garden_on_show(&self) -> Document {
        let name = self.play().map_or_else(|| self.editor().document().name.clone(), |play| play.name());
        Document { name, ..self.editor().whole().clone().into() }
    }

    /// What a share code holds: the designer's file, or the player's garden.
    pub(super) fn to_share(&self) -> Document {
        if self.screen.subject() == Some(Subject::Game) {
            self.garden_on_show()
        } else {
            self.document().editor().document().clone()
        }
    }

    /// Runs `work` as a job and waits briefly, so that a quick click after a paste finds the plots in hand.
    fn work_on_text(&mut self, work: impl FnOnce() -> Result<ClipboardAction, store::Error> + Send + 'static) {
        let job = self.jobs.run(move |_| Action::or_error(work().map(Action::Clipboard)));
        job.wait(Duration::from_millis(3));
        self.clipboard.job = Some(job);
        if let Some(result) = self.clipboard.poll() {
            self.act(Action::of_job(result));
        }
    }

    pub(super) fn copy(&mut self, area: Area) {
        let draft = self.editor().draft.clone();
        self.work_on_text(move || {
            Ok(ClipboardAction::Made { text: store::to_text(draft.copy(area).document()), news: tr!("notice-copied") })
        });
    }

    pub(super) fn copy_code(&mut self, file: AnyFile) {
        self.work_on_text(move || {
            let code = share::to_code(&file)?;
            let news = tr!("notice-code-copied", length = text::grouped(code.len() as u64));
            Ok(ClipboardAction::Made { text: code, news })
        });
    }

    /// Marks all hand-ins among the files. If there are none, it opens the first file.
    fn open_codes(&mut self, files: Vec<AnyFile>) {
        let is_for_player = self.screen.is_for_player();
        let (hand_ins, others): (Vec<_>, Vec<_>) = files.into_iter().partition_map(|file| match file {
            AnyFile::HandIn(hand_in) if !is_for_player => Either::Left(hand_in),
            other => Either::Right(other),
        });
        match others.into_iter().next() {
            _ if !hand_ins.is_empty() => self.act(Action::Teaching(TeachingAction::MarkCodes(hand_ins))),
            Some(AnyFile::Document(document)) if !is_for_player => {
                self.file_action(FileAction::OpenCopy(Box::new(document)))
            }
            Some(file) => self.game.receive(file, &self.jobs),
            None => {}
        }
    }

    fn paste(&mut self, text: String) {
        if share::has_code(&text) {
            self.clipboard_action(ClipboardAction::OpenCode(text));
        } else if self.is_enabled(Command::Paste) {
            let editor = self.editor().id;
            self.work_on_text(move || {
                let read = store::decode(text.as_bytes()).and_then(|text| store::from_text(&text));
                Ok(ClipboardAction::ReadPlots(editor, read.map(Snippet::from)))
            });
        }
    }

    pub(super) fn clipboard_action(&mut self, action: ClipboardAction) {
        match action {
            ClipboardAction::Paste(text) => self.paste(text),
            ClipboardAction::CopyCode { with_solution } => {
                let document = if with_solution { self.to_share() } else { self.to_share().without_solution() };
                self.copy_code(AnyFile::Document(document));
            }
            ClipboardAction::OpenCode(text) => self.work_on_text(move || {
                let (files, errors): (Vec<_>, Vec<_>) = share::from_codes(&text).partition_result();
                let error = errors.into_iter().next().or(files.is_empty().then(|| store::ErrorKind::NotACode.into()));
                Ok(ClipboardAction::ReadCodes(files, error))
            }),
            ClipboardAction::Made { text, news } => {
                self.feedback.requests.push(Request::Copy(text));
                self.feedback.tell(news);
            }
            ClipboardAction::ReadCodes(files, error) => {
                self.open_codes(files);
                if let Some(error) = error {
                    self.feedback.ask(Dialog::Error(error));
                }
            }
            ClipboardAction::ReadPlots(editor, _) if editor != self.editor().id => {}
            ClipboardAction::ReadPlots(_, Ok(snippet)) => {
                self.editor_mut().tools.holding = Some(snippet);
                self.feedback.tell(tr!("notice-holding"));
            }
            ClipboardAction::ReadPlots(_, Err(error)) => {
                self.feedback.refuse(tr!("notice-not-plots", error = error.to_string()))
            }
        }
    }
}
