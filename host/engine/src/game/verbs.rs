//! The words that shape a move or change the game. See `perform.rs` for their arguments.

use houserules_view::Seat;

use super::{
    Game, bits,
    position::{Die, FIRST_PIECE, Question, THE_TURN},
    story::Event,
    texts::Text,
};
use crate::{Fallible, Fault, api::Word, geometry::Field, limits};

/// Adds an item unless it is there already.
fn add<T: PartialEq>(list: &mut Vec<T>, item: T, what: &str) -> Fallible<()> {
    if !list.contains(&item) {
        room(list.len(), what)?;
        list.push(item);
    }
    Ok(())
}

fn room(waiting: usize, what: &str) -> Fallible<()> {
    if waiting >= limits::PENDING { Err(Fault::past_limit(what, limits::PENDING)) } else { Ok(()) }
}

fn within(number: i32, least: usize, most: usize, what: &str) -> Fallible<u8> {
    let fault = || Fault::new(format!("There can't be {number} {what}."), format!("Give {least} to {most}."));
    u8::try_from(number).ok().filter(|number| (least..=most).contains(&usize::from(*number))).ok_or_else(fault)
}

impl Game {
    pub(super) fn perform_verb(&mut self, word: Word, [a, b, c]: [i32; 3]) -> Fallible<i32> {
        let (subject, text, seat) = (a as usize, Text(b as u16), Seat(b as u8));
        let (now, turn) = (&mut self.position.now, &mut self.position.turn);
        match word {
            Word::Back => self.walk_back(subject, b as u16)?,
            Word::IntoHouse => self.walk_into_house(subject, b as u8, c as u16)?,
            Word::Also => {
                let whole = self.whole(subject);
                whole.has_parts = true;
                whole.kicked &= !(1 << b);
                let (kind, site, leader) = (whole.kind, whole.offered_at, whole.leader);
                let part = self.draft_move(b as usize, kind, site, Some(leader))?;
                if self.scratch.landing == leader {
                    self.set_parts_on_board(leader, false);
                }
                return Ok(part);
            }
            Word::Stop => {
                let whole = self.whole(subject);
                (whole.stops, whole.drafted) = (true, whole.landed);
            }
            Word::KickLatest => {
                let latest =
                    bits(self.foes_at_end(subject)).max_by_key(|piece| self.position.now.pieces[*piece].arrived);
                self.whole(subject).kicked |= latest.map_or(0, |piece| 1 << piece);
            }
            Word::Kick => self.whole(subject).kicked |= 1 << b,
            Word::Spare => self.whole(subject).kicked &= !self.occupants[self.moves[subject].to.index()],
            Word::SparePiece => self.whole(subject).kicked &= !(1 << b),
            Word::MarkMover => self.moves[subject].marked |= b as u32,
            Word::UnmarkMover => {
                self.moves[subject].marked &= !(b as u32);
                self.moves[subject].unmarked |= b as u32;
            }
            Word::OnlyIfKick => self.whole(subject).only_if_kick = true,
            Word::ThenMust => self.whole(subject).then_must = text,
            Word::Optional => self.whole(subject).optional = true,
            Word::PassEntry => self.scratch.passes_entry = true,
            Word::TakeEntry => self.scratch.passes_entry = false,

            Word::Remember if a == i32::from(THE_TURN) => turn.memory.set(THE_TURN, text, c)?,
            Word::RollAgain => add(&mut turn.rolls, text, "reasons to roll")?,
            Word::NoRollFor => turn.rolls.retain(|reason| *reason != text),
            Word::EndTurn => {
                if !std::mem::replace(&mut turn.ended, true) {
                    self.unsettled = true;
                    self.tell(|game| Event::Stuck { seat: game.actor(), why: game.texts.shown(text) });
                }
            }
            Word::Grant => {
                // Spent bonuses make way, so that a long chain of them needs no more room than one.
                let bonus = Die { face: 0, steps: b as u16, bonus: true, spent: false };
                if turn.dice.len() >= limits::PENDING {
                    turn.dice.retain(|die| !(die.bonus && die.spent));
                }
                room(turn.dice.len(), "bonus moves")?;
                turn.dice.push(bonus);
            }
            Word::Ask => {
                if let Some(asked) = turn.questions.iter().position(|question| question.name == text) {
                    return Ok(asked as i32);
                }
                room(turn.questions.len(), "questions")?;
                turn.questions.push(Question {
                    name: text,
                    piece: self.scratch.subject,
                    required: false,
                    options: Vec::new(),
                });
                return Ok(turn.questions.len() as i32 - 1);
            }
            Word::Required => turn.questions[subject].required = true,
            Word::AnyPiece => turn.questions[subject].piece = None,
            Word::AddOption => add(&mut turn.questions[subject].options, text, "options")?,
            Word::UseDice => turn.throws = within(b, 1, limits::DICE, "dice")?,
            Word::PlayFor => turn.plays_for = seat,
            Word::NextTurn => turn.next = Some(seat),
            Word::CountsAs => {
                if let Some(die) = turn.dice.get_mut(subject) {
                    die.steps = b as u16;
                }
            }
            Word::Discard => {
                if let Some(die) = turn.dice.get_mut(subject) {
                    die.spent = true;
                }
            }
            Word::Say => self.tell(|game| Event::Said { seat: game.me.seat, text: game.texts.shown(text) }),
            Word::Show => {
                let others = now.scores.0.iter().filter(|score| score.0 == a as u8 && score.1 != text);
                room(others.count(), "scores")?;
                now.scores.set(a as u8, text, c)?;
            }
            Word::Rank => now.ranking.push(seat),
            Word::SetRanking => now.ranking.clear(),
            Word::UseBag => self.dice_rules.bag = within(b, 0, 10, "of each face in a bag")?,
            Word::TeamUp => self.team_up(seat, Seat(c as u8)),
            _ => self.change_standing(word, [a, b, c])?,
        }
        Ok(0)
    }

    /// The verbs after which any seat may have finished.
    fn change_standing(&mut self, word: Word, [a, b, c]: [i32; 3]) -> Fallible<()> {
        self.unsettled = true;
        let now = &mut self.position.now;
        match word {
            Word::Remember if a >= FIRST_PIECE => {
                now.remember((a - FIRST_PIECE) as usize, Text(b as u16), c)?;
                self.spend(self.position.now.piece_memory.0.len() / 10)?;
            }
            Word::Remember => now.memory.set(a as u8, Text(b as u16), c)?,
            Word::MarkPiece => now.pieces[a as usize].marks |= b as u32,
            Word::UnmarkPiece => now.pieces[a as usize].marks &= !(b as u32),
            Word::Put => self.carry(b as usize, Field(c as u16))?,
            Word::SendToYard => self.carry(b as usize, Field::YARD)?,
            Word::UndoTurn => {
                self.spend(limits::MEMORY / 10)?;
                for piece in 0..self.piece_count() {
                    self.carry(piece, self.position.began.pieces[piece].field)?;
                }
                self.position.now.clone_from(&self.position.began);
            }
            _ => unreachable!("{word:?} is answered by the bridge or the tree"),
        }
        Ok(())
    }

    /// Puts a piece somewhere in plain sight.
    fn carry(&mut self, piece: usize, to: Field) -> Fallible<()> {
        if self.field_of(piece) != to {
            self.spend(20)?;
            self.tell_carried(piece, to);
            self.put(piece, to);
        }
        Ok(())
    }

    fn team_up(&mut self, seat: Seat, other: Seat) {
        let (seat, other) = (self.seats[seat.index()], self.seats[other.index()]);
        for member in bits((seat.side | other.side).into()) {
            self.seats[member].side = seat.side | other.side;
            self.seats[member].friends = seat.friends | other.friends;
        }
    }
}
