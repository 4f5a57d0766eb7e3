//! Someone at the real window, on the in-memory platform: clicks, keys and what they can read.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use egui::{ColorImage, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use sprout_garden::{
    app::{Action, App, AttemptState, Command, FileAction, LastScreen, Prefs, SPEEDS, Settings, debug::Debugger},
    board::{Camera, Raster},
    core::{document::Document, lesson::Lesson, plot::Plot},
    platform::memory::MemoryPlatform,
    store,
    ui::Window,
};

use crate::support::{Files, cell, disk, project};

/// What a player has met once every plot is introduced and every lesson given.
pub fn all_met() -> std::collections::BTreeSet<String> {
    let plots = Plot::all().iter().map(|plot| plot.name());
    plots.chain(Lesson::ALL.map(Lesson::name)).map(str::to_owned).collect()
}

/// The time from one frame to the next.
const FRAME_SECONDS: f32 = 0.1;

#[derive(Clone, Default)]
struct Textures(Rc<RefCell<Raster>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut egui::TexturesDelta) {
        self.0.borrow_mut().update(delta);
    }
}

pub struct User {
    pub harness: Harness<'static, Window>,
    pub platform: Arc<MemoryPlatform>,
    pub files: Files,
    textures: Textures,
}

/// Dropping a user is like killing the program: nothing more is written.
impl Drop for User {
    fn drop(&mut self) {
        self.platform.kill_tasks();
    }
}

impl User {
    pub fn new() -> User {
        User::on(&Files::default())
    }

    /// Another window with the same files and the same data folder, in Design and with the solver at rest.
    pub fn on(files: &Files) -> User {
        let mut prefs = Prefs { last_screen: Some(LastScreen::Design(None)), ..Prefs::default() };
        prefs.settings.searches = false;
        User::starting(files, prefs, vec2(1440.0, 1500.0))
    }

    /// As the program starts.
    pub fn starting(files: &Files, prefs: Prefs, size: Vec2) -> User {
        let platform = Arc::new(MemoryPlatform::new(files.0.clone()));
        let mut app = App::new(platform.clone(), prefs);
        app.resume();
        let textures = Textures::default();
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(FRAME_SECONDS)
            .allow_missing_glyphs()
            .renderer(textures.clone());
        let harness = builder.build_eframe(|context| Window::new(&context.egui_ctx, app));
        let mut user = User { harness, platform, files: files.clone(), textures };
        user.settle();
        user
    }

    pub fn step(&mut self) {
        self.platform.controls().now += f64::from(FRAME_SECONDS);
        self.harness.step();
    }

    /// Lets this much time go by.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME_SECONDS) as usize {
            self.step();
        }
        self.settle();
    }

    /// The window as it is now, drawn on the CPU.
    pub fn picture(&self) -> ColorImage {
        let size = self.harness.ctx.content_rect().size();
        let mut image = ColorImage::filled([size.x as usize, size.y as usize], egui::Color32::BLACK);
        self.textures.0.borrow().draw(&self.harness.ctx, self.harness.output().shapes.clone(), &mut image);
        image
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.app().prefs.settings.clone();
        change(&mut settings);
        self.act(Action::SetSettings(settings));
    }

    /// Presses Run, and waits for the fault or the win.
    pub fn run_garden(&mut self) -> AttemptState {
        self.act(Action::SetSpeed(SPEEDS.len() - 1));
        self.command(Command::Run);
        self.until("the end of the run", |user| {
            !matches!(user.app().attempt_state(), Some(AttemptState::Running { .. }))
        });
        self.settle();
        self.app().attempt_state().unwrap_or_else(|| panic!("{:?}", self.app().feedback.notice))
    }

    /// What a command puts on the clipboard.
    pub fn copied_by(&mut self, action: Action) -> String {
        let mut copied = None;
        self.step();
        self.harness.state_mut().app.act(action);
        self.until("the clipboard", |user| {
            let commands = user.harness.output().platform_output.commands.iter();
            copied = commands
                .filter_map(|it| if let OutputCommand::CopyText(text) = it { Some(text.clone()) } else { None })
                .next();
            copied.is_some()
        });
        copied.unwrap()
    }

    /// With this text open, from a file called `open.ron`.
    pub fn with(text: &str) -> User {
        let mut user = User::new();
        user.files.write(user.path(), text);
        user.act(Action::File(FileAction::Open(user.path())));
        assert_eq!(user.app().document().file.path, Some(user.path()));
        user
    }

    /// A level of the campaign, with `old` replaced by `new` in its text.
    pub fn with_level(id: &str, old: &str, new: &str) -> User {
        let path =
            store::ron_files(&disk(), &project("levels")).flatten().find(|path| path.to_string_lossy().contains(id));
        let text = store::load_text(&disk(), &path.unwrap()).unwrap();
        assert!(text.contains(old));
        User::with(&text.replacen(old, new, 1))
    }

    pub fn path(&self) -> PathBuf {
        "/home/open.ron".into()
    }

    pub fn app(&self) -> &App {
        &self.harness.state().app
    }

    pub fn document(&self) -> Document {
        self.app().document().editor().document().clone()
    }

    pub fn text(&self) -> String {
        store::to_text(self.app().editor().document())
    }

    pub fn debugger(&self) -> &Debugger {
        self.app().debugger().unwrap()
    }

    /// The selected sprout and the tick on show.
    pub fn following(&self) -> (Option<u32>, u32) {
        (self.debugger().selected, self.debugger().playback.frame().unwrap().moment.tick())
    }

    /// Runs frames until background work is done, and so is the work that its results started.
    pub fn settle(&mut self) {
        let mut quiet_frames = 0;
        let mut started = self.app().jobs.started();
        self.until("the jobs to end", |user| {
            let has_started_more = std::mem::replace(&mut started, user.app().jobs.started()) != started;
            quiet_frames = if user.app().is_idle() && !has_started_more { quiet_frames + 1 } else { 0 };
            quiet_frames >= 4
        });
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&User) -> bool) {
        for _ in 0..5000 {
            if is_so(self) {
                return;
            }
            self.step();
        }
        panic!("waited in vain for {what}");
    }

    pub fn act(&mut self, action: Action) {
        self.harness.state_mut().app.act(action);
        self.settle();
    }

    pub fn command(&mut self, command: Command) {
        self.act(Action::Command(command));
    }

    pub fn sees(&self, part: &str) -> bool {
        self.harness.query_all_by_label_contains(part).next().is_some()
    }

    #[track_caller]
    pub fn assert_sees(&self, part: &str) {
        let labels = self.harness.query_all_by_role(Role::Label).filter_map(|node| node.value());
        assert!(self.sees(part), "no “{part}” among {:#?}", labels.collect::<Vec<_>>());
    }

    /// The last control with this name, which is the one in a dialog or a popup if there is one.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        self.control(name).click();
        self.settle();
    }

    #[track_caller]
    pub fn scroll_to(&mut self, name: &str) {
        self.control(name).scroll_to_me();
        self.settle();
    }

    #[track_caller]
    fn control<'a>(&'a self, name: &'a str) -> egui_kittest::Node<'a> {
        let found = self.harness.query_all_by_label(name).rfind(|node| node.accesskit_node().role() != Role::Label);
        found.unwrap_or_else(|| panic!("there is no control called “{name}”"))
    }

    /// Replaces what a field holds, and leaves the focus in it.
    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.press("Ctrl+A Backspace");
        self.write(text);
    }

    pub fn write(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// Keys such as "Ctrl+S Enter", one after another.
    pub fn press(&mut self, keys: &str) {
        for spelt in keys.split(' ') {
            let held = [("Ctrl+", Modifiers::COMMAND), ("Shift+", Modifiers::SHIFT), ("Alt+", Modifiers::ALT)];
            let modifiers =
                held.iter().filter(|(name, _)| spelt.contains(name)).fold(Modifiers::NONE, |all, (_, one)| all | *one);
            self.harness.key_press_modifiers(modifiers, Key::from_name(spelt.rsplit('+').next().unwrap()).unwrap());
            self.settle();
        }
    }

    pub fn at(&self, name: &str) -> Pos2 {
        let view = self.harness.get_by_label(&sprout_garden::tr!("board")).rect();
        let ground = self.app().playback().map_or(&self.app().editor().painted, |playback| &playback.painted);
        let (camera, cell) = (Camera::fitting(ground.grid.size(), view), cell(name));
        view.center() + (vec2(f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5) - camera.centre) * camera.cell
    }

    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerMoved(pos));
        self.harness.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        self.settle();
    }

    /// Presses on the first cell, goes through the others and lets go. One cell is a click.
    pub fn drag(&mut self, cells: &str) {
        let points: Vec<Pos2> = cells.split(' ').map(|name| self.at(name)).collect();
        let event = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.event(Event::PointerMoved(points[0]));
        self.harness.event(event(points[0], true));
        points[1..].iter().for_each(|point| self.harness.event(Event::PointerMoved(*point)));
        self.harness.event(event(points[points.len() - 1], false));
        self.settle();
    }

    /// Drags one control onto another, `down` points below its middle.
    pub fn drag_control(&mut self, from: &str, to: &str, down: f32) {
        let (start, end) = (self.control(from).rect().center(), self.control(to).rect().center() + vec2(0.0, down));
        self.button(start, PointerButton::Primary, true);
        self.harness.event(Event::PointerMoved(end));
        self.settle();
        self.button(end, PointerButton::Primary, false);
    }

    pub fn place(&mut self, plot: &str, cell: &str) {
        self.click(plot);
        self.drag(cell);
    }

    /// Undoes every step, and says how many there were.
    pub fn undo_steps(&mut self) -> usize {
        std::iter::from_fn(|| self.app().is_enabled(Command::Undo).then(|| self.command(Command::Undo))).count()
    }

    /// The names on the tabs in order, with `*` before the active one and `•` after each that is unsaved.
    pub fn tabs(&self) -> String {
        let label = |open: &sprout_garden::app::OpenDocument| {
            let mark = |is_due: bool, mark: &'static str| if is_due { mark } else { "" };
            format!("{}{}{}", mark(open.id == self.app().document().id, "*"), open.name(), mark(open.is_unsaved(), "•"))
        };
        itertools::join(self.app().workspace.documents().map(label), " ")
    }

    /// Answers the system's file dialog.
    pub fn pick(&mut self, path: &str) {
        assert!(self.platform.controls().dialog.is_some(), "no file dialog is open");
        self.platform.controls().answer = Some(sprout_garden::platform::Picked::Path(path.into()));
        self.settle();
    }

    pub fn save_as(&mut self, name: &str) -> PathBuf {
        let path = Path::new("/home").join(name);
        self.press("Ctrl+Shift+S");
        self.write(path.to_str().unwrap());
        self.press("Enter");
        path
    }

    pub fn open(&mut self, path: &Path) {
        self.press("Ctrl+O");
        self.write(path.to_str().unwrap());
        self.press("Enter");
    }
}
