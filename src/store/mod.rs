//! Documents as text and as files.

mod any_file;
pub mod campaign;
mod error;
mod file;
mod layout;
pub mod marks;
mod naming;
mod notes;
mod outline;
pub mod pack;
mod pack_schema;
pub mod players;
pub mod progress;
mod progress_file;
mod read;
mod schema;
mod season_schema;
pub mod session;
pub mod share;
mod spelling;
pub mod stops;

pub use any_file::{AnyFile, FileSort};
pub use error::{Error, ErrorKind, Position, Suggestion};
pub use file::{LoadedFile, decode, is_ron, load, load_text, ron_files, save, write};
pub use layout::{case_to_text, to_text};
pub use naming::{StoredPath, ending, rename, save_as_new, stem, with_ending};
pub use read::from_text;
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

/// Reads only the `format` of one of the program's own files, so that a newer one is known whatever its other fields.
fn format_of(text: &str) -> Option<u32> {
    #[derive(serde::Deserialize)]
    struct OnlyFormat {
        format: u32,
    }
    ron_options().from_str::<OnlyFormat>(text).ok().map(|file| file.format)
}
