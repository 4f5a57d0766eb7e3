//! Serialisers for fields that may be left out of a file.
//!
//! A default is wrapped, not skipped: the writer drops it unless a comment belongs to it.

use serde::{Serialize, Serializer};

/// Marks a field as optional if it has its type's default. Use it as `#[serde(default, serialize_with = "optional")]`.
pub fn optional<T, S>(value: &T, serializer: S) -> Result<S::Ok, S::Error>
where
    T: Serialize + Default + PartialEq,
    S: Serializer,
{
    optional_if(*value == T::default(), value, serializer)
}

/// Like [`optional`], for a field whose default is not its type's.
pub fn optional_if<T, S>(is_default: bool, value: &T, serializer: S) -> Result<S::Ok, S::Error>
where
    T: Serialize + ?Sized,
    S: Serializer,
{
    if is_default { serializer.serialize_newtype_struct("Default", value) } else { value.serialize(serializer) }
}

pub fn optional_one<S: Serializer>(value: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    optional_if(*value == 1, value, serializer)
}
