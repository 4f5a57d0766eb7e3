//! Every kind of file that users pass around, for the commands that take them all.

use std::path::Path;

use super::{Error, ErrorKind, layout, pack_schema, season_schema};
use crate::{
    core::{
        comments::Comments,
        document::Document,
        limits,
        pack::{HandIn, Handout, Manifest, Playable},
        season::{Plan, SeasonDocument},
    },
    platform::Storage,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyFile {
    Document(Document),
    Season(SeasonDocument),
    Plan(Plan, Comments),
    Manifest(Manifest),
    Handout(Handout),
    HandIn(HandIn),
}

/// What a file is, as its outer name says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum FileSort {
    Document,
    Season,
    Plan,
    Pack,
    Handout,
    HandIn,
}

impl AnyFile {
    pub fn load(storage: &dyn Storage, path: &Path) -> Result<AnyFile, Error> {
        AnyFile::parse(&super::load_text(storage, path)?).map_err(|error| error.in_file(path))
    }

    pub fn parse(text: &str) -> Result<AnyFile, Error> {
        super::read::any_from_text(text)
    }

    pub fn sort(&self) -> FileSort {
        match self {
            AnyFile::Document(_) => FileSort::Document,
            AnyFile::Season(_) => FileSort::Season,
            AnyFile::Plan(..) => FileSort::Plan,
            AnyFile::Manifest(_) => FileSort::Pack,
            AnyFile::Handout(_) => FileSort::Handout,
            AnyFile::HandIn(_) => FileSort::HandIn,
        }
    }

    /// The error for this file where one of another sort is needed.
    pub fn is_not(&self, wanted: FileSort) -> Error {
        ErrorKind::OtherSort { found: self.sort(), wanted }.into()
    }

    pub fn into_document(self) -> Result<Document, Error> {
        match self {
            AnyFile::Document(document) => Ok(document),
            other => Err(other.is_not(FileSort::Document)),
        }
    }

    /// The file as a part of a pack, if it is a level or a season.
    pub fn into_playable(self) -> Option<Playable> {
        match self {
            AnyFile::Document(document) if document.is_level() => Some(Playable::Level(document)),
            AnyFile::Season(document) => Some(Playable::Season(document)),
            _ => None,
        }
    }

    /// The file's text, or an error if it could not be opened again.
    pub fn text(&self) -> Result<String, Error> {
        let text = match self {
            AnyFile::Document(document) => super::to_text(document),
            AnyFile::Season(document) => {
                layout::laid_out("Season", &season_schema::season_fields(document), &document.comments)
            }
            AnyFile::Plan(plan, comments) => layout::laid_out("Plan", &season_schema::plan_fields(plan), comments),
            AnyFile::Manifest(manifest) => {
                let (fields, comments) = pack_schema::manifest_fields(manifest);
                layout::laid_out("Pack", &fields, &comments)
            }
            AnyFile::Handout(handout) => {
                let grids = handout.seasons.iter().flat_map(|handed| handed.document.plain.fixed.grids());
                let of_seasons: usize = grids.map(|(_, grid)| grid.size().cells()).sum();
                if of_seasons + handout.levels().map(Document::cells).sum::<usize>() > limits::CELLS_IN_FILE {
                    return Err(ErrorKind::TooManyCells.into());
                }
                layout::laid_out("Handout", &pack_schema::handout_fields(handout), &handout.comments)
            }
            AnyFile::HandIn(hand_in) => {
                layout::laid_out("HandIn", &pack_schema::hand_in_fields(hand_in), &hand_in.comments)
            }
        };
        if text.len() as u64 <= limits::FILE_BYTES { Ok(text) } else { Err(ErrorKind::TooLarge.into()) }
    }

    pub fn save(&self, storage: &dyn Storage, path: &Path) -> Result<(), Error> {
        super::write(storage, path, self.text().map_err(|error| error.in_file(path))?.as_bytes())
    }
}
