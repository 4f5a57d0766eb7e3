//! Small edits to a level's cases, palette, limits and hints. Each names only what it changes.

use std::sync::Arc;

use super::{Draft, Refusal, generate::add_generated};
use crate::core::{
    Tick,
    comments::Comments,
    document::Layer,
    feed::{Feed, Order},
    fit::{End, entries_for},
    level::{Case, PaletteEntry, Score},
    limits::{self, Flaw, check_length, check_number},
    named_garden::{Must, NamedGarden},
    parts::Parts,
    plot::{Plot, Role},
    probes::TellingCase,
};

/// A list of a level whose items can be moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelList {
    Cases,
    Palette,
    Hints,
    Gardens,
}

/// An edit to the variant in scope. One that names a case or an item that is not there changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelEdit {
    SetId(String),
    SetChapter(u32),
    /// Says whether the level teaches the plot of this name.
    SetTaught(&'static str, bool),
    SetBrief(String),
    SetPar(Option<Score>),
    SetMaxPlots(Option<u32>),
    SetMaxTicks(Option<Tick>),
    SetMaxWilted(Option<u32>),
    /// Adds a copy of the case with this index, or else a case with the plots' own feeds and orders.
    CopyCase(usize),
    /// Adds the case that closes a loophole. Par's ticks follow if the solution takes longer on it.
    AddTellingCase(TellingCase),
    SetCasesAreAll(bool),
    SetFeed {
        case: usize,
        spring: String,
        feed: Feed,
    },
    SetOrder {
        case: usize,
        harvest: String,
        order: Order,
    },
    /// Removes a spring or harvest from every case.
    DropEnd(End, String),
    /// Adds a spring or harvest to every case that lacks it.
    AddEnd(Plot),
    NameCase(usize, String),
    /// Gives the case with this index the orders of another.
    TakeOrders(usize, Case),
    AddItems(super::LevelItems),
    /// Adds generated cases. They replace cases with edited orders only if `replaces_edits` is set.
    AddGenerated {
        cases: Vec<Case>,
        replaces_edits: bool,
    },
    AddPaletteEntry(Plot),
    SetPaletteEntry(usize, PaletteEntry),
    /// Adds what the solution uses and the palette lacks, and raises any stock that is too low.
    OfferSolution,
    KeepGarden(NamedGarden),
    NameGarden(usize, String),
    SetMust(usize, Must),
    AddHint,
    SetHint(usize, String),
    /// Moves an item to another index, or with `None` removes it. Its comments go with it.
    MoveItem(LevelList, usize, Option<usize>),
}

fn check(parts: &Parts) -> Result<(), Flaw> {
    check_length("cases", parts.cases.len(), 0..=limits::CASES)?;
    check_number("max_ticks", parts.constraints.tick_limit(), limits::TICKS)?;
    parts.palette.iter().try_for_each(|entry| entry.plot.check())?;
    parts.cases.iter().flat_map(|case| case.inputs.values()).try_for_each(Feed::check)?;
    parts.cases.iter().flat_map(|case| case.outputs.values()).try_for_each(Order::check)
}

fn replace<T: Clone>(slot: Option<&mut T>, new: &T) {
    if let Some(slot) = slot {
        slot.clone_from(new);
    }
}

/// Moves an item, or removes it if `to` is `None`. Returns the old index of the item at each new position.
fn move_within<T>(items: &mut Vec<T>, from: usize, to: Option<usize>) -> Vec<usize> {
    let mut order: Vec<usize> = (0..items.len()).collect();
    if from < items.len() {
        let item = items.remove(from);
        order.remove(from);
        if let Some(to) = to.map(|to| to.min(items.len())) {
            items.insert(to, item);
            order.insert(to, from);
        }
    }
    order
}

fn offer_solution(Parts { palette, solution, .. }: &mut Parts) {
    let mut used = vec![0; palette.len()];
    let plots = solution.grids().flat_map(|(_, grid)| grid.plots()).map(|(_, plot)| plot);
    for plot in plots.filter(|plot| plot.end().is_none()) {
        let index = entries_for(plot, palette).first().copied().unwrap_or(palette.len());
        if index == palette.len() {
            let stock = (plot.role() != Role::Path).then_some(0);
            palette.push(PaletteEntry { plot: plot.with_comments(Comments::NONE), stock, tunable: false });
            used.push(0);
        }
        used[index] += 1;
        palette[index].stock = palette[index].stock.map(|stock| stock.max(used[index]));
    }
}

impl Draft {
    /// The complete parts of the variant in scope.
    pub(super) fn parts(&self) -> Result<Parts, Refusal> {
        Ok(self.document.level(self.scope.variant).ok_or(Refusal::NotALevel)?.parts)
    }

    /// Checks and stores the parts of the variant in scope. The thorny variant keeps only those that differ.
    pub(super) fn set_parts(&mut self, parts: Parts) -> Result<(), Refusal> {
        check(&parts).map_err(Refusal::Flaw)?;
        let is_thorny = self.thorny().is_some();
        let puzzle = self.puzzle_mut()?;
        match puzzle.thorny.as_mut().filter(|_| is_thorny) {
            Some(thorny) => thorny.parts.set(&puzzle.parts, parts),
            None => puzzle.parts = parts,
        }
        Ok(())
    }

    pub(super) fn edit_level(&mut self, edit: &LevelEdit) -> Result<(), Refusal> {
        let mut parts = self.parts()?;
        match edit {
            LevelEdit::SetId(id) => self.puzzle_mut()?.id.clone_from(id),
            LevelEdit::SetChapter(chapter) => self.puzzle_mut()?.chapter = *chapter,
            LevelEdit::SetTaught(name, is_taught) => {
                let teaches = &mut self.puzzle_mut()?.teaches;
                teaches.retain(|other| other != name);
                if *is_taught {
                    teaches.push((*name).to_owned());
                }
            }
            LevelEdit::SetBrief(brief) => parts.brief.clone_from(brief),
            LevelEdit::SetPar(par) => parts.par = *par,
            LevelEdit::SetMaxPlots(most) => parts.constraints.max_plots = *most,
            LevelEdit::SetMaxTicks(most) => parts.constraints.max_ticks = *most,
            LevelEdit::SetMaxWilted(most) => parts.constraints.max_wilted = *most,
            LevelEdit::CopyCase(index) => {
                let case = parts.cases.get(*index).cloned().unwrap_or_else(|| self.own_case());
                Arc::make_mut(&mut parts.cases).push(Case { name: String::new(), ..case });
            }
            LevelEdit::AddTellingCase(TellingCase { case, ticks }) => {
                Arc::make_mut(&mut parts.cases).push(case.clone());
                parts.par = parts.par.map(|par| Score { ticks: par.ticks.max(*ticks), ..par });
            }
            LevelEdit::SetCasesAreAll(are_all) => parts.cases_are_all = *are_all,
            LevelEdit::SetFeed { case, spring, feed } => {
                replace(
                    Arc::make_mut(&mut parts.cases).get_mut(*case).and_then(|case| case.inputs.get_mut(spring)),
                    feed,
                );
            }
            LevelEdit::SetOrder { case, harvest, order } => {
                replace(
                    Arc::make_mut(&mut parts.cases).get_mut(*case).and_then(|case| case.outputs.get_mut(harvest)),
                    order,
                );
            }
            LevelEdit::DropEnd(end, name) => {
                for case in Arc::make_mut(&mut parts.cases) {
                    case.drop_end(*end, name);
                }
            }
            LevelEdit::AddEnd(plot) => Arc::make_mut(&mut parts.cases).iter_mut().for_each(|case| case.add_end(plot)),
            LevelEdit::NameCase(index, name) => {
                replace(Arc::make_mut(&mut parts.cases).get_mut(*index).map(|it| &mut it.name), name)
            }
            LevelEdit::TakeOrders(index, from) => {
                replace(Arc::make_mut(&mut parts.cases).get_mut(*index).map(|it| &mut it.outputs), &from.outputs)
            }
            LevelEdit::AddItems(items) => items.clone().add_to(&mut parts),
            LevelEdit::AddGenerated { cases, replaces_edits } => {
                add_generated(Arc::make_mut(&mut parts.cases), cases, *replaces_edits)
            }
            LevelEdit::AddPaletteEntry(plot) => {
                parts.palette.push(PaletteEntry { plot: plot.clone(), stock: None, tunable: false })
            }
            LevelEdit::SetPaletteEntry(index, entry) => replace(parts.palette.get_mut(*index), entry),
            LevelEdit::OfferSolution => offer_solution(&mut parts),
            LevelEdit::KeepGarden(garden) => self.keep_garden(garden)?,
            LevelEdit::NameGarden(index, name) => {
                replace(self.named_gardens_mut()?.get_mut(*index).map(|it| &mut it.name), name)
            }
            LevelEdit::SetMust(index, must) => {
                replace(self.named_gardens_mut()?.get_mut(*index).map(|it| &mut it.must), must)
            }
            LevelEdit::AddHint => parts.hints.push(String::new()),
            LevelEdit::SetHint(index, hint) => replace(parts.hints.get_mut(*index), hint),
            LevelEdit::MoveItem(list, from, to) => self.move_item(&mut parts, *list, *from, *to)?,
        }
        self.set_parts(parts)
    }

    pub(super) fn move_item(
        &mut self,
        parts: &mut Parts,
        list: LevelList,
        from: usize,
        to: Option<usize>,
    ) -> Result<(), Refusal> {
        let (field, order) = match list {
            LevelList::Cases => ("cases", move_within(Arc::make_mut(&mut parts.cases), from, to)),
            LevelList::Palette => ("palette", move_within(&mut parts.palette, from, to)),
            LevelList::Hints => ("hints", move_within(&mut parts.hints, from, to)),
            LevelList::Gardens => ("gardens", move_within(self.named_gardens_mut()?, from, to)),
        };
        let mut path = Comments::path_of(self.scope.variant, Layer::Fixed);
        path.push(field);
        // A key that is not an index belongs to the list itself, and stays.
        let moved = |key: &str| match key.parse::<usize>() {
            Ok(old) => order.iter().position(|index| *index == old).map(|new| new.to_string()),
            Err(_) => Some(key.to_owned()),
        };
        Arc::make_mut(&mut self.document.comments).rekey(&path, moved);
        Ok(())
    }
}
