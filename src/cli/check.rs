//! `check`: the problems of files.

use std::{
    collections::HashMap,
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
        document::{Document, Variant},
        lint::{self, Problem, ProblemKind, Severity},
        pack::{Handout, Manifest},
        season::{self, SeasonDocument},
        slices,
        solve::Effort,
    },
    platform::Storage,
    store::{self, AnyFile},
    text, tr,
};

#[derive(clap::Args)]
pub struct CheckOptions {
    #[arg(value_name = "PATH", required = true, help = tr!("cli-check.paths"))]
    paths: Vec<PathBuf>,
    #[arg(long, help = tr!("cli-check.json"))]
    json: bool,
}

#[derive(Serialize)]
pub(super) struct ProblemLine {
    pub file: String,
    pub severity: Severity,
    code: &'static str,
    message: String,
    /// In a handout, the id of the level that has the problem.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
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

/// A file, with the argument that led to it, the folder of its pack and its level's id.
struct CheckedFile<'a> {
    path: PathBuf,
    root: &'a Path,
    pack: Option<PathBuf>,
    id: Option<String>,
    lines: Vec<ProblemLine>,
}

/// A file to check, or why it could not be listed, with the argument that led to it.
pub(super) type FoundFile<'a> = (&'a Path, Result<PathBuf, store::Error>);

/// The problems of the files, and the errors of those that were refused.
pub(super) fn check_files(found: &[FoundFile<'_>], storage: &dyn Storage) -> (Vec<ProblemLine>, Vec<store::Error>) {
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
    let (mut files, unusable): (Vec<_>, Vec<_>) = results.into_iter().partition_result();
    find_shared_ids(&mut files, storage);
    (files.into_iter().flat_map(|file| file.lines).collect(), unusable)
}

pub fn check(options: &CheckOptions, storage: &dyn Storage) -> Result<ExitStatus, Failure> {
    let found =
        options.paths.iter().flat_map(|root| store::ron_files(storage, root).map(move |file| (root.as_path(), file)));
    let found = found.collect_vec();
    let (mut lines, unusable) = check_files(&found, storage);
    let count = |lines: &[ProblemLine], severity| lines.iter().filter(|line| line.severity == severity).count();
    let errors = count(&lines, Severity::Error);
    let status = unusable
        .iter()
        .map(|error| Failure::from(error.clone()).report())
        .fold(ExitStatus::of(errors == 0), ExitStatus::worse);
    if options.json {
        let notes = lines.extract_if(.., |line| line.severity == Severity::Note);
        notes.for_each(|note| output::say(&note.for_people()));
        lines.extend(unusable.iter().map(unusable_line));
        output::print(&serde_json::to_string(&lines).map_err(std::io::Error::from)?)?;
    } else {
        lines.iter().try_for_each(|line| output::print(&line.for_people()))?;
        let (errors, warnings) = (errors + unusable.len(), count(&lines, Severity::Warning));
        output::print(&tr!("cli-check.summary", files = found.len(), errors = errors, warnings = warnings))?;
    }
    Ok(status)
}

fn check_file<'a>(storage: &dyn Storage, root: &'a Path, path: PathBuf) -> Result<CheckedFile<'a>, store::Error> {
    let file = AnyFile::load(storage, &path)?;
    let (lines, id) = match &file {
        AnyFile::Document(document) => {
            (document_lines(&path, document), document.puzzle().map(|puzzle| puzzle.id.clone()))
        }
        AnyFile::Manifest(manifest) => (manifest_lines(storage, &path, manifest), None),
        AnyFile::Handout(handout) => (handout_lines(&path, handout), None),
        AnyFile::Season(document) => (season_lines(&path, document), Some(document.plain.id.clone())),
        AnyFile::Plan(..) | AnyFile::HandIn(_) => (Vec::new(), None),
    };
    Ok(CheckedFile { lines, pack: pack_of(storage, &path), path, root, id })
}

/// The folder of the file's pack, however the path to the file is spelt.
fn pack_of(storage: &dyn Storage, path: &Path) -> Option<PathBuf> {
    store::pack::folder_of(storage, &storage.resolve(storage.absolute(path).parent()?).join(path.file_name()?))
}

fn document_lines(path: &Path, document: &Document) -> Vec<ProblemLine> {
    lint::check(document).iter().map(|problem| ProblemLine::of(path, problem, document)).collect()
}

fn season_lines(path: &Path, document: &SeasonDocument) -> Vec<ProblemLine> {
    let mut lines = Vec::new();
    for (variant, season) in Variant::ALL.into_iter().filter_map(|variant| Some((variant, document.season(variant)?))) {
        lines.extend(slices::to_end(season::check(season, &Effort::of(0))).iter().map(|problem| ProblemLine {
            cell: problem.cell().map(|cell| cell.to_string()),
            thorny: variant == Variant::Thorny,
            ..ProblemLine::new(path, problem.severity(), problem.code(), text::season_problem(problem, variant))
        }));
    }
    lines
}

fn manifest_lines(storage: &dyn Storage, path: &Path, manifest: &Manifest) -> Vec<ProblemLine> {
    let mut problems = Vec::new();
    let mut first_with_id = HashMap::new();
    for listed in manifest.paths() {
        let file = path.with_file_name(listed);
        let id = AnyFile::load(storage, &file).ok().and_then(|file| Some(file.into_playable()?.id()?.to_owned()));
        let Some(id) = id else {
            let kind =
                if storage.is_present(&file) { ProblemKind::ListedFileNoLevel } else { ProblemKind::ListedFileMissing };
            problems.push(kind(listed.to_owned()));
            continue;
        };
        // Levels of one folder's pack are compared anyway. A listed level may also lie in a pack within the pack.
        let pack = pack_of(storage, &file);
        if *first_with_id.entry(id.clone()).or_insert(pack.clone()) != pack {
            problems.push(ProblemKind::IdTwice(id, listed.to_owned()));
        }
    }
    problems.into_iter().map(|kind| ProblemLine::about_file(path, kind)).collect()
}

fn handout_lines(path: &Path, handout: &Handout) -> Vec<ProblemLine> {
    let levels = handout.levels().filter_map(|level| Some((&level.puzzle()?.id, level))).collect_vec();
    let seasons = handout.seasons.iter().map(|handed| (&handed.document.plain.id, &handed.document)).collect_vec();
    let within = |id: &String, lines: Vec<ProblemLine>| {
        let lines = lines.into_iter().filter(|line| line.code != ProblemKind::NoSolution.code());
        lines.map(|line| ProblemLine { level: Some(id.clone()), ..line }).collect_vec()
    };
    let names = levels.iter().map(|(id, level)| (*id, &level.name));
    let names = names.chain(seasons.iter().map(|(id, season)| (*id, &season.plain.name)));
    let twice = names.duplicates_by(|(id, _)| *id).map(|(id, name)| ProblemKind::IdTwice(id.clone(), name.clone()));
    let mut lines = twice.map(|kind| ProblemLine::about_file(path, kind)).collect_vec();
    lines.par_extend(levels.par_iter().flat_map(|(id, level)| within(id, document_lines(path, level))));
    lines.par_extend(seasons.par_iter().flat_map(|(id, season)| within(id, season_lines(path, season))));
    lines
}

fn unusable_line(error: &store::Error) -> ProblemLine {
    ProblemLine::new(
        error.path.as_deref().unwrap_or(Path::new("")),
        Severity::Error,
        "unusable-file",
        error.to_string(),
    )
}

/// Reports each level whose id is also used in its pack. Outside a pack, that is in the same folder or below the same path
/// on the command line.
fn find_shared_ids(files: &mut [CheckedFile<'_>], storage: &dyn Storage) {
    let groups = (0..files.len()).filter_map(|index| Some((files[index].id.clone()?, index))).into_group_map();
    for (id, group) in groups {
        for &index in &group {
            let own = &files[index];
            let others = group.iter().map(|other| &files[*other]).filter(|other| other.pack == own.pack);
            let is_near = |other: &&CheckedFile<'_>| {
                own.pack.is_some() || other.root == own.root || other.path.parent() == own.path.parent()
            };
            if let Some(other) = others.filter(is_near).find(|other| !storage.is_same_file(&other.path, &own.path)) {
                let line = ProblemLine::about_file(
                    &own.path,
                    ProblemKind::IdTwice(id.clone(), other.path.to_string_lossy().into_owned()),
                );
                files[index].lines.insert(0, line);
            }
        }
    }
}

impl ProblemLine {
    fn new(path: &Path, severity: Severity, code: &'static str, message: String) -> ProblemLine {
        let file = path.to_string_lossy().into_owned();
        ProblemLine {
            file,
            severity,
            code,
            message,
            level: None,
            cell: None,
            subgarden: None,
            thorny: false,
            garden: None,
            case: None,
        }
    }

    fn about_file(path: &Path, kind: ProblemKind) -> ProblemLine {
        ProblemLine::new(path, kind.severity(), kind.code(), text::file_problem(kind))
    }

    fn of(path: &Path, problem: &Problem, document: &Document) -> ProblemLine {
        let telling = if let ProblemKind::Loophole(telling) = &problem.kind { Some(telling) } else { None };
        let loophole = telling.and(document.level(problem.variant)).zip(problem.witness.as_ref());
        ProblemLine {
            garden: loophole.map(|(level, witness)| store::to_text(&level.fixed.overlaid(&witness.additions).into())),
            case: telling.map(|telling| store::case_to_text(&telling.case)),
            cell: problem.site.as_ref().map(|site| site.cell.to_string()),
            subgarden: problem.site.as_ref().and_then(|site| site.garden.clone()),
            thorny: problem.variant == Variant::Thorny,
            ..ProblemLine::new(path, problem.kind.severity(), problem.kind.code(), text::problem(problem, document))
        }
    }

    pub fn for_people(&self) -> String {
        let severity = tr!("severity", severity = text::name_of(self.severity));
        let place = [&self.file].into_iter().chain(&self.level).map(|part| text::printable(part)).join(": ");
        format!("{place}: {severity}[{}]: {}", self.code, self.message)
    }
}
