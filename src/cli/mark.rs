//! `mark`: how each hand-in does on each level of a pack.

use std::path::PathBuf;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::{
    ExitStatus,
    output::{self, Failure},
};
use crate::{
    core::{marking::Mark, sim::Outcome, slices},
    platform::Storage,
    store::{marks::MarkSheet, pack::Pack},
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

fn cell(mark: Option<&Mark>) -> String {
    match mark {
        None => "-".to_owned(),
        Some(Mark { outcome: Outcome::Won, score, stars, .. }) => {
            format!("{:<3} {}/{}", "*".repeat((*stars).into()), score.plots, score.ticks)
        }
        Some(mark) => <&str>::from(mark.outcome).to_owned(),
    }
}

fn table(sheet: &MarkSheet) -> String {
    let columns = sheet.columns();
    let titles = columns.iter().map(|index| text::printable(&sheet.levels[*index].level.id));
    let mut rows = vec![[tr!("marks-player"), tr!("marks-stars")].into_iter().chain(titles).collect_vec()];
    for (_, marked) in &sheet.hand_ins {
        let start = [text::printable(&marked.hand_in.player), marked.stars(&sheet.levels).to_string()];
        rows.push(start.into_iter().chain(columns.iter().map(|index| cell(marked.marks[*index].as_ref()))).collect());
    }
    let widths =
        (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0)).collect_vec();
    let padded = |(cell, width): (&String, &usize)| format!("{cell}{}", " ".repeat(width - cell.width()));
    rows.iter().map(|row| row.iter().zip(&widths).map(padded).join("  ").trim_end().to_owned()).join("\n")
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
