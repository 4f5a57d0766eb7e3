//! The command line, with one file for each subcommand.

mod check;
mod fmt;
mod hand_out;
mod mark;
mod output;
mod render;
mod run;
mod season;
mod share;
mod solve;
mod trace;
mod trial;
mod window;

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use clap::{CommandFactory, Parser, Subcommand};

use self::output::Failure;
use crate::{
    platform::{
        Platform,
        desktop::{Desktop, Disk},
    },
    tr,
};

#[derive(Parser)]
#[command(name = "sprout-garden", version, args_conflicts_with_subcommands = true)]
#[command(about = tr!("cli-about"), after_help = tr!("cli-after-help"))]
struct Cli {
    #[arg(help = tr!("cli-window-file"))]
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(about = tr!("cli-run"), after_help = tr!("cli-run.more"))]
    Run(run::RunOptions),
    #[command(about = tr!("cli-trace"), after_help = tr!("cli-trace.more"))]
    Trace(trace::TraceOptions),
    #[command(about = tr!("cli-check"), after_help = tr!("cli-check.more"))]
    Check(check::CheckOptions),
    #[command(about = tr!("cli-solve"), after_help = tr!("cli-solve.more"))]
    Solve(solve::SolveOptions),
    #[command(about = tr!("cli-fmt"), after_help = tr!("cli-fmt.more"))]
    Fmt(fmt::FmtOptions),
    #[command(about = tr!("cli-render"), after_help = tr!("cli-render.more"))]
    Render(render::RenderOptions),
    #[command(about = tr!("cli-share"))]
    Share(share::Share),
    #[command(about = tr!("cli-import"))]
    Import(share::Import),
    #[command(about = tr!("cli-hand-out"))]
    HandOut(hand_out::HandOutOptions),
    #[command(about = tr!("cli-mark"), after_help = tr!("cli-mark.more"))]
    Mark(mark::MarkOptions),
    #[command(about = tr!("cli-completions"), after_help = tr!("cli-completions.more"))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ExitStatus {
    Success,
    /// The command did its work, and the answer is no.
    OtherResult,
    /// The command could not do its work.
    Unusable,
}

impl ExitStatus {
    fn code(self) -> u8 {
        match self {
            ExitStatus::Success => 0,
            ExitStatus::OtherResult => 1,
            ExitStatus::Unusable => 2,
        }
    }

    /// Returns the worse of two statuses, which is the one with the higher exit code.
    fn worse(self, other: ExitStatus) -> ExitStatus {
        std::cmp::max_by_key(self, other, |status| status.code())
    }
    fn of(success: bool) -> ExitStatus {
        if success { ExitStatus::Success } else { ExitStatus::OtherResult }
    }
}

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let platform = Desktop::new(Disk::default());
    let storage = platform.storage();
    let done = match cli.command {
        Some(CliCommand::Run(options)) => run::run(&options, storage),
        Some(CliCommand::Trace(options)) => trace::trace(&options, storage),
        Some(CliCommand::Fmt(options)) => fmt::fmt(&options, storage),
        Some(CliCommand::Check(options)) => check::check(&options, storage),
        Some(CliCommand::Solve(options)) => solve::solve(&options, Arc::new(platform)),
        Some(CliCommand::Render(options)) => render::render(&options, &platform),
        Some(CliCommand::Share(options)) => share::share(&options, storage),
        Some(CliCommand::Import(options)) => share::import(&options, storage),
        Some(CliCommand::HandOut(options)) => hand_out::hand_out(&options, storage),
        Some(CliCommand::Mark(options)) => mark::mark(&options, storage),
        Some(CliCommand::Completions { shell }) => completions(shell),
        None => window::open(cli.file, storage),
    };
    ExitCode::from(done.unwrap_or_else(Failure::report).code())
}

fn completions(shell: clap_complete::Shell) -> Result<ExitStatus, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sprout-garden", &mut script);
    output::print(String::from_utf8_lossy(&script).trim_end())?;
    Ok(ExitStatus::Success)
}
