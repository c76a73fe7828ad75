//! Packs a variant or a house rule as a code or a file, and adds one to a rules folder.
//!
//! `docs/packages.md` describes the format, which every later release must go on reading.

mod change;
mod code;
mod error;
mod folder;
mod generated;
mod install;
mod names;
mod own_game;
mod pack;
mod package;
mod payload;
mod preview;
mod shipped;

pub use change::finish_interrupted;
pub use code::has_code;
pub use error::{Error, Result};
pub use folder::{added, remove};
pub use install::Plan;
pub use names::{MAX_TITLE_CHARS, checked_title, free_name, is_device, is_passed_over, slug};
pub use own_game::{OwnGame, needed_by};
pub use pack::table_code;
pub use package::{Kind, Package};
pub use payload::{is_revised, was_shipped};
pub use preview::Preview;
pub use shipped::{games_in_order, is_shipped, shipped, shipped_translations};

/// Of a package's file.
pub const EXTENSION: &str = "houserules";
/// The most that a package may unpack to.
pub const MAX_UNPACKED_BYTES: usize = 1_000_000;
/// The most text that is searched for a code.
pub const MAX_TEXT_BYTES: usize = 4_000_000;
/// The most scripts in one package.
pub const MAX_SCRIPTS: usize = 100;
