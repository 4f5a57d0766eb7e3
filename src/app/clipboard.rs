//! Plots and share codes, to the clipboard and from it. Their text is made and read off the UI thread.

use std::time::Duration;

use super::{Action, App, Command, FileAction, Intent, Request, Seat, files::or_error, job::poll};
use crate::{
    core::{
        cell::Area,
        document::{Document, Variant},
        garden::Garden,
    },
    store::{self, share},
    text, tr,
};

#[derive(Clone, Debug, PartialEq)]
pub enum ClipboardAction {
    CopyCode {
        with_solution: bool,
    },
    OpenCode(String),
    /// The text, and what to say of it.
    Made(String, String),
    ReadCode(Box<Document>),
    /// Or why the text holds none.
    ReadPlots(Result<Box<Garden>, String>),
}

impl App {
    /// What a share code holds: the designer's file, or the player's garden.
    pub(super) fn to_share(&self) -> Document {
        if self.seat == Seat::Game && self.play().is_some() {
            self.garden_on_show()
        } else {
            self.design.document().clone()
        }
    }

    /// A little text is done within this very action, so a quick click after a paste finds the plots in hand.
    fn work_on_text(&mut self, work: impl FnOnce() -> Result<ClipboardAction, store::Error> + Send + 'static) {
        let job = self.clipboard.insert(self.jobs.start(move |_| or_error(work().map(Action::Clipboard))));
        job.wait(Duration::from_millis(3));
        poll(&mut self.clipboard).into_iter().for_each(|action| self.act(action));
    }

    pub(super) fn copy(&mut self, area: Area) {
        let draft = self.editor().draft.clone();
        self.work_on_text(move || {
            Ok(ClipboardAction::Made(store::to_text(&draft.copy(area).into()), tr!("notice-copied")))
        });
    }

    pub(super) fn paste(&mut self, text: String) {
        if share::is_code(&text) {
            self.clipboard_action(ClipboardAction::OpenCode(text));
        } else if self.is_enabled(Command::Paste) {
            self.work_on_text(move || {
                let read = store::decode(text.as_bytes()).and_then(|text| store::from_text(&text));
                Ok(ClipboardAction::ReadPlots(
                    read.map(|it| Box::new(it.runnable(Variant::Plain))).map_err(|error| error.to_string()),
                ))
            });
        }
    }

    pub(super) fn clipboard_action(&mut self, action: ClipboardAction) {
        match action {
            ClipboardAction::CopyCode { with_solution } => {
                let document = if with_solution { self.to_share() } else { self.to_share().without_solution() };
                self.work_on_text(move || {
                    let code = share::to_code(&document)?;
                    let news = tr!("notice-code-copied", length = text::grouped(code.len() as u64));
                    Ok(ClipboardAction::Made(code, news))
                });
            }
            ClipboardAction::OpenCode(code) => {
                self.work_on_text(move || Ok(ClipboardAction::ReadCode(Box::new(share::from_code(&code)?))))
            }
            ClipboardAction::Made(text, news) => {
                self.requests.push(Request::Copy(text));
                self.tell(news);
            }
            ClipboardAction::ReadCode(document) if self.seat == Seat::Game => self.receive_to_play(*document),
            ClipboardAction::ReadCode(document) => self.file_action(FileAction::Want(Intent::Copy(document))),
            ClipboardAction::ReadPlots(Ok(garden)) => {
                self.editor_mut().tools.holding = Some(*garden);
                self.tell(tr!("notice-holding"));
            }
            ClipboardAction::ReadPlots(Err(error)) => self.refuse(tr!("notice-not-plots", error = error)),
        }
    }
}
