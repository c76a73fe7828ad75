//! Works out what a player may pick: offer, land, look ahead, prefer.

use smallvec::SmallVec;

use super::{
    Game, bits,
    moves::{Choice, NONE, Site},
    texts::Text,
};
use crate::{Fallible, Fault, api::Stage, geometry::Field, limits};

impl Game {
    /// Fills in the choices for the unspent dice, and says whether there are any.
    pub(super) fn offer_moves(&mut self) -> Fallible<bool> {
        self.moves.clear();
        self.scratch.left_out = 0;
        self.clear_refusals();
        self.draft_for_dice(|_| false)?;
        self.list_legal_moves();
        let passable = self
            .choices
            .iter()
            .all(|choice| matches!(choice, Choice::Move(index) if self.moves[usize::from(*index)].optional));
        let any = self.narrow(passable)?;
        self.note_refusals();
        if any && !self.position.turn.dice.iter().any(|die| die.bonus && !die.spent) {
            self.position.turn.used = true;
        }
        Ok(any)
    }

    /// Fills in the choices for the first question, and says whether there are any.
    pub(super) fn offer_answers(&mut self) -> Fallible<bool> {
        self.moves.clear();
        self.scratch.left_out = 0;
        let question = &self.position.turn.questions[0];
        let (name, declinable) = (question.name, !question.required && question.options.is_empty());
        let pieces = question.piece.map_or_else(|| self.distinct_pieces(), |piece| 1 << piece.0);
        self.draft_answers(pieces, name)?;
        self.list_legal_moves();
        self.narrow(declinable)?;
        self.choices.extend(self.position.turn.questions[0].options.iter().map(|option| Choice::Option(*option)));
        Ok(!self.choices.is_empty())
    }

    /// My pieces outside the goal, without those that are just like an earlier one.
    #[inline(always)]
    fn distinct_pieces(&self) -> u64 {
        let pieces = &self.position.now.pieces;
        let (mut distinct, mut marks) = (self.me.pieces & !self.occupants[Field::GOAL.index()], 0);
        let earlier_beside =
            |piece: usize| self.occupants[pieces[piece].field.index()] & self.me.pieces & !(!0 << piece);
        let mut followers = 0;
        for piece in bits(self.me.pieces) {
            followers |= u64::from(earlier_beside(piece) != 0) << piece;
            marks |= pieces[piece].marks;
        }
        if marks == 0 {
            return distinct & !followers;
        }
        for piece in bits(followers) {
            distinct &=
                !(u64::from(bits(earlier_beside(piece)).any(|other| self.position.now.are_alike(piece, other)))
                    << piece);
        }
        distinct
    }

    #[inline]
    fn draft_for_dice(&mut self, is_enough: impl Fn(&Game) -> bool) -> Fallible<()> {
        let dice = &self.position.turn.dice;
        let usable = match dice.iter().position(|die| die.bonus && !die.spent) {
            _ if dice.len() == 1 => u64::from(!dice[0].spent),
            Some(bonus) => 1 << bonus,
            None => (0..dice.len())
                .filter(|&i| !dice[i].spent && !dice[..i].contains(&dice[i]))
                .fold(0, |all, i| all | 1 << i),
        };
        let mut slots = [None; limits::PENDING];
        for die in bits(usable) {
            slots[die] = self.shortcut_slot(die as u8, 0);
        }
        for piece in bits(self.distinct_pieces()) {
            for die in bits(usable) {
                self.draft_quickly(Stage::Offer, piece, die as u8, die as i32, slots[die])?;
                if is_enough(self) {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn draft_answers(&mut self, pieces: u64, question: Text) -> Fallible<()> {
        let question = question.0.into();
        let slot = self.shortcut_slot(NONE, question).filter(|_| pieces & !self.me.pieces == 0);
        bits(pieces).try_for_each(|piece| self.draft_quickly(Stage::Answer, piece, NONE, question, slot))
    }

    /// Adds one piece's moves for a die or a question, each landed and judged.
    #[inline(never)]
    pub(super) fn draft(&mut self, stage: Stage, piece: usize, die: u8, argument: i32) -> Fallible<()> {
        let first = self.moves.len();
        self.scratch.die = die;
        self.run(stage, [piece as i32, argument, self.field_of(piece).0.into(), 0])?;
        for index in first..self.moves.len() {
            let drafted = &self.moves[index];
            if drafted.is_legal() && usize::from(drafted.leader) == index {
                self.land(index as u8)?;
                self.check_conditions(index as u8)?;
            }
        }
        Ok(())
    }

    #[inline]
    pub(super) fn move_arguments(&self, index: u8) -> [i32; 4] {
        let subject = &self.moves[usize::from(index)];
        [index.into(), 0, subject.to.0.into(), subject.from.0.into()]
    }

    /// Every layer sees the move arrive. If one sends it on, every layer sees it arrive again.
    #[inline]
    fn land(&mut self, index: u8) -> Fallible<()> {
        let at = usize::from(index);
        let (piece, from, me) = (self.moves[at].piece.index(), self.moves[at].from, self.me);
        self.look_as(self.owners[piece]);
        self.occupants[from.index()] &= !(1 << piece);
        if self.moves[at].has_parts {
            self.set_parts_on_board(index, false);
        }
        self.scratch.landing = index;
        let mut have_sent = 0_u64;
        'arrivals: while self.moves[at].to != Field::YARD {
            let mut sent = false;
            for (layer, hook) in self.hooks(Stage::Land).enumerate() {
                self.scratch.may_send_on = !sent && have_sent >> layer & 1 == 0;
                self.call(hook, self.move_arguments(index))?;
                let landing = &self.moves[at];
                if !landing.is_legal() {
                    break 'arrivals;
                }
                if !sent && landing.drafted > landing.landed {
                    (sent, have_sent) = (true, have_sent | 1 << layer);
                }
            }
            if !sent || self.moves[at].stops {
                break;
            }
            self.moves[at].commit();
        }
        self.scratch.landing = NONE;
        self.occupants[from.index()] |= 1 << piece;
        if self.moves[at].has_parts {
            self.set_parts_on_board(index, true);
        }
        self.me = me;
        Ok(())
    }

    /// Lifts every piece that a move shifts off its field, or stands it there again.
    #[cold]
    pub(super) fn set_parts_on_board(&mut self, index: u8, on_board: bool) {
        for part in self.moves[usize::from(index)..].iter().filter(|part| part.leader == index) {
            let pieces = &mut self.occupants[part.from.index()];
            *pieces = *pieces & !(1 << part.piece.0) | u64::from(on_board) << part.piece.0;
        }
    }

    #[inline]
    fn check_conditions(&mut self, index: u8) -> Fallible<()> {
        let landed = &mut self.moves[usize::from(index)];
        if landed.only_if_kick && landed.kicked == 0 {
            landed.refuse(Text::NO_KICK, landed.offered_at);
        }
        if landed.then_must != Text::NONE && landed.is_legal() {
            self.check_follow_up(index)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn check_follow_up(&mut self, index: u8) -> Fallible<()> {
        let subject = self.moves[usize::from(index)];
        if usize::from(self.scratch.follow_ups) == limits::FOLLOW_UPS {
            return Err(self.blame(subject.offered_at, Fault::past_limit("forced follow-ups", limits::FOLLOW_UPS)));
        }
        // Probes are put to the board as it stands, with the victims still on it.
        if let Some(trace) = &mut self.trace {
            trace.is_opaque |= subject.kicked != 0;
        }
        self.scratch.follow_ups += 1;
        let answers = self.imagine(index, |game| game.draft_answers(1 << subject.piece.0, subject.then_must))?;
        self.scratch.follow_ups -= 1;
        let subject = &mut self.moves[usize::from(index)];
        match answers {
            Some(kicks) => subject.follow_up_kicks = kicks,
            None => subject.refuse(Text::NO_FOLLOW_UP, subject.offered_at),
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn leaves_a_move(&mut self, index: u8) -> Fallible<bool> {
        let (die, dice) = (self.moves[usize::from(index)].die, &self.position.turn.dice);
        if dice.iter().enumerate().all(|(other, state)| state.spent || other == usize::from(die)) {
            return Ok(false);
        }
        let spend =
            |game: &mut Game, spent| game.position.turn.dice.get_mut(usize::from(die)).map(|die| die.spent = spent);
        spend(self, true);
        let first = self.moves.len();
        let has_move = |game: &Game| (first..game.moves.len()).any(|at| game.is_legal_whole(at));
        let next = self.imagine(index, |game| game.draft_for_dice(has_move))?;
        spend(self, false);
        Ok(next.is_some())
    }

    /// Drafts moves as if this one had been made. If any is legal, says whether any of those kicks.
    fn imagine(&mut self, index: u8, draft: impl FnOnce(&mut Game) -> Fallible<()>) -> Fallible<Option<bool>> {
        let subject = &self.moves[usize::from(index)];
        let everybody = (1 << self.piece_count()) - 1;
        let touched = if subject.has_parts { everybody } else { subject.kicked | 1 << subject.piece.0 };
        let mut saved = SmallVec::<[_; 4]>::new();
        for piece in bits(touched) {
            saved.push((piece, self.position.now.pieces[piece]));
        }
        let (first, scratch, clock, narration) =
            (self.moves.len(), self.scratch, self.position.now.clock, self.narration.take());
        self.carry_out(index);
        let drafted = draft(self);
        self.narration = narration;
        drafted?;
        let legal = (first..self.moves.len()).filter(|at| self.is_legal_whole(*at));
        let kicks = legal.map(|at| self.moves[at].kicked != 0 || self.moves[at].follow_up_kicks).max();
        self.moves.truncate(first);
        for &(piece, state) in &saved {
            self.put(piece, state.field);
            self.position.now.pieces[piece] = state;
        }
        (self.scratch, self.position.now.clock) = (scratch, clock);
        Ok(kicks)
    }

    /// Whether a draft is a legal move, and not just a part of one.
    #[inline]
    fn is_legal_whole(&self, index: usize) -> bool {
        usize::from(self.moves[index].leader) == index && self.moves[index].is_legal()
    }

    #[inline]
    fn list_legal_moves(&mut self) {
        let mut movers = 0_u64;
        for (index, drafted) in self.moves.iter().enumerate() {
            let repeated = |earlier: &super::Move| earlier.is_legal() && drafted.repeats(earlier);
            let is_new = || movers >> drafted.piece.0 & 1 == 0 || !self.moves[..index].iter().any(repeated);
            if drafted.is_legal() && usize::from(drafted.leader) == index && is_new() {
                self.choices.push(Choice::Move(index as u8));
            }
            movers |= 1 << drafted.piece.0;
        }
    }

    /// Lets each layer keep its best moves, and adds the way out if it is left. Says whether there is any move.
    #[inline]
    fn narrow(&mut self, mut declinable: bool) -> Fallible<bool> {
        if self.choices.is_empty() {
            return Ok(false);
        }
        for hook in self.hooks(Stage::Prefer) {
            if self.choices.len() == 1 && !declinable {
                break;
            }
            let (mut best, mut kept, mut because) = (i32::MIN, 0, (Text::NONE, Site::default()));
            for at in 0..self.choices.len() {
                let Choice::Move(index) = self.choices[at] else { continue };
                self.scratch.because = (Text::NONE, Site::default());
                let rank = self.rank(hook, index)?;
                if rank > best {
                    (best, kept, because) = (rank, 0, self.scratch.because);
                }
                if rank == best {
                    self.choices.swap(kept, at);
                    kept += 1;
                }
            }
            self.note_outranked(kept, hook, because);
            self.choices.truncate(kept);
            declinable &= best <= 0;
        }
        if declinable {
            self.choices.push(Choice::Decline);
        }
        Ok(true)
    }
}
