//! The desktop's file dialogs.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use super::{
    Action, Export,
    files::FileAction,
    job::{Job, Jobs},
};
use crate::{app::files::Intent, tr};

/// What a path is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Open,
    OpenFolder,
    Import,
    Export(Export),
    /// With what to do once it is saved.
    SaveAs(Option<Intent>),
}

/// Set when rfd finds neither a portal nor zenity. It then answers just as for Cancel, and only its log tells.
static NO_SERVICE: AtomicBool = AtomicBool::new(false);

struct Listener;

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            NO_SERVICE.store(true, Ordering::SeqCst);
        }
    }

    fn flush(&self) {}
}

/// Shows the dialog without blocking. `suggestion` is a folder for opening, and a file for saving.
pub fn ask(jobs: &Jobs, purpose: Purpose, suggestion: PathBuf) -> Job<Action> {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let dialog = match purpose {
        Purpose::Export(Export::Picture(format)) => {
            rfd::AsyncFileDialog::new().add_filter(format.ending().to_uppercase(), &[format.ending()])
        }
        Purpose::OpenFolder => rfd::AsyncFileDialog::new(),
        _ => rfd::AsyncFileDialog::new().add_filter(tr!("picker-filter"), &["ron"]),
    };
    // macOS needs the dialog to be made on the main thread. Only the waiting happens elsewhere.
    let answer: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match purpose {
        Purpose::Open | Purpose::Import => Box::pin(dialog.set_directory(&suggestion).pick_file()),
        Purpose::OpenFolder => Box::pin(dialog.set_directory(&suggestion).pick_folder()),
        Purpose::SaveAs(_) | Purpose::Export(_) => {
            let name = suggestion.file_name().unwrap_or_default().to_string_lossy();
            Box::pin(
                dialog.set_directory(suggestion.parent().unwrap_or(Path::new("."))).set_file_name(name).save_file(),
            )
        }
    };
    jobs.start(move |_| match pollster::block_on(answer) {
        Some(file) => Some(Action::File(FileAction::Chosen { purpose, path: file.path().to_owned(), confirmed: true })),
        None => NO_SERVICE.swap(false, Ordering::SeqCst).then_some(Action::File(FileAction::NoDialogs(purpose))),
    })
}
