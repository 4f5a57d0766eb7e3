//! Share codes: a file as one line of text.
//!
//! A code is `sprout1:`, then the file's text packed with gzip and spelt in Base64. Gzip carries the checksum.

use std::io::{Read, Write};

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};

use super::Error;
use crate::{
    core::{document::Document, limits},
    tr,
};

const NAME: &str = "sprout";
const VERSION: u32 = 1;

pub fn to_code(document: &Document) -> Result<String, Error> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(super::file::text_within_limit(document)?.as_bytes()).and_then(|()| packer.finish());
    let packed = packed.map_err(|error| Error::new(error.to_string()))?;
    Ok(format!("{NAME}{VERSION}:{}", BASE64_STANDARD_NO_PAD.encode(packed)))
}

/// The code's version and the rest of it, without what chat and mail put into and around it.
fn parts(text: &str) -> Option<(u32, String)> {
    let is_padding = |c: &char| c.is_whitespace() || "><\"'`\u{200b}\u{ad}\u{feff}".contains(*c);
    let code: String = text.chars().filter(|c| !is_padding(c)).collect();
    let (head, body) = code.split_once(':')?;
    Some((head.to_ascii_lowercase().strip_prefix(NAME)?.parse().ok()?, body.trim_end_matches('.').to_owned()))
}

pub fn is_code(text: &str) -> bool {
    parts(&text.chars().take(64).collect::<String>()).is_some()
}

pub fn from_code(code: &str) -> Result<Document, Error> {
    let (version, body) = parts(code).ok_or_else(|| Error::new(tr!("share-not-a-code")))?;
    if version > VERSION {
        return Err(Error::new(tr!("share-newer")));
    }
    let damaged = || Error::new(tr!("share-damaged"));
    let (packed, mut bytes) = (BASE64_STANDARD_NO_PAD.decode(body).map_err(|_| damaged())?, Vec::new());
    GzDecoder::new(packed.as_slice()).take(limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|_| damaged())?;
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(Error::new(tr!("share-too-large", limit = limits::FILE_BYTES >> 20)));
    }
    super::from_text(&super::decode(&bytes)?)
}
