//! What each word does. Every read and write of a script comes through here, whether from Rhai or from the tree.
//!
//! Arguments and results are plain numbers. The bridge has checked them against the word's declaration, and handles
//! come only from earlier words. `a` is what the word was called on, and a list's index follows the other arguments.
//! A word of the game with three arguments has the first in `a`.

use houserules_view::Seat;

use super::{
    Game, bits,
    moves::{Heading, Site},
    position::{Die, FIRST_PIECE, THE_TURN},
    texts::Text,
};
use crate::{
    Fallible,
    api::Word,
    geometry::{Field, Way},
};

/// `()`, or the end of a list.
pub(super) const NOTHING: i32 = -1;

pub(super) fn maybe<T: Into<i32>>(value: Option<T>) -> i32 {
    value.map_or(NOTHING, Into::into)
}

impl From<Field> for i32 {
    fn from(field: Field) -> i32 {
        field.0.into()
    }
}

#[inline(always)]
fn count(pieces: u64) -> i32 {
    pieces.count_ones() as i32
}

impl Game {
    /// For every caller but the tree's loop, which has the one inlined copy.
    #[inline(never)]
    pub(super) fn perform_apart(&mut self, word: Word, arguments: [i32; 3]) -> Fallible<i32> {
        self.perform(word, arguments)
    }

    #[inline(always)]
    pub(super) fn perform(&mut self, word: Word, [a, b, c]: [i32; 3]) -> Fallible<i32> {
        let subject = a as usize;
        let field = |number: i32| Field(number as u16);
        let text = |number: i32| Text(number as u16);
        Ok(match word {
            Word::Reveal => a,
            Word::Same => (a == b).into(),
            Word::Me => self.me.seat.0.into(),
            Word::Thrower => self.actor().0.into(),
            Word::MyCorner => self.me.corner.into(),
            Word::Start => self.me.start.into(),
            Word::CountYard => count(self.occupants[Field::YARD.index()] & self.me.pieces),
            Word::CountGoal => count(self.occupants[Field::GOAL.index()] & self.me.pieces),
            Word::CountTrack => self.count_on_track(),
            Word::CountHouse => count(self.housed & self.me.pieces),
            Word::Empty => (self.occupants[b as usize] == 0).into(),
            Word::FriendsAt => count(self.occupants[b as usize] & self.me.friends),
            Word::FoesAt => count(self.occupants[b as usize] & !self.me.friends),
            Word::Count => count(self.occupants[c as usize] & self.seats[b as usize].pieces),
            Word::OwnersAt => match self.geometry().facts[b as usize].owner {
                Some(owner) => count(self.occupants[b as usize] & self.seats[owner.index()].pieces),
                None => 0,
            },
            Word::Pile => self.pile(self.occupants[b as usize]) as i32,
            Word::FoePile => self.pile(self.occupants[b as usize] & !self.me.friends) as i32,
            Word::HasFinished => (self.position.now.finished >> b & 1).into(),
            Word::SidesFinished if self.position.now.finished == 0 => 0,
            Word::SidesFinished => self.count_sides(true),
            Word::SidesLeft => self.count_sides(false),
            Word::SeatMemory => self.me.seat.0.into(),
            Word::Recall if a == i32::from(THE_TURN) => self.position.turn.memory.get(THE_TURN, text(b)),
            Word::Recall if a >= FIRST_PIECE => self.position.now.recall((a - FIRST_PIECE) as usize, text(b)),
            Word::Recall => self.position.now.memory.get(a as u8, text(b)),

            Word::PlaceOf => self.field_of(subject).into(),
            Word::Has => (self.position.now.pieces[subject].marks & b as u32 != 0).into(),
            Word::Overshoot => self.overshoot(subject, b as u16)?.into(),
            Word::May => self.draft_move(subject, text(b), Site(c), None)?,

            Word::InYard => (field(a) == Field::YARD).into(),
            Word::InGoal => (field(a) == Field::GOAL).into(),
            Word::OnTrack => self.geometry().on_track(field(a)).into(),
            Word::InHouse => self.geometry().in_house(field(a)).into(),
            Word::Tagged => (self.geometry().facts[subject].tags & b as u32 != 0).into(),
            Word::FieldCorner => self.geometry().facts[subject].corner.into(),
            Word::Depth => self.geometry().facts[subject].depth.into(),
            Word::FieldOwner => maybe(self.geometry().facts[subject].owner.map(|seat| seat.0)),
            Word::NextHouse => self.geometry().facts[subject].next_house.into(),
            Word::Link => maybe(self.geometry().facts[subject].link),
            Word::Behind => maybe(self.geometry().back(field(a), b as u16, self.me.corner)),
            Word::Facing if (b as usize) < self.geometry().facts[subject].facing.len() => a * 2 + b,
            Word::Facing => NOTHING,
            Word::Across => self.way(subject).across.into(),
            Word::Between => self.way(subject).between.into(),
            Word::WayBackwards => self.way(subject).backwards.into(),

            Word::Face => self.die(subject).face.into(),
            Word::DieSteps => self.die(subject).steps.into(),
            Word::Bonus => self.die(subject).bonus.into(),

            Word::MovePiece => self.moves[subject].piece.0.into(),
            Word::From => self.moves[subject].from.into(),
            Word::To => self.moves[subject].to.into(),
            Word::MoveKind => self.moves[subject].kind.0.into(),
            Word::MoveDie => self.moves[subject].die.into(),
            Word::Kicks => {
                let (made, whole) = (self.scratch.subject.is_some(), self.whole(subject));
                (whole.kicked != 0 || whole.follow_up_kicks && !made).into()
            }
            Word::Backwards => {
                self.moves[subject].stretches().last().is_some_and(|last| last.heading == Heading::Back).into()
            }
            Word::Passes => self.passes(subject, field(b))?.into(),
            Word::BiggestPile => self.biggest_pile(subject, u64::MAX)? as i32,
            Word::BiggestFoePile => self.biggest_pile(subject, !self.me.friends)? as i32,
            Word::LeavesAMove => self.leaves_a_move(self.moves[subject].leader)?.into(),

            Word::Forward => self.walk_forward(subject, b as u16).map(|()| 0)?,
            Word::Jump => self.extend(subject, Heading::Jump, 0, 1, Ok(field(b))).map(|()| 0)?,
            Word::KickFoes => {
                self.whole(subject).kicked |= self.foes_at_end(subject);
                0
            }
            Word::Forbid => {
                self.whole(subject).refuse(text(b), Site(c));
                0
            }
            Word::Cannot => {
                self.note_cannot(subject, text(b), Site(c));
                0
            }
            Word::Because => {
                self.scratch.because = (text(b), Site(c));
                0
            }
            _ => self.perform_rare(word, [a, b, c])?,
        })
    }

    #[inline(always)]
    fn die(&self, index: usize) -> Die {
        self.position.turn.dice.get(index).copied().unwrap_or_default()
    }

    #[inline(always)]
    fn way(&self, handle: usize) -> Way {
        self.geometry().facts[handle / 2].facing[handle % 2]
    }

    fn count_on_track(&self) -> i32 {
        bits(self.me.pieces).map(|piece| i32::from(self.geometry().on_track(self.field_of(piece)))).sum()
    }

    fn count_sides(&self, finished: bool) -> i32 {
        let leads = |seat: &Seat| self.seats[seat.index()].side.trailing_zeros() == u32::from(seat.0);
        Seat::all(self.players()).filter(leads).filter(|seat| self.side_has_finished(*seat) == finished).count() as i32
    }

    /// The opposing pieces where a move ends. The yard and the goal are out of reach.
    #[inline(always)]
    pub(super) fn foes_at_end(&self, index: usize) -> u64 {
        let part = &self.moves[index];
        let friends = self.seats[self.owners[part.piece.index()].index()].friends;
        if part.to > Field::GOAL { self.occupants[part.to.index()] & !friends } else { 0 }
    }

    #[inline]
    fn overshoot(&mut self, piece: usize, steps: u16) -> Fallible<u16> {
        let (field, geometry) = (self.field_of(piece), self.geometry());
        if steps <= geometry.steps_to_goal(field, self.corner_of(piece)) || field == Field::YARD && !geometry.is_grid()
        {
            return Ok(0);
        }
        Ok(steps.saturating_sub(self.steps_to_goal(piece)?))
    }
}
