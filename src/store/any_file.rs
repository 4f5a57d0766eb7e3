//! Every kind of file that users pass around, for the commands that take them all.

use std::path::Path;

use super::{Error, ErrorKind, layout, pack_schema};
use crate::{
    core::{
        document::Document,
        limits,
        pack::{HandIn, Handout, Manifest},
    },
    platform::Storage,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyFile {
    Document(Document),
    Manifest(Manifest),
    Handout(Handout),
    HandIn(HandIn),
}

/// What a file is, as its outer name says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum FileSort {
    Document,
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

    /// The file's text, or an error if it could not be opened again.
    pub fn text(&self) -> Result<String, Error> {
        let text = match self {
            AnyFile::Document(document) => super::to_text(document),
            AnyFile::Manifest(manifest) => {
                let (fields, comments) = pack_schema::manifest_fields(manifest);
                layout::laid_out("Pack", &fields, &comments)
            }
            AnyFile::Handout(handout) => {
                if handout.levels().map(Document::cells).sum::<usize>() > limits::CELLS_IN_FILE {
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
