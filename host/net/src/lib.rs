//! WebRTC, invite codes and the page server for the local network. `docs/protocol.md` describes the wire.
//!
//! A [`Host`] opens a table to guests, and a [`Guest`] joins one. Each owns its tokio runtime. Their methods are
//! synchronous and return at once, except `close`. Events arrive in order, on a thread of their own, through the
//! callback given at the start, which may call any method.
//!
//! ```text
//! let host = Host::open(config, None, |event| ...)?;
//! host.set_guest_seats(&[Seat(1), Seat(2)]);
//! host.table_link();                        // same network: draw it with qr::modules
//! host.invite(Seat(2));                     // far apart: Event::Invite brings the code
//! host.accept_answer(pasted)?;              // Event::Connecting, then Event::Joined
//! host.broadcast(ToGuest::View { view });   // guests reply with Event::Message
//! host.close("The host has closed the table.");
//! ```
//!
//! The public modules are the layers underneath. [`code`] and [`frame`] parse all that comes from outside, [`room`]
//! decides who sits where with no socket or clock, and [`peer`] is one WebRTC connection.

mod address;
mod background;
pub mod code;
mod config;
pub mod frame;
mod guest;
mod host;
pub mod peer;
pub mod qr;
pub mod room;
mod secret;
mod server;

pub use address::{Address, rank_addresses};
pub use code::CodeError;
pub use config::{Config, GOOGLE_STUN, NO_PUBLIC_STUN, ServerError, Turn};
pub use guest::{Guest, GuestEvent, JoinError, Watchdog};
pub use host::{Host, OpenError};
pub use room::{Advice, AnswerError, Event, Keys};
pub use secret::Secret;
