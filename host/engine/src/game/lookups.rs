//! The words that read the game less often. See `perform.rs` for their arguments.

use houserules_view::{Place, Seat};

use super::{
    Game, bits,
    moves::Choice,
    perform::{NOTHING, maybe},
    position::{FIRST_PIECE, THE_GAME, THE_TURN},
};
use crate::{Fallible, Fault, api::Word, geometry::Field};

fn nth_piece(pieces: u64, index: i32) -> i32 {
    bits(pieces).nth(index as usize).map_or(NOTHING, |piece| piece as i32)
}

impl Game {
    /// The words that are too rare to be worth a place in the tree's loop.
    #[inline(never)]
    pub(super) fn perform_rare(&mut self, word: Word, [a, b, c]: [i32; 3]) -> Fallible<i32> {
        let (subject, geometry, turn) = (a as usize, self.geometry(), &self.position.turn);
        let field = Field(a as u16);
        let below = |index: i32, count: usize| if (index as usize) < count { index } else { NOTHING };
        Ok(match word {
            Word::Players => self.players() as i32,
            Word::Seats => below(b, self.players()),
            Word::PiecesEach => self.terms().board.pieces.into(),
            Word::TrackLength => geometry.track_length().into(),
            Word::Round => self.position.round.min(i32::MAX as u32) as i32,
            Word::Entry => geometry.entry(self.me.corner).into(),
            Word::Goal if geometry.has_goal() => Field::GOAL.into(),
            Word::Goal => return Err(Fault::new("This board has no goal.", "A house rule can say `needs: \"goal\"`.")),
            Word::Yard => Field::YARD.into(),
            Word::StartOf => self.seats[b as usize].start.into(),
            Word::FieldNumbered => self.numbered(b)?.into(),
            Word::MyPieces => nth_piece(self.me.pieces, b),
            Word::AllPieces => below(b, self.piece_count()),
            Word::PiecesOf => nth_piece(self.seats[b as usize].pieces, c),
            Word::PiecesAt => nth_piece(self.occupants[b as usize], c),
            Word::LastMoved => maybe(turn.last_moved.map(|piece| piece.0)),
            Word::DiceThrown => below(b, turn.dice.iter().filter(|die| !die.bonus).count()),
            Word::Untaken => {
                let moves = self
                    .choices
                    .iter()
                    .filter_map(|choice| if let Choice::Move(index) = choice { Some(*index) } else { None });
                maybe(moves.filter(|index| *index != self.scratch.made).nth(b as usize))
            }
            Word::SameSide => self.same_side(Seat(b as u8), Seat(c as u8)).into(),
            Word::Ranking => maybe(self.ranking().get(b as usize).map(|seat| seat.0)),
            Word::TurnMemory => THE_TURN.into(),
            Word::GameMemory => THE_GAME.into(),
            Word::MemoryOf => b,
            Word::BeganOn => self.position.began.pieces[subject].field.into(),
            Word::PieceOwner => self.owners[subject].0.into(),
            Word::PieceNumber => a % i32::from(self.terms().board.pieces),
            Word::IsFriend => (self.me.friends >> a & 1) as i32,
            Word::IsFoe => (!self.me.friends >> a & 1) as i32,
            Word::PieceMemory => FIRST_PIECE + a,
            Word::StepsToGoal => self.steps_to_goal(subject)?.into(),
            Word::FieldNumber => maybe(geometry.number(field)),
            Word::Ahead => maybe(geometry.forward(field, b as u16, None)),
            Word::StepsToTag => {
                let ahead = (1..=geometry.track_length())
                    .map_while(|steps| Some((steps, geometry.forward(field, steps, None)?)));
                let found = { ahead }
                    .find(|(_, field)| geometry.facts[field.index()].tags & b as u32 != 0)
                    .map(|(steps, _)| steps);
                self.spend(found.unwrap_or(geometry.track_length()) as usize / 4)?;
                maybe(found)
            }
            Word::Double => {
                let mut faces = turn.dice.iter().filter(|die| !die.bonus).map(|die| die.face);
                (faces.clone().count() > 1 && faces.all(|face| face == turn.dice[0].face)).into()
            }
            Word::Via => maybe(Some(self.moves[subject].via).filter(|via| *via != Field::YARD)),
            Word::Victims => nth_piece(self.whole(subject).kicked, b),
            Word::Path => maybe(self.nth_on_path(subject, b as u16)),
            Word::Length => self.moves[subject].length() as i32,
            Word::Passed => nth_piece(self.passed(subject)?, b),
            _ => self.perform_verb(word, [a, b, c])?,
        })
    }

    fn passed(&mut self, index: usize) -> Fallible<u64> {
        let length = self.moves[index].length();
        self.spend(length / 4)?;
        let walk = &self.moves[index];
        let before_end = walk.path(self.geometry()).take(length.saturating_sub(1));
        let on_board = before_end.filter(|field| *field > Field::GOAL);
        Ok(on_board.fold(0, |pieces, field| pieces | self.occupants[field.index()]) & !(1 << walk.piece.0))
    }

    fn numbered(&self, number: i32) -> Fallible<Field> {
        let field = u16::try_from(number).ok().and_then(|number| self.geometry().field(Place::Track(number)));
        field.ok_or_else(|| {
            let first = u16::from(self.geometry().is_grid());
            let advice = format!("Its fields are {first} to {}.", first + self.geometry().track_length() - 1);
            Fault::new(format!("This board has no field {number}."), advice)
        })
    }
}
