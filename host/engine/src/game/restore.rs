//! Writes a game's position out as a snapshot, and takes one up again.

use houserules_view::{Piece, Seat};

use super::{
    Game, bits,
    position::{self, PieceState, Position, THE_GAME, THE_TURN, Values},
    snapshot::{Die, Memory, Placed, Question, Snapshot, Standing, Turn},
    texts::Text,
};
use crate::{Fallible, Fault};

fn seats_in(mask: u8) -> Vec<Seat> {
    bits(mask.into()).map(|seat| Seat(seat as u8)).collect()
}

fn mask_of(seats: &[Seat]) -> u8 {
    seats.iter().fold(0, |mask, seat| mask | 1 << seat.0)
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let (position, turn) = (&self.position, &self.position.turn);
        let name = |text: &Text| self.texts.get(*text).to_string();
        let now = self.write_standing(&position.now);
        Snapshot {
            began: self.keeps_turn_start.then(|| self.write_standing(&position.began)).filter(|began| *began != now),
            now,
            turn: Turn {
                thrower: turn.thrower,
                plays_for: turn.plays_for,
                next: turn.next,
                throws: turn.throws,
                has_thrown: turn.has_thrown,
                used: turn.used,
                picks: turn.picks,
                last_moved: turn.last_moved,
                dice: turn
                    .dice
                    .iter()
                    .map(|die| Die { face: (!die.bonus).then_some(die.face), steps: die.steps, spent: die.spent })
                    .collect(),
                rolls: turn.rolls.iter().map(name).collect(),
                questions: (turn.questions.iter())
                    .map(|question| Question {
                        name: name(&question.name),
                        piece: question.piece,
                        required: question.required,
                        options: question.options.iter().map(name).collect(),
                    })
                    .collect(),
                memory: self.write_memory(&turn.memory, THE_TURN),
            },
            round: position.round,
            played: seats_in(position.played),
            over: position.over,
        }
    }

    fn write_memory(&self, values: &Values, owner: u8) -> Memory {
        let own = values.0.iter().filter(|value| value.0 == owner && value.2 != 0);
        own.map(|(_, name, number)| (self.texts.get(*name).into(), *number)).collect()
    }

    fn write_standing(&self, standing: &position::Standing) -> Standing {
        let pieces = &standing.pieces[..self.piece_count()];
        let on_board = |piece: &Piece| pieces[piece.index()].field > crate::geometry::Field::GOAL;
        let mut arrivals: Vec<Piece> = (0..pieces.len() as u8).map(Piece).filter(on_board).collect();
        arrivals.sort_by_key(|piece| pieces[piece.index()].arrived);
        let placed = |state: &PieceState| Placed {
            place: self.geometry().place(state.field),
            marks: self.texts.mark_names(state.marks),
        };
        let of_seat = |seat: Seat| {
            self.write_memory(&standing.memory, seat.0).into_iter().map(move |(name, number)| (seat, name, number))
        };
        let of_piece = |piece: usize| {
            let named = move |(name, number)| (Piece(piece as u8), self.texts.get(name).to_string(), number);
            standing.memory_of(piece).map(named)
        };
        let mut piece_memory: Vec<_> = (0..pieces.len()).flat_map(of_piece).collect();
        piece_memory.sort_by(|one, other| (one.0.0, &one.1).cmp(&(other.0.0, &other.1)));
        Standing {
            pieces: pieces.iter().map(placed).collect(),
            arrivals,
            memory: self.write_memory(&standing.memory, THE_GAME),
            seat_memory: Seat::all(self.players()).flat_map(of_seat).collect(),
            piece_memory,
            scores: standing
                .scores
                .0
                .iter()
                .map(|(seat, label, number)| (Seat(*seat), self.texts.get(*label).into(), *number))
                .collect(),
            finished: seats_in(standing.finished),
            ranking: standing.ranking.to_vec(),
        }
    }

    /// Takes up a position, and works out what is on offer there.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Fallible<()> {
        self.read(snapshot)?;
        self.advance()
    }

    /// Takes up a position at the beginning of a seat's turn, whatever its own turn was in the middle of.
    pub fn restore_to_turn(&mut self, snapshot: &Snapshot, seat: Seat) -> Fallible<()> {
        let turn = Turn { thrower: seat, plays_for: seat, throws: 1, ..Turn::default() };
        let played = snapshot.played.iter().copied().filter(|other| *other != seat).collect();
        self.read(&Snapshot {
            now: snapshot.now.clone(),
            began: None,
            turn,
            round: snapshot.round,
            played,
            over: false,
        })?;
        self.unsettled = true;
        self.begin_turn(seat)?;
        self.advance()
    }

    fn read(&mut self, snapshot: &Snapshot) -> Fallible<()> {
        if !snapshot.is_sound(self.players(), self.terms().board.pieces.into()) {
            return Err(Fault::new("This position doesn't fit this game.", "Start a new game."));
        }
        let turn = &snapshot.turn;
        let read_die = |die: &Die| position::Die {
            face: die.face.unwrap_or(0),
            steps: die.steps,
            bonus: die.face.is_none(),
            spent: die.spent,
        };
        let mut questions = Vec::new();
        for question in &turn.questions {
            let (name, options) = (self.texts.intern(&question.name)?, self.read_texts(&question.options)?);
            questions.push(position::Question { name, piece: question.piece, required: question.required, options });
        }
        self.position = Position {
            now: self.read_standing(&snapshot.now)?,
            began: self.read_standing(snapshot.began.as_ref().unwrap_or(&snapshot.now))?,
            turn: position::Turn {
                thrower: turn.thrower,
                plays_for: turn.plays_for,
                next: turn.next,
                throws: turn.throws,
                has_thrown: turn.has_thrown,
                used: turn.used,
                ended: false,
                picks: turn.picks,
                last_moved: turn.last_moved,
                dice: turn.dice.iter().map(read_die).collect(),
                rolls: self.read_texts(&turn.rolls)?,
                questions,
                memory: self.read_values(turn.memory.iter().map(|(name, number)| (THE_TURN, name, *number)))?,
            },
            round: snapshot.round,
            played: mask_of(&snapshot.played),
            over: snapshot.over,
        };
        self.unsettled = false;
        self.reset();
        self.forget_story();
        Ok(())
    }

    fn read_texts(&mut self, texts: &[String]) -> Fallible<Vec<Text>> {
        texts.iter().map(|text| self.texts.intern(text)).collect()
    }

    fn read_values<'a>(&mut self, named: impl Iterator<Item = (u8, &'a String, i32)>) -> Fallible<Values> {
        let mut values = Values::default();
        for (owner, name, number) in named {
            values.set(owner, self.texts.intern(name)?, number)?;
        }
        Ok(values)
    }

    fn read_standing(&mut self, written: &Standing) -> Fallible<position::Standing> {
        fn of_seats(values: &[(Seat, String, i32)]) -> impl Iterator<Item = (u8, &String, i32)> {
            values.iter().map(|(seat, name, number)| (seat.0, name, *number))
        }
        let of_game = written.memory.iter().map(|(name, number)| (THE_GAME, name, *number));
        let mut standing = position::Standing {
            clock: written.arrivals.len() as u32,
            memory: self.read_values(of_game.chain(of_seats(&written.seat_memory)))?,
            scores: self.read_values(of_seats(&written.scores))?,
            finished: mask_of(&written.finished),
            ranking: written.ranking.as_slice().into(),
            ..position::Standing::default()
        };
        for (state, placed) in standing.pieces.iter_mut().zip(&written.pieces) {
            let missing = || Fault::new(format!("This board has no place {}.", placed.place), "Name one that it has.");
            state.field = self.geometry().field(placed.place).ok_or_else(missing)?;
            state.marks =
                placed.marks.iter().try_fold(0, |marks, mark| self.texts.mark(mark).map(|bit| marks | bit))?;
        }
        for (piece, name, number) in &written.piece_memory {
            standing.remember(piece.index(), self.texts.intern(name)?, *number)?;
        }
        for (piece, arrived) in written.arrivals.iter().zip(1..) {
            standing.pieces[piece.index()].arrived = arrived;
        }
        Ok(standing)
    }
}
