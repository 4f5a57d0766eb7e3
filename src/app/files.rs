//! Opening and saving, and never dropping unsaved work without asking.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    Action, App, Dialog, Mode, Seat,
    editor::Editor,
    job::Job,
    picker::{self, Purpose},
    prefs::put_first,
};
use crate::{
    core::{
        cell::Size,
        document::{Document, Puzzle},
        edit::{Actor, Edit, Revision},
        garden::Garden,
        level::PaletteEntry,
        names::slug,
        plot::{Plot, Role},
    },
    store::{self, Error},
    tr,
};

/// Something that puts the open document away.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    NewGarden,
    NewLevel,
    Open(PathBuf),
    /// Something that has no file: a built-in level, or what a share code held.
    Copy(Box<Document>),
    Quit,
}

/// A file's text, and what it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub text: Arc<str>,
    pub document: Document,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    /// A file or folder to play or to edit, whichever the user is doing.
    Offer(PathBuf),
    /// Asks first if there is unsaved work.
    Want(Intent),
    Proceed(Intent),
    Save(Option<Intent>),
    Ask(Purpose),
    NoDialogs(Purpose),
    /// `confirmed` if the user has agreed to replace whatever is there.
    Chosen {
        purpose: Purpose,
        path: PathBuf,
        confirmed: bool,
    },
    /// With the designer's stamp when it was asked for.
    Opened(PathBuf, Box<Version>, u64),
    Saved {
        editor: u64,
        path: PathBuf,
        text: Arc<str>,
        revision: Revision,
        then: Option<Intent>,
    },
}

#[derive(Default)]
pub struct Files {
    pub path: Option<PathBuf>,
    /// The revision that is safe: on disk, built in, or still blank.
    pub(super) saved: Option<Revision>,
    /// The file's text when we last read or wrote it.
    pub(super) on_disk: Option<Arc<str>>,
    /// Paths are typed, since the desktop has no dialogs.
    pub(super) typed_paths: bool,
    pub(super) dialog: Option<Job<Action>>,
    pub(super) task: Option<Job<Action>>,
    pub(super) saving: Option<Job<Action>>,
}

impl Version {
    pub fn load(path: &Path) -> Result<Version, Error> {
        let text = store::load_text(path)?;
        Ok(Version { document: store::from_text(&text).map_err(|error| error.in_file(path))?, text: text.into() })
    }
}

pub fn blank_garden() -> Document {
    Garden::new(Size::clamped(10, 6)).into()
}

/// It offers vines, as nearly every level does.
pub fn blank_level(id: String) -> Document {
    let size = Size::clamped(7, 5);
    let vines = Plot::all().iter().filter(|plot| plot.role() == Role::Path);
    let palette = vines.map(|plot| PaletteEntry { plot: plot.clone(), stock: None, tunable: false }).collect();
    let puzzle = Puzzle { palette, cases: Arc::new(vec![Default::default()]), ..Puzzle::new(id, size) };
    Document { name: tr!("new-level-name"), puzzle: Some(puzzle), ..Garden::new(size).into() }
}

pub fn ending(document: &Document) -> &'static str {
    if document.puzzle.is_some() { ".level.ron" } else { ".garden.ron" }
}

/// A file's name without its endings.
pub fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.trim_end_matches(".ron").trim_end_matches(".level").trim_end_matches(".garden").to_owned()
}

pub(super) fn or_error(result: Result<Action, Error>) -> Option<Action> {
    Some(result.unwrap_or_else(|error| Action::Show(Dialog::Error(error))))
}

impl App {
    /// Whether closing it now would lose something: edits, or the last good version of a file that has gone bad.
    pub fn is_unsaved(&self) -> bool {
        self.has_edits() || matches!(self.reloader.trouble, Some(super::Trouble::Unusable(_)))
    }

    pub(super) fn has_edits(&self) -> bool {
        self.files.saved != Some(self.design.history().revision())
    }

    pub fn folder(&self) -> PathBuf {
        let known = self.files.path.as_ref().or(self.prefs.recent.first()).and_then(|path| path.parent());
        known.map(Path::to_owned).or_else(|| std::env::current_dir().ok()).unwrap_or_default()
    }

    /// What the open document is called, in the title and in questions.
    pub fn file_name(&self) -> String {
        let (named, document) = (self.files.path.as_ref().and_then(|path| path.file_name()), self.design.document());
        let unnamed = || if document.name.is_empty() { tr!("untitled") } else { document.name.clone() };
        crate::text::printable(&named.map_or_else(unnamed, |name| name.to_string_lossy().into_owned()))
    }

    /// Where a dialog starts.
    pub fn suggestion(&self, purpose: &Purpose) -> PathBuf {
        let document = self.design.document();
        let name =
            if matches!(purpose, Purpose::Export(_)) { self.garden_on_show().name } else { document.name.clone() };
        let name = Some(slug(&name)).filter(|name| !name.is_empty()).unwrap_or_else(|| slug(&tr!("untitled")));
        match purpose {
            Purpose::SaveAs(_) => {
                self.files.path.clone().unwrap_or_else(|| self.folder().join(name + ending(document)))
            }
            Purpose::Export(export) => self.folder().join(format!("{name}.{}", export.ending())),
            Purpose::Open | Purpose::OpenFolder | Purpose::Import => self.folder().join(""),
        }
    }

    pub(super) fn file_action(&mut self, action: FileAction) {
        match action {
            FileAction::Offer(path) if self.is_welcome && !path.is_dir() => {
                self.dialog = Some(Dialog::PlayOrEdit(path))
            }
            FileAction::Offer(path) if self.seat == Seat::Game || path.is_dir() => self.open_to_play(path, None),
            FileAction::Offer(path) => self.file_action(FileAction::Want(Intent::Open(path))),
            FileAction::Want(Intent::Quit) if self.exporting.is_some() => self.refuse(tr!("export-busy")),
            FileAction::Want(intent) if self.is_unsaved() => self.dialog = Some(Dialog::Unsaved(intent)),
            FileAction::Want(intent) | FileAction::Proceed(intent) => self.proceed(intent),
            FileAction::Save(then) => match self.files.path.clone() {
                None => self.file_action(FileAction::Ask(Purpose::SaveAs(then))),
                Some(_) if !self.is_unsaved() => then.into_iter().for_each(|intent| self.proceed(intent)),
                Some(path) => self.save(path, false, then),
            },
            FileAction::Ask(purpose) if self.files.typed_paths => self.dialog = Some(Dialog::TypePath(purpose)),
            FileAction::Ask(_) if self.files.dialog.is_some() => {}
            FileAction::Ask(purpose) => {
                self.files.dialog = Some(picker::ask(&self.jobs, purpose.clone(), self.suggestion(&purpose)))
            }
            FileAction::NoDialogs(purpose) => {
                (self.files.typed_paths, self.dialog) = (true, Some(Dialog::TypePath(purpose)))
            }
            FileAction::Chosen { purpose, path, confirmed } => self.chosen(purpose, path, confirmed),
            FileAction::Opened(path, version, stamp) if stamp == self.design.stamp => self.open_version(path, *version),
            // It was edited while the other file was being read.
            FileAction::Opened(path, ..) => self.file_action(FileAction::Want(Intent::Open(path))),
            FileAction::Saved { editor, .. } if editor != self.design.id => {}
            FileAction::Saved { path, text, revision, then, .. } => {
                (self.files.saved, self.files.on_disk) = (Some(revision), Some(text));
                self.set_path(Some(path));
                self.tell(tr!("notice-saved", file = self.file_name()));
                then.into_iter().for_each(|intent| self.file_action(FileAction::Want(intent)));
            }
        }
    }

    fn chosen(&mut self, purpose: Purpose, path: PathBuf, confirmed: bool) {
        match purpose {
            Purpose::Open | Purpose::OpenFolder => self.file_action(FileAction::Offer(path)),
            Purpose::Export(export) => self.export(export, path, confirmed),
            Purpose::SaveAs(then) if path.extension().is_some() => self.save(path, confirmed, then),
            Purpose::SaveAs(then) => self.save(path.with_extension(&ending(self.design.document())[1..]), false, then),
            Purpose::Import => {
                self.files.task = Some(self.jobs.start(move |_| {
                    let garden = store::load(&path).map(|document| document.runnable(Default::default()));
                    or_error(garden.map(|garden| Action::edit(Edit::Import(stem(&path), garden), "edit-import")))
                }));
            }
        }
    }

    fn proceed(&mut self, intent: Intent) {
        match intent {
            Intent::NewGarden => self.open(blank_garden(), None),
            Intent::NewLevel => self.open(blank_level(self.library.new_id(&tr!("new-level-name"))), None),
            Intent::Copy(document) => self.open(*document, None),
            Intent::Open(path) => {
                let stamp = self.design.stamp;
                let opened =
                    move || Version::load(&path).map(|version| FileAction::Opened(path, Box::new(version), stamp));
                self.files.task = Some(self.jobs.start(move |_| or_error(opened().map(Action::File))));
            }
            Intent::Quit => {
                self.finish_saving();
                self.write_progress_now();
                self.backup.discard();
                self.is_quitting = true;
            }
        }
    }

    pub fn open_version(&mut self, path: PathBuf, version: Version) {
        self.open(version.document, Some(path));
        self.files.on_disk = Some(version.text);
    }

    pub(super) fn open(&mut self, document: Document, path: Option<PathBuf>) {
        self.design = Editor::new(document, Actor::Designer);
        (self.files.saved, self.files.on_disk) = (Some(self.design.history().revision()), None);
        (self.playtest, self.debugger, self.case, self.notice) = (None, None, 0, None);
        (self.live, self.analysis) = Default::default();
        self.set_path(path);
        self.take_seat(Mode::Design, Seat::Design);
    }

    pub(super) fn set_path(&mut self, path: Option<PathBuf>) {
        self.files.path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        self.files.path.clone().into_iter().for_each(|path| put_first(&mut self.prefs.recent, path));
        self.watch_files();
    }

    /// Two saves must not overtake each other, nor the end of the program a save.
    fn finish_saving(&mut self) {
        self.files.saving.as_ref().inspect(|job| job.wait(std::time::Duration::from_secs(10)));
        super::job::poll(&mut self.files.saving).into_iter().for_each(|action| self.act(action));
    }

    /// Unless `confirmed`, it asks before replacing a file that is not the one that we read.
    fn save(&mut self, path: PathBuf, confirmed: bool, then: Option<Intent>) {
        self.finish_saving();
        self.design.end_gesture();
        let (document, revision) = (self.design.document().clone(), self.design.history().revision());
        let expected = self.files.on_disk.clone().filter(|_| self.files.path.as_ref() == Some(&path));
        let (unedited, editor) = (self.files.on_disk.clone().filter(|_| !self.has_edits()), self.design.id);
        self.files.saving = Some(self.jobs.start(move |_| {
            if !confirmed
                && path.is_file()
                && store::load_text(&path).ok().as_deref() != expected.as_deref().or(Some(""))
            {
                return Some(Action::Show(Dialog::Replace(path, Purpose::SaveAs(then))));
            }
            let saved = match unedited {
                Some(text) => store::write_atomically(&path, text.as_bytes()).map(|()| text),
                None => store::save(&path, &document).map(Arc::from),
            };
            or_error(saved.map(|text| Action::File(FileAction::Saved { editor, path, text, revision, then })))
        }));
    }
}
