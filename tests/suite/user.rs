//! Someone at the real window, without a display: clicks, keys and what they can read.

use std::{
    cell::RefCell,
    path::{Path, PathBuf},
    rc::Rc,
    time::{Duration, Instant},
};

use egui::{ColorImage, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use sprout_garden::{
    app::{
        Action, App, Command, FileAction, Intent, Jobs, Place, Prefs, Settings, Tending,
        debug::{Debugger, SPEEDS},
    },
    board::{Camera, Raster},
    core::document::Document,
    sound::Speaker,
    store,
    ui::Window,
};

use crate::support::{cell, project};

#[derive(Clone, Default)]
struct Textures(Rc<RefCell<Raster>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut egui::TexturesDelta) {
        self.0.borrow_mut().update(delta);
    }
}

pub struct User {
    pub harness: Harness<'static, Window>,
    pub folder: PathBuf,
    textures: Textures,
    _guard: Option<tempfile::TempDir>,
}

impl User {
    pub fn new() -> User {
        let folder = tempfile::tempdir().unwrap();
        let user = User::in_folder(folder.path());
        User { _guard: Some(folder), ..user }
    }

    /// Another window with the same files and the same data folder, in Design and with the solver at rest.
    pub fn in_folder(folder: &Path) -> User {
        let mut prefs = Prefs { place: Some(Place::Design(None)), ..Prefs::default() };
        prefs.settings.searches = false;
        User::starting(folder, prefs, vec2(1440.0, 1500.0))
    }

    /// As the program starts.
    pub fn starting(folder: &Path, prefs: Prefs, size: Vec2) -> User {
        let mut app = App::new(Jobs::new(|| ()), folder.join("data"), prefs).with_typed_paths();
        app.resume();
        let textures = Textures::default();
        let builder =
            Harness::builder().with_size(size).with_step_dt(0.1).allow_missing_glyphs().renderer(textures.clone());
        let harness = builder.build_eframe(|context| Window::new(&context.egui_ctx, app, Speaker::default()));
        let mut user = User { harness, folder: folder.to_owned(), textures, _guard: None };
        user.settle();
        user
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

    /// Presses Tend, and waits for the fault or the win.
    pub fn tend(&mut self) -> Tending {
        self.act(Action::SetSpeed(SPEEDS.len() - 1));
        self.command(Command::Tend);
        self.until("the end of the run", |user| !matches!(user.app().tending(), Some(Tending::Running { .. })));
        self.settle();
        self.app().tending().unwrap_or_else(|| panic!("{:?}", self.app().notice))
    }

    /// What a command puts on the clipboard.
    pub fn copied_by(&mut self, action: Action) -> String {
        let mut copied = None;
        self.harness.step();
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
        std::fs::write(user.path(), text).unwrap();
        user.act(Action::File(FileAction::Want(Intent::Open(user.path()))));
        assert_eq!(user.app().files.path, Some(user.path()));
        user
    }

    /// A level of the campaign, with `old` replaced by `new` in its text.
    pub fn with_level(id: &str, old: &str, new: &str) -> User {
        let path = store::ron_files(&project("levels")).flatten().find(|path| path.to_string_lossy().contains(id));
        let text = store::load_text(&path.unwrap()).unwrap();
        assert!(text.contains(old));
        User::with(&text.replacen(old, new, 1))
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join("open.ron")
    }

    pub fn app(&self) -> &App {
        &self.harness.state().app
    }

    pub fn document(&self) -> Document {
        self.app().design.document().clone()
    }

    pub fn text(&self) -> String {
        store::to_text(self.app().editor().document())
    }

    pub fn debugger(&self) -> &Debugger {
        self.app().debugger.as_ref().unwrap()
    }

    /// The selected sprout and the tick on show.
    pub fn following(&self) -> (Option<u32>, u32) {
        (self.debugger().selected, self.debugger().scene().unwrap().moment.tick())
    }

    /// Runs frames until background work is done, and so is the work that its results started.
    pub fn settle(&mut self) {
        let (mut quiet, mut started) = (0, self.app().jobs.started());
        self.until("the jobs to end", |user| {
            let jobs = &user.app().jobs;
            quiet = if std::mem::replace(&mut started, jobs.started()) == started && jobs.are_idle() {
                quiet + 1
            } else {
                0
            };
            quiet >= 4
        });
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&User) -> bool) {
        let start = Instant::now();
        while !is_so(self) {
            assert!(start.elapsed() < Duration::from_secs(60), "waited in vain for {what}");
            if !self.app().jobs.are_idle() {
                std::thread::sleep(Duration::from_millis(1));
            }
            self.harness.step();
        }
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
        let ground = if self.app().shows_run() { &self.debugger().ground } else { &self.app().editor().ground };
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

    pub fn place(&mut self, plot: &str, cell: &str) {
        self.click(plot);
        self.drag(cell);
    }

    pub fn save_as(&mut self, name: &str) -> PathBuf {
        let path = self.folder.join(name);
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
