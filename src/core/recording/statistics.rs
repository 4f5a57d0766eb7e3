//! Totals over a whole run: what passes each cell, and how numbers change with time.

use crate::core::{
    Tick,
    cell::{Cell, Size},
    plot::Seed,
    side::Side,
    sim::{Engine, Observer, Place, Run, Status, StepAction},
    slices::Pacer,
    sprout::{SproutId, Value},
};

/// A chart has between this many samples and twice as many, once the run is long enough.
const SAMPLES: usize = 256;
/// How many harvests are charted.
const HARVESTS: usize = 6;

/// What passed one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellTraffic {
    pub steps: u32,
    pub first_tick: Tick,
    /// A bit for each pair of shape and colour that was seen here.
    looks: u16,
    /// The lowest and the highest count of the sprouts that were seen here.
    pub counts: (u8, u8),
    /// For each heading, the first tick at which a sprout was ready to leave that way.
    first_left: [Option<Tick>; 4],
    /// The most sprouts that the cell held at any sampled tick.
    pub longest_queue: u32,
}

impl CellTraffic {
    /// The shapes and colours seen, each with a count of 0.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        (0..16).filter(|look| self.looks & (1 << look) != 0).map(Value::from_bits)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub tick: Tick,
    pub alive: u32,
    pub held: u32,
    /// The arrivals so far at each of [`RunStatistics::harvests`].
    pub arrivals: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct RunStatistics {
    size: Size,
    cells: Vec<CellTraffic>,
    pub busiest: u32,
    pub harvests: Vec<Cell>,
    pub samples: Vec<Sample>,
    /// Ticks from spring to harvest: the least, the mean and the most.
    pub journey: Option<(Tick, f64, Tick)>,
}

struct StatisticsObserver {
    size: Size,
    cells: Vec<CellTraffic>,
    tick: Tick,
    /// For each sprout id, the tick at which the earliest of its ancestors left a spring.
    set_out: Vec<Tick>,
    /// The least, the sum and the most of the ticks from spring to harvest, and the number of such journeys.
    journeys: (Tick, u64, Tick, u64),
}

impl Observer for StatisticsObserver {
    const EVERY_STEP: bool = true;

    #[inline]
    fn step(&mut self, sprout: SproutId, place: Place, action: StepAction) {
        let traffic = &mut self.cells[self.size.index(place.cell())];
        let count = place.value().count();
        if traffic.looks == 0 {
            traffic.first_tick = self.tick;
            traffic.counts = (count, count);
        }
        traffic.counts = (traffic.counts.0.min(count), traffic.counts.1.max(count));
        traffic.looks |= 1 << place.value().with_count(0).bits();
        // A hold and a loss are not counted, since each comes with another step in the same cell.
        traffic.steps = traffic.steps.saturating_add(u32::from(!matches!(action, StepAction::Wait | StepAction::Lose)));
        if action.sends_on() {
            traffic.first_left[place.heading() as usize].get_or_insert(self.tick);
        } else if action == StepAction::Arrive {
            let ticks = self.tick - self.set_out[sprout as usize];
            let (least, sum, most, count) = self.journeys;
            self.journeys = (least.min(ticks), sum + u64::from(ticks), most.max(ticks), count + 1);
        }
    }

    fn birth(&mut self, sprout: SproutId, place: Place, parents: &[Seed]) {
        self.set_out.push(parents.iter().map(|parent| self.set_out[parent.id as usize]).min().unwrap_or(self.tick));
        self.step(sprout, place, StepAction::Born);
    }
}

impl RunStatistics {
    /// Gathers the statistics of `run` from its start to tick `last`, or until `engine` stops.
    pub async fn of(engine: &mut Engine, mut run: Run, last: Tick) -> RunStatistics {
        let program = engine.program().clone();
        let size = program.grid(run.grid()).size();
        let cells = vec![CellTraffic::default(); size.cells()];
        let mut observer =
            StatisticsObserver { size, cells, tick: 0, set_out: vec![0], journeys: (Tick::MAX, 0, 0, 0) };
        let mut samples = Vec::new();
        let mut spacing = 1;
        let mut pacer = Pacer::default();
        while !run.has_ended() && run.next_tick() <= last {
            pacer.pace(engine.work()).await;
            observer.tick = run.next_tick();
            if engine.advance(&mut run, observer.tick, &mut observer).is_err() {
                break;
            }
            if run.tick().is_multiple_of(spacing) || run.has_ended() || run.tick() == last {
                let held = run.sprouts(&program).filter(|sprout| sprout.status != Status::Moving);
                let queues = itertools::Itertools::dedup_with_count(held.map(|sprout| sprout.place.cell()));
                let mut held = 0;
                for (length, cell) in queues {
                    let longest = &mut observer.cells[size.index(cell)].longest_queue;
                    *longest = (*longest).max(length as u32);
                    held += length as u32;
                }
                let arrivals = run.tallies(&program).take(HARVESTS).map(|tally| tally.arrived).collect();
                samples.push(Sample { tick: run.tick(), alive: run.alive() as u32, held, arrivals });
            }
            if samples.len() > 2 * SAMPLES {
                spacing *= 2;
                samples.retain(|sample: &Sample| sample.tick.is_multiple_of(spacing) || sample.tick == run.tick());
            }
        }
        let (least, sum, most, count) = observer.journeys;
        RunStatistics {
            size,
            busiest: observer.cells.iter().map(|traffic| traffic.steps).max().unwrap_or(0),
            cells: observer.cells,
            harvests: run.tallies(&program).take(HARVESTS).map(|tally| tally.cell).collect(),
            samples,
            journey: (count > 0).then(|| (least, sum as f64 / count as f64, most)),
        }
    }

    /// Returns what passed `cell`, or `None` if no sprout came there.
    pub fn at(&self, cell: Cell) -> Option<&CellTraffic> {
        self.size.contains(cell).then(|| &self.cells[self.size.index(cell)]).filter(|traffic| traffic.looks != 0)
    }

    /// Every cell that held sprouts, with its longest queue.
    pub fn queues(&self) -> impl Iterator<Item = (Cell, u32)> {
        let cells = self.size.area().cells().zip(&self.cells);
        cells.map(|(cell, traffic)| (cell, traffic.longest_queue)).filter(|(_, length)| *length > 0)
    }

    /// The side of `cell`, out of `sides`, whose first sprout comes last, and by how many ticks.
    pub fn lateness(&self, cell: Cell, sides: impl Iterator<Item = Side>) -> Option<(Side, Tick)> {
        let first_through =
            |side: Side| Some((self.at(cell.neighbour(side)?)?.first_left[side.opposite() as usize]?, side));
        let firsts: Vec<(Tick, Side)> = sides.map(first_through).collect::<Option<_>>()?;
        let ((early, _), (late, side)) = (firsts.iter().min()?, firsts.iter().max()?);
        (late > early).then_some((*side, late - early))
    }
}
