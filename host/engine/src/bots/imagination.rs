//! A private game by the same rules, so that nothing a bot tries out can touch the real one.

use super::scale::Scale;
use crate::{Fallible, Game, limits};

/// What the host's part of a throw or pick counts for, beside the scripts' steps.
const ACTION_WORK: usize = 100;

pub(super) struct Imagination {
    pub game: Game,
    /// The game's count of work at which the budget is spent.
    limit: usize,
}

impl Imagination {
    pub fn new(game: &Game) -> Imagination {
        Imagination { game: game.twin(), limit: 0 }
    }

    /// Whether scripts have made up so many labels that the next search might run out of them.
    pub fn is_worn(&self) -> bool {
        self.game.texts.count() > limits::LABELS / 2
    }

    pub fn allow(&mut self, work: usize) {
        (self.game.effort.work, self.limit) = (0, work);
    }

    pub fn is_spent(&self) -> bool {
        self.game.effort.work >= self.limit
    }

    pub fn throw(&mut self, faces: &[u8]) -> Fallible<()> {
        self.game.effort.work += ACTION_WORK;
        self.game.throw(faces)
    }

    pub fn pick(&mut self, choice: usize) -> Fallible<()> {
        self.game.effort.work += ACTION_WORK;
        self.game.pick(choice)
    }

    /// Picks as [`Scale::best_choice`] does. Any number will do for `luck`, which settles ties.
    pub fn pick_by_effects(&mut self, scale: &Scale, aim: i32, luck: usize) -> Fallible<()> {
        let choice = match self.game.choice_count() {
            1 => 0,
            count => scale.best_choice(&mut self.game, aim, luck % count),
        };
        self.pick(choice)
    }
}
