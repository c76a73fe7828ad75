//! A package's contents as JSON, in which a shipped script is only named.

use houserules_engine::Source;
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::{
    Error, MAX_SCRIPTS, Result,
    package::{Contents, with_plain_line_ends},
};

/// What earlier releases shipped, and `rules/` no longer has.
static RELEASED: Dir = include_dir!("$CARGO_MANIFEST_DIR/released");

#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "a script needs a name, and a text or a hash")]
enum Packed {
    Whole { name: String, text: String },
    Shipped { name: String, hash: String },
}

pub(crate) fn write(contents: &Contents, shipped: &[Source]) -> Vec<u8> {
    let shipped: Vec<String> = shipped.iter().map(|source| with_plain_line_ends(&source.text)).collect();
    let pack = |source: &Source| {
        let (name, text) = (source.name.clone(), source.text.to_string());
        if shipped.contains(&text) { Packed::Shipped { name, hash: hash(&text) } } else { Packed::Whole { name, text } }
    };
    let packed = match contents.clone() {
        Contents::Variant { scripts, switches, players, translations } => {
            Contents::Variant { scripts: scripts.iter().map(pack).collect(), switches, players, translations }
        }
        Contents::Script { script, reads, translations } => {
            Contents::Script { script: pack(&script), reads, translations }
        }
    };
    serde_json::to_vec(&packed).expect("every key is a text")
}

pub(crate) fn read(payload: &[u8], shipped: &[Source]) -> Result<Contents> {
    let texts = shipped.iter().map(|source| &*source.text).chain(texts_in(&RELEASED));
    let known: Vec<String> = texts.map(with_plain_line_ends).collect();
    let unpack = |packed| match packed {
        Packed::Whole { name, text } => Ok(Source::new(&name, &with_plain_line_ends(&text))),
        Packed::Shipped { name, hash: wanted } => match known.iter().find(|text| hash(text) == wanted) {
            Some(text) => Ok(Source::new(&name, text)),
            None => Err(Error::OtherVersion(name)),
        },
    };
    Ok(match serde_json::from_slice(payload).map_err(|error| Error::Malformed(error.to_string()))? {
        // A hash is short and its script is not, so they are counted before they are looked up.
        Contents::Variant { scripts, .. } if scripts.len() > MAX_SCRIPTS => return Err(Error::TooManyScripts),
        Contents::Variant { scripts, switches, players, translations } => Contents::Variant {
            scripts: scripts.into_iter().map(unpack).collect::<Result<_>>()?,
            switches,
            players,
            translations,
        },
        Contents::Script { script, reads, translations } => {
            Contents::Script { script: unpack(script)?, reads, translations }
        }
    })
}

/// What earlier releases shipped under this name.
fn earlier_texts(name: &str) -> impl Iterator<Item = &'static str> {
    let file = move |release: &Dir| RELEASED.get_file(release.path().join(format!("{name}.rhai")));
    RELEASED.dirs().filter_map(file).filter_map(|file| file.contents_utf8())
}

/// Whether an earlier release shipped another version of this script.
pub fn is_revised(script: &Source) -> bool {
    earlier_texts(&script.name).next().is_some()
}

/// Whether an earlier release shipped this very script.
pub fn was_shipped(script: &Source) -> bool {
    earlier_texts(&script.name).any(|text| with_plain_line_ends(text) == with_plain_line_ends(&script.text))
}

/// It only has to tell apart the scripts that releases have shipped.
fn hash(text: &str) -> String {
    format!("{:08x}{:x}", crc32fast::hash(text.as_bytes()), text.len())
}

fn texts_in<'a>(folder: &'a Dir) -> Vec<&'a str> {
    folder.files().filter_map(|file| file.contents_utf8()).chain(folder.dirs().flat_map(texts_in)).collect()
}
