//! The command line: one file a subcommand.

mod check;
mod fmt;
mod output;
mod render;
mod run;
mod share;
mod solve;
mod trace;
mod trial;
mod window;

use std::{path::PathBuf, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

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
    #[command(about = tr!("cli-render"), after_help = tr!("cli-render.more"))]
    Render(render::Options),
    #[command(about = tr!("cli-share"))]
    Share(share::Share),
    #[command(about = tr!("cli-import"))]
    Import(share::Import),
    #[command(about = tr!("cli-completions"), after_help = tr!("cli-completions.more"))]
    Completions { shell: clap_complete::Shell },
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
        Some(Command::Render(options)) => render::render(&options),
        Some(Command::Share(options)) => share::share(&options),
        Some(Command::Import(options)) => share::import(&options),
        Some(Command::Completions { shell }) => completions(shell),
        None => window::open(cli.file),
    };
    ExitCode::from(done.unwrap_or_else(Failure::report) as u8)
}

fn completions(shell: clap_complete::Shell) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sprout-garden", &mut script);
    output::print(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Status::Success)
}
