//! Plots and share codes, to the clipboard and from it. Their text is made and read off the UI thread.

use std::time::Duration;

use super::{Action, App, Command, FileAction, Job, JobFailure, Request, Subject, job::poll};
use crate::{
    core::{cell::Area, document::Document, edit::Snippet},
    store::{self, share},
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
    ReadCode(Box<Document>),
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
                self.work_on_text(move || {
                    let code = share::to_code(&document)?;
                    let news = tr!("notice-code-copied", length = text::grouped(code.len() as u64));
                    Ok(ClipboardAction::Made { text: code, news })
                });
            }
            ClipboardAction::OpenCode(code) => {
                self.work_on_text(move || Ok(ClipboardAction::ReadCode(Box::new(share::from_code(&code)?))))
            }
            ClipboardAction::Made { text, news } => {
                self.feedback.requests.push(Request::Copy(text));
                self.feedback.tell(news);
            }
            ClipboardAction::ReadCode(document) if self.screen.is_for_player() => {
                self.game.receive(*document, &self.jobs)
            }
            ClipboardAction::ReadCode(document) => self.file_action(FileAction::OpenCopy(document)),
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
