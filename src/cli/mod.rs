//! The command line: one file a subcommand.

mod check;
mod fmt;
mod output;
mod run;
mod solve;
mod trace;
mod trial;
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use self::output::Failure;
use crate::tr;

#[derive(Parser)]
#[command(name = "sprout-garden", version, args_conflicts_with_subcommands = true)]
#[command(about = tr!("cli-about"), after_help = tr!("cli-after-help"))]
struct Cli {
    #[arg(help = tr!("cli-window-file"))]
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = tr!("cli-run"), after_help = tr!("cli-run.more"))]
    Run(run::Options),
    #[command(about = tr!("cli-trace"), after_help = tr!("cli-trace.more"))]
    Trace(trace::Options),
    #[command(about = tr!("cli-check"), after_help = tr!("cli-check.more"))]
    Check(check::Options),
    #[command(about = tr!("cli-solve"), after_help = tr!("cli-solve.more"))]
    Solve(solve::Options),
    #[command(about = tr!("cli-fmt"), after_help = tr!("cli-fmt.more"))]
    Fmt(fmt::Options),
}

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    OtherResult = 1,
    Unusable = 2,
}

impl Status {
    fn of(success: bool) -> Status {
        if success { Status::Success } else { Status::OtherResult }
    }
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let done = match cli.command {
        Some(Command::Run(options)) => run::run(&options),
        Some(Command::Trace(options)) => trace::trace(&options),
        Some(Command::Fmt(options)) => fmt::fmt(&options),
        Some(Command::Check(options)) => check::check(&options),
        Some(Command::Solve(options)) => solve::solve(&options),
        None => window::open(cli.file),
    };
    ExitCode::from(done.unwrap_or_else(Failure::report) as u8)
}
