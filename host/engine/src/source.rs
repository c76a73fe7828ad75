use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// What a house rule's name begins with, which is also its folder.
pub const HOUSE: &str = "house/";

/// A script's text, and what to call it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// `ghana` or `house/must_kick`.
    pub name: String,
    /// What messages call the file.
    pub file: String,
    pub text: Arc<str>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Source {
        Source { name: name.into(), file: format!("{name}.rhai"), text: text.into() }
    }

    pub fn is_house_rule(&self) -> bool {
        self.name.starts_with(HOUSE)
    }

    /// The name without its folder: a variant's name, or a house rule's switch.
    pub fn stem(&self) -> &str {
        self.name.strip_prefix(HOUSE).unwrap_or(&self.name)
    }
}
