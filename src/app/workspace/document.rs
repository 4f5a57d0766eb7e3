//! One open document, with all that is its own: history, case, debugger, analysis, playtest and jobs.

use std::{path::PathBuf, sync::Arc};

use super::{
    analysis::{Analysis, AnalysisAction, VariantSearch},
    file::DocumentFile,
    live::LiveResults,
    stops::StopKeeper,
};
use crate::{
    app::{
        Action, Dialog, EditSession, Editor, Feedback, Job, JobFailure, Jobs, Play, Prefs,
        editor::fresh_stamp,
        job::{poll, poll_all},
    },
    core::{
        cell::Size,
        document::{Document, Puzzle, Variant},
        edit::{self, Actor, Edit, Generator, LevelEdit, Refusal},
        garden::Garden,
        level::{Case, PaletteEntry},
        named_garden::Must,
        plot::{Plot, Role},
        sim::Progress,
    },
    store, text, tr,
};

/// Names a document for as long as it is open. No other document ever gets the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentId(pub(super) u64);

pub struct OpenDocument {
    pub id: DocumentId,
    pub session: EditSession,
    pub file: DocumentFile,
    pub live: LiveResults,
    pub analysis: Analysis,
    pub playtest: Option<Play>,
    /// Progress is stored under a level's id, so the id follows the name only until the level is saved with a name.
    pub id_follows_name: bool,
    /// The app opened this blank only because there must be a tab.
    is_placeholder: bool,
    generating: Option<Job<Action>>,
    imports: Vec<Job<Action>>,
    stops: StopKeeper,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GeneratedCases {
    /// The editor's stamp that the cases were made from.
    stamp: u64,
    cases: Vec<Case>,
    /// How many inputs gave no case.
    left_out: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DocumentAction {
    /// Brings in a garden that was read from a file, under this name.
    Import(String, Box<Garden>),
    /// Adds the cases, but asks first if they would replace orders that were edited.
    Generated(GeneratedCases),
    AddCases {
        generated: GeneratedCases,
        replaces_edits: bool,
    },
    /// Gives the case with this index the orders that the solution fills.
    Filled(usize, GeneratedCases),
    AddItems(edit::LevelItems),
    SettleConflict {
        keep_mine: bool,
    },
}

pub fn blank_garden() -> Document {
    Garden::new(Size::clamped(10, 6)).into()
}

/// Makes an empty level. Its palette offers vines, as nearly every level's does.
pub fn blank_level(id: String) -> Document {
    let size = Size::clamped(7, 5);
    let vines = Plot::all().iter().filter(|plot| plot.role() == Role::Path);
    let mut puzzle = Puzzle::new(id, size);
    puzzle.parts.palette = vines.map(|plot| PaletteEntry { plot: plot.clone(), stock: None, tunable: false }).collect();
    puzzle.parts.cases = Arc::new(vec![Case::default()]);
    Document { name: tr!("new-level-name"), ..Document::of_level(Garden::new(size), puzzle) }
}

impl OpenDocument {
    pub(in crate::app) fn without_file(document: Document) -> OpenDocument {
        let editor = Editor::new(document, Actor::Designer);
        OpenDocument {
            id: DocumentId(fresh_stamp()),
            file: DocumentFile::none_yet(editor.revision()),
            session: EditSession::new(editor),
            live: LiveResults::default(),
            analysis: Analysis::default(),
            playtest: None,
            id_follows_name: true,
            is_placeholder: false,
            generating: None,
            imports: Vec::new(),
            stops: StopKeeper::default(),
        }
    }

    pub(super) fn pristine() -> OpenDocument {
        OpenDocument { is_placeholder: true, ..OpenDocument::without_file(blank_garden()) }
    }

    /// Whether this is the blank that the app opened by itself, and the user has not touched it.
    pub fn is_pristine(&self) -> bool {
        let is_untouched = self.editor().undo_name().is_none() && self.editor().redo_name().is_none();
        self.is_placeholder && is_untouched && self.file.path.is_none() && self.imports.is_empty()
    }

    pub fn editor(&self) -> &Editor {
        &self.session.editor
    }

    /// What the document is called in the window's title and in questions.
    pub fn title(&self) -> String {
        match self.file.path.as_ref().and_then(|path| path.file_name()) {
            Some(name) => text::printable(&name.to_string_lossy()),
            None => self.name(),
        }
    }

    /// What the document is called on its tab.
    pub fn name(&self) -> String {
        match (self.editor().document().name.trim(), &self.file.path) {
            ("", None) => tr!("untitled"),
            ("", Some(path)) => text::printable(&store::stem(path)),
            (name, _) => text::printable(name),
        }
    }

    /// The solver's work on the variant on show.
    pub fn search(&self) -> &VariantSearch {
        self.analysis.search(self.editor().scope().variant)
    }

    pub(in crate::app) fn progress(&self) -> Option<Progress> {
        self.generating.as_ref().map(Job::progress).or(self.live.progress())
    }

    pub(in crate::app) fn stop(&mut self) {
        self.generating = None;
        self.live.stop();
    }

    pub(super) fn job_results(&mut self, jobs: &Jobs) -> Vec<Result<Action, JobFailure>> {
        let mut results = poll_all(&mut self.imports);
        results.extend(poll(&mut self.generating));
        results.extend(self.file.poll_saving());
        if let (Some(path), Some(debugger)) = (&self.file.path, &mut self.session.debugger) {
            results.extend(self.stops.update(path, debugger, jobs));
        }
        results
    }

    pub(super) fn update_analysis(&mut self, prefs: &Prefs, jobs: &Jobs) {
        let editor = &self.session.editor;
        self.live.update(editor, self.session.case, prefs.overlay, jobs);
        self.analysis.follow(editor);
        // The results of the cases come first, and a stroke would only start the solver over and over.
        if editor.tools.drag.is_some() || self.live.progress().is_some() {
            self.analysis.hold_back(editor);
        } else {
            self.analysis.start_work(editor, prefs.settings.searches, jobs);
        }
    }

    pub(in crate::app) fn analysis_action(&mut self, action: AnalysisAction, jobs: &Jobs) -> Result<(), Refusal> {
        match action {
            AnalysisAction::Adopt(new) => {
                let old_must = self.live.judged().map_or(Must::Win, |(_, verdict)| Must::met_by(verdict.outcome()));
                let edit = Edit::Adopt { new, old_name: tr!("named-earlier"), old_must };
                self.session.editor.apply(&edit, tr!("edit-adopt"), None)?;
                self.session.show_garden(None);
            }
            AnalysisAction::CloseLoophole => {
                let Some(loophole) = &self.search().claims.loophole else { return Ok(()) };
                let edit = Edit::Level(LevelEdit::AddTellingCase(loophole.telling.clone()));
                self.session.editor.apply(&edit, tr!("edit-add-case"), None)?;
                self.session.show_garden(None);
            }
            AnalysisAction::KeepSearching => self.analysis.keep_searching(self.session.editor.scope().variant, jobs),
            AnalysisAction::Stop => self.search().stop(),
        }
        Ok(())
    }

    /// Brings the playtest up to date with the level, and says whether there is a level to play.
    pub(in crate::app) fn prepare_playtest(&mut self) -> bool {
        self.playtest = Play::playtest(&self.session.editor, self.playtest.take());
        self.playtest.is_some()
    }

    pub(in crate::app) fn take_par(&mut self) -> Result<(), Refusal> {
        let par = self.live.winning_score(self.editor());
        self.session.editor.apply(&Edit::Level(LevelEdit::SetPar(par)), tr!("edit-par"), None)
    }

    pub(in crate::app) fn import(&mut self, path: PathBuf, jobs: &Jobs) {
        let id = self.id;
        self.imports.push(jobs.run(move |storage| {
            let garden = store::load(storage, &path).map(|document| Box::new(document.runnable(Variant::Plain)));
            Action::or_error(
                garden.map(|garden| Action::Document(id, DocumentAction::Import(store::stem(&path), garden))),
            )
        }));
    }

    /// Starts to make cases from the solution, by varying the case on show.
    pub(in crate::app) fn generate(&mut self, generator: Generator, jobs: &Jobs) {
        let (id, stamp, trial) = (self.id, self.editor().stamp, self.editor().own_trial.clone());
        let base = trial.cases.get(self.session.case).cloned().unwrap_or_else(|| self.editor().draft.own_case());
        let case = self.session.case;
        self.generating = Some(jobs.start(|worker| async move {
            let mut engine = trial.engine().with_watch(worker.watch());
            let (cases, left_out) = edit::generate_cases(&mut engine, trial.level.as_ref()?, &base, generator).await;
            let generated = GeneratedCases { stamp, cases, left_out };
            let action = if generator == Generator::Same {
                DocumentAction::Filled(case, generated)
            } else {
                DocumentAction::Generated(generated)
            };
            Some(Action::Document(id, action))
        }));
    }

    pub(in crate::app) fn act(&mut self, action: DocumentAction, feedback: &mut Feedback) -> Result<(), Refusal> {
        match action {
            DocumentAction::Import(name, garden) => {
                self.session.editor.apply(&Edit::Import(name, *garden), tr!("edit-import"), None)?
            }
            DocumentAction::Generated(generated) => {
                match edit::would_replace_edits(&self.editor().trial.cases, &generated.cases) {
                    0 => self.add_cases(generated, false, feedback)?,
                    edited => feedback.ask(Dialog::ReplaceOrders(self.id, generated, edited)),
                }
            }
            DocumentAction::AddCases { generated, replaces_edits } => {
                self.add_cases(generated, replaces_edits, feedback)?
            }
            DocumentAction::Filled(_, generated) if generated.stamp != self.editor().stamp => {
                feedback.refuse(tr!("notice-generated-stale"))
            }
            DocumentAction::Filled(index, mut generated) => match generated.cases.pop() {
                Some(case) => self.session.editor.apply(
                    &Edit::Level(LevelEdit::TakeOrders(index, case)),
                    tr!("edit-case"),
                    None,
                )?,
                None => feedback.refuse(tr!("notice-not-filled")),
            },
            DocumentAction::AddItems(items) => {
                self.session.editor.apply(&Edit::Level(LevelEdit::AddItems(items)), tr!("edit-copy-in"), None)?;
                feedback.tell(tr!("notice-copied-to", name = self.name()));
            }
            DocumentAction::SettleConflict { keep_mine } => self.settle_conflict(keep_mine, feedback),
        }
        Ok(())
    }

    /// Adds generated cases. Any made from an earlier state of the level are dropped, as they may no longer be true.
    fn add_cases(
        &mut self,
        generated: GeneratedCases,
        replaces_edits: bool,
        feedback: &mut Feedback,
    ) -> Result<(), Refusal> {
        let GeneratedCases { stamp, cases, left_out } = generated;
        if stamp != self.editor().stamp {
            feedback.refuse(tr!("notice-generated-stale"));
            return Ok(());
        }
        let edit = Edit::Level(LevelEdit::AddGenerated { cases: cases.clone(), replaces_edits });
        self.session.editor.apply(&edit, tr!("edit-generate"), None)?;
        let made = cases
            .iter()
            .filter(|case| {
                self.editor().trial.cases.iter().any(|own| own.inputs == case.inputs && own.outputs == case.outputs)
            })
            .count();
        feedback.tell(tr!("notice-generated", made = made, left_out = left_out));
        Ok(())
    }
}
