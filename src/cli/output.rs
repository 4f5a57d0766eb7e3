//! Results, messages and progress, none of which panics on a closed pipe.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::Status;
use crate::{core::sim::Watch, store, text, tr};

pub enum Failure {
    Unusable(store::Error),
    Output(io::Error),
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Failure {
        Failure::Unusable(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl Failure {
    pub fn report(self) -> Status {
        match self {
            // The reader has seen enough, as with `| head`.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Success,
            Failure::Output(error) => say(&tr!("cli-output-failed", reason = error.to_string())),
            Failure::Unusable(error) => {
                say(&tr!("cli-error", error = error.to_string()));
                error.excerpt().as_deref().map(say);
            }
        }
        Status::Unusable
    }
}

/// A line on standard error. If that is closed there is nobody left to tell.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A line of a result whose exit status counts even if nobody reads it.
pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}").or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

/// A line of progress on a terminal, once the work has taken long enough to need one. It goes when the watch is dropped.
pub fn progress(cases: usize, tick_limit: u32) -> Watch {
    const PATIENCE: Duration = Duration::from_millis(300);
    const REFRESH: Duration = Duration::from_millis(100);
    let bar = ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner());
    let mut next = PATIENCE;
    Box::new(move |progress| {
        if !bar.is_hidden() && bar.elapsed() >= next {
            next = bar.elapsed() + REFRESH;
            let (case, tick, steps) = (progress.case + 1, progress.tick, text::grouped(progress.work));
            bar.set_message(tr!(
                "cli-progress",
                case = case,
                cases = cases,
                tick = tick,
                limit = tick_limit,
                steps = steps
            ));
            bar.tick();
        }
        ControlFlow::Continue(())
    })
}
