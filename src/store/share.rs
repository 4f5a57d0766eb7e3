//! Share codes: a file as one line of text.
//!
//! A code is `sprout1:`, then the file's text packed with gzip and spelt in Base64. Gzip carries the checksum.

use std::io::{Read, Write};

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};

use super::{AnyFile, Error, ErrorKind};
use crate::core::limits;

const NAME: &str = "sprout";
const VERSION: u32 = 1;
/// Every gzip stream starts with these letters in Base64.
const GZIP_START: &str = "H4sI";
/// The Base64 codec. It allows spare bits in the last letter, since whatever follows a code is read along with it.
const BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

pub fn to_code(file: &AnyFile) -> Result<String, Error> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    let packed = packer.write_all(file.text()?.as_bytes()).and_then(|()| packer.finish());
    let packed = packed.map_err(|error| ErrorKind::Unwritable(error.to_string()))?;
    Ok(format!("{NAME}{VERSION}:{}", BASE64.encode(packed)))
}

/// Finds the codes in any text, and gives each one's version and its Base64 letters up to the next colon.
///
/// Chat and mail break lines and add marks of their own, so everything that cannot be part of a code is left out first.
fn find_codes(text: &str) -> Vec<(u32, String)> {
    let letters: String = text.chars().filter(|c| c.is_ascii_alphanumeric() || matches!(c, '+' | '/' | ':')).collect();
    let lower_case = letters.to_ascii_lowercase();
    let codes = lower_case.match_indices(NAME).filter_map(|(at, _)| {
        let rest = &letters[at + NAME.len()..];
        let (version, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        Some((version.parse().ok()?, rest.strip_prefix(':')?.split(':').next()?.to_owned()))
    });
    // The surrounding text may contain "sprout1:" too, so a body that does not start like gzip is a last resort.
    let (likely, others): (Vec<_>, Vec<_>) = codes.partition(|(_, body)| body.starts_with(GZIP_START));
    if likely.is_empty() { others.into_iter().take(1).collect() } else { likely }
}

pub fn has_code(text: &str) -> bool {
    !find_codes(text).is_empty()
}

/// Reads the first code in `text`.
pub fn from_code(text: &str) -> Result<AnyFile, Error> {
    from_codes(text).next().unwrap_or(Err(ErrorKind::NotACode.into()))
}

/// Reads each of the codes in `text`, as when a class has sent them to one chat.
pub fn from_codes(text: &str) -> impl Iterator<Item = Result<AnyFile, Error>> + use<> {
    find_codes(text).into_iter().map(|(version, body)| unpack(version, body))
}

fn unpack(version: u32, mut body: String) -> Result<AnyFile, Error> {
    if version > VERSION {
        return Err(ErrorKind::NewerCode.into());
    }
    // A gzip stream knows its own end, so words after the code do no harm. Base64 cannot end in a single letter.
    if body.len() % 4 == 1 {
        body.pop();
    }
    let packed = BASE64.decode(body).map_err(|_| ErrorKind::DamagedCode)?;
    let mut bytes = Vec::new();
    GzDecoder::new(packed.as_slice())
        .take(limits::FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| ErrorKind::DamagedCode)?;
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(ErrorKind::CodeTooLarge.into());
    }
    AnyFile::parse(&super::decode(&bytes)?)
}
