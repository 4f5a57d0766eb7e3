//! A player's progress on disk: one small file a level.
//!
//! Every change is made under a lock to the file as it then is, so two running copies never undo each other.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::Error;
use crate::{
    core::{
        document::Document,
        garden::Garden,
        level::Score,
        names::{fresh_name, slug},
        progress::{Change, Record},
        solve::Solution,
    },
    tr,
};

const FORMAT: u32 = 1;

/// Gardens are kept as the text of garden files, so they are read as any garden is.
#[derive(Serialize, Deserialize)]
struct Progress {
    format: u32,
    id: String,
    stars: u8,
    garden: Option<String>,
    fewest: Option<(Score, String)>,
    fastest: Option<(Score, String)>,
    earlier: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename = "Progress")]
struct OnlyFormat {
    format: u32,
}

#[derive(Clone, Debug)]
pub struct Shed {
    folder: PathBuf,
}

/// What was read, and what the player should be told.
pub type Read<T> = (T, Vec<Error>);

impl Shed {
    pub fn new(data: &Path) -> Shed {
        Shed { folder: data.join("progress") }
    }

    fn path(&self, id: &str) -> PathBuf {
        self.folder.join(file_name(id, id) + ".ron")
    }

    /// Gives a level that came without a file a file of its own, beside the progress.
    pub fn keep_level(&self, level: &Document) -> Result<PathBuf, Error> {
        let folder = self.folder.with_file_name("received");
        fs::create_dir_all(&folder).map_err(|error| Error::unwritable(&folder, &error))?;
        let (text, path) = (super::to_text(level), |name: &str| folder.join(format!("{name}.level.ron")));
        // The file of an earlier paste may have been edited since.
        let is_other = |name: &str| path(name).exists() && super::load_text(&path(name)).ok().as_ref() != Some(&text);
        let path = path(&fresh_name(&(file_name(&level.name, &text) + "-code"), "-", is_other));
        super::save(&path, level).map(|_| path)
    }

    fn lock(&self) -> Result<File, Error> {
        let lock = fs::create_dir_all(&self.folder)
            .and_then(|()| File::options().append(true).read(true).create(true).open(self.folder.join("lock")));
        lock.and_then(|file| file.lock().map(|()| file)).map_err(|error| Error::unwritable(&self.folder, &error))
    }

    /// Every record, by its level's id.
    pub fn read_all(&self) -> Read<Vec<(String, Record)>> {
        let (mut records, mut troubles) = (Vec::new(), Vec::new());
        let _lock = self.folder.exists().then(|| self.lock());
        for path in super::ron_files(&self.folder).flatten() {
            match read(&path, &mut troubles) {
                Ok(record) => records.extend(record),
                Err(error) => troubles.push(error),
            }
        }
        (records, troubles)
    }

    /// Gives the record as it is afterwards.
    pub fn change(&self, id: &str, change: &Change) -> Result<Read<Record>, Error> {
        let (_lock, path, mut troubles) = (self.lock()?, self.path(id), Vec::new());
        let old = read(&path, &mut troubles)?.map(|(_, record)| record).unwrap_or_default();
        let mut new = old.clone();
        new.apply(change);
        if new != old {
            super::write_atomically(&path, to_text(id, &new)?.as_bytes())?;
        }
        Ok((new, troubles))
    }
}

/// Legible, safe on every system, and different for each `content`.
fn file_name(name: &str, content: &str) -> String {
    format!("{}-{:08x}", slug(name).chars().take(40).collect::<String>(), super::checksum(content))
}

/// A damaged file is set aside. One that cannot be reached, or is from a newer program, is left alone.
fn read(path: &Path, troubles: &mut Vec<Error>) -> Result<Option<(String, Record)>, Error> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.map_err(|error| Error::unreadable(path, &error))?,
    };
    // Several gardens may be in it, so the limit on a garden's file does not hold.
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    if super::ron_options().from_str(&text).is_ok_and(|file: OnlyFormat| file.format > FORMAT) {
        return Err(Error::new(tr!("progress-newer")).in_file(path));
    }
    let record = super::ron_options().from_str(&text).ok().and_then(from_file);
    if record.is_none() {
        let aside = |ending: &str| path.with_extension(ending);
        let aside = aside(&fresh_name("damaged", "-", |ending| aside(ending).exists()));
        fs::rename(path, &aside).map_err(|error| Error::unwritable(path, &error))?;
        troubles.push(Error::new(tr!("progress-damaged")).in_file(&aside));
    }
    Ok(record)
}

fn from_file(file: Progress) -> Option<(String, Record)> {
    let garden = |text: String| super::from_text(&text).ok().map(|document| document.garden);
    let best = |best: Option<(Score, String)>| match best {
        Some((score, text)) => Some(Some(Solution { additions: garden(text)?, score })),
        None => Some(None),
    };
    let record = Record {
        stars: file.stars.min(3),
        garden: file.garden.map_or(Some(None), |text| garden(text).map(Some))?,
        fewest: best(file.fewest)?,
        fastest: best(file.fastest)?,
        earlier: file.earlier.into_iter().map(garden).collect::<Option<_>>()?,
    };
    Some((file.id, record))
}

fn to_text(id: &str, record: &Record) -> Result<String, Error> {
    let text = |garden: &Garden| super::to_text(&garden.clone().into());
    let best = |best: &Solution| (best.score, text(&best.additions));
    let file = Progress {
        format: FORMAT,
        id: id.to_owned(),
        stars: record.stars,
        garden: record.garden.as_ref().map(text),
        fewest: record.fewest.as_ref().map(best),
        fastest: record.fastest.as_ref().map(best),
        earlier: record.earlier.iter().map(text).collect(),
    };
    let style = ron::ser::PrettyConfig::new().escape_strings(false).new_line("\n");
    super::ron_options().to_string_pretty(&file, style).map_err(|error| Error::new(error.to_string()))
}
