//! The ways in: invites, links and tokens.

use houserules_view::Seat;

use super::{AnswerError, Call, Claim, Page, Refusal, Room, Stage, line::Line};
use crate::{
    Secret,
    code::{self, Answer, Code, InviteId},
    secret::random_bytes,
};

/// Same-network calls that are not seated, all together.
const MAX_KNOCKS: usize = 16;

impl Room {
    /// The key of the table's link. Asking for it starts the wait for the first phone.
    pub fn table_key(&mut self) -> Secret {
        if self.page == Page::NotShown {
            self.page = Page::ShownSince(self.now);
        }
        self.keys.table_key
    }

    /// The key of the seat's link. It stays the same until somebody takes the seat.
    pub fn seat_key(&mut self, seat: Seat) -> Secret {
        *self.seat_keys.entry(seat).or_insert_with(Secret::random)
    }

    pub fn page_reached(&mut self) {
        self.page = Page::Settled;
    }

    /// Begins a far-apart call, in place of the seat's earlier invite. None if the seat is not for a guest.
    pub fn invite(&mut self, seat: Seat) -> Option<InviteId> {
        self.calls.retain(|_, call| call.claim != Claim::Invited(seat));
        (self.guest_seats.contains(&seat) && !self.is_closed).then(|| self.begin(Claim::Invited(seat)))
    }

    pub fn accept_answer(&mut self, text: &str) -> Result<Seat, AnswerError> {
        let awaited = |code: &Code| matches!(code, Code::Answer(answer) if self.waiting_seat(answer.id).is_some());
        let code = match code::find(text, awaited) {
            Ok(code) if awaited(&code) => code,
            _ => code::find(text, |code| matches!(code, Code::Answer(_)))?,
        };
        let Code::Answer(answer) = code else {
            // A damaged answer beside a quoted invite is the thing to name.
            let damage = code::find_all(text).into_iter().find_map(Result::err);
            return Err(damage.map_or(AnswerError::Invite, AnswerError::Code));
        };
        let seat = self.waiting_seat(answer.id).ok_or(match answer.id {
            id if id.table != self.keys.table_id => AnswerError::OtherTable,
            id if self.used_invites.contains(&id) => AnswerError::Used,
            _ => AnswerError::Outdated,
        })?;
        self.used_invites.push(answer.id);
        self.answer(answer);
        Ok(seat)
    }

    /// Begins a same-network call. It holds no seat until it connects, so a phone that gives up blocks nobody.
    pub fn knock(&mut self, key: Secret, token: Option<Secret>) -> Result<InviteId, Refusal> {
        let claim = token.map_or(Claim::Key(key), Claim::Token);
        let is_knock = |call: &&Call| match call.claim {
            Claim::Invited(_) => false,
            Claim::Token(_) => !matches!(call.stage, Stage::Open(_)),
            Claim::Key(_) | Claim::Nothing => true,
        };
        if self.is_closed || self.calls.values().filter(is_knock).count() >= MAX_KNOCKS {
            return Err(Refusal::Busy);
        }
        self.new_seat_for(claim)?;
        Ok(self.begin(claim))
    }

    /// Takes the answer to a [`Room::knock`], from whoever shows the same key and token.
    pub fn answer_knock(&mut self, key: Secret, token: Option<Secret>, answer: Answer) -> Result<(), Refusal> {
        let claim = token.map_or(Claim::Key(key), Claim::Token);
        match self.calls.get(&answer.id) {
            Some(call) if call.claim == claim && matches!(call.stage, Stage::Waiting) => {
                self.answer(answer);
                Ok(())
            }
            _ => Err(Refusal::Busy),
        }
    }

    /// The call's channel has opened: its guest sits down, if its claim is still good.
    pub fn opened(&mut self, id: InviteId) {
        let Some(call) = self.calls.get_mut(&id) else { return };
        call.stage = Stage::Open(Box::new(Line::new(self.now)));
        let claim = std::mem::replace(&mut call.claim, Claim::Nothing);
        let token = if let Claim::Token(token) = claim { token } else { Secret::random() };
        match self.new_seat_for(claim) {
            Err(refusal) => return self.dismiss(id, &refusal.to_string()),
            Ok(None) => {}
            Ok(Some(seat)) => self.give(seat, token),
        }
        self.sit_down(id, token);
    }

    /// The seat that the claim wins; none for a guest who returns to their own.
    fn new_seat_for(&self, claim: Claim) -> Result<Option<Seat>, Refusal> {
        match claim {
            Claim::Invited(seat) => Ok(Some(seat)),
            Claim::Token(token) if !self.keys.seats_of(token).is_empty() => Ok(None),
            Claim::Token(_) | Claim::Nothing => Err(Refusal::Unseated),
            Claim::Key(key) if key == self.keys.table_key => self.free_seat().map(Some).ok_or(Refusal::Full),
            Claim::Key(key) if self.used_keys.contains(&key) => Err(Refusal::Used),
            Claim::Key(key) => {
                let seat = self.guest_seats.iter().find(|seat| self.seat_keys.get(seat) == Some(&key));
                seat.map(|seat| Some(*seat)).ok_or(Refusal::Outdated)
            }
        }
    }

    fn waiting_seat(&self, id: InviteId) -> Option<Seat> {
        match self.calls.get(&id)? {
            Call { claim: Claim::Invited(seat), stage: Stage::Waiting, .. } => Some(*seat),
            _ => None,
        }
    }

    fn begin(&mut self, claim: Claim) -> InviteId {
        let mut ids = std::iter::repeat_with(|| InviteId { table: self.keys.table_id, serial: random_bytes() });
        let id = ids.find(|id| !self.calls.contains_key(id)).expect("the ids never end");
        self.calls.insert(id, Call { claim, stage: Stage::Waiting, since: self.now });
        id
    }

    fn answer(&mut self, Answer { id, endpoint }: Answer) {
        if let Some(call) = self.calls.get_mut(&id) {
            call.stage = Stage::Answered { endpoint: Some(endpoint), advised: false };
            call.since = self.now;
        }
    }
}
