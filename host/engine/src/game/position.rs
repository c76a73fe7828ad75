//! All that changes in a game, as plain data that is cheap to clone.

use houserules_view::{Piece, Seat};
use smallvec::SmallVec;

use super::texts::Text;
use crate::{Fallible, Fault, geometry::Field, limits};

pub(crate) const MAX_PIECES: usize = Seat::MAX * limits::PIECES;
/// Who remembers a value, beside the seats 0 to 5.
pub(crate) const THE_GAME: u8 = Seat::MAX as u8;
pub(crate) const THE_TURN: u8 = THE_GAME + 1;

#[derive(Clone, Default)]
pub(crate) struct Position {
    pub now: Standing,
    /// Kept only where something may read it.
    pub began: Standing,
    pub turn: Turn,
    pub round: u32,
    /// The seats that have had a turn in this round, as bits.
    pub played: u8,
    pub over: bool,
}

/// What outlasts a turn.
#[derive(Clone)]
pub(crate) struct Standing {
    pub pieces: [PieceState; MAX_PIECES],
    /// Counts arrivals.
    pub clock: u32,
    pub memory: Values,
    pub scores: Values,
    /// The seats that have finished, as bits.
    pub finished: u8,
    pub ranking: SmallVec<[Seat; Seat::MAX]>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PieceState {
    pub field: Field,
    pub marks: u32,
    /// The clock when it came to its field.
    pub arrived: u32,
}

impl Default for Standing {
    fn default() -> Standing {
        Standing {
            pieces: [PieceState::default(); MAX_PIECES],
            clock: 0,
            memory: Values::default(),
            scores: Values::default(),
            finished: 0,
            ranking: SmallVec::new(),
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Turn {
    pub thrower: Seat,
    pub plays_for: Seat,
    pub next: Option<Seat>,
    /// How many dice a throw has.
    pub throws: u8,
    pub has_thrown: bool,
    /// Whether a pick has been offered for the last throw.
    pub used: bool,
    pub ended: bool,
    pub picks: u16,
    pub last_moved: Option<Piece>,
    pub dice: Vec<Die>,
    /// The reasons for which a throw is due.
    pub rolls: Vec<Text>,
    pub questions: Vec<Question>,
    pub memory: Values,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Die {
    pub face: u8,
    pub steps: u16,
    pub bonus: bool,
    pub spent: bool,
}

#[derive(Clone)]
pub(crate) struct Question {
    pub name: Text,
    /// None asks about all the player's pieces.
    pub piece: Option<Piece>,
    pub required: bool,
    pub options: Vec<Text>,
}

/// Named numbers, each with the seat, game or turn that it belongs to.
#[derive(Clone, Default)]
pub(crate) struct Values(pub Vec<(u8, Text, i32)>);

impl Values {
    #[inline]
    pub fn get(&self, owner: u8, name: Text) -> i32 {
        self.0.iter().find(|value| (value.0, value.1) == (owner, name)).map_or(0, |value| value.2)
    }

    #[inline]
    pub fn set(&mut self, owner: u8, name: Text, number: i32) -> Fallible<()> {
        match self.0.iter().position(|value| (value.0, value.1) == (owner, name)) {
            Some(index) => self.0[index].2 = number,
            None if self.0.len() == limits::MEMORY => {
                return Err(Fault::past_limit("remembered values", limits::MEMORY));
            }
            None => self.0.push((owner, name, number)),
        }
        Ok(())
    }
}
