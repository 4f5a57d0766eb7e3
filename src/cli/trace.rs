//! `trace`: every step of one case, or one sprout's lineage.

use std::io::{self, BufWriter, IsTerminal, Write};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    ExitStatus,
    output::{self, Failure},
    run::reasons,
    season::OneRun,
    trial,
};
use crate::{
    core::{
        Tick,
        cell::Cell,
        fit::Fit,
        recording::Recording,
        sim::{
            CaseResult, Engine, NoObserver, Outcome, PestAction, PestId, PestStep, Run, Step, StepAction, Steps, Trial,
        },
        sprout::{SproutId, Value},
    },
    platform::Storage,
    text, tr,
};

#[derive(clap::Args)]
pub struct TraceOptions {
    #[command(flatten)]
    trial: trial::TrialOptions,
    #[arg(long, value_name = "N", help = tr!("cli-trace.case"))]
    case: Option<usize>,
    #[arg(long, value_name = "N", help = tr!("cli-round"))]
    round: Option<u32>,
    #[arg(long, value_name = "ID", conflicts_with = "sprout", help = tr!("cli-trace.pest"))]
    pest: Option<PestId>,
    #[arg(long, value_name = "TICK", default_value_t = 0, help = tr!("cli-trace.from"))]
    from: Tick,
    #[arg(long, value_name = "ID", help = tr!("cli-trace.sprout"))]
    sprout: Option<SproutId>,
    #[arg(long, help = tr!("cli-trace.json"))]
    json: bool,
}

pub fn trace(options: &TraceOptions, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let runnable = options.trial.load(storage)?;
    trial::refuse_if(options.pest.is_some() && matches!(runnable, trial::Runnable::Garden(_)), "--pest", false)?;
    let Some(OneRun { trial, case, .. }) = OneRun::of(runnable, options.case, options.round)? else {
        return Ok(ExitStatus::OtherResult);
    };
    let mut engine = trial.engine();
    // Steps that scroll by on a terminal already show progress, so they need no progress line.
    if options.sprout.is_some() || options.pest.is_some() || !io::stdout().is_terminal() {
        engine = engine.with_watch(output::progress(1, trial.tick_limit));
    }
    let run = trial.start(case);
    let mut printer = Printer::new(options.json);
    let result = match (options.sprout, options.pest) {
        (Some(sprout), _) => {
            trace_sprout(&Recording::of(engine, run, trial.tick_limit), sprout, options.from, &mut printer)?
        }
        (_, Some(pest)) => trace_pest(&Recording::of(engine, run, trial.tick_limit), pest, options.from, &mut printer)?,
        (None, None) => trace_all(engine, run, options.from, trial.tick_limit, &mut printer)?,
    };
    printer.out.flush()?;
    Ok(conclude(&result, &trial))
}

fn trace_all(
    mut engine: Engine,
    mut run: Run,
    from: Tick,
    last: Tick,
    printer: &mut Printer,
) -> io::Result<CaseResult> {
    let mut ran =
        from.checked_sub(1).map_or(Ok(()), |skipped| engine.run_to(&mut run, skipped.min(last), &mut NoObserver));
    let mut did = Steps::default();
    while ran.is_ok() && !run.has_ended() && run.next_tick() <= last {
        ran = engine.advance_into(&mut run, last, &mut did);
        did.steps.iter().filter(|_| ran.is_ok()).try_for_each(|step| printer.step(step))?;
        did.pests.iter().filter(|_| ran.is_ok()).try_for_each(|step| printer.pest_step(step))?;
    }
    Ok(engine.conclude(&run, ran))
}

fn trace_sprout(
    recording: &Recording,
    sprout: SproutId,
    from: Tick,
    printer: &mut Printer,
) -> Result<CaseResult, Failure> {
    warn_if_capped(recording);
    let Some(result) = recording.result().filter(|_| recording.birth_of(sprout).is_some()) else {
        return Err(Failure::Refused(tr!("cli-no-such-sprout", sprout = sprout, births = recording.births())));
    };
    let lineages = recording.ancestry(sprout).into_iter().map(|id| recording.steps_of(id));
    let steps = lineages.kmerge_by(|a, b| (a.tick, a.sprout) < (b.tick, b.sprout));
    steps.filter(|step| step.tick >= from).try_for_each(|step| printer.step(&step))?;
    Ok(result.clone())
}

fn warn_if_capped(recording: &Recording) {
    if recording.is_capped() {
        output::say(&tr!("recording-capped", tick = recording.last_tick().unwrap_or(0)));
    }
}

fn trace_pest(recording: &Recording, pest: PestId, from: Tick, printer: &mut Printer) -> Result<CaseResult, Failure> {
    warn_if_capped(recording);
    let Some(result) = recording.result().filter(|_| recording.steps_of_pest(pest).next().is_some()) else {
        return Err(Failure::Refused(tr!("cli-no-such-pest", pest = pest)));
    };
    recording.steps_of_pest(pest).filter(|step| step.tick >= from).try_for_each(|step| printer.pest_step(&step))?;
    Ok(result.clone())
}

/// Prints the verdict on standard error, since standard output is for the steps, and returns the exit status.
fn conclude(result: &CaseResult, trial: &Trial) -> ExitStatus {
    let fit = trial.level.as_ref().map(|level| Fit::of(trial.program.garden(), level));
    let misfit = fit.and_then(|fit| fit.misfits.first().map(text::misfit));
    if trial.battlefield.is_some() && result.outcome != Outcome::Stopped {
        let key = if result.outcome == Outcome::Won { "cli-trace.wave-held" } else { "cli-trace.wave-lost" };
        output::say(&tr!(key, ticks = result.ticks));
    } else {
        output::say(&text::case_result(result));
    }
    reasons(result, trial).chain(misfit.clone()).for_each(|reason| output::say(&format!("  {reason}")));
    ExitStatus::of(result.outcome == Outcome::Won && misfit.is_none())
}

struct Printer {
    out: BufWriter<io::StdoutLock<'static>>,
    json: bool,
    has_header: bool,
    /// The text of each cell so far. It and `endings` are cached, since a long trace repeats them millions of times.
    cells: FxHashMap<Cell, String>,
    endings: FxHashMap<(StepAction, Value), String>,
}

impl Printer {
    fn new(json: bool) -> Printer {
        let out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        Printer { out, json, has_header: json, cells: FxHashMap::default(), endings: FxHashMap::default() }
    }

    fn header(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.has_header, true) {
            return Ok(());
        }
        let [tick, sprout, cell, action, value] =
            ["column-tick", "column-sprout", "column-cell", "column-action", "column-value"].map(|key| tr!(key));
        writeln!(self.out, "{tick:>8} {sprout:>10}  {cell:<5}  {action:<10}  {value}")
    }

    fn pest_step(&mut self, step: &PestStep) -> io::Result<()> {
        self.header()?;
        let PestStep { tick, pest, health, .. } = *step;
        let cell = self.cells.entry(step.cell).or_insert_with(|| step.cell.to_string());
        let (kind, action) = (text::name_of(step.kind).to_ascii_lowercase(), text::name_of(step.action));
        let by = if let PestAction::Hit(sprout) = step.action { Some(sprout) } else { None };
        if self.json {
            let by = by.map(|sprout| format!(r#","by":{sprout}"#)).unwrap_or_default();
            let rest = format!(r#""action":"{action}","health":{health}{by}"#);
            writeln!(self.out, r#"{{"tick":{tick},"pest":{pest},"kind":"{kind}","cell":"{cell}",{rest}}}"#)
        } else {
            let words = tr!("cli-trace.health", health = health, by = by.unwrap_or(0));
            writeln!(self.out, "{tick:>8} {:>10}  {cell:<5}  {action:<10}  {words}", format!("{kind} {pest}"))
        }
    }

    fn step(&mut self, step: &Step) -> io::Result<()> {
        self.header()?;
        let json = self.json;
        let tick = step.tick;
        let sprout = step.sprout;
        let value = step.value();
        let cell = self.cells.entry(step.cell()).or_insert_with(|| step.cell().to_string());
        let ending = self.endings.entry((step.action, value)).or_insert_with(|| {
            if json {
                json_ending(step.action, value)
            } else {
                format!("{:<10}  {}", text::action(step.action), text::value(value))
            }
        });
        let parents = step.parents.iter();
        match (json, step.parents.is_empty()) {
            (true, true) => writeln!(self.out, r#"{{"tick":{tick},"sprout":{sprout},"cell":"{cell}",{ending}}}"#),
            (true, false) => {
                let parents = parents.format(",");
                writeln!(
                    self.out,
                    r#"{{"tick":{tick},"sprout":{sprout},"cell":"{cell}",{ending},"parents":[{parents}]}}"#
                )
            }
            (false, true) => writeln!(self.out, "{tick:>8} {sprout:>10}  {cell:<5}  {ending}"),
            (false, false) => {
                let ending =
                    tr!("cli-trace.parents", step = ending.as_str(), parents = parents.format(", ").to_string());
                writeln!(self.out, "{tick:>8} {sprout:>10}  {cell:<5}  {ending}")
            }
        }
    }
}

fn json_ending(action: StepAction, value: Value) -> String {
    let (action, shape, color, count) = (action.name(), value.shape(), value.color(), value.count());
    format!(r#""action":"{action}","shape":"{shape:?}","color":"{color:?}","count":{count}"#).to_ascii_lowercase()
}
