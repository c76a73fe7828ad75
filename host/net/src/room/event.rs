//! What a host tells its app, and the reasons for which it turns somebody away.

use std::fmt;

use houserules_view::{Seat, ToHost};

use crate::CodeError;

/// `Connecting`, `Joined`, `Away` and `Freed` each give a seat's new standing. A seat begins free.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Answers [`crate::Host::invite`]. There is a link where there is a static page.
    Invite {
        seat: Seat,
        code: String,
        link: Option<String>,
    },
    /// A far-apart answer was accepted. Guests on the same network go straight to `Joined`.
    Connecting(Seat),
    /// Also on a return.
    Joined(Seat),
    /// Its guest is silent or gone, and keeps the seat.
    Away(Seat),
    /// Nobody holds it any more.
    Freed(Seat),
    /// From the guest who holds the seat that it names. Never `AnotherSeat`.
    Message(ToHost),
    /// Store [`crate::Host::keys`] again.
    KeysChanged,
    Advice(Advice),
    Error(String),
}

/// Nothing has failed for good, but the host can help. It displays as a few sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    NotConnectedYet(Seat),
    NoPhoneReachedThePage,
    PageReachedButNotConnected,
    StunSilent,
    TurnSilent,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Advice::NotConnectedYet(_) => {
                "Your friend has not connected yet; still trying. Have them bring the page back to the front. \
                 Failing that, a router is in the way: use the same Wi-Fi, or set a TURN server."
            }
            Advice::NoPhoneReachedThePage => {
                "No phone has reached this computer yet. Phones must be on the same Wi-Fi, and not on a guest \
                 network. Allow House Rules through the firewall, or choose another address."
            }
            Advice::PageReachedButNotConnected => {
                "A phone opened the page but could not connect. Allow House Rules through the firewall for UDP too, \
                 and turn off any VPN on the phone."
            }
            Advice::StunSilent => {
                "No STUN server answered, so this invite may work only on your own network. Check the internet \
                 connection and the STUN setting."
            }
            Advice::TurnSilent => "The TURN server gave no relay. Check its address, user name and password.",
        })
    }
}

/// Why a pasted answer was not taken. The waiting invite is as good as before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error("This is an invite, not an answer. Send it to your friend, and paste the answer that they send back.")]
    Invite,
    #[error("This answer is for another table. Send your friend an invite to this one.")]
    OtherTable,
    #[error("This answer's invite is already used. Each works once: send a fresh invite.")]
    Used,
    #[error("This answer is outdated: its invite was replaced or withdrawn. Send a fresh invite.")]
    Outdated,
}

/// Why a guest on the same network gets no seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This table is full. Ask the host to add a seat for a friend.")]
    Full,
    #[error("This link is already used. Ask the host for a fresh one.")]
    Used,
    #[error("This link is outdated, or for another table. Scan the host's code again.")]
    Outdated,
    #[error("The host has taken your seat back.")]
    Unseated,
    #[error("The table is busy. Try again in a moment.")]
    Busy,
}
