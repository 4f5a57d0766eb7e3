//! Documents as text and as files.

pub mod campaign;
mod error;
mod file;
mod layout;
mod notes;
mod outline;
pub mod progress;
mod read;
pub mod recovery;
mod schema;
pub mod share;
mod spelling;
mod watch;

pub use error::{Error, Position};
pub use file::{decode, is_ron, is_same_file, load, load_text, ron_files, save, write_atomically};
pub use layout::to_text;
pub use read::from_text;
pub use watch::Watcher;

use std::path::PathBuf;

use ron::{Options, extensions::Extensions};

/// The newest file format that this program reads, and the one that it writes.
pub const FORMAT: u32 = 1;

fn ron_options() -> Options {
    Options::default().with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
}

pub fn checksum(text: &str) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(text.as_bytes());
    sum.sum()
}

/// Where the program keeps what is not a user's file. `SPROUT_GARDEN_DATA` moves it.
pub fn data_folder() -> PathBuf {
    let usual = || directories::ProjectDirs::from("", "", "Sprout Garden").map(|dirs| dirs.data_dir().to_owned());
    std::env::var_os("SPROUT_GARDEN_DATA")
        .map(PathBuf::from)
        .or_else(usual)
        .unwrap_or_else(|| std::env::temp_dir().join("sprout-garden"))
}
