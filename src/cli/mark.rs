//! `mark`: how each hand-in does on each level of a pack.

use std::path::PathBuf;

use itertools::Itertools;

use super::{
    ExitStatus,
    output::{self, Failure},
};
use crate::{
    core::slices,
    platform::Storage,
    store::{
        marks::{MarkRow, MarkSheet},
        pack::Pack,
    },
    text, tr,
};

#[derive(clap::Args)]
pub struct MarkOptions {
    #[arg(help = tr!("cli-mark.folder"))]
    folder: PathBuf,
    #[arg(value_name = "PATH", required = true, help = tr!("cli-mark.paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, group = "form", help = tr!("cli-mark.json"))]
    json: bool,
    #[arg(long, group = "form", help = tr!("cli-mark.csv"))]
    csv: bool,
    #[arg(long, group = "form", help = tr!("cli-mark.groups"))]
    groups: bool,
}

pub fn mark(options: &MarkOptions, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let pack = slices::to_end(Pack::of_folder(storage, &options.folder))?;
    let line = output::ProgressLine::new();
    let tell = |done, all| line.show(|| tr!("marks-progress", done = done, all = all));
    let sheet = slices::to_end(MarkSheet::of(storage, &pack, &options.paths, tell));
    drop(line);
    for line in text::unknown_ids(&sheet, true) {
        output::say(&line);
    }
    let status = sheet
        .troubles
        .iter()
        .map(|error| Failure::from(error.clone()).report())
        .fold(ExitStatus::Success, ExitStatus::worse);
    let report = if options.json {
        serde_json::to_string(&sheet.rows().collect_vec()).map_err(std::io::Error::from)?
    } else if options.csv {
        sheet.csv()
    } else if options.groups {
        groups(&sheet)
    } else {
        table(&sheet)
    };
    output::print(report.trim_end_matches('\n'))?;
    Ok(status)
}

fn cell(row: Option<MarkRow>) -> String {
    let Some(row) = row.filter(|row| row.outcome != "missing") else { return "-".to_owned() };
    let stars = "*".repeat(row.stars.into());
    match (row.plots.zip(row.ticks), row.difficulty.flatten()) {
        _ if stars.is_empty() => row.outcome.to_owned(),
        (Some((plots, ticks)), _) => format!("{stars:<3} {plots}/{ticks}"),
        (None, difficulty) => format!("{stars:<3} {}", difficulty.unwrap_or_default()),
    }
}

fn table(sheet: &MarkSheet) -> String {
    let tasks = sheet.tasks();
    let titles = tasks.iter().map(|task| text::printable(sheet.id_of(*task)));
    let mut rows = vec![[tr!("marks-player"), tr!("marks-stars")].into_iter().chain(titles).collect_vec()];
    for hand_in @ (_, marked) in &sheet.hand_ins {
        let start = [text::printable(&marked.hand_in.player), marked.stars(&sheet.levels, &sheet.seasons).to_string()];
        rows.push(start.into_iter().chain(tasks.iter().map(|task| cell(sheet.row(hand_in, *task)))).collect());
    }
    output::table(&rows)
}

fn groups(sheet: &MarkSheet) -> String {
    let mut lines = Vec::new();
    for column in sheet.columns() {
        lines.push(text::printable(&sheet.levels[column].level.id));
        let loopholes = slices::to_end(sheet.loopholes(column));
        for group in text::mark_groups(sheet, column, &loopholes) {
            let players = group.hand_ins.iter().map(|index| text::printable(&sheet.hand_ins[*index].1.hand_in.player));
            lines.push(format!("  {}\n    {}", group.words, players.format(", ")));
        }
    }
    lines.join("\n")
}
