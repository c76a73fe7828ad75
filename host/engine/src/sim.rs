//! Whole games between bots, and their totals.

use std::collections::BTreeMap;

use houserules_view::Seat;
use serde::Serialize;

use crate::{
    Chance, Dice, Fallible, Game, Wait,
    bots::{Bot, Brain},
    limits,
};

/// Lengths are counted in steps of this many throws.
pub const LENGTH_STEP: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Played {
    pub throws: u32,
    pub kicks: u32,
    pub finished: bool,
    pub winner: Option<Seat>,
}

/// The seed of one game in a run of many.
pub fn game_seed(seed: u64, game: u64) -> u64 {
    if game == 0 { seed } else { Chance::new(seed, game + 1).seed() }
}

/// Plays one game with a bot in each seat. `watch` sees it before each throw or pick, and may stop it with `false`.
#[inline]
pub fn play(
    game: &mut Game,
    brain: &mut Brain,
    bots: &[Bot],
    seed: u64,
    mut watch: impl FnMut(&mut Game) -> bool,
) -> Fallible<Played> {
    let (mut dice, mut chance) = (Dice::new(seed), Chance::for_bots(seed));
    let (mut played, mut picks) = (Played::default(), 0);
    game.start()?;
    while watch(game) {
        match game.wait() {
            Wait::Throw if (played.throws as usize) < limits::THROWS => {
                played.throws += 1;
                game.throw(&dice.throw(game.dice_rules(), game.actor(), game.dice_due()))?;
            }
            // A game may have picks and no throws.
            Wait::Pick if picks < 10 * limits::THROWS => {
                picks += 1;
                let choice = brain.choose(bots[game.actor().index()], game, &mut chance)?;
                played.kicks += game.victims(choice);
                game.pick(choice)?;
            }
            Wait::Over => return Ok(Played { finished: true, winner: game.ranking().first().copied(), ..played }),
            Wait::Throw | Wait::Pick => break,
        }
    }
    Ok(played)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub games: u64,
    pub rolls: u64,
    /// First places, by seat.
    pub wins: Vec<u64>,
    pub unfinished: u64,
    pub kicks: u64,
    /// How many finished games took from this many throws to [`LENGTH_STEP`] more.
    pub lengths: BTreeMap<u32, u64>,
}

impl Tally {
    pub fn new(players: usize) -> Tally {
        Tally { wins: vec![0; players], ..Tally::default() }
    }

    pub fn add(&mut self, played: Played) {
        self.games += 1;
        self.rolls += u64::from(played.throws);
        self.kicks += u64::from(played.kicks);
        if let Some(winner) = played.winner {
            self.wins[winner.index()] += 1;
        }
        match played.finished {
            true => *self.lengths.entry(played.throws / LENGTH_STEP * LENGTH_STEP).or_default() += 1,
            false => self.unfinished += 1,
        }
    }

    pub fn merge(&mut self, other: &Tally) {
        self.games += other.games;
        self.rolls += other.rolls;
        self.kicks += other.kicks;
        self.unfinished += other.unfinished;
        for (wins, more) in self.wins.iter_mut().zip(&other.wins) {
            *wins += more;
        }
        for (length, games) in &other.lengths {
            *self.lengths.entry(*length).or_default() += games;
        }
    }

    pub fn per_game(&self, total: u64) -> f64 {
        total as f64 / self.games.max(1) as f64
    }

    /// A seat's share of the wins, and half the width of its 95% confidence interval.
    pub fn win_rate(&self, seat: Seat) -> (f64, f64) {
        let rate = self.per_game(self.wins[seat.index()]);
        (rate, 1.96 * (rate * (1.0 - rate) / self.games.max(1) as f64).sqrt())
    }
}
