//! A second tree above the first, for games that nobody watches.
//!
//! Nearly all of a game's work is drafting: `offer` or `answer`, and `land` for each move, through every layer. Given
//! a piece's seat and field and the die, most of those words always come out the same. So a draft is recorded once
//! more, as the few [probes](Probe) that could differ, with its legal moves ready at the end.

use rustc_hash::FxHashMap;

use super::{
    Game,
    budget::WATCHED_BELOW,
    moves::{Move, NONE},
    position::Die,
    probes::{Probe, Trace, few},
    reruns::Rank,
};
use crate::{Fallible, api::Stage, geometry::Field, limits};

/// With their moves, about 10 MB at most.
const MAX_FORKS: usize = 150_000;
const MAX_MOVES: usize = 20_000;
const MAX_PROBES: usize = 24;
/// A recorded draft has this many moves at most, refused and imagined ones included.
const MAX_DRAFTED: usize = 32;
const MAX_LEGAL: usize = 4;
/// Plain dice have the slot of their face. Other dice and questions take the rest as they come.
const PLAIN_SLOTS: usize = 7;
const SLOTS: usize = 16;

/// A link is the index of a fork, or of an end with this bit set.
const END: u32 = 1 << 31;
const UNRECORDED: u32 = u32::MAX;
/// Only the words themselves can tell.
const OPAQUE: u32 = u32::MAX - 1;

/// What the calls that a shortcut stands for took. Taking it is charged the same, so that limits don't depend on it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Cost {
    steps: u32,
    work: u32,
}

impl Cost {
    /// Once fuel runs low, each call must be charged to its own hook.
    #[inline(always)]
    fn fits(self, fuel: isize) -> bool {
        fuel - self.steps as isize >= WATCHED_BELOW
    }
}

struct Fork {
    probe: Probe,
    near: [u32; 3],
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct End {
    moves: [u16; MAX_LEGAL],
    legal: u8,
    refused: u8,
    cost: Cost,
}

/// What a piece is drafted for.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Die(Die),
    Question(i32),
}

#[derive(Default)]
pub(super) struct Shortcuts {
    /// By seat, field and slot. Empty where shortcuts are off.
    roots: Vec<u32>,
    occasions: Vec<Occasion>,
    forks: Vec<Fork>,
    far: FxHashMap<(u32, i32), u32>,
    ends: Vec<End>,
    /// Each with the field whose opponents it kicks, if its `kicked` has all bits set.
    moves: Vec<(Move, Field)>,
    known_ends: FxHashMap<End, u32>,
    /// By move and layer.
    pub ranks: Vec<Rank>,
    /// Roots don't share moves, since a rank may depend on the seat and the die.
    known_moves: FxHashMap<(usize, Move, Field), u16>,
}

impl Shortcuts {
    pub fn new(players: usize, fields: usize) -> Shortcuts {
        Shortcuts { roots: vec![UNRECORDED; players * fields * SLOTS], ..Shortcuts::default() }
    }

    #[inline(never)]
    fn slot(&mut self, occasion: Occasion) -> Option<u8> {
        if !self.occasions.contains(&occasion) && self.occasions.len() < SLOTS - PLAIN_SLOTS {
            self.occasions.push(occasion);
        }
        self.occasions.iter().position(|known| *known == occasion).map(|index| (PLAIN_SLOTS + index) as u8)
    }

    fn is_full(&self) -> bool {
        self.forks.len() + self.ends.len() > MAX_FORKS || self.moves.len() > MAX_MOVES
    }

    #[inline]
    fn follow(&self, fork: u32, answer: i32) -> u32 {
        match self.forks[fork as usize].near.get(answer as usize) {
            Some(link) => *link,
            None => self.far.get(&(fork, answer)).copied().unwrap_or(UNRECORDED),
        }
    }

    fn link(&mut self, root: usize, from: Option<(u32, i32)>) -> &mut u32 {
        let Some((fork, answer)) = from else { return &mut self.roots[root] };
        match self.forks[fork as usize].near.get_mut(answer as usize) {
            Some(link) => link,
            None => self.far.entry((fork, answer)).or_insert(UNRECORDED),
        }
    }

    fn record(&mut self, root: usize, answered: &[(Probe, i32)], end: Option<End>) {
        let mut from = None;
        for &(probe, answer) in answered {
            if *self.link(root, from) == UNRECORDED {
                *self.link(root, from) = self.forks.len() as u32;
                self.forks.push(Fork { probe, near: [UNRECORDED; 3] });
            }
            from = Some((*self.link(root, from), answer));
        }
        *self.link(root, from) = end.map_or(OPAQUE, |end| {
            *self.known_ends.entry(end).or_insert_with(|| {
                self.ends.push(end);
                END | (self.ends.len() as u32 - 1)
            })
        });
    }

    fn number_of(&mut self, root: usize, ready: Move, field: Field) -> u16 {
        let next = self.moves.len() as u16;
        let number = *self.known_moves.entry((root, ready, field)).or_insert(next);
        if number == next {
            self.moves.push((Move { shortcut: Some(number), ..ready }, field));
        }
        number
    }
}

impl Game {
    /// The slot for a die, or for the question if there is no die. None where shortcuts can't be taken.
    #[inline]
    pub(super) fn shortcut_slot(&mut self, die: u8, question: i32) -> Option<u8> {
        if self.narration.is_some() || self.trace.is_some() || self.scratch.follow_ups > 0 {
            return None;
        }
        match self.position.turn.dice.get(usize::from(die)) {
            Some(die) if die.steps == u16::from(die.face) && !die.bonus && usize::from(die.face) < PLAIN_SLOTS => {
                Some(die.face)
            }
            Some(die) => self.shortcuts.slot(Occasion::Die(*die)),
            None => self.shortcuts.slot(Occasion::Question(question)),
        }
    }

    /// Drafts the moves of one of my pieces as [`Game::draft`] would, but may leave out those that are refused.
    #[inline(always)]
    pub(super) fn draft_quickly(
        &mut self,
        stage: Stage,
        piece: usize,
        die: u8,
        argument: i32,
        slot: Option<u8>,
    ) -> Fallible<()> {
        let Some(slot) = slot else { return self.draft(stage, piece, die, argument) };
        let (state, others) = (self.position.now.pieces[piece], !(1 << piece));
        let root = (self.me.seat.index() * self.occupants.len() + state.field.index()) * SLOTS + usize::from(slot);
        let has_room = self.moves.len() + usize::from(self.scratch.left_out) < limits::MOVES - MAX_DRAFTED;
        let mut at = self.shortcuts.roots.get(root).copied().filter(|_| state.marks == 0 && has_room).unwrap_or(OPAQUE);
        while at < END {
            let fork = &self.shortcuts.forks[at as usize];
            at = match fork.probe {
                Probe::Few { field, among } => fork.near[few(self.occupants[field.index()] & among & others)],
                probe => self.follow_probe(at, probe, others),
            };
        }
        let Some(end) = self.shortcuts.ends.get((at ^ END) as usize).filter(|end| end.cost.fits(self.fuel)) else {
            return match at == UNRECORDED && !self.shortcuts.is_full() {
                true => self.record_draft(stage, piece, die, argument, root),
                false => self.draft(stage, piece, die, argument),
            };
        };
        self.fuel -= end.cost.steps as isize;
        self.effort.recorded += end.cost.steps as usize;
        self.effort.work += end.cost.work as usize;
        self.scratch.left_out += end.refused;
        for number in end.moves.iter().take(end.legal.into()) {
            let ((ready, field), index) = (&self.shortcuts.moves[usize::from(*number)], self.moves.len());
            self.moves.extend_from_slice(std::slice::from_ref(ready));
            let made = &mut self.moves[index];
            (made.piece.0, made.die, made.leader) = (piece as u8, die, index as u8);
            made.kicked &= self.occupants[field.index()] & !self.me.friends;
        }
        Ok(())
    }

    /// Says false, and takes nothing, if the cost doesn't fit.
    #[inline(always)]
    pub(super) fn pay(&mut self, cost: Cost) -> bool {
        let can = cost.fits(self.fuel);
        if can {
            self.fuel -= cost.steps as isize;
            self.effort.recorded += cost.steps as usize;
            self.effort.work += cost.work as usize;
        }
        can
    }

    /// Gives no cost if Rhai had to run: only the tree's words are followed, and a call that prints must print again.
    pub(super) fn costed<T>(&mut self, job: impl FnOnce(&mut Game) -> Fallible<T>) -> Fallible<(T, Option<Cost>)> {
        let (fuel, work, in_rhai) = (self.fuel, self.effort.work, self.effort.steps);
        let result = job(self)?;
        let cost = Cost { steps: (fuel - self.fuel) as u32, work: (self.effort.work - work) as u32 };
        Ok((result, (self.effort.steps == in_rhai).then_some(cost)))
    }

    pub(super) fn traced<T>(
        &mut self,
        job: impl FnOnce(&mut Game) -> Fallible<T>,
    ) -> Fallible<(T, Trace, Option<Cost>)> {
        self.trace = Some(Box::default());
        let costed = self.costed(job);
        let trace = self.trace.take().expect("no shortcut is taken during a trace");
        costed.map(|(result, cost)| (result, *trace, cost))
    }

    #[inline(never)]
    fn follow_probe(&mut self, fork: u32, probe: Probe, others: u64) -> u32 {
        let answer = self.answer(probe, others);
        self.shortcuts.follow(fork, answer)
    }

    #[cold]
    fn record_draft(&mut self, stage: Stage, piece: usize, die: u8, argument: i32, root: usize) -> Fallible<()> {
        let first = self.moves.len();
        let ((), mut trace, Some(cost)) = self.traced(|game| game.draft(stage, piece, die, argument))? else {
            return Ok(());
        };
        let is_clear = !trace.is_opaque && trace.probes.len() <= MAX_PROBES && trace.drafted <= MAX_DRAFTED;
        let end = is_clear.then(|| self.end_of_draft(root, first, End { cost, ..End::default() })).flatten();
        trace.probes.truncate(MAX_PROBES);
        let mut answered = Vec::new();
        for probe in trace.probes {
            let answer = self.answer(probe, !(1 << piece));
            if !probe.is_implied(answer, &answered) {
                answered.push((probe, answer));
            }
        }
        self.shortcuts.record(root, &answered, end);
        Ok(())
    }

    /// None if there are too many legal moves, or one of them kicks on several fields.
    fn end_of_draft(&mut self, root: usize, first: usize, mut end: End) -> Option<End> {
        for drafted in &self.moves[first..] {
            if !drafted.is_legal() {
                end.refused += 1;
                continue;
            }
            let field = super::bits(drafted.kicked).next().map_or(Field::YARD, |victim| self.field_of(victim));
            if drafted.kicked & !self.occupants[field.index()] != 0 {
                return None;
            }
            let kicked = if drafted.kicked == 0 { 0 } else { u64::MAX };
            let ready = Move { piece: Default::default(), die: NONE, leader: NONE, kicked, ..*drafted };
            *end.moves.get_mut(usize::from(end.legal))? = self.shortcuts.number_of(root, ready, field);
            end.legal += 1;
        }
        Some(end)
    }
}
