//! Names that are one file in the rules folder on every system.

use houserules_view::plain_line;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::{Error, Result};

/// Two of these fit in an `extends`.
const MAX_NAME_BYTES: usize = 90;

pub(crate) fn check(name: &str) -> Result<()> {
    let why = if name.contains(['/', '\\', ':']) || name == ".." {
        "it would leave the rules folder"
    } else if name.is_empty() {
        "it is empty"
    } else if name.len() > MAX_NAME_BYTES {
        "it is past the limit of 90 bytes"
    } else if name.starts_with(['.', ' ']) || name.ends_with(['.', ' ']) {
        "it begins or ends with a full stop or a space"
    } else if name != plain_line(name) {
        "it has a control character"
    } else if name.contains(['<', '>', '"', '|', '?', '*']) || is_device(name) {
        "Windows doesn't allow that name for a file"
    } else if !is_nfc(name) {
        "it is not in Unicode's composed form"
    } else {
        return Ok(());
    };
    Err(Error::Name { name: name.into(), why })
}

/// Windows keeps these names for devices, whatever follows a full stop.
pub fn is_device(name: &str) -> bool {
    let name = name.split_once('.').map_or(name, |(name, _)| name).trim_end().to_ascii_uppercase();
    let port = name.strip_prefix("COM").or(name.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*name)
        || port.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number))
}

/// The same for all names that some disk takes for one.
pub(crate) fn folded(name: &str) -> String {
    name.to_lowercase().to_uppercase().nfc().collect()
}
