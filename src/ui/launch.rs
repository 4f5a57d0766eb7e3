//! Opens the window, or says in one line why it cannot.

use std::{
    panic,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{PREFS, Window};
use crate::{
    app::{Action, App, Dialog, FileAction, LastScreen, PlayAction, Prefs},
    board::{Icon, Sprite, rasterise},
    platform::{
        Storage,
        desktop::{Desktop, Disk},
    },
    store::{FileSort, LoadedFile},
    tr,
};

pub enum Start {
    WhereTheUserWas,
    File(PathBuf, Box<LoadedFile>),
    /// A file that is neither a garden nor a level.
    Other(PathBuf, FileSort),
    /// A folder of levels to play.
    Folder(PathBuf),
}

/// Opens the window and runs it until it closes. An error is a sentence for the user.
pub fn launch(start: Start) -> Result<(), String> {
    // A missing system library is a panic inside winit. Until the window is up, a panic is taken as that.
    let is_up = Arc::new(AtomicBool::new(false));
    let (usual_hook, hook_sees) = (panic::take_hook(), is_up.clone());
    panic::set_hook(Box::new(move |info| {
        if hook_sees.load(Ordering::SeqCst) {
            usual_hook(info);
        }
    }));
    let disk = Disk::default();
    let options = options(&disk);
    let create = |context: &eframe::CreationContext<'_>| {
        is_up.store(true, Ordering::SeqCst);
        // egui stores a scroll animation that is under way with its time, and would draw frames until that time comes again.
        context.egui_ctx.data_mut(|data| data.remove_by_type::<egui::scroll_area::State>());
        let stored: Option<Prefs> = context.storage.and_then(|storage| eframe::get_value(storage, PREFS));
        let is_first_start = stored.is_none();
        let prefs = stored.unwrap_or_default();
        let platform = Arc::new(Desktop::of_window(disk, context));
        prefs.settings.choose_language(platform.as_ref());
        let was_designing = matches!(prefs.last_screen, Some(LastScreen::Design(_)));
        let mut app = App::new(platform, prefs);
        match start {
            Start::WhereTheUserWas => app.resume(),
            // A player may not want to see the solution.
            Start::File(path, file) if !was_designing && file.document.is_level() => {
                app.resume();
                app.act(Action::Show(Dialog::PlayOrEdit(path)));
            }
            Start::File(path, file) => app.open_file(&path, *file),
            Start::Other(path, sort) => app.act(Action::File(FileAction::OpenOther(path, sort))),
            Start::Folder(path) => app.act(Action::Play(PlayAction::Open(path))),
        }
        let window = Window { must_fit_screen: is_first_start, ..Window::new(&context.egui_ctx, app) };
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    let ran =
        panic::catch_unwind(panic::AssertUnwindSafe(|| eframe::run_native("sprout-garden", options, Box::new(create))));
    let why = match ran {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(eframe::Error::WinitEventLoop(_))) => tr!("launch-no-display"),
        Ok(Err(eframe::Error::Wgpu(_))) => tr!("launch-no-driver"),
        Ok(Err(error)) => error.to_string(),
        Err(cause) if is_up.load(Ordering::SeqCst) => panic::resume_unwind(cause),
        Err(cause) => {
            let detail = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
            tr!("launch-no-library", detail = detail.and_then(|detail| detail.lines().next()).unwrap_or_default())
        }
    };
    Err(tr!("launch-failed", why = why))
}

fn options(disk: &Disk) -> eframe::NativeOptions {
    const ICON: u32 = 128;
    let rgba = rasterise(Sprite::Icon(Icon::LOGO), ICON)
        .pixels()
        .iter()
        .flat_map(|pixel| pixel.to_srgba_unmultiplied())
        .collect();
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("sprout-garden")
        .with_inner_size([1360.0, 820.0])
        .with_min_inner_size(super::LEAST_ROOM)
        .with_icon(egui::IconData { rgba, width: ICON, height: ICON });
    eframe::NativeOptions {
        viewport,
        persistence_path: Some(disk.data_folder().join("window.ron")),
        ..Default::default()
    }
}
