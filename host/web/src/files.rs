//! What a phone keeps, as texts by path: its scripts laid out as a rules folder is, its settings and its scores.

use std::{collections::BTreeMap, sync::Arc};

use houserules_engine::{Catalog, Source, Translation, bots::Bot};
use houserules_session::{Answers, Command};
use houserules_share::{shipped, shipped_translations};
use houserules_table::{Occupant, Player};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Phone, messages::Effect};

pub const RULES: &str = "rules/";
pub const SETTINGS: &str = "settings.json";
pub const SCORES: &str = "scores.json";

/// A key that a later version adds must have a default.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub variant: String,
    pub choices: Answers,
    pub seats: Vec<Occupant>,
    /// How many times faster than normal the bots play. At 0 they don't wait for the animations at all.
    pub speed: u8,
    /// Keys of a later version are kept for it.
    #[serde(flatten)]
    pub unknown: serde_json::Map<String, serde_json::Value>,
}

impl Default for Settings {
    fn default() -> Settings {
        let bot = Player::Bot(Bot::Normal);
        let seats = [Player::Human, bot, bot, bot].map(Occupant::from).into();
        Settings {
            variant: "classic".into(),
            choices: Answers::default(),
            seats,
            speed: 1,
            unknown: Default::default(),
        }
    }
}

/// A file that can't be read is copied to `PATH.bak`, since the default will soon be stored over it.
pub fn read<T: DeserializeOwned + Default>(
    files: &BTreeMap<String, String>,
    path: &str,
    effects: &mut Vec<Effect>,
) -> T {
    let Some(text) = files.get(path) else { return T::default() };
    serde_json::from_str(text).unwrap_or_else(|_| {
        effects.push(Effect::Store { path: format!("{path}.bak"), text: Some(text.clone()) });
        T::default()
    })
}

/// Loads only what differs from `known`.
pub fn catalog(known: &Catalog, files: &BTreeMap<String, String>) -> Arc<Catalog> {
    let own = || files.iter().filter_map(|(path, text)| Some((path.strip_prefix(RULES)?, text)));
    let scripts = own().filter_map(|(path, text)| Some(Source::new(path.strip_suffix(".rhai")?, text)));
    let translations =
        shipped_translations().into_iter().chain(own().filter_map(|(path, text)| Translation::at(path, text)));
    Arc::new(known.reloaded(shipped().into_iter().chain(scripts).map(Ok)).with_translations(translations))
}

impl Phone {
    pub fn store(&mut self, path: String, text: Option<String>) {
        let before = match &text {
            Some(text) => self.files.insert(path.clone(), text.clone()),
            None => self.files.remove(&path),
        };
        if before != text {
            self.effects.push(Effect::Store { path, text });
        }
    }

    /// Each is a path in the rules folder, with its new text or none.
    pub fn change_rules(&mut self, changes: impl IntoIterator<Item = (String, Option<String>)>) {
        for (path, text) in changes {
            self.store(format!("{RULES}{path}"), text);
        }
        self.catalog = catalog(&self.catalog, &self.files);
        self.translators.clear();
        self.is_home_stale = true;
        self.session.obey(Command::Catalog(self.catalog.clone()));
    }
}
