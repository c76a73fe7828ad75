use std::net::IpAddr;

use houserules_view::Seat;
use serde::{Deserialize, Serialize};

use crate::{Secret, secret::random_bytes};

/// What lets phones sit back down after the host restarts. Keep it private, and out of anything that is shared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keys {
    pub(crate) address: Option<IpAddr>,
    pub(crate) port: u16,
    pub(super) table_id: [u8; 3],
    pub(super) table_key: Secret,
    pub(super) holders: Vec<Holder>,
}

/// One guest, who may have several seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Holder {
    pub token: Secret,
    pub seats: Vec<Seat>,
}

impl Keys {
    pub fn fresh() -> Keys {
        Keys { address: None, port: 0, table_id: random_bytes(), table_key: Secret::random(), holders: Vec::new() }
    }

    pub(super) fn token_of(&self, seat: Seat) -> Option<Secret> {
        self.holders.iter().find(|holder| holder.seats.contains(&seat)).map(|holder| holder.token)
    }

    pub(super) fn seats_of(&self, token: Secret) -> &[Seat] {
        self.holders.iter().find(|holder| holder.token == token).map_or(&[], |holder| &holder.seats)
    }

    pub(super) fn give(&mut self, seat: Seat, token: Secret) {
        match self.holders.iter_mut().find(|holder| holder.token == token) {
            Some(holder) => holder.seats.push(seat),
            None => self.holders.push(Holder { token, seats: vec![seat] }),
        }
    }

    pub(super) fn take_back(&mut self, seat: Seat) {
        for holder in &mut self.holders {
            holder.seats.retain(|held| *held != seat);
        }
        self.holders.retain(|holder| !holder.seats.is_empty());
    }
}
