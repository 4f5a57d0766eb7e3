//! `check`: the problems of files.

use std::{
    path::{Path, PathBuf},
    sync::atomic::{AtomicUsize, Ordering},
};

use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::{
    ExitStatus,
    output::{self, Failure},
};
use crate::{
    core::{
        document::Variant,
        lint::{self, Problem, ProblemKind, Severity},
    },
    platform::Storage,
    store, text, tr,
};

#[derive(clap::Args)]
pub struct CheckOptions {
    #[arg(value_name = "PATH", required = true, help = tr!("cli-check.paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, help = tr!("cli-check.json"))]
    json: bool,
}

#[derive(Serialize)]
struct ProblemLine {
    file: String,
    severity: Severity,
    code: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    subgarden: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    thorny: bool,
    /// For a loophole, the text of a garden file.
    #[serde(skip_serializing_if = "Option::is_none")]
    garden: Option<String>,
    /// For a loophole, the RON text of the case that closes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
}

/// A file, with the argument that led to it and its level's id.
struct CheckedFile<'a> {
    path: PathBuf,
    root: &'a Path,
    id: Option<String>,
    lines: Vec<ProblemLine>,
}

pub fn check(options: &CheckOptions, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let found =
        options.paths.iter().flat_map(|root| store::ron_files(storage, root).map(move |file| (root.as_path(), file)));
    let found = found.collect_vec();
    let line = output::ProgressLine::new();
    let done = AtomicUsize::new(0);
    let results: Vec<Result<CheckedFile<'_>, store::Error>> = (found.par_iter().with_max_len(1))
        .map(|(root, file)| {
            let checked = file.clone().and_then(|path| check_file(storage, root, path));
            let done = done.fetch_add(1, Ordering::Relaxed) + 1;
            line.show(|| format!("{} {done}/{}", tr!("cli-check.progress"), found.len()));
            checked
        })
        .collect();
    drop(line);
    let (mut files, unusable): (Vec<_>, Vec<_>) = results.into_iter().partition_result();
    find_shared_ids(&mut files, storage);
    let mut lines = files.iter_mut().flat_map(|file| std::mem::take(&mut file.lines)).collect_vec();
    let count = |lines: &[ProblemLine], severity| lines.iter().filter(|line| line.severity == severity).count();
    let errors = count(&lines, Severity::Error);
    let status = unusable
        .iter()
        .map(|error| Failure::from(error.clone()).report())
        .fold(ExitStatus::of(errors == 0), ExitStatus::worse);
    if options.json {
        let notes = lines.extract_if(.., |line| line.severity == Severity::Note);
        notes.for_each(|note| output::say(&for_people(&note)));
        lines.extend(unusable.iter().map(unusable_line));
        output::print(&serde_json::to_string(&lines).map_err(std::io::Error::from)?)?;
    } else {
        lines.iter().try_for_each(|line| output::print(&for_people(line)))?;
        let (errors, warnings) = (errors + unusable.len(), count(&lines, Severity::Warning));
        output::print(&tr!("cli-check.summary", files = found.len(), errors = errors, warnings = warnings))?;
    }
    Ok(status)
}

fn check_file<'a>(storage: &dyn Storage, root: &'a Path, path: PathBuf) -> Result<CheckedFile<'a>, store::Error> {
    let document = store::load(storage, &path)?;
    let problems = lint::check(&document);
    let lines = problems.iter().map(|problem| line(&path, problem, &document)).collect();
    Ok(CheckedFile { lines, path, root, id: document.puzzle().map(|puzzle| puzzle.id.clone()) })
}

fn line(path: &Path, problem: &Problem, document: &crate::core::document::Document) -> ProblemLine {
    let telling = if let ProblemKind::Loophole(telling) = &problem.kind { Some(telling) } else { None };
    let loophole = telling.and(document.level(problem.variant)).zip(problem.witness.as_ref());
    ProblemLine {
        garden: loophole.map(|(level, witness)| store::to_text(&level.fixed.overlaid(&witness.additions).into())),
        case: telling.map(|telling| store::case_to_text(&telling.case)),
        file: path.to_string_lossy().into_owned(),
        severity: problem.kind.severity(),
        code: problem.kind.code(),
        message: text::problem(problem, document),
        cell: problem.site.as_ref().map(|site| site.cell.to_string()),
        subgarden: problem.site.as_ref().and_then(|site| site.garden.clone()),
        thorny: problem.variant == Variant::Thorny,
    }
}

fn unusable_line(error: &store::Error) -> ProblemLine {
    let file = error.path.as_ref().map(|file| file.to_string_lossy().into_owned()).unwrap_or_default();
    let severity = Severity::Error;
    let message = error.to_string();
    ProblemLine {
        file,
        severity,
        code: "unusable-file",
        message,
        cell: None,
        subgarden: None,
        thorny: false,
        garden: None,
        case: None,
    }
}

/// Reports each level whose id is also used in the same folder, or below the same path on the command line.
fn find_shared_ids(files: &mut [CheckedFile<'_>], storage: &dyn Storage) {
    let blank = crate::core::garden::Garden::new(crate::core::cell::Size::clamped(1, 1)).into();
    let groups = (0..files.len()).filter_map(|index| Some((files[index].id.clone()?, index))).into_group_map();
    for (id, group) in groups {
        for &index in &group {
            let own = &files[index];
            let others = group.iter().map(|other| &files[*other]);
            let is_near = |other: &&CheckedFile<'_>| other.root == own.root || other.path.parent() == own.path.parent();
            if let Some(other) = others.filter(is_near).find(|other| !storage.is_same_file(&other.path, &own.path)) {
                let problem =
                    Problem::new(ProblemKind::IdTwice(id.clone(), other.path.to_string_lossy().into_owned()), None);
                let line = line(&own.path, &problem, &blank);
                files[index].lines.insert(0, line);
            }
        }
    }
}

fn for_people(line: &ProblemLine) -> String {
    let severity = tr!("severity", severity = text::name_of(line.severity));
    format!("{}: {severity}[{}]: {}", text::printable(&line.file), line.code, line.message)
}
