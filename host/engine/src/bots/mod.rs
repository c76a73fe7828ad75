//! Players that know no variant: they see the moves on offer, their effects, and the positions that follow.

mod normal;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Chance, Fallible, Game, game::moves::Choice};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    Random,
    Normal,
    Strong,
}

impl Bot {
    pub const ALL: [Bot; 3] = [Bot::Random, Bot::Normal, Bot::Strong];
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["random", "normal", "strong"][*self as usize])
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Bot, String> {
        let named = Bot::ALL.into_iter().find(|bot| bot.to_string() == name);
        named.ok_or_else(|| format!("there is no bot {name:?}: choose random, normal or strong"))
    }
}

/// What bots have worked out about one set of rules. It depends on nothing else, so a fresh one chooses the same.
#[derive(Default)]
pub struct Brain {}

impl Brain {
    /// Picks one of the game's choices, and leaves the game as it was.
    #[inline]
    pub fn choose(&mut self, bot: Bot, game: &mut Game, chance: &mut Chance) -> Fallible<usize> {
        match bot {
            _ if game.choice_count() == 1 => Ok(0),
            Bot::Random => Ok(chance.below(game.choice_count())),
            Bot::Normal | Bot::Strong => normal::choose(game, chance),
        }
    }
}

impl Game {
    /// How many pieces a choice kicks.
    #[inline]
    pub(crate) fn victims(&self, choice: usize) -> u32 {
        match self.choices[choice] {
            Choice::Move(index) => crate::game::bits(self.moves[usize::from(index)].kicked).count() as u32,
            Choice::Decline | Choice::Option(_) => 0,
        }
    }
}
