//! The real machine: Linux, macOS or Windows.

mod audio;
#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod device;
mod dialogs;
mod disk;
mod watcher;
mod write;

use std::{
    io,
    path::Path,
    sync::{
        Arc, LazyLock, Mutex, OnceLock,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

pub use disk::Disk;
use egui::{FontProvider, epaint::text::FallbackRequest};
use egui_system_font_provider::SystemFontProvider;

use super::{BoxedFuture, FolderWatch, PickRequest, Picked, Platform, SoundSource, Storage, TaskHandle, locked};

/// The solver and deep calls need more than a thread's usual stack.
const STACK_BYTES: usize = 8 << 20;

type Wake = Arc<dyn Fn() + Send + Sync>;

pub struct Desktop {
    disk: Disk,
    started: Instant,
    wake: Wake,
    dialogs: dialogs::FileDialogs,
    watcher: OnceLock<watcher::Watcher>,
    audio: OnceLock<audio::AudioThread>,
    is_asked_to_end: Arc<AtomicBool>,
}

impl Desktop {
    /// A desktop with no window, as the command line uses it.
    pub fn new(disk: Disk) -> Desktop {
        Desktop {
            disk,
            started: Instant::now(),
            wake: Arc::new(|| ()),
            dialogs: dialogs::FileDialogs::default(),
            watcher: OnceLock::new(),
            audio: OnceLock::new(),
            is_asked_to_end: Arc::default(),
        }
    }

    /// The desktop of the window that is being created. From now on, a signal asks the window to end.
    pub fn of_window(disk: Disk, context: &eframe::CreationContext<'_>) -> Desktop {
        let ctx = context.egui_ctx.clone();
        let desktop = Desktop {
            wake: Arc::new(move || ctx.request_repaint()),
            dialogs: dialogs::FileDialogs::over(context),
            ..Desktop::new(disk)
        };
        let is_asked = desktop.is_asked_to_end.clone();
        let wake = desktop.wake.clone();
        // Without a handler, a signal ends the program at once, and the recovery copies are a moment older.
        let _ = ctrlc::set_handler(move || {
            is_asked.store(true, Ordering::SeqCst);
            wake();
        });
        desktop
    }
}

/// Its channel closes when the thread ends.
struct ThreadHandle(Mutex<mpsc::Receiver<()>>);

impl TaskHandle for ThreadHandle {
    fn wait(&self, patience: Duration) {
        let _ = locked(&self.0).recv_timeout(patience);
    }
}

impl Platform for Desktop {
    fn storage(&self) -> &dyn Storage {
        &self.disk
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn wake(&self) {
        (self.wake)();
    }

    fn spawn(&self, task: BoxedFuture<()>) -> io::Result<Box<dyn TaskHandle>> {
        let (running, ended) = mpsc::channel();
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            pollster::block_on(task);
            drop(running);
        })?;
        Ok(Box::new(ThreadHandle(Mutex::new(ended))))
    }

    fn run_slices(&self) {}

    fn spare_threads(&self) -> Option<rayon::ThreadPool> {
        let spare = thread::available_parallelism().ok()?.get() - 1;
        (spare > 1).then(|| rayon::ThreadPoolBuilder::new().num_threads(spare).stack_size(STACK_BYTES).build().ok())?
    }

    fn pick(&self, request: PickRequest) -> BoxedFuture<Picked> {
        self.dialogs.show(request)
    }

    fn watch(&self, folder: &Path) -> Arc<FolderWatch> {
        self.watcher.get_or_init(|| watcher::Watcher::start(self.wake.clone())).watch(folder)
    }

    fn play(&self, source: &Arc<dyn SoundSource>) {
        self.audio.get_or_init(|| audio::AudioThread::start(source.clone())).wake();
    }

    fn take_request_to_end(&self) -> bool {
        self.is_asked_to_end.swap(false, Ordering::SeqCst)
    }

    fn locales(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn fallback_fonts(&self) -> Option<Arc<dyn FontProvider>> {
        // Listing the system's fonts is slow, and most pictures need none of them.
        static SYSTEM: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
        Some(Arc::new(|request: &FallbackRequest<'_>| SYSTEM.font_for(request)))
    }
}

/// Windows gives a program with a command line a console window, even on a double click. So the window is opened by a
/// second copy that has none. This gives `true` in the first copy, which should then end.
#[cfg(windows)]
pub fn has_left_console() -> bool {
    use std::{env, os::windows::process::CommandExt, process::Command};
    const DETACHED_PROCESS: u32 = 8;
    const IS_THE_COPY: &str = "SPROUT_GARDEN_DETACHED";
    let start = |program| {
        Command::new(program)
            .args(env::args_os().skip(1))
            .env(IS_THE_COPY, "1")
            .creation_flags(DETACHED_PROCESS)
            .spawn()
    };
    env::var_os(IS_THE_COPY).is_none() && env::current_exe().and_then(start).is_ok()
}
