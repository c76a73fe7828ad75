//! Who sits where, who may come in and what each guest is sent. It has no socket and no clock: a call is one
//! connection from its invite to its end, and the time comes in through [`Room::advance`].

mod door;
mod event;
mod keys;
mod line;
mod seating;

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

pub use event::{Advice, AnswerError, Event, Refusal};
use houserules_view::{Seat, ToGuest, ToHost};
pub use keys::Keys;
pub(crate) use line::PARTING_LIMIT;
use line::{Line, Parcel};
use seating::Standing;

use crate::{
    Secret,
    code::{Endpoint, InviteId},
};

const ADVISE_AFTER: Duration = Duration::from_secs(20);
const FAR_APART_LIMIT: Duration = Duration::from_secs(30 * 60);
const NEARBY_LIMIT: Duration = Duration::from_secs(20);
const NO_PHONE_AFTER: Duration = Duration::from_secs(45);

pub struct Room {
    now: Instant,
    keys: Keys,
    guest_seats: Vec<Seat>,
    /// The key of each seat's link.
    seat_keys: BTreeMap<Seat, Secret>,
    used_keys: Vec<Secret>,
    used_invites: Vec<InviteId>,
    calls: BTreeMap<InviteId, Call>,
    /// The latest sheet, and the latest lobby or view, for whoever sits down next.
    sheet: Option<Parcel>,
    scene: Option<Parcel>,
    page: Page,
    is_closed: bool,
    reported: BTreeMap<Seat, Standing>,
    reported_keys: Keys,
    events: Vec<Event>,
}

struct Call {
    claim: Claim,
    stage: Stage,
    since: Instant,
}

/// What entitles a call to a seat.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Invited(Seat),
    Key(Secret),
    /// The guest holds the seats that have this token.
    Token(Secret),
    /// It is only being told goodbye.
    Nothing,
}

enum Stage {
    Waiting,
    Answered { endpoint: Option<Endpoint>, advised: bool },
    Open(Box<Line>),
}

/// Whether phones can reach the served page.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    NotShown,
    ShownSince(Instant),
    Settled,
}

/// What a call's connection must do next.
#[derive(Debug, PartialEq)]
pub enum Step {
    Wait,
    Connect(Endpoint),
    Send(Vec<String>),
    HangUp,
}

impl Room {
    pub fn new(keys: Keys, now: Instant) -> Room {
        Room {
            now,
            guest_seats: keys.holders.iter().flat_map(|holder| holder.seats.clone()).collect(),
            reported_keys: keys.clone(),
            keys,
            seat_keys: BTreeMap::new(),
            used_keys: Vec::new(),
            used_invites: Vec::new(),
            calls: BTreeMap::new(),
            sheet: None,
            scene: None,
            page: Page::NotShown,
            is_closed: false,
            reported: BTreeMap::new(),
            events: Vec::new(),
        }
    }

    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    pub(crate) fn keys_mut(&mut self) -> &mut Keys {
        &mut self.keys
    }

    /// Moves the clock on, and ends whatever has run out of time.
    pub fn advance(&mut self, now: Instant) {
        self.now = now;
        let mut blocked = false;
        self.calls.retain(|_, call| {
            let age = now - call.since;
            match (&mut call.stage, call.claim) {
                (Stage::Open(line), _) => !line.is_finished(now),
                (Stage::Waiting, Claim::Invited(_)) => true,
                (Stage::Answered { .. }, Claim::Invited(_)) if age >= FAR_APART_LIMIT => {
                    let text = "An answer did not connect in half an hour. Send a fresh invite.";
                    self.events.push(Event::Error(text.into()));
                    false
                }
                (Stage::Answered { advised, .. }, Claim::Invited(seat)) => {
                    if age >= ADVISE_AFTER && !std::mem::replace(advised, true) {
                        self.events.push(Event::Advice(Advice::NotConnectedYet(seat)));
                    }
                    true
                }
                (Stage::Answered { .. }, _) if age >= NEARBY_LIMIT => {
                    blocked = true;
                    false
                }
                _ => age < NEARBY_LIMIT,
            }
        });
        self.events.extend(blocked.then_some(Event::Advice(Advice::PageReachedButNotConnected)));
        if let Page::ShownSince(since) = self.page
            && now - since >= NO_PHONE_AFTER
            && self.free_seat().is_some_and(|seat| !self.is_invited(seat))
        {
            self.page = Page::Settled;
            self.events.push(Event::Advice(Advice::NoPhoneReachedThePage));
        }
    }

    /// All that has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.report_standings();
        if self.keys != self.reported_keys {
            self.reported_keys = self.keys.clone();
            self.events.push(Event::KeysChanged);
        }
        std::mem::take(&mut self.events)
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn broadcast(&mut self, message: &ToGuest) {
        let parcel = match Parcel::new(message) {
            Ok(parcel) => parcel,
            Err(fault) => return self.report(Event::Error(format!("Guests were not sent {fault}."))),
        };
        for call in self.calls.values_mut() {
            if let Call { claim: Claim::Token(_), stage: Stage::Open(line), .. } = call {
                line.push(parcel.clone());
            }
        }
        match message {
            ToGuest::Sheet { .. } => self.sheet = Some(parcel),
            ToGuest::Lobby { .. } | ToGuest::View { .. } => self.scene = Some(parcel),
            _ => {}
        }
    }

    pub fn step(&mut self, id: InviteId) -> Step {
        match self.calls.get_mut(&id).map(|call| &mut call.stage) {
            None => Step::HangUp,
            Some(Stage::Waiting) => Step::Wait,
            Some(Stage::Answered { endpoint, .. }) => endpoint.take().map_or(Step::Wait, Step::Connect),
            Some(Stage::Open(line)) => match line.take_frames(self.now) {
                frames if frames.is_empty() => Step::Wait,
                frames => Step::Send(frames),
            },
        }
    }

    /// A frame has come from the call's guest.
    pub fn receive(&mut self, id: InviteId, frame: &[u8]) {
        let Some(Call { claim, stage: Stage::Open(line), .. }) = self.calls.get_mut(&id) else { return };
        match (line.receive(frame, self.now), *claim) {
            (Err(fault), _) => self.dismiss(id, &format!("The host hung up, because this device sent {fault}.")),
            (Ok(Some(message)), Claim::Token(token)) => match message {
                ToHost::AnotherSeat => self.give_another_seat(id, token),
                ToHost::Throw { seat, .. }
                | ToHost::Pick { seat, .. }
                | ToHost::Name { seat, .. }
                | ToHost::Rematch { seat } => {
                    if self.keys.token_of(seat) == Some(token) {
                        self.events.push(Event::Message(message));
                    }
                }
            },
            (Ok(_), _) => {}
        }
    }

    /// The call's connection has ended.
    pub fn closed(&mut self, id: InviteId) {
        self.calls.remove(&id);
    }

    /// Says goodbye to everybody. Their tokens stay good for a table that is opened with the same keys.
    pub fn close(&mut self, goodbye: &str) {
        self.is_closed = true;
        self.calls.retain(|_, call| {
            let Stage::Open(line) = &mut call.stage else { return false };
            line.part(goodbye, true, self.now);
            call.claim = Claim::Nothing;
            true
        });
    }

    fn line(&mut self, id: InviteId) -> Option<&mut Line> {
        match &mut self.calls.get_mut(&id)?.stage {
            Stage::Open(line) => Some(line),
            _ => None,
        }
    }

    fn dismiss(&mut self, id: InviteId, text: &str) {
        if let Some(Call { claim, stage: Stage::Open(line), .. }) = self.calls.get_mut(&id) {
            *claim = Claim::Nothing;
            line.part(text, false, self.now);
        }
    }
}
