//! Prints results, messages and progress, without panicking on a closed pipe.

use std::{
    io::{self, Write},
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering},
};

use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::ExitStatus;
use crate::{
    core::sim::{Progress, Watch},
    store, text, tr,
};

pub enum Failure {
    Unusable(store::Error),
    /// The command cannot do what it was asked, for the reason in these words.
    Refused(String),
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
    pub fn about_file(path: &std::path::Path, reason: &str) -> Failure {
        Failure::Refused(format!("{}: {reason}", text::path(path)))
    }
    pub fn report(self) -> ExitStatus {
        match self {
            // The reader has seen enough, as with `| head`.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitStatus::Success,
            Failure::Output(error) => say(&tr!("cli-output-failed", reason = error.to_string())),
            Failure::Unusable(error) => {
                say(&tr!("cli-error", error = error.to_string()));
                if let Some(excerpt) = text::excerpt(&error) {
                    say(&excerpt);
                }
            }
            Failure::Refused(reason) => say(&tr!("cli-error", error = reason)),
        }
        ExitStatus::Unusable
    }
}

/// Prints a line on standard error. A failure is ignored, since there is nowhere left to report it.
pub fn say(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Prints a line on standard output. A closed pipe is not an error, so that the command keeps its exit status.
pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}").or_else(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

/// Lays rows of equal length out in columns.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths = (0..rows.first().map_or(0, Vec::len)).map(width).collect_vec();
    let padded = |(cell, width): (&String, &usize)| format!("{cell}{}", " ".repeat(width - cell.width()));
    rows.iter().map(|row| row.iter().zip(&widths).map(padded).join("  ").trim_end().to_owned()).join("\n")
}

/// A line of progress on a terminal. It appears once the work has taken a while, and is cleared when dropped.
pub struct ProgressLine {
    bar: ProgressBar,
    /// When the line is next drawn, in milliseconds from the start.
    next: AtomicU64,
}

impl ProgressLine {
    pub fn new() -> ProgressLine {
        ProgressLine { bar: ProgressBar::new_spinner().with_style(ProgressStyle::default_spinner()), next: 300.into() }
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        let now = self.bar.elapsed().as_millis() as u64;
        if now >= self.next.load(Ordering::Relaxed) && !self.bar.is_hidden() {
            self.next.store(now + 100, Ordering::Relaxed);
            self.bar.set_message(message());
            self.bar.tick();
        }
    }
}

/// Returns a watch that shows a run's progress on the terminal.
pub fn progress(cases: usize, tick_limit: u32) -> Watch {
    let line = ProgressLine::new();
    Box::new(move |Progress { case, tick, work }| {
        line.show(|| {
            tr!(
                "cli-progress",
                case = case + 1,
                cases = cases,
                tick = tick,
                limit = tick_limit,
                steps = text::grouped(work)
            )
        });
        ControlFlow::Continue(())
    })
}
