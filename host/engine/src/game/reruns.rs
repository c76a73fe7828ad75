//! Skips the calls of `prefer`, `finished` and `over` whose answers can't have changed.

use super::{Game, shortcuts::Cost};
use crate::{
    Fallible,
    api::{Effect, Stage, Word},
    geometry::Field,
};

/// What `prefer` said of a move that a shortcut holds.
#[derive(Clone, Copy, Default)]
pub(super) enum Rank {
    #[default]
    Unasked,
    Always(i32, Cost),
    Varies,
}

/// My pieces in the goal and in houses, and the seats that have finished.
type Arrivals = (u64, u64, u8);

/// With these arrivals, a seat had not just finished and the game was not over.
#[derive(Clone, Copy)]
pub(super) struct Lull(Arrivals, Cost);

/// Whether a word's result follows from its arguments, the seat and its [`Arrivals`].
pub(super) fn reads_only_arrivals(word: Word) -> bool {
    use Word::*;
    word.spec().effect == Effect::Fixed
        || matches!(word, Return | Me | CountGoal | CountHouse | HasFinished | SidesFinished | SidesLeft | SameSide)
}

impl Game {
    #[inline(always)]
    pub(super) fn rank(&mut self, hook: usize, index: u8) -> Fallible<i32> {
        let (hooks, number) = (self.hooks(Stage::Prefer), self.moves[usize::from(index)].shortcut);
        let at = number.map(|number| usize::from(number) * hooks.len() + hook - hooks.start);
        match at.map(|at| (at, self.shortcuts.ranks.get(at).copied().unwrap_or_default())) {
            Some((_, Rank::Always(rank, cost))) if self.pay(cost) => Ok(rank),
            Some((at, Rank::Unasked)) => self.record_rank(hook, index, at),
            _ => self.call(hook, self.move_arguments(index)),
        }
    }

    #[cold]
    fn record_rank(&mut self, hook: usize, index: u8, at: usize) -> Fallible<i32> {
        let (rank, trace, cost) = self.traced(|game| game.call(hook, game.move_arguments(index)))?;
        let ranks = &mut self.shortcuts.ranks;
        ranks.resize(ranks.len().max(at + 1), Rank::Unasked);
        ranks[at] = match cost {
            _ if trace.is_opaque || !trace.probes.is_empty() => Rank::Varies,
            Some(cost) => Rank::Always(rank, cost),
            None => Rank::Unasked,
        };
        Ok(rank)
    }

    #[inline(always)]
    fn arrivals(&self) -> Arrivals {
        (self.occupants[Field::GOAL.index()] & self.me.pieces, self.housed & self.me.pieces, self.position.now.finished)
    }

    /// Asks who has finished, and whether the game is over.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Fallible<()> {
        let lull = self.lulls[self.me.seat.index()];
        match lull {
            Some(Lull(arrivals, cost)) if !self.unsettled && arrivals == self.arrivals() && self.pay(cost) => Ok(()),
            _ => self.settle_and_note_lull(),
        }
    }

    #[inline(never)]
    fn settle_and_note_lull(&mut self) -> Fallible<()> {
        let (arrivals, only_mine) = (self.arrivals(), !self.unsettled);
        let ((), cost) = self.costed(Game::ask_for_endings)?;
        let is_lull = only_mine && !self.position.over && arrivals == self.arrivals();
        let mut hooks = self.hooks(Stage::Finished).chain(self.hooks(Stage::Over));
        if let Some(cost) = cost.filter(|_| is_lull && hooks.all(|hook| self.tree.reads_only_arrivals[hook])) {
            self.lulls[self.me.seat.index()] = Some(Lull(arrivals, cost));
        }
        Ok(())
    }
}
