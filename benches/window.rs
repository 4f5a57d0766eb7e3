//! The window's work on the CPU, up to its triangles. Run with `cargo bench --bench window`.

mod common;

use std::{
    error::Error,
    fs,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use eframe::App as _;
use egui::{Context, RawInput, Rect, vec2};
use sprout_garden::{
    app::{
        Action, App, ClipboardAction, Command, DebugCommand, EditCommand, FileAction, Mode, Pointer, Prefs, Tool,
        ViewCommand,
        debug::{DebugAction, Query},
    },
    core::{cell::Cell, plot::Plot},
    platform::desktop::{Desktop, Disk},
    store,
    ui::Window,
};

const FRAME: Duration = Duration::from_micros(16_667);

struct Stage {
    ctx: Context,
    window: Window,
    start: Instant,
}

impl Stage {
    /// The solver starts by itself only if it `searches`.
    fn new(data: &Path, searches: bool) -> Stage {
        let (ctx, mut prefs) = (Context::default(), Prefs::default());
        prefs.settings.searches = searches;
        prefs.settings.effects_volume = 0.0;
        let app = App::new(Arc::new(Desktop::new(Disk::with_data_folder(data))), prefs);
        Stage { window: Window::new(&ctx, app), ctx, start: Instant::now() }
    }

    /// Its seconds, with those of the actions.
    fn frame(&mut self, actions: Vec<Action>) -> f64 {
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1440.0, 900.0)));
        let input = RawInput { screen_rect, time: Some(self.start.elapsed().as_secs_f64()), ..RawInput::default() };
        let (window, frame) = (&mut self.window, &mut eframe::Frame::_new_kittest());
        common::seconds(|| {
            actions.into_iter().for_each(|action| window.app.act(action));
            let mut output = self.ctx.run_ui(input, |ui| {
                window.logic(ui.ctx(), frame);
                window.ui(ui, frame);
            });
            output.textures_delta.clear();
            self.ctx.tessellate(output.shapes, 1.0)
        })
    }

    /// Seconds until all that follows from the actions is done, and of the longest frame on the way.
    fn settle(&mut self, actions: Vec<Action>) -> (f64, f64) {
        let start = Instant::now();
        let mut worst = self.frame(actions);
        loop {
            let (jobs, due) = (self.window.app.jobs.clone(), Instant::now() + FRAME);
            while !self.window.app.is_idle() && Instant::now() < due {
                std::thread::sleep(Duration::from_micros(200));
            }
            let (was_idle, started) = (self.window.app.is_idle(), jobs.started());
            worst = worst.max(self.frame(Vec::new()));
            if was_idle && jobs.started() == started {
                return (start.elapsed().as_secs_f64(), worst);
            }
        }
    }

    /// The median and the longest of a second's frames.
    fn frames(&mut self) -> String {
        let mut times: Vec<f64> =
            (0..60).map(|_| (self.frame(Vec::new()) * 1e3, std::thread::sleep(FRAME / 2)).0).collect();
        times.sort_by(f64::total_cmp);
        format!("{:.2} ms, at most {:.2}", times[30], times[59])
    }
}

fn commands<const N: usize>(commands: [Command; N]) -> Vec<Action> {
    commands.map(Action::Command).into()
}

fn open(path: &Path) -> Vec<Action> {
    vec![Action::File(FileAction::Open(path.to_owned()))]
}

fn click(cell: Cell, erases: bool) -> Vec<Action> {
    [Pointer::Press { cell, erases, extends: false, is_double: false }, Pointer::Release].map(Action::Point).into()
}

fn features(folder: &Path, text: &str) -> Result<Vec<common::Timing>, Box<dyn Error>> {
    let (path, start, mut rows) = (folder.join("a.ron"), Instant::now(), Vec::new());
    let mut stage = Stage::new(&folder.join("data"), false);
    let mut note =
        |name, (all, worst): (f64, f64)| rows.push((name, all, format!("{:.0} ({:.0})", all * 1e3, worst * 1e3)));
    let first_frames = stage.settle(Vec::new()).1;
    note("start", (start.elapsed().as_secs_f64(), first_frames));
    fs::write(&path, text)?;
    note("open", stage.settle(open(&path)));
    let (cell, whole) = (Cell::new(1, 2), stage.window.app.document().editor().whole().clone());
    note("weed, and re-run", stage.settle(click(cell, true)));
    note("undo, and re-run", stage.settle(commands([Command::Undo])));
    note(
        "paint, and re-run",
        stage.settle([vec![Action::SetBrush(Plot::all()[3].clone())], click(cell, false)].concat()),
    );
    note("save", stage.settle(commands([Command::Save])));

    let changes = stage.window.app.document().file.changes();
    fs::write(&path, text)?;
    while stage.window.app.document().file.changes() == changes {
        std::thread::sleep(Duration::from_millis(1));
    }
    note("reload", stage.settle(Vec::new()));
    note(
        "copy all",
        stage.settle(commands([
            Command::Edit(EditCommand::Use(Tool::Select)),
            Command::Edit(EditCommand::SelectAll),
            Command::Copy,
        ])),
    );
    note("weed all", stage.settle(commands([Command::Edit(EditCommand::Delete)])));
    let paste = vec![Action::Clipboard(ClipboardAction::Paste(store::to_text(&whole.into())))];
    let (held, put) = (stage.settle(paste), stage.settle(click(Cell::default(), false)));
    note("paste all", (held.0 + put.0, held.1.max(put.1)));
    let first = stage.window.app.document().id;
    fs::write(folder.join("b.ron"), text)?;
    stage.settle(open(&folder.join("b.ron")));
    note("switch tabs", stage.settle(commands([Command::NextTab { forwards: true }])));
    stage.settle(vec![Action::File(FileAction::Discard(first, sprout_garden::app::Closing::Tab(first)))]);
    note("share", stage.settle(vec![Action::Clipboard(ClipboardAction::CopyCode { with_solution: true })]));

    note("enter Debug", stage.settle(commands([Command::Show(Mode::Debug)])));
    let middle = stage.window.app.debugger().map_or(0, |debugger| debugger.playback.last_tick() / 2);
    note("seek", stage.settle(vec![Action::Debug(DebugAction::Seek(middle))]));
    note("follow a sprout", stage.settle(vec![Action::Debug(DebugAction::Select(Some(1)))]));
    let query = |query| vec![Action::Debug(DebugAction::SetQuery(query))];
    note("sort the table", stage.settle(query(Query { sort: Some(("value", true)), ..Query::default() })));
    note("filter the table", stage.settle(query(Query { filter: "red".to_owned(), ..Query::default() })));

    let mut stage = Stage::new(&folder.join("other data"), true);
    stage.settle(Vec::new());
    note("open, solve and check", stage.settle(open(&path)));
    Ok(rows)
}

fn frames(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut windows = 0;
    let mut opened = |text: String| -> std::io::Result<Stage> {
        // Each window has a data folder of its own, so that it does not take over the tabs of the one before.
        windows += 1;
        let (mut stage, path) = (Stage::new(&folder.join(format!("data-{windows}")), false), folder.join("a.ron"));
        fs::write(&path, text)?;
        stage.settle(open(&path));
        Ok(stage)
    };
    // Each zoom is 1.4 times, so these come to about the same size of cell.
    for (side, zooms) in [(32, 4), (256, 10)] {
        let mut stage = opened(common::works(side, 10))?;
        println!("works-{side}, all in view: {}", stage.frames());
        (0..zooms).for_each(|_| _ = stage.settle(commands([Command::View(ViewCommand::ZoomIn)])));
        println!("works-{side}, from near: {}", stage.frames());
    }
    let mut stage = opened(common::works(256, 2000))?;
    stage.settle(commands([Command::Show(Mode::Debug)]));
    stage.settle(vec![Action::Debug(DebugAction::Seek(1000)), Action::SetSpeed(5)]);
    stage.frame(commands([Command::Debug(DebugCommand::PlayPause)]));
    let alive =
        stage.window.app.debugger().and_then(|it| it.playback.frame()).map_or(0, |scene| scene.moment.run.alive());
    println!("Debug, playing with {alive} sprouts alive: {}", stage.frames());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (documents, mut columns) = (common::documents(), Vec::new());
    for (_, text) in &documents {
        columns.push(features(tempfile::tempdir()?.path(), text)?);
    }
    println!("Milliseconds until it is done (and of the longest frame meanwhile):\n");
    common::print_table(&documents.iter().map(|(name, _)| *name).collect::<Vec<_>>(), &columns);
    println!("\nFrames:\n");
    frames(tempfile::tempdir()?.path())
}
