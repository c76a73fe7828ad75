//! Reading and writing users' text files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

use tempfile::NamedTempFile;
use unicode_normalization::UnicodeNormalization;

/// A file's bytes, refused at once if there are more than `limit`.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("this file is larger than the limit of {limit} bytes"));
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// UTF-8, or UTF-16 with its byte-order mark, with any line ends. `limit` is in bytes of UTF-8.
///
/// Accents are composed, as they are in scripts' names, so that one script finds another however they were typed.
pub fn read(path: &Path, limit: usize) -> io::Result<String> {
    // UTF-16 with Windows line ends takes up to four times the room.
    Ok(decode(&read_bytes(path, 4 * limit as u64)?)?.nfc().collect())
}

pub fn decode(bytes: &[u8]) -> io::Result<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.lines().position(|line| malformed && line.contains(char::REPLACEMENT_CHARACTER) || line.contains('\0')) {
        Some(line) => Err(io::Error::other(format!("line {} is not UTF-8: save the file as UTF-8", line + 1))),
        None => Ok(text),
    }
}

/// Makes an empty file in a folder, under a name that the library ignores.
type Blank = fn(&Path) -> io::Result<NamedTempFile>;
const ORDINARY: Blank = |folder| tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
const PRIVATE: Blank = |folder| NamedTempFile::new_in(folder);

/// A finished file beside `path`.
fn staged(path: &Path, text: &str, blank: Blank) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = blank(folder)?;
    if let Ok(existing) = fs::metadata(path) {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_data()?;
    Ok(file)
}

fn replace(path: &Path, text: &str, blank: Blank) -> io::Result<()> {
    // A pipe or a device, such as `/dev/stdout`, is written to and never replaced.
    if fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
        return fs::write(path, text);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    staged(&path, text, blank)?.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// Replaces a file all at once, so that nobody ever reads half of it.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    replace(path, text, ORDINARY)
}

/// As [`write()`], for secrets: other users can't read the new file.
pub fn write_private(path: &Path, text: &str) -> io::Result<()> {
    replace(path, text, PRIVATE)
}

/// As [`write()`], but fails if the file exists.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    staged(path, text, ORDINARY)?.persist_noclobber(path).map(drop).map_err(|failed| failed.error)
}

/// As much of a title as is safe in a file name on any system.
pub fn slug(title: &str) -> String {
    let title = title.to_lowercase();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect::<Vec<_>>().join("_").chars().take(40).collect();
    let device = ["con", "prn", "aux", "nul"].contains(&&*slug)
        || slug.len() == 4 && ["com", "lpt"].iter().any(|port| slug.starts_with(port));
    if device { format!("{slug}_") } else { slug }
}
