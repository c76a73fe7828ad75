//! What a host and its guests say to each other.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Seat, SeatView, Sheet, View};

/// Raised whenever a host and a guest of different releases could misunderstand each other.
pub const PROTOCOL_VERSION: u8 = 1;

/// All that a guest can ask for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum ToHost {
    Throw {
        seat: Seat,
        state: u64,
    },
    Pick {
        seat: Seat,
        state: u64,
        index: usize,
    },
    Name {
        seat: Seat,
        name: String,
    },
    /// One more free seat, for somebody who shares the phone.
    AnotherSeat,
    Rematch {
        seat: Seat,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToGuest {
    /// The seats that this guest holds, and the private token that takes them back after a drop-out.
    Seated {
        seats: Vec<Seat>,
        token: String,
    },
    /// Comes before the first lobby or view, and again whenever the game or its rules change.
    Sheet {
        sheet: Arc<Sheet>,
    },
    /// No game is under way: these are the seats so far.
    Lobby {
        seats: Vec<SeatView>,
    },
    View {
        view: Arc<View>,
    },
    /// Something to tell the guest, such as "The rules have changed."
    Notice {
        text: String,
    },
    /// The host has closed the table or taken the seat back.
    Goodbye {
        text: String,
    },
}
