//! A family's answers for each game, which a shell keeps in its settings.

use std::collections::BTreeMap;

use houserules_engine::{Catalog, Choices, Variant};
use serde::{Deserialize, Serialize};

use crate::Setup;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Answers {
    /// The switches that were changed, by the game's name.
    by_game: BTreeMap<String, Choices>,
    /// The game that the table's rules were saved as. The table plays on under its old name.
    #[serde(skip)]
    saved_as: Option<String>,
}

impl Answers {
    pub fn of(&self, game: &str) -> Choices {
        self.by_game.get(game).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, game: String, choices: Choices) {
        self.by_game.insert(game, choices);
    }

    pub fn forget(&mut self, game: &str) {
        self.by_game.remove(game);
    }

    /// What is changed at a table holds for the next game too. Only the change is taken, since a continued game may
    /// be older than the other answers.
    pub fn change_at_table(&mut self, catalog: &Catalog, table: &Setup, choices: &Choices) {
        let name = self.saved_as.as_ref().unwrap_or(&table.variant);
        if let (Ok(played), Ok(own)) = (catalog.variant(&table.variant), catalog.variant(name)) {
            let remembered = self.by_game.entry(name.clone()).or_default();
            *remembered = own.answered_all(remembered, &played.changed_between(&table.choices, choices));
        }
    }

    /// The answers have moved into a game of the family's own, so the one that they were given for is plain again.
    pub fn move_into(&mut self, own_game: &str, given_for: &Variant, choices: &Choices) {
        if given_for.changes(&self.of(&given_for.name)) == given_for.changes(choices) {
            self.forget(&given_for.name);
        }
        self.forget(own_game);
        self.saved_as = Some(own_game.into());
    }

    /// Gives the game that the table's rules were saved as, if they were.
    pub fn leave_table(&mut self) -> Option<String> {
        self.saved_as.take()
    }
}
