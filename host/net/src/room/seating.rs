//! Giving seats, taking them back, and telling the app how each one stands.

use houserules_view::{Seat, ToGuest};

use super::{Call, Claim, Event, Refusal, Room, Stage};
use crate::{Secret, code::InviteId};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Free,
    Connecting,
    /// Names the call, so that a guest who returns before being missed is reported too.
    Joined(InviteId),
    Away,
}

impl Room {
    pub fn set_guest_seats(&mut self, seats: &[Seat]) {
        for seat in std::mem::replace(&mut self.guest_seats, seats.to_vec()) {
            if !seats.contains(&seat) {
                self.unseat(seat);
            }
        }
    }

    pub fn unseat(&mut self, seat: Seat) {
        self.vacate(seat, &Refusal::Unseated.to_string());
    }

    /// The first seat that nobody holds. One whose invite is still out goes last, and one that is connecting never.
    pub(super) fn free_seat(&self) -> Option<Seat> {
        let free = self.guest_seats.iter().copied().filter(|&seat| self.standing(seat) == Standing::Free);
        free.min_by_key(|&seat| (self.is_invited(seat), seat))
    }

    pub(super) fn is_invited(&self, seat: Seat) -> bool {
        self.calls.values().any(|call| call.claim == Claim::Invited(seat))
    }

    pub(super) fn give(&mut self, seat: Seat, token: Secret) {
        self.used_keys.extend(self.seat_keys.get(&seat));
        self.vacate(seat, "Your seat was taken with a fresh invite.");
        self.keys.give(seat, token);
    }

    pub(super) fn give_another_seat(&mut self, id: InviteId, token: Secret) {
        if let Some(seat) = self.free_seat() {
            self.give(seat, token);
            self.tell_seats(id, token);
        } else if let Some(line) = self.line(id) {
            line.tell(&ToGuest::Notice { text: Refusal::Full.to_string() });
        }
    }

    pub(super) fn sit_down(&mut self, id: InviteId, token: Secret) {
        if let Some((earlier, _)) = self.seated_call(token) {
            self.dismiss(earlier, "You have sat down at this table in another tab or window.");
        }
        if let Some(call) = self.calls.get_mut(&id) {
            call.claim = Claim::Token(token);
        }
        self.tell_seats(id, token);
        let latest = [self.sheet.clone(), self.scene.clone()];
        if let Some(line) = self.line(id) {
            for parcel in latest.into_iter().flatten() {
                line.push(parcel);
            }
        }
    }

    pub(super) fn report_standings(&mut self) {
        if self.is_closed {
            return;
        }
        for seat in Seat::all(Seat::MAX) {
            let standing = self.standing(seat);
            if self.reported.insert(seat, standing).unwrap_or(Standing::Free) != standing {
                self.events.push(match standing {
                    Standing::Free => Event::Freed(seat),
                    Standing::Connecting => Event::Connecting(seat),
                    Standing::Joined(_) => Event::Joined(seat),
                    Standing::Away => Event::Away(seat),
                });
            }
        }
    }

    /// Withdraws the seat's invite and link, and takes it from whoever holds it.
    fn vacate(&mut self, seat: Seat, goodbye: &str) {
        self.seat_keys.remove(&seat);
        self.calls.retain(|_, call| call.claim != Claim::Invited(seat));
        let Some(token) = self.keys.token_of(seat) else { return };
        self.keys.take_back(seat);
        match self.seated_call(token) {
            Some((id, _)) if self.keys.seats_of(token).is_empty() => self.dismiss(id, goodbye),
            Some((id, _)) => self.tell_seats(id, token),
            None => {}
        }
    }

    fn tell_seats(&mut self, id: InviteId, token: Secret) {
        let seated = ToGuest::Seated { seats: self.keys.seats_of(token).to_vec(), token: token.into() };
        if let Some(line) = self.line(id) {
            line.tell(&seated);
        }
    }

    /// The token's open call, and whether its guest is heard from.
    fn seated_call(&self, token: Secret) -> Option<(InviteId, bool)> {
        self.calls.iter().find_map(|(id, call)| match &call.stage {
            Stage::Open(line) if call.claim == Claim::Token(token) => Some((*id, line.is_present(self.now))),
            _ => None,
        })
    }

    fn standing(&self, seat: Seat) -> Standing {
        let token = self.keys.token_of(seat);
        let connects = |call: &Call| call.claim == Claim::Invited(seat) && matches!(call.stage, Stage::Answered { .. });
        match token.and_then(|token| self.seated_call(token)) {
            Some((id, true)) => Standing::Joined(id),
            _ if self.calls.values().any(connects) => Standing::Connecting,
            _ if token.is_some() => Standing::Away,
            _ => Standing::Free,
        }
    }
}
