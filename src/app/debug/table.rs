//! The component table: rows that describe themselves, filtered and sorted.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::rows;
use crate::{
    core::{
        cell::Cell,
        plot::Plot,
        recording::{Moment, Recording},
        side::Side,
        sim::StepAction,
        sprout::{SproutId, Value},
    },
    text, tr,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RowKind {
    #[default]
    Sprouts,
    /// The plots that have state.
    Plots,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub rows: RowKind,
    pub with_ended: bool,
    /// Each of these words must begin a word of the row.
    pub filter: String,
    /// The key of the column to sort by, and whether the order descends.
    pub sort: Option<(&'static str, bool)>,
}

/// What a click on a row selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowTarget {
    Sprout(SproutId),
    Cell(Cell),
}

/// Anything that the table can list.
pub trait TableRow: Send + 'static {
    /// The keys of the columns that this row fills.
    fn keys(&self) -> Vec<&'static str>;

    /// Whether all rows of this type have the same keys, so that one row is enough to find the columns.
    fn has_fixed_keys(&self) -> bool;

    fn label(&self, key: &str) -> String;

    /// The row's value in a column, and whether that changed in this tick.
    fn component(&self, key: &str) -> Option<(Component, bool)>;

    fn target(&self) -> RowTarget;
}

/// Lets a table hold rows of any one type, without a box for each row.
trait RowList: Send {
    fn count(&self) -> usize;
    fn row(&self, index: usize) -> Option<&dyn TableRow>;
}

impl<R: TableRow> RowList for Vec<R> {
    fn count(&self) -> usize {
        self.len()
    }

    fn row(&self, index: usize) -> Option<&dyn TableRow> {
        Some(self.get(index)?)
    }
}

/// The value in one cell of the table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Component {
    Number(u32),
    Cell(Cell),
    /// A shape and a colour.
    Look(Value),
    Heading(Side),
    Moving,
    Held(Option<u32>),
    Ended(StepAction),
    Plot(Plot),
    Words(String),
}

impl Component {
    pub fn words(&self) -> String {
        match self {
            Component::Number(number) => number.to_string(),
            Component::Cell(cell) => cell.to_string(),
            Component::Look(value) => text::value(*value),
            Component::Heading(side) => text::heading(*side),
            Component::Moving => tr!("status-moving"),
            Component::Held(None) => tr!("status-waiting"),
            Component::Held(Some(left)) => tr!("status-held", left = *left),
            Component::Ended(action) => tr!("status-ended", action = action.name()),
            Component::Plot(plot) => text::plot_short(plot),
            Component::Words(words) => words.clone(),
        }
    }

    /// A key that puts numbers in order and equal values together. Only words need its second half.
    fn rank(&self) -> (u64, Option<String>) {
        let pair = |kind: u64, number: u32| (kind << 32 | u64::from(number), None);
        match self {
            Component::Number(number) => pair(0, *number),
            Component::Cell(cell) => pair(1, u32::from(cell.y) << 8 | u32::from(cell.x)),
            Component::Look(value) => pair(2, value.bits()),
            Component::Heading(side) => pair(3, *side as u32),
            Component::Moving => pair(4, 0),
            Component::Held(left) => pair(5, left.unwrap_or(u32::MAX)),
            Component::Ended(action) => pair(6, *action as u32),
            Component::Plot(plot) => (u64::MAX, Some(plot.name().to_owned())),
            Component::Words(words) => (u64::MAX, Some(words.clone())),
        }
    }
}

pub struct Table {
    /// The label of each column, by its key.
    pub columns: IndexMap<&'static str, String>,
    rows: Box<dyn RowList>,
    /// Whether older ended sprouts were left out.
    pub is_cut: bool,
}

impl Table {
    pub(super) fn of(recording: &Recording, moment: &Moment, query: &Query) -> Table {
        match query.rows {
            RowKind::Plots => Table::new(rows::plots(recording, moment), query),
            RowKind::Sprouts => {
                let rows = rows::sprouts(recording, moment, query.with_ended);
                let is_cut = query.with_ended && rows.len() >= moment.run.alive() + rows::MOST_ENDED;
                Table { is_cut, ..Table::new(rows, query) }
            }
        }
    }

    fn new<R: TableRow>(mut rows: Vec<R>, query: &Query) -> Table {
        let mut columns = IndexMap::new();
        for row in &rows {
            for key in row.keys() {
                columns.entry(key).or_insert_with(|| row.label(key));
            }
            if row.has_fixed_keys() {
                break;
            }
        }
        for word in query.filter.to_lowercase().split_whitespace() {
            // Putting a value into words is slow, and a million rows have only a few different ones.
            let mut known = FxHashMap::default();
            let mut has_word = |component: Component| match component {
                Component::Number(number) => word.parse() == Ok(number),
                Component::Cell(cell) if word.ends_with(|c: char| c.is_ascii_digit()) => word.parse() == Ok(cell),
                other => *known.entry(other).or_insert_with_key(|other| {
                    other.words().to_lowercase().split(' ').any(|own| own.starts_with(word))
                }),
            };
            rows.retain(|row| {
                columns.keys().filter_map(|key| row.component(key)).any(|(component, _)| has_word(component))
            });
        }
        if let Some((key, descends)) = query.sort {
            rows.sort_by_cached_key(|row| row.component(key).map(|(component, _)| component.rank()));
            if descends {
                rows.reverse();
            }
        }
        Table { columns, rows: Box::new(rows), is_cut: false }
    }

    pub fn row_count(&self) -> usize {
        self.rows.count()
    }

    pub fn row(&self, index: usize) -> Option<&dyn TableRow> {
        self.rows.row(index)
    }

    pub fn rows(&self) -> impl Iterator<Item = &dyn TableRow> {
        (0..self.row_count()).filter_map(|index| self.row(index))
    }
}
