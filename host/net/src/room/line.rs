//! The host's end of one open channel: what waits to be sent, whether the guest reads it, and how much it may say.

use std::{
    collections::VecDeque,
    mem::{Discriminant, discriminant},
    sync::Arc,
    time::{Duration, Instant},
};

use houserules_view::{ToGuest, ToHost};

use crate::{
    frame::{self, Fault, FromGuest},
    secret::random_bytes,
};

const PING_EVERY: Duration = Duration::from_secs(1);
const AWAY_AFTER: Duration = Duration::from_secs(6);
/// A frozen page can wake on its old connection until then.
const HANG_UP_AFTER: Duration = Duration::from_secs(10 * 60);
pub const PARTING_LIMIT: Duration = Duration::from_secs(5);

/// Together these bound what is under way to a guest who does not read.
const FRAMES_PER_PING: usize = 16;
const MAX_OPEN_PINGS: usize = 4;
/// Past this many, only the latest of each kind is kept. Every view is complete, so a guest loses only animation.
const MAX_WAITING_PARCELS: usize = 64;

const BURST: u32 = 100;
const ONE_MORE_EVERY: Duration = Duration::from_millis(50);
const FREE_ANSWERS_PER_STATE: u8 = 4;
const REMEMBERED_STATES: usize = 2 * FRAMES_PER_PING * MAX_OPEN_PINGS;

/// A message, encoded once for all guests.
#[derive(Clone, Debug)]
pub struct Parcel {
    kind: Discriminant<ToGuest>,
    state: Option<u64>,
    frames: Arc<[String]>,
}

impl Parcel {
    pub fn new(message: &ToGuest) -> Result<Parcel, Fault> {
        let state = if let ToGuest::View { view } = message { Some(view.state) } else { None };
        Ok(Parcel { kind: discriminant(message), state, frames: frame::split(message)?.into() })
    }
}

#[derive(Debug)]
pub struct Line {
    parcels: VecDeque<Parcel>,
    /// The rest of the parcel that is being sent.
    frames: VecDeque<String>,
    frames_since_ping: usize,
    open_pings: VecDeque<u32>,
    pinged: Instant,
    heard: Instant,
    /// When the guest will again have its whole burst.
    rested: Instant,
    /// The latest states sent, each with its free answers left.
    offered: VecDeque<(u64, u8)>,
    parting: Option<Parting>,
}

#[derive(Debug)]
struct Parting {
    deadline: Instant,
    last_frame: Option<&'static str>,
}

impl Line {
    pub fn new(now: Instant) -> Line {
        Line {
            parcels: VecDeque::new(),
            frames: VecDeque::new(),
            frames_since_ping: 0,
            open_pings: VecDeque::new(),
            pinged: now,
            heard: now,
            rested: now,
            offered: VecDeque::new(),
            parting: None,
        }
    }

    pub fn is_present(&self, now: Instant) -> bool {
        now - self.heard < AWAY_AFTER
    }

    pub fn is_finished(&self, now: Instant) -> bool {
        let all_read = self.is_drained() && self.frames_since_ping == 0 && self.open_pings.is_empty();
        match &self.parting {
            Some(parting) => all_read || now >= parting.deadline || !self.is_present(now),
            None => now - self.heard >= HANG_UP_AFTER,
        }
    }

    pub fn push(&mut self, parcel: Parcel) {
        self.parcels.push_back(parcel);
        if self.parcels.len() > MAX_WAITING_PARCELS {
            for parcel in std::mem::take(&mut self.parcels) {
                self.parcels.retain(|earlier| earlier.kind != parcel.kind);
                self.parcels.push_back(parcel);
            }
        }
    }

    /// Sends a message that is meant for this guest alone, and is small.
    pub fn tell(&mut self, message: &ToGuest) {
        if let Ok(parcel) = Parcel::new(message) {
            self.push(parcel);
        }
    }

    /// Says goodbye, and finishes once the guest has read everything.
    pub fn part(&mut self, text: &str, may_return: bool, now: Instant) {
        if self.parting.is_none() {
            self.tell(&ToGuest::Goodbye { text: text.into() });
            let last_frame = (!may_return).then_some(frame::DISMISSED);
            self.parting = Some(Parting { deadline: now + PARTING_LIMIT, last_frame });
        }
    }

    /// The frames that may go out now.
    pub fn take_frames(&mut self, now: Instant) -> Vec<String> {
        let mut frames = Vec::new();
        while self.open_pings.len() < MAX_OPEN_PINGS {
            let said_all = self.parting.is_some() && self.is_drained() && self.frames_since_ping > 0;
            if said_all || self.frames_since_ping >= FRAMES_PER_PING || now - self.pinged >= PING_EVERY {
                // Random, so that a guest cannot answer a ping that it has not read.
                let number = u32::from_be_bytes(random_bytes());
                self.open_pings.push_back(number);
                (self.pinged, self.frames_since_ping) = (now, 0);
                frames.push(frame::ping(number));
            } else if let Some(frame) = self.next_frame() {
                self.frames_since_ping += 1;
                frames.push(frame);
            } else {
                break;
            }
        }
        frames
    }

    /// The guest's message, if the frame holds one.
    pub fn receive(&mut self, frame: &[u8], now: Instant) -> Result<Option<ToHost>, Fault> {
        match frame::from_guest(frame)? {
            FromGuest::Pong(number) => {
                self.open_pings.pop_front_if(|oldest| *oldest == number).ok_or(Fault::Malformed)?;
                self.heard = now;
                Ok(None)
            }
            FromGuest::Message(message) => {
                if !self.spend_free_answer(&message) {
                    self.rested = self.rested.max(now) + ONE_MORE_EVERY;
                }
                if self.rested - now > ONE_MORE_EVERY * BURST { Err(Fault::Flood) } else { Ok(Some(message)) }
            }
        }
    }

    fn spend_free_answer(&mut self, message: &ToHost) -> bool {
        let (ToHost::Throw { state, .. } | ToHost::Pick { state, .. }) = message else { return false };
        let offer = self.offered.iter_mut().rev().find(|(offered, left)| offered == state && *left > 0);
        offer.map(|(_, left)| *left -= 1).is_some()
    }

    fn is_drained(&self) -> bool {
        let last_frame = self.parting.as_ref().and_then(|parting| parting.last_frame);
        self.parcels.is_empty() && self.frames.is_empty() && last_frame.is_none()
    }

    fn next_frame(&mut self) -> Option<String> {
        if self.frames.is_empty()
            && let Some(parcel) = self.parcels.pop_front()
        {
            self.frames.extend(parcel.frames.iter().cloned());
            // A guest can have a state sent again by changing its name, so only a new one earns free answers.
            if let Some(state) = parcel.state.filter(|state| self.offered.back().is_none_or(|last| last.0 != *state)) {
                self.offered.push_back((state, FREE_ANSWERS_PER_STATE));
            }
            if self.offered.len() > REMEMBERED_STATES {
                self.offered.pop_front();
            }
        }
        self.frames.pop_front().or_else(|| self.parting.as_mut()?.last_frame.take().map(String::from))
    }
}
