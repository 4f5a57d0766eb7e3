//! Seeded gardens that use every plot of the registry, with random settings.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use sprout_garden::core::{
    cell::Size,
    feed::{Feed, FeedMode, Order},
    garden::Garden,
    grid::Grid,
    plot::{Plot, Role, Setting, Slot},
    side::{Side, Symmetry},
    sprout::{Color, Match, Shape, Value},
};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(fastrand::Rng::with_seed(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.usize(..limit)
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    fn sometimes<T>(&mut self, make: impl FnOnce(&mut Dice) -> T) -> Option<T> {
        (self.below(3) == 0).then(|| make(self))
    }

    fn several<T>(&mut self, least: usize, make: fn(&mut Dice) -> T) -> Vec<T> {
        (0..least + self.below(3)).map(|_| make(self)).collect()
    }

    fn value(&mut self) -> Value {
        Value::new(self.pick(&Shape::ALL), self.pick(&Color::ALL), self.pick(&[0, 0, 1, 254]))
    }

    fn test(&mut self) -> Match {
        Match {
            shape: self.sometimes(|dice| dice.pick(&Shape::ALL)),
            color: self.sometimes(|dice| dice.pick(&Color::ALL)),
            min_count: self.sometimes(|dice| dice.pick(&[0, 1, 2])),
            max_count: self.sometimes(|dice| dice.pick(&[1, 255])),
        }
    }

    fn feed(&mut self) -> Feed {
        let (count, every) = (self.pick(&[1, 2, 5]), self.pick(&[1, 1, 2, 7]));
        let timed = FeedMode::Timed { count, every };
        let modes = [FeedMode::Burst(count), FeedMode::At(vec![1, 1, 6]), FeedMode::Continuous { every }];
        let mode = self.pick(&[&[FeedMode::Single, timed.clone(), timed][..], &modes].concat());
        Feed { sprouts: self.several(1, Dice::value), mode }
    }

    fn set(&mut self, setting: &mut Setting<'_>) {
        match &mut setting.slot {
            Slot::Side(_, side) => **side = self.pick(&Side::ALL),
            Slot::Sides(_, sides, lengths) => {
                **sides = (0..self.0.usize(lengths.clone())).map(|_| self.pick(&Side::ALL)).collect();
            }
            Slot::Heading(heading) => **heading = Some(self.pick(&Side::ALL)),
            Slot::Shape(shape) => **shape = self.pick(&Shape::ALL),
            Slot::Color(color) => **color = self.pick(&Color::ALL),
            Slot::Value(value) => **value = self.value(),
            Slot::Match(test) => **test = self.test(),
            Slot::Number(number, range) => **number = (range.start() + self.pick(&[0, 1, 3])).min(*range.end()),
            Slot::Name(name) => **name = self.pick(&["in", "out", "it's \"a\" \\ 庭\n// no"]).to_owned(),
            Slot::Garden(name) => **name = self.pick(&["a", "a", "b", "nowhere"]).to_owned(),
            Slot::Feed(feed) => **feed = self.feed(),
            Slot::Order(order) => {
                let sequence = self.sometimes(|dice| dice.several(0, Dice::test)).unwrap_or_default();
                let expects = self.sometimes(Dice::test).unwrap_or_default();
                **order = Order { expects, sequence, count: self.pick(&[0, 1, 2]) };
            }
            Slot::Choice(choice) => choice.choose(self.below(choice.options().len())),
            Slot::List(list, _) => (0..self.below(2)).for_each(|_| list.add()),
        }
    }

    /// A valid plot of the same kind.
    pub fn tuned(&mut self, plot: &Plot) -> Plot {
        std::iter::repeat_with(|| plot.mapped(|setting| self.set(setting))).find(|plot| plot.check().is_ok()).unwrap()
    }

    fn grid(&mut self, springs: usize, side: i64) -> Grid {
        let size = Size::clamped(side + self.below(3) as i64, side);
        self.grow(springs, size)
    }

    /// Sprouts get somewhere in it, since each plot is planted where another leads, and turned to take from it.
    fn grow(&mut self, springs: usize, size: Size) -> Grid {
        let (sources, others): (Vec<Plot>, Vec<Plot>) =
            Plot::all().iter().cloned().partition(|plot| matches!(plot.role(), Role::Source { .. }));
        let (mut grid, cells) = (Grid::new(size), size.area().cells().collect::<Vec<_>>());
        let mut ends = Vec::new();
        for _ in 0..springs {
            let (cell, spring) = (self.pick(&cells), self.tuned(&sources[0]));
            ends.extend(spring.ports().gives.iter().map(|side| (cell, side)));
            grid.set(cell, Some(spring));
        }
        while let Some((from, heading)) = ends.pop() {
            let free = from.neighbour(heading).filter(|cell| size.contains(*cell) && grid.get(*cell).is_none());
            let Some(cell) = free else { continue };
            let kind = if self.below(4) == 0 { others[0].clone() } else { self.pick(&others) };
            let turns = std::iter::successors(Some(self.tuned(&kind)), |plot| Some(plot.under(Symmetry::Clockwise)));
            let stays_inside = |side: Side| cell.neighbour(side).is_some_and(|next| size.contains(next));
            let merit =
                |plot: &Plot| (plot.ports().takes.has(heading.opposite()), plot.ports().gives.iter().all(stays_inside));
            let plot = turns.take(4).max_by_key(merit).unwrap();
            let straight_on = plot.ports().straight.then_some(heading);
            ends.extend(plot.ports().gives.iter().chain(straight_on).map(|side| (cell, side)));
            grid.set(cell, Some(plot));
        }
        grid
    }

    /// A grid that is full, with springs and harvests of distinct names and no rabbit holes. It need not win.
    pub fn machine(&mut self, size: Size) -> Grid {
        let springs = 1 + self.below(2);
        let grown = self.grow(springs, size);
        let [rock, harvest] = ["Rock", "Harvest"].map(|name| Plot::named(name).unwrap());
        let is_led_to = |cell| {
            grown.plots().any(|(from, plot)| plot.ports().gives.iter().any(|side| from.neighbour(side) == Some(cell)))
        };
        let plots = size.area().cells().map(|cell| {
            let plot = match grown.get(cell) {
                Some(plot) if plot.callee().is_none() && plot != rock => plot,
                _ if is_led_to(cell) => harvest,
                _ => rock,
            };
            let finds_its_way =
                |setting: &mut Setting<'_>| setting.set(&sprout_garden::core::plot::SettingValue::Heading(None));
            let plot = if self.0.u8(..4) == 0 { plot.mapped(finds_its_way) } else { plot.clone() };
            (cell, plot.with_name(&cell.to_string()))
        });
        Grid::with_plots(size, plots.collect::<Vec<_>>())
    }

    pub fn garden(&mut self) -> Garden {
        let mut garden = Garden::from(self.grid(4, 5));
        for name in ["a", "b"] {
            garden.subgardens.insert(name.to_owned(), self.grid(1, 3).into());
        }
        garden
    }
}

pub fn gardens() -> impl Strategy<Value = Garden> {
    any::<u64>().no_shrink().prop_map(|seed| Dice::new(seed).garden())
}
