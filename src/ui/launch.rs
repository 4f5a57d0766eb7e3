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
    app::{Action, App, Dialog, Jobs, Place, PlayAction, Prefs, Version},
    board::{Icon, Sprite, rasterise},
    sound::Speaker,
    store::data_folder,
    tr,
};

pub enum Start {
    WhereTheUserWas,
    File(PathBuf, Box<Version>),
    /// Of levels to play.
    Folder(PathBuf),
}

/// The error is a sentence.
pub fn launch(start: Start) -> Result<(), String> {
    // A missing system library is a panic inside winit. Until the window is up, a panic is taken as that.
    let is_up = Arc::new(AtomicBool::new(false));
    let (usual_hook, hook_sees) = (panic::take_hook(), is_up.clone());
    panic::set_hook(Box::new(move |info| {
        if hook_sees.load(Ordering::SeqCst) {
            usual_hook(info);
        }
    }));
    let create = |context: &eframe::CreationContext<'_>| {
        is_up.store(true, Ordering::SeqCst);
        let ctx = context.egui_ctx.clone();
        let prefs: Prefs = context.storage.and_then(|storage| eframe::get_value(storage, PREFS)).unwrap_or_default();
        prefs.settings.choose_language();
        let was_designing = matches!(prefs.place, Some(Place::Design(_)));
        let mut app = App::new(Jobs::new(move || ctx.request_repaint()), data_folder(), prefs);
        match start {
            Start::WhereTheUserWas => app.resume(),
            // A player may not want to see the solution.
            Start::File(path, version) if !was_designing && version.document.puzzle.is_some() => {
                app.resume();
                app.act(Action::Show(Dialog::PlayOrEdit(path)));
            }
            Start::File(path, version) => app.open_version(path, *version),
            Start::Folder(path) => app.act(Action::Play(PlayAction::Open(path))),
        }
        Ok(Box::new(Window::new(&context.egui_ctx, app, Speaker::open())) as Box<dyn eframe::App>)
    };
    let ran = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        eframe::run_native("sprout-garden", options(), Box::new(create))
    }));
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

fn options() -> eframe::NativeOptions {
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
    eframe::NativeOptions { viewport, persistence_path: Some(data_folder().join("window.ron")), ..Default::default() }
}
