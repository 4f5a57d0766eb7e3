//! The text of a progress file. Formats 1 and 2 are read too, and so is whatever is still whole in a damaged file.

use serde::{Deserialize, Serialize};

use super::{Error, ErrorKind, StoredPath, outline::Outline};
use crate::core::{
    garden::Garden,
    level::Score,
    progress::{PlayedFile, PlayerId, ProgressKey, ProgressRecord, Source},
    solve::Solution,
};

pub(super) const FORMAT: u32 = 3;
/// Format 1 put this before the id of every level from outside the campaign.
pub(super) const OUTSIDE_CAMPAIGN: &str = "own/";

/// The fields of a progress file. Gardens are kept as the text of garden files, so they are read as any garden is.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ProgressFile {
    format: u32,
    player: u32,
    source: Option<SourceField>,
    id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played_on: Option<(StoredPath, String)>,
    stars: u8,
    won_unaided: bool,
    aided: bool,
    garden: Option<String>,
    fewest: Option<(Score, String)>,
    fastest: Option<(Score, String)>,
    earlier: Vec<String>,
}

#[derive(Serialize, Deserialize)]
enum SourceField {
    BuiltIn,
    Pack(String),
    Folder(StoredPath),
    Alone(String),
    Unknown,
}

/// What could be read of a progress file.
pub(super) struct ParsedProgress {
    /// The record, or `None` if the file is too damaged to say which level it is for.
    pub record: Option<(ProgressKey, ProgressRecord)>,
    pub is_damaged: bool,
}

fn parse_fields(text: &str) -> Option<ProgressFile> {
    super::ron_options().from_str(text).ok()
}

/// Reads those fields that can be read by themselves.
fn salvage(text: &str) -> ProgressFile {
    let outline = Outline::of(text);
    let mut whole = String::new();
    for field in outline.children(0).map(|index| outline.slice(outline.entries[index].whole)).take(64) {
        if parse_fields(&format!("({whole}{field})")).is_some() {
            whole = format!("{whole}{field},");
        }
    }
    parse_fields(&format!("({whole})")).unwrap_or_default()
}

fn key_of(file: &mut ProgressFile) -> Option<ProgressKey> {
    let id = file.id.take()?;
    let (source, level) = match file.source.take() {
        Some(SourceField::BuiltIn) => (Source::BuiltIn, id),
        Some(SourceField::Pack(pack)) => (Source::Pack(pack), id),
        Some(SourceField::Folder(folder)) => (Source::Folder(folder.0), id),
        Some(SourceField::Alone(name)) => (Source::Alone(name), id),
        Some(SourceField::Unknown) => (Source::Unknown, id),
        None if file.format > 1 => return None,
        None => match id.strip_prefix(OUTSIDE_CAMPAIGN) {
            Some(level) => (Source::Unknown, level.to_owned()),
            None => (Source::BuiltIn, id),
        },
    };
    Some(ProgressKey { player: PlayerId(file.player), source, level })
}

pub(super) fn from_text(text: &str) -> ParsedProgress {
    let parsed = parse_fields(text);
    let mut is_damaged = parsed.is_none();
    let mut file = parsed.unwrap_or_else(|| salvage(text));
    let Some(key) = key_of(&mut file) else { return ParsedProgress { record: None, is_damaged: true } };

    let mut garden = |text: String| {
        let read = super::from_text(&text).ok().map(|document| document.garden);
        is_damaged |= read.is_none();
        read
    };
    let [fewest, fastest] = [file.fewest, file.fastest].map(|best| {
        let (score, text) = best?;
        Some(Solution { additions: garden(text)?, score })
    });
    let record = ProgressRecord {
        file: file.played_on.map(|(path, level_name)| PlayedFile { path: path.0, level_name }),
        stars: file.stars.min(3),
        won_unaided: file.won_unaided,
        is_aided: file.aided,
        garden: file.garden.and_then(&mut garden),
        // Where one of the two is damaged, the other is the best that is known.
        fewest: fewest.clone().or(fastest.clone()),
        fastest: fastest.or(fewest),
        earlier: file.earlier.into_iter().filter_map(garden).collect(),
    };
    ParsedProgress { record: Some((key, record)), is_damaged }
}

pub(super) fn to_text(key: &ProgressKey, record: &ProgressRecord) -> Result<String, Error> {
    let text = |garden: &Garden| super::to_text(&garden.clone().into());
    let best = |best: &Solution| (best.score, text(&best.additions));
    let source = match key.source.clone() {
        Source::BuiltIn => SourceField::BuiltIn,
        Source::Pack(pack) => SourceField::Pack(pack),
        Source::Folder(folder) => SourceField::Folder(StoredPath(folder)),
        Source::Alone(name) => SourceField::Alone(name),
        Source::Unknown => SourceField::Unknown,
    };
    let file = ProgressFile {
        format: FORMAT,
        player: key.player.0,
        source: Some(source),
        id: Some(key.level.clone()),
        played_on: record.file.clone().map(|file| (StoredPath(file.path), file.level_name)),
        stars: record.stars,
        won_unaided: record.won_unaided,
        aided: record.is_aided,
        garden: record.garden.as_ref().map(text),
        fewest: record.fewest.as_ref().map(best),
        fastest: record.fastest.as_ref().map(best),
        earlier: record.earlier.iter().map(text).collect(),
    };
    let style = ron::ser::PrettyConfig::new().escape_strings(false).new_line("\n");
    super::ron_options().to_string_pretty(&file, style).map_err(|error| ErrorKind::Syntax(error.to_string()).into())
}
