//! The breakpoints and bookmarks that belong to a file. They are one person's own, so they live in the data folder.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Error, ErrorKind};
use crate::{
    core::{
        Tick,
        recording::{Breakpoint, BreakpointEntry},
        sim::StepAction,
        sprout::{Color, Match, Shape},
    },
    platform::Storage,
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stops {
    pub breakpoints: Vec<BreakpointEntry>,
    pub bookmarks: BTreeSet<Tick>,
}

#[derive(Serialize, Deserialize)]
struct StopsFile {
    format: u32,
    breakpoints: Vec<StoredBreakpoint>,
    bookmarks: BTreeSet<Tick>,
}

#[derive(Serialize, Deserialize)]
struct StoredBreakpoint {
    garden: Option<String>,
    cell: Option<String>,
    shape: Option<Shape>,
    color: Option<Color>,
    min_count: Option<u8>,
    max_count: Option<u8>,
    action: Option<StepAction>,
    tick: Option<Tick>,
    is_on: bool,
}

impl StoredBreakpoint {
    fn of(BreakpointEntry { garden, when, is_on }: BreakpointEntry) -> StoredBreakpoint {
        let Breakpoint { cell, value: Match { shape, color, min_count, max_count }, action, tick } = when;
        let cell = cell.map(|cell| cell.to_string());
        StoredBreakpoint { garden, cell, shape, color, min_count, max_count, action, tick, is_on }
    }

    fn into_entry(self) -> Option<BreakpointEntry> {
        let StoredBreakpoint { garden, cell, shape, color, min_count, max_count, action, tick, is_on } = self;
        let value = Match { shape, color, min_count, max_count };
        let cell = cell.map(|cell| cell.parse()).transpose().ok()?;
        Some(BreakpointEntry { garden, when: Breakpoint { cell, value, action, tick }, is_on })
    }
}

/// Where the stops of the garden or level at `file` are kept.
pub fn path_for(storage: &dyn Storage, file: &Path) -> PathBuf {
    let name = super::progress::file_name(&super::stem(file), &storage.absolute(file).to_string_lossy());
    storage.data_folder().join("breakpoints").join(name + ".ron")
}

impl Stops {
    pub fn load(storage: &dyn Storage, file: &Path) -> Result<Stops, Error> {
        let path = path_for(storage, file);
        if !storage.is_present(&path) {
            return Ok(Stops::default());
        }
        let text = super::load_text(storage, &path)?;
        if super::format_of(&text).is_some_and(|format| format > FORMAT) {
            return Err(ErrorKind::NewerProgress.in_file(&path));
        }
        let stored: StopsFile = super::ron_options()
            .from_str(&text)
            .map_err(|error| ErrorKind::Syntax(error.to_string()).in_file(&path))?;
        let breakpoints = stored.breakpoints.into_iter().filter_map(StoredBreakpoint::into_entry).collect();
        Ok(Stops { breakpoints, bookmarks: stored.bookmarks })
    }

    pub fn save(self, storage: &dyn Storage, file: &Path) -> Result<(), Error> {
        let path = path_for(storage, file);
        let folder = path.parent().unwrap_or(&path);
        storage.create_folder(folder).map_err(|error| Error::unwritable(folder, &error))?;
        let breakpoints = self.breakpoints.into_iter().map(StoredBreakpoint::of).collect();
        let stored = StopsFile { format: FORMAT, breakpoints, bookmarks: self.bookmarks };
        let text = super::ron_options().to_string_pretty(&stored, ron::ser::PrettyConfig::new().new_line("\n"));
        super::write(storage, &path, text.map_err(|error| ErrorKind::Syntax(error.to_string()))?.as_bytes())
    }
}
