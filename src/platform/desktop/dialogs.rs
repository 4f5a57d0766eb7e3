//! The desktop's file dialogs.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use rfd::{AsyncFileDialog, FileHandle};

use crate::platform::{BoxedFuture, PickRequest, PickTarget, Picked};

/// This is set when rfd finds neither a portal nor zenity. It then answers just as for Cancel, and only its log tells.
static NO_SERVICE: AtomicBool = AtomicBool::new(false);

struct RfdLogListener;

impl log::Log for RfdLogListener {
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

/// Makes a dialog that has the window as its parent.
pub(super) struct FileDialogs(Box<dyn Fn() -> AsyncFileDialog + Send + Sync>);

impl Default for FileDialogs {
    fn default() -> FileDialogs {
        FileDialogs(Box::new(AsyncFileDialog::new))
    }
}

fn one(file: impl Future<Output = Option<FileHandle>> + Send + 'static) -> BoxedFuture<Option<Picked>> {
    Box::pin(async { Some(Picked::Path(file.await?.path().to_owned())) })
}

impl FileDialogs {
    pub fn over(context: &eframe::CreationContext<'_>) -> FileDialogs {
        // A background job may outlive the window, and must not keep it open.
        let window = context.winit_window().map(Arc::downgrade).unwrap_or_default();
        FileDialogs(Box::new(move || match window.upgrade() {
            Some(window) => AsyncFileDialog::new().set_parent(&*window),
            None => AsyncFileDialog::new(),
        }))
    }

    /// macOS needs the dialog to be made on the main thread, so only the waiting is left to the future.
    pub fn show(&self, PickRequest { target, folder, filter: (name, ending) }: PickRequest) -> BoxedFuture<Picked> {
        if log::set_logger(&RfdLogListener).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        let dialog = (self.0)().set_directory(folder);
        let answer: BoxedFuture<Option<Picked>> = match target {
            PickTarget::ExistingFile => one(dialog.add_filter(name, &[ending]).pick_file()),
            PickTarget::ExistingFiles => {
                let files = dialog.add_filter(name, &[ending]).pick_files();
                Box::pin(async {
                    Some(Picked::Paths(files.await?.iter().map(|file| file.path().to_owned()).collect()))
                })
            }
            PickTarget::Folder => one(dialog.pick_folder()),
            PickTarget::NewFile(file) => one(dialog.add_filter(name, &[ending]).set_file_name(file).save_file()),
        };
        Box::pin(async {
            match answer.await {
                Some(picked) => picked,
                None if NO_SERVICE.swap(false, Ordering::SeqCst) => Picked::NoDialogs,
                None => Picked::Cancelled,
            }
        })
    }
}
