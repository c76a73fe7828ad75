//! What the table does by itself as time passes: bots' turns, lone moves, and covering for those who dropped out.

use houserules_engine::{Wait, bots::Bot};
use houserules_view::{Presence, Seat};

use crate::{Cause, Player, Table};

/// Milliseconds on any clock that never goes back.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// How fast views are animated: 1 is normal, and infinity doesn't wait for them.
    pub speed: f32,
    /// The pause before the table acts, after the animation.
    pub pause: Millis,
    /// A person at the desktop who has only one move need not pick it.
    pub plays_lone_moves: bool,
    /// Nothing happens by itself, as on the test bench.
    pub held: bool,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { speed: f32::INFINITY, pause: 0, plays_lone_moves: false, held: false }
    }
}

pub(crate) struct Clock {
    pub pace: Pace,
    /// Animation that no tick has accounted for yet.
    unseen: Option<Millis>,
    /// When all animation will have ended.
    shown_at: Millis,
    /// Since when the table has been waiting for somebody absent.
    absent_since: Option<(Seat, Millis)>,
}

impl Clock {
    /// The first pause counts from the first tick.
    pub fn new() -> Clock {
        Clock { pace: Pace::default(), unseen: Some(0), shown_at: 0, absent_since: None }
    }

    pub fn show(&mut self, millis: u32) {
        self.unseen = Some(self.unseen.unwrap_or(0).saturating_add((millis as f32 / self.pace.speed) as Millis));
    }
}

impl Table {
    /// Does one thing if its time has come, and says whether it did. Call it after every other change too.
    pub fn tick(&mut self, now: Millis) -> bool {
        self.observe(now);
        let Some(actor) = self.actor() else { return false };
        if self.cover_at().is_some_and(|at| at <= now) {
            self.hand_to_bot(actor);
        } else if let Some(bot) = self.automatic().filter(|_| self.acts_at() <= now) {
            match self.game.as_ref().map(|game| game.wait()) {
                Some(Wait::Throw) => self.throw(),
                _ => self.pick(Cause::AutoPick, |brain, game, chance| brain.choose(bot, game, chance)),
            }
        } else {
            return false;
        }
        self.observe(now);
        true
    }

    fn observe(&mut self, now: Millis) {
        if let Some(millis) = self.clock.unseen.take() {
            self.clock.shown_at = now.saturating_add(millis);
        }
        let since = |seat| self.clock.absent_since.filter(|(absent, _)| *absent == seat).unwrap_or((seat, now));
        self.clock.absent_since = self.awaited().map(since);
    }

    /// When the next tick will do something, or a countdown show another number. After a change, that is now.
    pub fn next_tick(&self, now: Millis) -> Option<Millis> {
        if self.clock.unseen.is_some() || self.clock.absent_since.map(|(seat, _)| seat) != self.awaited() {
            return Some(now);
        }
        let next_second = self.cover_at().map(|at| now + at.saturating_sub(now + 1) % 1000 + u64::from(at > now));
        next_second.or(self.automatic().map(|_| self.acts_at()))
    }

    fn acts_at(&self) -> Millis {
        self.clock.shown_at.saturating_add(self.clock.pace.pause)
    }

    fn actor(&self) -> Option<Seat> {
        self.game.as_ref().filter(|game| game.wait() != Wait::Over).map(|game| game.actor())
    }

    /// The bot that acts now, if the table is to act by itself.
    fn automatic(&self) -> Option<Bot> {
        let (seat, game) = (self.actor().filter(|_| !self.clock.pace.held)?.index(), self.game.as_ref()?);
        match self.occupants[seat].player {
            Player::Bot(bot) => Some(bot),
            Player::Guest => (self.presences[seat] == Presence::Covered).then_some(Bot::Normal),
            Player::Human => {
                let is_lone = game.wait() == Wait::Pick && game.choice_count() == 1;
                (self.clock.pace.plays_lone_moves && is_lone).then_some(Bot::Random)
            }
        }
    }

    /// The absent guest who must act.
    pub(crate) fn awaited(&self) -> Option<Seat> {
        let absent = [Presence::Waiting, Presence::Connecting, Presence::Away];
        self.actor().filter(|seat| absent.contains(&self.presences[seat.index()]))
    }

    pub(crate) fn cover_at(&self) -> Option<Millis> {
        let (_, since) = self.clock.absent_since.filter(|(seat, _)| Some(*seat) == self.awaited())?;
        Some(since + Millis::from(self.game.as_ref()?.terms().wait?) * 1000)
    }

    /// Notes a guest's standing. A bot that covers for them stays until they are seated again.
    pub fn set_presence(&mut self, seat: Seat, presence: Presence) {
        let is_guest = self.occupants.get(seat.index()).is_some_and(|occupant| occupant.player == Player::Guest);
        if is_guest && (presence == Presence::Seated || self.presences[seat.index()] != Presence::Covered) {
            self.presences[seat.index()] = presence;
        }
    }

    /// Lets a bot play for an absent guest until they return.
    pub fn hand_to_bot(&mut self, seat: Seat) {
        if self.presences.get(seat.index()) != Some(&Presence::Seated) {
            self.set_presence(seat, Presence::Covered);
        }
    }
}
