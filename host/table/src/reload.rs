//! Changing the rules under a running game, and recovering when they fail.

use houserules_engine::{Fallible, Fault, Game, Rulebook, Snapshot, bots::Brain};

use crate::{Cause, Record, Table, table::without_throw};

#[derive(Debug, PartialEq)]
pub enum Reload {
    Applied,
    Unchanged,
    /// The board or the pieces differ, so the position has no meaning under these rules.
    NeedsNewGame,
    /// The rules in force stay.
    Failed(Fault),
}

impl Table {
    /// Puts other rules in force, keeping the position and the last throw.
    pub fn reload(&mut self, book: &Rulebook) -> Reload {
        if *book == *self.book && self.game.is_some() {
            self.fault = None;
            return Reload::Unchanged;
        }
        if !book.has_same_board(&self.book) {
            return Reload::NeedsNewGame;
        }
        let present = self.timeline.present().clone();
        match self.take_over(book, Cause::Reload, &present, present.unplayed.clone()) {
            Ok(()) => {
                self.fault = None;
                Reload::Applied
            }
            Err(fault) => {
                self.fault = Some((*fault).clone());
                Reload::Failed(*fault)
            }
        }
    }

    /// Tries the rules in force once more on a throw that they failed to play.
    pub(crate) fn try_again(&mut self) {
        let (book, present) = (self.book.clone(), self.timeline.present().clone());
        if let Err(fault) = self.take_over(&book, Cause::Throw, &present, present.unplayed.clone()) {
            self.fault = Some(*fault);
        }
    }

    /// The rules in force failed at `base`, on `faces` if it was a throw. Earlier ones take over, or the game pauses.
    pub(crate) fn recover(&mut self, fault: Fault, base: &Record, faces: Option<Vec<u8>>) {
        (self.game, self.fault) = (None, Some(fault));
        while let Some(earlier) = self.fallbacks.pop() {
            if self.take_over(&earlier, Cause::Fallback, base, faces.clone()).is_ok() {
                return;
            }
        }
        self.commit(Record { cause: Cause::Pause, unplayed: faces, ..base.clone() });
    }

    /// Loads rules and brings them to `base`, then plays `faces` if a throw is still to be played there.
    fn take_over(&mut self, book: &Rulebook, cause: Cause, base: &Record, faces: Option<Vec<u8>>) -> Fallible<()> {
        let mut game = Game::new(book)?.narrated();
        let position = &base.position;
        let picking = !position.turn.questions.is_empty() || position.turn.dice.iter().any(|die| !die.spent);
        // The moves that led to a pending pick were made under other rules, so play goes back to the throw.
        let last_throw = self.timeline.last_throw().filter(|_| picking && position.turn.has_thrown && !position.over);
        let mut record = if let Some(faces) = faces {
            game.restore(position)?;
            game.throw(&faces)?;
            Record { thrown: Some(faces), ..Table::record_after(base, cause, &mut game) }
        } else if let Some((before, faces)) = last_throw {
            game.restore(&before.position)?;
            game.throw(faces)?;
            let record = Table::record_after(base, cause, &mut game);
            Record {
                depth: before.depth + 1,
                thrown: Some(faces.into()),
                events: without_throw(record.events),
                ..record
            }
        } else {
            if position.turn.has_thrown || position.over {
                game.restore(position)?;
            } else {
                let now = position.began.clone().unwrap_or_else(|| position.now.clone());
                game.restore_to_turn(&Snapshot { now, ..position.clone() }, position.turn.thrower)?;
            }
            Record { depth: base.depth, thrown: base.thrown.clone(), ..Table::record_after(base, cause, &mut game) }
        };
        record.rules = Some(book.clone());
        (self.game, self.brain) = (Some(game), Brain::default());
        self.commit(record);
        Ok(())
    }
}
