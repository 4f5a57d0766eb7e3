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
    pub mode: Mode,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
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

impl Item for Recipe {
    fn settings(&mut self) -> Vec<Setting<'_>> {
        let needs = self.needs.iter_mut().map(|need| Setting::new("needs", Slot::Match(need)));
        needs.chain([Setting::new("makes", Slot::Value(&mut self.makes))]).collect()
    }
}

impl Choice for Mode {
    fn options(&self) -> &'static [&'static str] {
        &["First", "Merge", "Recipe"]
    }

    fn chosen(&self) -> usize {
        match self {
            Mode::First => 0,
            Mode::Merge => 1,
            Mode::Recipe(_) => 2,
        }
    }

    fn choose(&mut self, option: usize) {
        *self = match option {
            0 => Mode::First,
            1 => Mode::Merge,
            _ => Mode::Recipe(vec![Recipe::default()]),
        };
    }

    fn settings(&mut self) -> Vec<Setting<'_>> {
        match self {
            Mode::Recipe(recipes) => vec![Setting::new("Recipe", Slot::List(recipes, 0..=limits::CHOICES))],
            Mode::First | Mode::Merge => Vec::new(),
        }
    }
}

impl Mode {
    /// `parents` are in the order of the grafter's sides.
    #[inline(always)]
    fn child(&self, parents: &[Seed]) -> Option<Value> {
        match self {
            Mode::First => parents.iter().min_by_key(|parent| parent.since).map(|parent| parent.value),
            Mode::Merge => {
                let count = parents.iter().fold(0_u8, |sum, parent| sum.saturating_add(parent.value.count()));
                Some(Value::new(parents.first()?.value.shape(), parents.last()?.value.color(), count))
            }
            Mode::Recipe(recipes) => {
                let fits =
                    |recipe: &&Recipe| recipe.needs.iter().zip(parents).all(|(need, parent)| need.holds(parent.value));
                recipes.iter().find(fits).map(|recipe| recipe.makes)
            }
        }
    }
}

impl Default for Grafter {
    fn default() -> Grafter {
        Grafter { from: vec![Side::Up, Side::Down], to: Side::Right, mode: Mode::First }
    }
}

impl Kind for Grafter {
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
        let Mode::Recipe(recipes) = &self.mode else { return Ok(()) };
        let sides = self.from.len();
        recipes.iter().try_for_each(|recipe| limits::check_length("needs", recipe.needs.len(), sides..=sides))
    }

    fn mend(&mut self) {
        if let Mode::Recipe(recipes) = &mut self.mode {
            recipes.iter_mut().for_each(|recipe| recipe.needs.resize(self.from.len(), Match::ANY));
        }
    }
}

impl Station for Grafter {
    type State = ();

    #[inline(always)]
    fn grow(&self, (): &mut (), seeds: &[Seed], bed: &mut impl Bed) -> Result<(), Stop> {
        seeds.iter().for_each(|&seed| bed.hold(seed.from(), seed));
        while !self.from.is_empty() && self.from.iter().all(|&side| bed.first(side).is_some()) {
            let mut parents = [Seed::default(); MOST_SIDES];
            let parents = &mut parents[..self.from.len().min(MOST_SIDES)];
            for (parent, &side) in parents.iter_mut().zip(&self.from) {
                *parent = bed.take(side).unwrap_or_default();
            }
            match self.mode.child(parents) {
                Some(value) => {
                    parents.iter().for_each(|&parent| bed.graft(parent));
                    bed.bear(value, self.to, parents)?;
                }
                None => parents.iter().for_each(|&parent| bed.wilt(parent)),
            }
        }
        Ok(())
    }

    fn habit(&self) -> Habit {
        Habit::Joins {
            alone: Alone::Waits,
            child: if self.mode == Mode::First { Child::OfAParent } else { Child::New },
        }
    }
}
