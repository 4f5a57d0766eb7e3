//! What passes between a teacher and a class: handing out, handing in and marking.

use std::path::PathBuf;

use super::{Action, App, Dialog, Export, FileAction, Marking, PlayAction, Purpose, Screen, export::ExportContent};
use crate::{
    core::{pack::HandIn, sim::FirstFault},
    store::{AnyFile, Error, LoadedFile, StoredPath, pack::Pack},
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    File,
    Code,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TeachingAction {
    HandOut(Delivery),
    /// Plays the pack as a pupil would get it.
    TryHandout,
    HandIn(Delivery),
    /// Shows the marks, with these files or folders added.
    Mark(Vec<PathBuf>),
    MarkCodes(Vec<HandIn>),
    /// Shows the marks again, on the levels as they are now.
    ReturnToMarks,
    ShowLevel(usize),
    /// Opens one hand-in's garden for one level, at what goes wrong in it.
    OpenGarden {
        row: usize,
        column: usize,
    },
    ExportMarks,
    ClearMarks,
    CloseMarks,
}

impl App {
    pub(super) fn teaching_action(&mut self, action: TeachingAction) -> Result<(), Error> {
        let jobs = self.jobs.clone();
        match action {
            TeachingAction::HandOut(delivery) => {
                if let Some(handout) = self.workspace.library.handout() {
                    self.deliver(handout.name.clone(), AnyFile::Handout(handout), Export::Handout, delivery);
                }
            }
            TeachingAction::TryHandout => {
                if let Some(handout) = self.workspace.library.handout() {
                    self.act(Action::Play(PlayAction::ShowPack(Pack::of_handout(None, handout).into(), None)));
                }
            }
            TeachingAction::HandIn(delivery) => {
                if let Some(hand_in) = self.game.hand_in() {
                    let name = format!("{} {}", hand_in.player, self.game.pack.name);
                    self.deliver(name, AnyFile::HandIn(hand_in), Export::HandIn, delivery);
                }
            }
            TeachingAction::Mark(paths) => {
                if let Some(marking) = self.show_marks() {
                    marking.add(paths, &jobs);
                }
            }
            TeachingAction::ReturnToMarks => {
                if let Some(marking) = &mut self.marking {
                    marking.add(Vec::new(), &jobs);
                    self.workspace.library.show_folder(marking.folder.clone());
                    self.show(Screen::Marks);
                }
            }
            TeachingAction::MarkCodes(hand_ins) => {
                let Some(marking) = self.show_marks() else { return Ok(()) };
                let kept: Vec<_> = hand_ins.iter().map(|hand_in| marking.keep(hand_in, jobs.storage())).collect();
                marking.add(Vec::new(), &jobs);
                kept.into_iter().collect::<Result<(), Error>>()?;
            }
            TeachingAction::ShowLevel(column) => {
                if let Some(marking) = &mut self.marking {
                    marking.column = column;
                }
            }
            TeachingAction::OpenGarden { row, column } => self.open_handed_in(row, column)?,
            TeachingAction::ExportMarks => {
                if let Some(marked) = self.marking.as_ref().and_then(Marking::sheet) {
                    let name = format!("{} {}", marked.pack.name, tr!("marks"));
                    self.exporter.prepare(name, ExportContent::Marks(marked.sheet.clone()));
                    self.file_action(FileAction::Ask(Purpose::Export(Export::Marks)));
                }
            }
            TeachingAction::ClearMarks => self.marking.as_mut().map_or(Ok(()), |marking| marking.clear(&jobs))?,
            TeachingAction::CloseMarks => {
                self.marking = None;
                if self.screen == Screen::Marks {
                    self.show(Screen::DESIGN);
                }
            }
        }
        self.remember_hand_ins();
        Ok(())
    }

    fn deliver(&mut self, name: String, file: AnyFile, export: Export, delivery: Delivery) {
        match delivery {
            Delivery::Code => self.copy_code(file),
            Delivery::File => {
                self.exporter.prepare(name, ExportContent::File(Box::new(file)));
                self.file_action(FileAction::Ask(Purpose::Export(export)));
            }
        }
    }

    /// Shows the marks of the pack that Design is in. If there is none, it says so.
    fn show_marks(&mut self) -> Option<&mut Marking> {
        let Some(folder) = self.workspace.library.folder().map(ToOwned::to_owned) else {
            self.feedback.ask(Dialog::Failure(tr!("marks-no-pack")));
            return None;
        };
        self.show(Screen::Marks);
        self.marking.take_if(|marking| marking.folder != folder);
        let added = self.prefs.hand_ins.iter().filter(|(pack, _)| pack.0 == folder).map(|(_, path)| path.0.clone());
        let added = added.collect();
        Some(self.marking.get_or_insert_with(|| Marking::new(folder, added)))
    }

    /// Notes what is being marked, so that the whole class is there again after a restart.
    fn remember_hand_ins(&mut self) {
        let Some(marking) = &self.marking else { return };
        self.prefs.hand_ins.retain(|(pack, _)| pack.0 != marking.folder);
        let with_pack = |path: &PathBuf| (StoredPath(marking.folder.clone()), StoredPath(path.clone()));
        self.prefs.hand_ins.extend(marking.paths.iter().map(with_pack));
    }

    fn open_handed_in(&mut self, row: usize, column: usize) -> Result<(), Error> {
        let Some(marking) = &mut self.marking else { return Ok(()) };
        marking.column = column;
        let Some(marked) = marking.sheet() else { return Ok(()) };
        let Some((other, mark)) = marked.garden_to_show(row, column).zip(marked.sheet.mark(row, column)) else {
            return Ok(());
        };
        let level = &marked.sheet.levels[column].level;
        let Some((index, variant)) = marked.pack.find(&level.id) else { return Ok(()) };
        let Some(path) = marked.pack.levels[index].path.clone() else { return Ok(()) };
        let case = match &mark.fault {
            // The Cases tab says what does not fit, which a run would not show.
            Some(FirstFault::Misfit(_)) => None,
            Some(FirstFault::Lost(case, _)) => Some(*case),
            None => Some(other.extra_case.as_ref().map_or(0, |_| level.parts.cases.len())),
        };
        self.open_file(&path, LoadedFile::load(self.jobs.storage(), &path)?);
        self.act(Action::SetVariant(variant));
        self.act(Action::ShowGarden(Some(other)));
        if let Some(case) = case {
            self.act(Action::DebugCase(case));
        }
        Ok(())
    }
}
