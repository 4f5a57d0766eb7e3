//! The flow model: a level's main grid as a SAT formula.
//!
//! A variable says which form each cell holds. For each wave, others say which edges between cells a sprout crosses, and
//! with which shape, colour and count. An edge carries at most one sprout of a wave, and nothing has a time. So a model
//! is only a suggestion, which the engine has to check, and the lack of one proves nothing.

mod origins;
mod reading;
mod tidiness;

use indexmap::IndexMap;
use itertools::Itertools;

pub use self::tidiness::Tidiness;
use super::{
    behaviour::{Behaviour, Condition, SeedFate, TraitTable, simplified},
    options::{FormRole, ModelOptions, Wave},
    sat::{Formula, Lit},
};
use crate::core::{cell::Size, feed::Order, grid::Grid, side::Side, sim::MAIN, solve::space::SearchSpace};

/// The way from a cell to its neighbour, in one wave.
struct Edge {
    is_used: Lit,
    /// For each trait, a literal for each index. One of them holds if the edge is used.
    traits: [Vec<Lit>; 3],
}

impl Edge {
    /// The literals that hold when a sprout that meets `condition` crosses the edge.
    fn meets(&self, condition: Condition) -> impl Iterator<Item = Lit> + Clone + '_ {
        let named = self.traits.iter().zip(condition).filter_map(|(literals, index)| Some(literals[index?]));
        named.chain(condition.iter().all(Option::is_none).then_some(self.is_used))
    }
}

/// The variables of one wave, by the index of the cell.
struct WaveFlow {
    /// The edges out of each cell, by side.
    edges: Vec<[Option<Edge>; 4]>,
    /// Says that the seed with a heading leaves by a side.
    links: Vec<[[Option<Lit>; 4]; 4]>,
    /// Says that a spring in the cell gives a sprout to a side.
    births: Vec<[Vec<Lit>; 4]>,
}

/// The variables of one cell that all waves share.
struct CellChoice<'a> {
    /// The literal of each form that the cell may hold.
    holds: IndexMap<usize, Lit>,
    is_occupied: Lit,
    /// For each trait, the distinct ways in which the cell's forms change it, each with a literal.
    changes: [Vec<(&'a TraitTable, Lit)>; 3],
}

pub(super) struct FlowModel<'a> {
    pub formula: Formula,
    space: &'a SearchSpace,
    options: &'a ModelOptions,
    size: Size,
    cells: Vec<CellChoice<'a>>,
    flows: Vec<WaveFlow>,
    /// By case and harvest, a literal for each sprout that may arrive there.
    arrivals: IndexMap<(usize, &'a str), Vec<Lit>>,
    /// Literal `n` holds when more than `n` plots are added. It is made when it is first needed.
    more_plots_than: Vec<Lit>,
}

impl<'a> FlowModel<'a> {
    /// A model that chooses the plots. It says nothing of sprouts until the waves and the orders are added.
    pub fn new(space: &'a SearchSpace, options: &'a ModelOptions, formula: Formula) -> FlowModel<'a> {
        let size = space.plans[MAIN].size;
        let mut model = FlowModel {
            formula,
            space,
            options,
            size,
            cells: Vec::new(),
            flows: Vec::new(),
            arrivals: IndexMap::new(),
            more_plots_than: Vec::new(),
        };
        model.cells = (0..options.cells.len()).map(|index| model.choice(index)).collect();
        for (stock, most) in space.stocks.iter().enumerate() {
            let taken = model.placed(|form| options.forms[form].stock == stock);
            model.formula.between(&taken, 0, *most as usize);
        }
        for forms in &options.loose_ends {
            let placed = model.placed(|form| forms.contains(&form));
            model.formula.between(&placed, 1, 1);
        }
        model
    }

    fn neighbour(&self, index: usize, side: Side) -> Option<usize> {
        self.options.cells[index]
            .cell
            .neighbour(side)
            .filter(|cell| self.size.contains(*cell))
            .map(|cell| self.size.index(cell))
    }

    fn takes(&self, form: usize, heading: Side) -> bool {
        let form = &self.options.forms[form];
        !matches!(form.role, FormRole::Wall) && form.plot.ports().takes.has(heading.opposite())
    }

    fn choice(&mut self, index: usize) -> CellChoice<'a> {
        let options = self.options;
        let cell = &options.cells[index];
        let holds: IndexMap<usize, Lit> = cell.forms.iter().map(|form| (*form, self.formula.fresh())).collect();
        let literals = holds.values().copied().collect_vec();
        self.formula.between(&literals, usize::from(cell.is_fixed), 1);
        let changes = [0, 1, 2].map(|aspect| {
            let mut users = IndexMap::<&TraitTable, Vec<Lit>>::new();
            for (form, literal) in &holds {
                if let FormRole::Passes(behaviour) = &options.forms[*form].role {
                    users.entry(&behaviour.changes[aspect]).or_default().push(*literal);
                }
            }
            // If all forms agree, the change holds whatever the cell holds.
            let is_only = users.len() == 1;
            let literal =
                |formula: &mut Formula, users: &[Lit]| if is_only { formula.truth } else { formula.any_of(users) };
            users.into_iter().map(|(table, users)| (table, literal(&mut self.formula, &users))).collect()
        });
        CellChoice { is_occupied: self.formula.any_of(&literals), holds, changes }
    }

    /// For each cell that is not fixed, a literal that says that it holds one of the forms that are `wanted`.
    fn placed(&mut self, wanted: impl Fn(usize) -> bool) -> Vec<Lit> {
        let free = self.cells.iter().zip(&self.options.cells).filter(|(_, options)| !options.is_fixed);
        let each = free.map(|(cell, _)| {
            cell.holds.iter().filter(|(form, _)| wanted(**form)).map(|(_, literal)| *literal).collect_vec()
        });
        each.filter(|literals| !literals.is_empty()).map(|literals| self.formula.any_of(&literals)).collect()
    }

    fn new_edge(&mut self, index: usize, side: Side) -> Option<Edge> {
        let next = self.neighbour(index, side)?;
        let gives = |form: &usize| match &self.options.forms[*form].role {
            FormRole::Spring => self.options.forms[*form].plot.ports().gives.has(side),
            FormRole::Passes(behaviour) => Side::ALL.into_iter().any(|heading| behaviour.exits(heading).has(side)),
            FormRole::Harvest | FormRole::Wall => false,
        };
        let takers = self.cells[next]
            .holds
            .iter()
            .filter(|(form, _)| self.takes(**form, side))
            .map(|(_, literal)| *literal)
            .collect_vec();
        if takers.is_empty() || !self.cells[index].holds.keys().any(gives) {
            return None;
        }
        let formula = &mut self.formula;
        let is_used = formula.fresh();
        formula.imply([is_used], takers);
        let traits = self.options.domain.sizes().map(|size| {
            if size == 1 {
                return vec![is_used];
            }
            let literals = (0..size).map(|_| formula.fresh()).collect_vec();
            formula.at_most_one(&literals);
            formula.imply([is_used], literals.iter().copied());
            for literal in &literals {
                formula.imply([*literal], [is_used]);
            }
            literals
        });
        Some(Edge { is_used, traits })
    }

    pub fn add_wave(&mut self, wave: &'a Wave) {
        let count = self.cells.len();
        let edges = (0..count).map(|index| Side::ALL.map(|side| self.new_edge(index, side))).collect();
        let mut flow =
            WaveFlow { edges, links: vec![Default::default(); count], births: vec![Default::default(); count] };
        for index in 0..count {
            self.add_springs(&mut flow, index, wave);
            for heading in Side::ALL {
                self.add_seed(&mut flow, index, heading, wave);
            }
            // A sprout on an edge has just one origin.
            for side in Side::ALL {
                let Some(edge) = &flow.edges[index][side as usize] else { continue };
                let links = flow.links[index].iter().filter_map(|links| links[side as usize]).collect_vec();
                self.formula.at_most_one(&links);
                self.formula.imply([edge.is_used], links.iter().chain(&flow.births[index][side as usize]).copied());
            }
        }
        self.flows.push(flow);
    }

    fn add_springs(&mut self, flow: &mut WaveFlow, index: usize, wave: &Wave) {
        for (form, holds) in &self.cells[index].holds {
            let form = &self.options.forms[*form];
            let (FormRole::Spring, Some((_, name)), Some(side)) =
                (&form.role, form.plot.end(), form.plot.ports().gives.iter().next())
            else {
                continue;
            };
            let Some((_, value)) = wave.sprouts.iter().find(|(spring, _)| spring == name) else { continue };
            let Some((edge, traits)) =
                flow.edges[index][side as usize].as_ref().zip(self.options.domain.traits(*value))
            else {
                self.formula.forbid([*holds]);
                continue;
            };
            for literal in edge.meets(traits.map(Some)) {
                self.formula.imply([*holds], [literal]);
            }
            flow.births[index][side as usize].push(*holds);
        }
    }

    /// Says what becomes of the seed that enters a cell with this heading.
    fn add_seed(&mut self, flow: &mut WaveFlow, index: usize, heading: Side, wave: &'a Wave) {
        let Some(seed) =
            self.neighbour(index, heading.opposite()).and_then(|from| flow.edges[from][heading as usize].as_ref())
        else {
            return;
        };
        let options = self.options;
        let takers = self.cells[index]
            .holds
            .iter()
            .filter(|(form, _)| self.takes(**form, heading))
            .map(|(form, holds)| (&options.forms[*form], *holds))
            .collect_vec();
        let passers = takers
            .iter()
            .filter_map(|(form, holds)| {
                if let FormRole::Passes(behaviour) = &form.role { Some((behaviour.as_ref(), *holds)) } else { None }
            })
            .collect_vec();
        let links = Side::ALL.map(|side| {
            let able = passers
                .iter()
                .filter(|(behaviour, _)| behaviour.exits(heading).has(side))
                .map(|(_, holds)| *holds)
                .collect_vec();
            let onward = flow.edges[index][side as usize].as_ref().filter(|_| !able.is_empty())?;
            Some(self.add_link(index, seed, onward, able))
        });
        let mut outcomes = links.iter().flatten().copied().collect_vec();
        for (behaviour, holds) in passers {
            outcomes.extend(self.add_fates(behaviour, holds, heading, seed, links).then_some(holds));
        }
        for (form, holds) in takers {
            if let Some((_, name)) = form.plot.end() {
                self.add_arrival(name, holds, seed, wave);
                outcomes.push(holds);
            }
        }
        self.formula.imply([seed.is_used], outcomes);
        flow.links[index][heading as usize] = links;
    }

    /// Gives a literal that says that the `seed` goes `onward`, through one of the forms that are `able` to send it there.
    fn add_link(&mut self, index: usize, seed: &Edge, onward: &Edge, able: Vec<Lit>) -> Lit {
        let link = self.formula.fresh();
        self.formula.imply([link], able);
        self.formula.imply([link], [seed.is_used]);
        self.formula.imply([link], [onward.is_used]);
        for (changes, new) in self.cells[index].changes.iter().zip(&onward.traits).filter(|(_, new)| new.len() > 1) {
            for (table, applies) in changes {
                for (condition, outcome) in *table {
                    self.formula.imply([link, *applies].into_iter().chain(seed.meets(*condition)), [new[*outcome]]);
                }
            }
        }
        link
    }

    /// Ties the `links` to the form that `holds`, and says whether that form may let the seed wilt.
    fn add_fates(
        &mut self,
        behaviour: &Behaviour,
        holds: Lit,
        heading: Side,
        seed: &Edge,
        links: [Option<Lit>; 4],
    ) -> bool {
        let is_wilting_allowed = self.space.level.parts.constraints.max_wilted != Some(0);
        let mut may_wilt = false;
        for (condition, fate) in &behaviour.fates[heading as usize] {
            let applies = [holds].into_iter().chain(seed.meets(*condition));
            let sides = match fate {
                SeedFate::Leaves(sides) => *sides,
                SeedFate::Wilts if is_wilting_allowed => {
                    may_wilt = true;
                    Default::default()
                }
                SeedFate::Wilts | SeedFate::OutOfDomain => {
                    self.formula.forbid(applies);
                    continue;
                }
            };
            for side in behaviour.exits(heading).iter() {
                let link = links[side as usize];
                if sides.has(side) {
                    self.formula.imply(applies.clone(), link);
                } else if let Some(link) = link {
                    self.formula.forbid(applies.clone().chain([link]));
                }
            }
        }
        may_wilt
    }

    fn add_arrival(&mut self, name: &'a str, holds: Lit, seed: &Edge, wave: &Wave) {
        let nothing = Order { count: 0, ..Order::default() };
        let order = self.space.cases[wave.case].outputs.get(name).unwrap_or(&nothing);
        let turns = (order.count as usize).min(order.sequence.len().max(1));
        let is_wanted = |value| (0..turns).any(|turn| order.expects.holds(value) && order.in_turn(turn).holds(value));
        let verdicts = self.options.domain.values().map(|(traits, value)| (traits, is_wanted(value))).collect_vec();
        // A trait that no wanted value has is ruled out by itself, which the solver sees sooner than a whole value.
        for (aspect, literals) in seed.traits.iter().enumerate() {
            for (index, literal) in literals.iter().enumerate() {
                if !verdicts.iter().any(|(traits, is_wanted)| *is_wanted && traits[aspect] == index) {
                    self.formula.forbid([holds, *literal]);
                }
            }
        }
        if !order.sequence.is_empty() {
            for (condition, _) in simplified(&verdicts).into_iter().flatten().filter(|(_, is_wanted)| !is_wanted) {
                self.formula.forbid(seed.meets(condition).chain([holds]));
            }
        }
        let arrives = !self.formula.any_of(&[!holds, !seed.is_used]);
        self.arrivals.entry((wave.case, name)).or_default().extend(std::iter::repeat_n(arrives, wave.times));
    }

    /// Says that each harvest gets as many sprouts as it wants. This comes after all waves.
    pub fn add_orders(&mut self) {
        for (index, case) in self.space.cases.iter().enumerate() {
            for (name, order) in case.outputs.iter().filter(|(_, order)| order.count > 0) {
                let arrivals = self.arrivals.swap_remove(&(index, name.as_str())).unwrap_or_default();
                self.formula.between(&arrivals, order.count as usize, order.count as usize);
            }
        }
    }

    /// The literal that says that a cell is as it is in `additions`. A fixed cell, or a plot that the model lacks, has none.
    pub fn as_in(&self, additions: &Grid, index: usize) -> Option<Lit> {
        let (cell, options) = (&self.cells[index], &self.options.cells[index]);
        match additions.get(options.cell) {
            _ if options.is_fixed => None,
            None => Some(!cell.is_occupied),
            Some(plot) => {
                cell.holds.iter().find(|(form, _)| self.options.forms[**form].plot == *plot).map(|(_, holds)| *holds)
            }
        }
    }

    /// Rules out every garden that has all of these plots.
    pub fn rule_out(&mut self, additions: &Grid) {
        let plots =
            additions.plots().filter_map(|(cell, _)| self.as_in(additions, self.size.index(cell))).collect_vec();
        self.formula.forbid(plots);
    }

    /// A literal that says that at most `most` plots are added. No later call may ask for more than the first.
    pub fn adds_at_most(&mut self, most: usize) -> Lit {
        if self.more_plots_than.is_empty() {
            let free = self.cells.iter().zip(&self.options.cells).filter(|(_, options)| !options.is_fixed);
            self.more_plots_than =
                self.formula.counter(&free.map(|(cell, _)| cell.is_occupied).collect_vec(), most + 1);
        }
        self.more_plots_than.get(most).map_or(self.formula.truth, |too_many| !*too_many)
    }
}
