//! What the drafting of one piece's moves found out about the rest of the game, as questions that can be put again.

use super::{Game, moves::NONE};
use crate::{
    api::{Effect, Word},
    geometry::Field,
};

/// No probe counts the piece that is being drafted: wherever it is meanwhile follows from where it stood.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Probe {
    /// Whether none, one or more of these pieces are on a field.
    Few {
        field: Field,
        among: u64,
    },
    Count {
        field: Field,
        among: u64,
    },
    /// The biggest pile of these pieces on a run of fields.
    Pile {
        first: Field,
        last: Field,
        among: u64,
    },
    Read {
        word: Word,
        a: u8,
        b: u16,
    },
}

impl Probe {
    /// Whether earlier answers leave only this one.
    pub fn is_implied(self, answer: i32, earlier: &[(Probe, i32)]) -> bool {
        match self {
            // A `Few` always comes first.
            Probe::Count { .. } => answer <= 1,
            Probe::Few { field, .. } => earlier.contains(&(Probe::Few { field, among: u64::MAX }, 0)),
            Probe::Pile { .. } | Probe::Read { .. } => false,
        }
    }
}

/// Follows the words of one draft.
#[derive(Default)]
pub(super) struct Trace {
    pub probes: Vec<Probe>,
    /// Whether the draft depends on more than its probes.
    pub is_opaque: bool,
    pub drafted: usize,
}

impl Trace {
    fn add(&mut self, probe: Probe) {
        if !self.is_opaque && !self.probes.contains(&probe) {
            self.probes.push(probe);
        }
    }
}

#[inline(always)]
pub(super) fn few(pieces: u64) -> usize {
    usize::from(pieces != 0) + usize::from(pieces & pieces.wrapping_sub(1) != 0)
}

impl Game {
    /// `others` is every piece but the one that is being drafted.
    #[inline]
    pub(super) fn answer(&mut self, probe: Probe, others: u64) -> i32 {
        match probe {
            Probe::Few { field, among } => few(self.occupants[field.index()] & among & others) as i32,
            Probe::Count { field, among } => (self.occupants[field.index()] & among & others).count_ones() as i32,
            Probe::Pile { first, last, among } => {
                let run = self.occupants[first.index()..=last.index()].iter().map(|pieces| pieces & among & others);
                let (any, shared) = (run.clone())
                    .fold((0, 0), |(any, shared), pieces| (any | pieces, shared | pieces & pieces.wrapping_sub(1)));
                if shared == 0 {
                    (any != 0).into()
                } else {
                    run.map(|pieces| self.pile(pieces)).fold(0, u32::max) as i32
                }
            }
            Probe::Read { word, a, b } => {
                self.perform_apart(word, [a.into(), b.into(), 0]).expect("these reads cannot fail")
            }
        }
    }

    /// A script that can list pieces may hold others than the one that is being drafted, and no word would show it:
    /// lists that never change are not recorded.
    #[cold]
    pub(super) fn observe_call(&mut self, hook: usize) {
        let names = &self.rules.layers[usize::from(self.rules.hooks[hook].layer)].profile.outline.names;
        let lists_pieces = [Word::AllPieces, Word::PiecesOf].iter().any(|word| names.contains(word.spec().name));
        if let Some(trace) = &mut self.trace {
            trace.is_opaque |= lists_pieces;
        }
    }

    /// Notes what a word that is about to be performed depends on, beyond the piece's seat and field, and the die.
    #[cold]
    pub(super) fn observe(&mut self, word: Word, arguments: [i32; 3]) {
        let Some(mut trace) = self.trace.take() else { return };
        self.add_probes(&mut trace, word, arguments);
        self.trace = Some(trace);
    }

    fn add_probes(&self, trace: &mut Trace, word: Word, [a, b, c]: [i32; 3]) {
        use Word::*;
        let (field, foes) = (Field(b as u16), !self.me.friends);
        let mut count = |field: Field, among: u64| {
            // Most fields are empty, which answers every later question about them.
            trace.add(Probe::Few { field, among: u64::MAX });
            trace.add(Probe::Few { field, among });
            trace.add(Probe::Count { field, among });
        };
        match word {
            FriendsAt => count(field, !foes),
            FoesAt => count(field, foes),
            Count => count(Field(c as u16), self.seats[b as usize].pieces),
            OwnersAt => {
                let owner = self.geometry().facts[field.index()].owner;
                if let Some(owner) = owner {
                    count(field, self.seats[owner.index()].pieces);
                }
            }
            Empty => trace.add(Probe::Few { field, among: u64::MAX }),
            KickFoes if self.moves[a as usize].to <= Field::GOAL => {}
            KickFoes => trace.add(Probe::Few { field: self.moves[a as usize].to, among: foes }),
            FoePile => trace.add(Probe::Pile { first: field, last: field, among: foes }),
            BiggestFoePile => self.add_path_probes(trace, a as usize, foes),
            // The piece could be a part of these piles, unless it is landing and so off the board.
            Pile if self.scratch.landing != NONE => {
                trace.add(Probe::Pile { first: field, last: field, among: u64::MAX })
            }
            BiggestPile if self.scratch.landing != NONE => self.add_path_probes(trace, a as usize, u64::MAX),
            CountYard | CountTrack | CountHouse | CountGoal | Round | Thrower | HasFinished | SidesFinished
            | SidesLeft | Recall => trace.add(Probe::Read { word, a: a as u8, b: b as u16 }),
            Double => trace.add(Probe::Read { word, a: 0, b: 0 }),
            May => trace.drafted += 1,

            Me | MyCorner | Start | Entry | SameSide | SeatMemory | PlaceOf | IsFriend | Has | StepsToGoal
            | Overshoot | Cannot | PassEntry | TakeEntry | Face | DieSteps | Bonus | MovePiece | From | To
            | MoveKind | MoveDie | Kicks | Backwards | Path | Length | Passes | Forward | Back | IntoHouse | Jump
            | MarkMover | UnmarkMover | Forbid | OnlyIfKick | ThenMust | Optional | Because => {}
            // A seat's pieces share their shortcuts, so no word may tell them apart.
            _ => trace.is_opaque |= word.spec().effect != Effect::Fixed || word == PieceNumber,
        }
    }

    fn add_path_probes(&self, trace: &mut Trace, index: usize, among: u64) {
        let geometry = self.geometry();
        let mut fields: Vec<Field> =
            self.moves[index].path(geometry).filter(|field| geometry.on_track(*field)).collect();
        fields.sort_unstable();
        for run in fields.chunk_by(|before, field| field.0 - before.0 <= 1) {
            trace.add(Probe::Pile { first: run[0], last: run[run.len() - 1], among });
        }
    }
}
