//! Who has spent a throw's or pick's steps, and how much time that stands for.

use super::Game;
use crate::{Fallible, api::Stage, limits, script::sandbox::runaway};

/// With less fuel left than this, the game notes who spends it.
pub(super) const WATCHED_BELOW: isize = (limits::STEPS - limits::STEPS / 10) as isize;
/// This many steps in the tree, or in the host's words, take about as long as one in Rhai.
const TREE_SPEEDUP: usize = 128;
const HOST_SPEEDUP: usize = 6;
/// Looking through this many remembered values takes as long as the rest of a word in the tree.
const VALUES_PER_WORD: usize = 48;

/// This many turns without a throw or pick mean that scripts skip them all.
const SKIPPED_TURNS: usize = 100;

/// The steps and calls of each hook, and the fuel when they were last noted.
#[derive(Default)]
pub(crate) struct Spenders {
    by_hook: Vec<(usize, usize)>,
    fuel: isize,
}

/// Adds up the time that throws and picks take, in Rhai's steps, for `check` and `explore` to bound their own work.
pub(crate) struct Expense {
    pub total: usize,
    steps: usize,
    recorded: usize,
}

impl Expense {
    pub fn from_now(game: &Game) -> Expense {
        Expense { total: 0, steps: game.effort.steps, recorded: game.effort.recorded }
    }

    /// Adds the last throw or pick.
    pub fn add(&mut self, game: &Game) {
        let (in_rhai, in_tree) = (game.effort.steps - self.steps, game.effort.recorded - self.recorded);
        let in_host = game.steps_taken().saturating_sub(in_rhai + in_tree);
        let (now, turn) = (&game.position.now, &game.position.turn);
        let remembered = now.memory.0.len() + now.piece_memory.0.len() + turn.memory.0.len();
        let total = self.total + 1 + in_rhai + in_tree * (1 + remembered / VALUES_PER_WORD) / TREE_SPEEDUP;
        *self = Expense { total: total + in_host / HOST_SPEEDUP, ..Expense::from_now(game) };
    }
}

impl Game {
    /// How many of [`limits::STEPS`] the last throw or pick took. The tree makes no difference to it.
    pub fn steps_taken(&self) -> usize {
        limits::STEPS.saturating_add_signed(-self.fuel)
    }

    /// Notes steps that have come off the fuel. If none is left, it blames the hook that skips every turn or else the
    /// one that spent most: the one that spent the last may be sound.
    #[cold]
    pub(super) fn note_spending(&mut self, hook: usize, steps: usize) -> Fallible<()> {
        let spenders = &mut self.effort.spenders;
        if self.fuel + steps as isize > spenders.fuel {
            spenders.by_hook.clear();
        }
        spenders.by_hook.resize(self.rules.hooks.len(), (0, 0));
        spenders.by_hook[hook].0 += steps;
        spenders.by_hook[hook].1 += 1;
        spenders.fuel = self.fuel;
        if self.fuel >= 0 {
            return Ok(());
        }
        let by_hook = &self.effort.spenders.by_hook;
        let skips_turns = |hook: &usize| {
            let names = &self.rules.layers[usize::from(self.rules.hooks[*hook].layer)].profile.outline.names;
            by_hook[*hook].1 > SKIPPED_TURNS && (names.contains("end_turn") || names.contains("no_roll_for"))
        };
        let most = || (0..by_hook.len()).max_by_key(|hook| by_hook[*hook]);
        let culprit = self.hooks(Stage::Begin).rfind(skips_turns).or_else(most);
        Err(self.blame_hook(culprit.unwrap_or(hook), None, runaway()))
    }
}
