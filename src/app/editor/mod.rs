//! A document being edited: its history, the part in view, and all that is derived from them for a frame.

mod lifting;
mod selection;
mod showing;
mod tools;

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering},
};

use rustc_hash::FxHashSet;

use crate::{
    board::PaintedGrid,
    core::{
        cell::Cell,
        document::{Document, Layer, Variant},
        edit::{Actor, Draft, Edit, Gesture, History, Refusal, Revision, Scope},
        fit::{End, Fit, entries_for},
        garden::Garden,
        grid::Grid,
        level::Level,
        plot::{Freedom, Plot, Role},
        sim::Trial,
    },
    text, tr,
};
pub use selection::ArrowUse;
pub use showing::{GardenSource, OtherGarden};
use tools::Tools;
pub use tools::{Drag, Pointer, Selection, Tool};

/// Returns a number that no earlier call has returned.
pub fn fresh_stamp() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// The label that the undo history keeps with each step.
struct StepLabel {
    /// What Undo and Redo call the step.
    name: String,
    moved: Option<MovedSelection>,
}

/// Where the selection was before a step that moved it with its plots, and where it was afterwards.
#[derive(Clone)]
struct MovedSelection {
    grid: Option<String>,
    before: Selection,
    after: Selection,
}

/// A document being edited, with its undo history, the grid in view and the tools.
pub struct Editor {
    history: History<StepLabel>,
    pub draft: Draft,
    /// The sub-gardens on the way to the one in view, which is the last.
    pub trail: Vec<String>,
    /// The garden on show, with its cases.
    pub trial: Trial,
    /// The document's own garden. It is the same as `trial`, unless another garden is on show.
    pub own_trial: Trial,
    other: Option<OtherGarden>,
    /// The cells in view on which another garden on show differs from the solution.
    pub differences: Vec<Cell>,
    /// A version number that changes whenever `trial` does, so that results for an older garden can be told apart.
    pub stamp: u64,
    /// A number that changes when the fields must forget what was typed into them, as after an undo or a reload.
    pub epoch: u64,
    /// Identifies this editor for as long as its document is open.
    pub id: u64,
    pub painted: PaintedGrid,
    pub offers: Vec<Offer>,
    pub tools: Tools,
}

/// An entry of the palette on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub plot: Plot,
    /// How many more of this plot may be placed, or `None` if there is no limit.
    pub left: Option<u32>,
}

fn trial_of(draft: &Draft) -> Trial {
    Trial::new(draft.whole(), draft.document.level(draft.scope.variant).map(Arc::new))
}

fn painted_grid(draft: &Draft, whole: &Garden) -> PaintedGrid {
    let grid = whole.grid_named(draft.scope.grid.as_deref()).unwrap_or(&whole.grid);
    PaintedGrid::new(grid.clone(), draft.layer(Layer::Fixed).filter(|_| draft.document.is_level()).cloned())
}

impl Editor {
    pub fn new(document: Document, actor: Actor) -> Editor {
        // A new level starts with its fixed plots. Once it has a solution, that is what gets worked on.
        let has_solution = document.puzzle().is_some_and(|puzzle| !puzzle.parts.solution.is_empty());
        let layer = if has_solution { Layer::Solution } else { Layer::Fixed };
        let draft = Draft::new(document.clone(), Scope { actor, layer, ..Scope::default() });
        let trial = trial_of(&draft);
        let mut editor = Editor {
            history: History::new(document),
            painted: painted_grid(&draft, trial.program.garden()),
            draft,
            trail: Vec::new(),
            own_trial: trial.clone(),
            trial,
            other: None,
            differences: Vec::new(),
            stamp: fresh_stamp(),
            epoch: fresh_stamp(),
            id: fresh_stamp(),
            offers: Vec::new(),
            tools: Tools::default(),
        };
        editor.offers = editor.find_offers();
        editor.tools.brush = editor.offers.first().map(|offer| offer.plot.clone());
        editor
    }

    pub fn revision(&self) -> Revision {
        self.history.revision()
    }

    pub fn undo_name(&self) -> Option<&str> {
        Some(&self.history.undo_label()?.name)
    }

    pub fn redo_name(&self) -> Option<&str> {
        Some(&self.history.redo_label()?.name)
    }

    /// The garden on show as it is seen from one grid, which need not be the one in view.
    pub fn draft_of(&self, grid: Option<&str>) -> Draft {
        Draft::new(self.draft.document.clone(), Scope { grid: grid.map(str::to_owned), ..self.scope().clone() })
    }

    pub fn document(&self) -> &Document {
        self.history.document()
    }

    pub fn level(&self) -> Option<&Level> {
        self.trial.level.as_deref()
    }

    /// The whole garden: the fixed plots and the solution together, in every grid.
    pub fn whole(&self) -> &Garden {
        self.trial.program.garden()
    }

    /// The plots that the player has placed, which are the level's solution. Without a level it is the whole garden.
    pub fn own_garden(&self) -> &Garden {
        self.level().map_or(self.whole(), |level| &level.parts.solution)
    }

    /// Describes the first thing that the player must fix before the garden can run.
    pub fn first_misfit(&self) -> Option<String> {
        Fit::of(self.whole(), self.level().filter(|_| self.is_player())?).misfits.first().map(text::misfit_simply)
    }

    pub fn scope(&self) -> &Scope {
        &self.draft.scope
    }

    pub fn is_player(&self) -> bool {
        self.scope().actor == Actor::Player
    }

    /// Whether the plot's shapes, colours and numbers may be changed, as well as its sides.
    pub fn may_tune(&self, plot: &Plot) -> bool {
        let Some(level) = self.level().filter(|_| self.is_player()) else { return true };
        entries_for(plot, &level.parts.palette).iter().any(|entry| level.parts.palette[*entry].tunable)
    }

    /// Whether there is more to choose for a plot than a click that turns it can do.
    pub fn has_choices(&self, plot: &Plot) -> bool {
        let is_free = |freedom| freedom == Freedom::Side || (freedom == Freedom::Tunable && self.may_tune(plot));
        let is_simple = plot.role() == Role::Path || (self.is_player() && plot.end().is_some());
        !is_simple && plot.setting_snapshots().iter().any(|setting| is_free(setting.freedom))
    }

    /// Edits the grid in view. `name` is what Undo will call the step.
    pub fn apply(&mut self, edit: &Edit, name: String, gesture: Option<Gesture>) -> Result<(), Refusal> {
        self.apply_in(self.scope().grid.clone(), edit, name, gesture)
    }

    /// Edits the sub-garden called `grid`, or the main grid for `None`, whether or not it is in view.
    pub fn apply_in(
        &mut self,
        grid: Option<String>,
        edit: &Edit,
        name: String,
        gesture: Option<Gesture>,
    ) -> Result<(), Refusal> {
        if edit.changes_plots() {
            self.check_is_own_garden()?;
        }
        let document = edit.apply(self.document(), &Scope { grid, ..self.scope().clone() })?;
        if let Edit::RenameGarden(old, new) = edit {
            for name in self.trail.iter_mut().filter(|name| *name == old) {
                name.clone_from(new);
            }
        }
        if matches!(edit, Edit::Reframe(_)) {
            self.tools.selection = None;
        }
        let record = if matches!(edit, Edit::Comment(..)) { History::record_comment } else { History::record };
        self.change(|history| record(history, document, StepLabel { name, moved: None }, gesture));
        Ok(())
    }

    /// Records a step that takes the selection from `before` to `after`, so that Undo can take it back with the plots.
    fn record_move(
        &mut self,
        document: Document,
        name: String,
        gesture: Option<Gesture>,
        before: Selection,
        after: Selection,
    ) {
        let moved = Some(MovedSelection { grid: self.scope().grid.clone(), before, after });
        self.change(|history| history.record(document, StepLabel { name, moved }, gesture));
        self.tools.selection = Some(after);
    }

    /// The document as it was when `gesture` began.
    fn draft_before(&self, gesture: Gesture) -> Draft {
        Draft::new(self.history.before(gesture).clone(), self.scope().clone())
    }

    /// Replaces all that `gesture` has changed so far with `edit`.
    fn redo_gesture(&mut self, gesture: Gesture, edit: &Edit, name: String) -> Result<(), Refusal> {
        self.check_is_own_garden()?;
        let document = edit.apply(self.history.before(gesture), self.scope())?;
        self.change(|history| history.record(document, StepLabel { name, moved: None }, Some(gesture)));
        Ok(())
    }

    /// Makes the next edit a step of its own, unless a stroke is still under way.
    pub fn end_gesture(&mut self) {
        if self.tools.drag.is_none() {
            self.history.end_gesture();
        }
    }

    /// Makes the fields forget what was typed into them, and show the document again.
    pub(super) fn reset_fields(&mut self) {
        self.epoch = fresh_stamp();
    }

    /// Puts another document in this one's place, as one step.
    pub fn replace(&mut self, document: Document, name: String) {
        self.reset_fields();
        self.change(|history| history.push(document, StepLabel { name, moved: None }));
    }

    pub fn undo(&mut self) {
        let moved = self.history.undo_label().and_then(|label| label.moved.clone());
        self.go_through_history(History::undo, moved.map(|moved| (moved.grid, moved.before)));
    }

    pub fn redo(&mut self) {
        let moved = self.history.redo_label().and_then(|label| label.moved.clone());
        self.go_through_history(History::redo, moved.map(|moved| (moved.grid, moved.after)));
    }

    /// Undoes or redoes one step, and restores `selection` if its grid is the one in view.
    fn go_through_history(
        &mut self,
        step: fn(&mut History<StepLabel>),
        selection: Option<(Option<String>, Selection)>,
    ) {
        self.reset_fields();
        self.tools.drag = None;
        if let Some((_, selection)) = selection.filter(|(grid, _)| *grid == self.scope().grid) {
            self.tools.selection = Some(selection);
        }
        self.change(step);
    }

    fn change(&mut self, change: impl FnOnce(&mut History<StepLabel>)) {
        let before = self.history.revision();
        change(&mut self.history);
        if self.history.revision() != before {
            self.refresh(true);
        }
    }

    pub fn set_layer(&mut self, layer: Layer) {
        self.draft.scope.layer = layer;
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.draft.scope.variant = variant;
        self.other = None;
        self.reset_fields();
        self.refresh(true);
    }

    /// Shows the grid at the end of `trail`.
    pub fn go_to(&mut self, trail: Vec<String>) {
        self.trail = trail;
        self.tools.selection = None;
        self.tools.drag = None;
        self.refresh(false);
    }

    /// Goes into a sub-garden, and digs it first if it does not exist.
    pub fn enter(&mut self, name: &str) -> Result<(), Refusal> {
        if !self.whole().subgardens.contains_key(name) {
            self.apply(&Edit::Dig(name.to_owned()), tr!("edit-dig"), None)?;
        }
        let outer = self.trail.iter().take_while(|outer| *outer != name).cloned();
        self.go_to(outer.chain([name.to_owned()]).collect());
        Ok(())
    }

    fn refresh(&mut self, is_changed: bool) {
        let scope = Scope { grid: None, ..self.scope().clone() };
        self.draft = Draft::new(self.document().clone(), scope);
        if is_changed {
            let before = std::mem::replace(&mut self.own_trial, trial_of(&self.draft));
            let levels = self.other.take().zip(before.level).zip(self.own_trial.level.as_ref());
            self.other = levels.and_then(|((other, old), new)| other.after_edit(&old, new, &self.draft));
            self.trial = match (&self.other, &self.own_trial.level) {
                (Some(other), Some(level)) => other.trial(level.clone()),
                _ => self.own_trial.clone(),
            };
            self.stamp = fresh_stamp();
        }
        if let Some(document) = self.other.as_ref().and_then(|other| other.in_document(&self.draft)) {
            self.draft.document = document;
        }
        let whole = self.trial.program.garden();
        self.trail.retain(|name| whole.subgardens.contains_key(name));
        self.draft.scope.grid = self.trail.last().cloned();
        self.painted = painted_grid(&self.draft, whole);
        self.differences = self.find_differences();
        self.tools.keep_within(self.painted.grid.size());
        self.offers = self.find_offers();
        // A player's brush is reset once its spring or harvest is placed, or on going to a grid that has no more of its
        // plot on offer.
        let is_left = |brush: &Plot| {
            self.offers.iter().any(|offer| offer.left != Some(0) && brush.comes_from(&offer.plot, false))
        };
        let is_spent = |brush: &Plot| (brush.end().is_some() || !is_changed) && !is_left(brush);
        if self.is_player() && self.tools.brush.as_ref().is_none_or(is_spent) {
            self.tools.brush = self.offers.first().map(|offer| offer.plot.clone());
        }
    }

    fn find_offers(&self) -> Vec<Offer> {
        let unlimited = |plot: &Plot| Offer { plot: plot.clone(), left: None };
        let Some(level) = self.level().filter(|_| self.is_player()) else {
            return Plot::all().iter().map(unlimited).collect();
        };
        let fit = Fit::of(self.whole(), level);

        let ends: Vec<Offer> = match (&self.scope().grid, self.draft.layer(Layer::Fixed)) {
            (None, fixed) => {
                let ends_of = |grid: &'_ Grid| -> FxHashSet<(End, String)> {
                    grid.plots().filter_map(|(_, plot)| plot.end()).map(|(end, name)| (end, name.to_owned())).collect()
                };
                let given = fixed.map(ends_of).unwrap_or_default();
                let placed = ends_of(&self.whole().grid);
                let names = [(End::Input, level.input_names()), (End::Output, level.output_names())];
                let all = names
                    .into_iter()
                    .flat_map(|(end, names)| names.into_iter().map(move |name| (end, name.to_owned())));
                let offer = |own: (End, String)| {
                    Some(Offer {
                        plot: Plot::of_end(own.0)?.with_name(&own.1),
                        left: Some((!placed.contains(&own)).into()),
                    })
                };
                all.filter(|own| !given.contains(own)).filter_map(offer).collect()
            }
            (Some(_), None) => [End::Input, End::Output].into_iter().filter_map(Plot::of_end).map(unlimited).collect(),
            (Some(_), Some(_)) => Vec::new(),
        };
        let entries = level
            .parts
            .palette
            .iter()
            .zip(fit.stock_left)
            .map(|(entry, left)| Offer { plot: entry.plot.clone(), left });
        entries.chain(ends).collect()
    }
}
