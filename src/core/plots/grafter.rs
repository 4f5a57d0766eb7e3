//! Waits for one sprout on each of its sides, and joins them into one.

use crate::core::{
    limits::{self, Flaw},
    plot::prelude::*,
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grafter {
    pub from: Vec<Side>,
    pub to: Side,
    #[serde(default, serialize_with = "optional")]
    pub mode: GraftMode,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantNames)]
pub enum GraftMode {
    #[default]
    First,
    Merge,
    Recipe(Vec<Recipe>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub needs: Vec<Match>,
    pub makes: Value,
}

const MOST_SIDES: usize = 3;

impl ListItem for Recipe {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        let needs = self.needs.iter_mut().map(|need| Setting::new("needs", Slot::Match(need)));
        needs.chain([Setting::new("makes", Slot::Value(&mut self.makes))]).collect()
    }
}

impl Choice for GraftMode {
    fn options(&self) -> &'static [&'static str] {
        <GraftMode as strum::VariantNames>::VARIANTS
    }

    fn chosen(&self) -> usize {
        match self {
            GraftMode::First => 0,
            GraftMode::Merge => 1,
            GraftMode::Recipe(_) => 2,
        }
    }

    fn choose(&mut self, option: usize) {
        *self = match option {
            0 => GraftMode::First,
            1 => GraftMode::Merge,
            _ => GraftMode::Recipe(vec![Recipe::default()]),
        };
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        match self {
            GraftMode::Recipe(recipes) => vec![Setting::new("Recipe", Slot::List(recipes, 0..=limits::CHOICES))],
            GraftMode::First | GraftMode::Merge => Vec::new(),
        }
    }
}

impl GraftMode {
    /// Returns the child's value, or `None` if no recipe fits. `parents` are in the order of the grafter's sides.
    #[inline(always)]
    fn child(&self, parents: &[Seed]) -> Option<Value> {
        match self {
            GraftMode::First => parents.iter().min_by_key(|parent| parent.since).map(|parent| parent.value),
            GraftMode::Merge => {
                let count = parents.iter().fold(0_u8, |sum, parent| sum.saturating_add(parent.value.count()));
                Some(Value::new(parents.first()?.value.shape(), parents.last()?.value.color(), count))
            }
            GraftMode::Recipe(recipes) => {
                let fits =
                    |recipe: &&Recipe| recipe.needs.iter().zip(parents).all(|(need, parent)| need.holds(parent.value));
                recipes.iter().find(fits).map(|recipe| recipe.makes)
            }
        }
    }
}

impl Default for Grafter {
    fn default() -> Grafter {
        Grafter { from: vec![Side::Up, Side::Down], to: Side::Right, mode: GraftMode::First }
    }
}

impl PlotKind for Grafter {
    const CHAPTER: u32 = 4;
    const FAMILY: Family = Family::Branch;

    fn settings(&mut self) -> Vec<Setting<'_>> {
        vec![
            Setting::new("from", Slot::Sides(Way::In, &mut self.from, 2..=MOST_SIDES)),
            Setting::new("to", Slot::Side(Way::Out, &mut self.to)),
            Setting::new("mode", Slot::Choice(&mut self.mode)),
        ]
    }

    fn check(&self) -> Result<(), Flaw> {
        let GraftMode::Recipe(recipes) = &self.mode else { return Ok(()) };
        let sides = self.from.len();
        recipes.iter().try_for_each(|recipe| limits::check_length("needs", recipe.needs.len(), sides..=sides))
    }

    fn mend(&mut self) {
        if let GraftMode::Recipe(recipes) = &mut self.mode {
            recipes.iter_mut().for_each(|recipe| recipe.needs.resize(self.from.len(), Match::ANY));
        }
    }
}

impl Station for Grafter {
    type State = ();

    #[inline(always)]
    fn grow(&self, (): &mut (), seeds: &[Seed], context: &mut impl StationContext) -> Result<(), Stop> {
        seeds.iter().for_each(|&seed| context.hold(seed.from(), seed));
        while !self.from.is_empty() && self.from.iter().all(|&side| context.first(side).is_some()) {
            let mut parents = [Seed::default(); MOST_SIDES];
            let parents = &mut parents[..self.from.len().min(MOST_SIDES)];
            for (parent, &side) in parents.iter_mut().zip(&self.from) {
                *parent = context.take(side).unwrap_or_default();
            }
            match self.mode.child(parents) {
                Some(value) => {
                    parents.iter().for_each(|&parent| context.graft(parent));
                    context.bear(value, self.to, parents)?;
                }
                None => parents.iter().for_each(|&parent| context.wilt(parent)),
            }
        }
        Ok(())
    }

    fn habit(&self) -> Habit {
        Habit::Joins {
            alone: Alone::Waits,
            child: if self.mode == GraftMode::First { Child::OfAParent } else { Child::New },
        }
    }
}
