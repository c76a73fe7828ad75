//! A table with no game, and a guest for it, so that browsers and networks can be tested against the transport alone.
//!
//! `net_echo SETTINGS` hosts and `net_echo SETTINGS INVITE` joins, where SETTINGS is JSON. Both print one JSON event
//! a line. The host reads `invite SEAT`, `unseat SEAT`, `view STATE [BYTES]`, `keys`, `qr TEXT`, `close` or an answer
//! on stdin. The guest throws at every view.

use std::{
    env,
    error::Error,
    io,
    net::IpAddr,
    sync::{Arc, mpsc},
};

use houserules_net::{Config, Event, Guest, GuestEvent, Host, Keys, Turn, qr};
use houserules_view::{Seat, ToGuest, ToHost, View, Waiting};
use serde::Deserialize;
use serde_json::json;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    bind: Option<IpAddr>,
    stun: Vec<String>,
    turn: Option<Turn>,
    page: Option<String>,
    keys: Option<Keys>,
    seats: Vec<Seat>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let settings = arguments.next().ok_or("usage: net_echo SETTINGS [INVITE]")?;
    let Settings { bind, stun, turn, page, keys, seats } = serde_json::from_str(&settings)?;
    let config = Config { bind, stun, turn, static_page: page };
    match arguments.next() {
        Some(invite) => join(config, &invite),
        None => host(config, keys, &seats),
    }
}

fn host(config: Config, keys: Option<Keys>, seats: &[Seat]) -> Result<(), Box<dyn Error>> {
    let host = Host::open(config, keys, print_event)?;
    host.set_guest_seats(seats);
    let seat_links: Vec<String> = seats.iter().map(|&seat| host.seat_link(seat)).collect();
    println!("{}", json!({"event": "open", "link": host.table_link(), "seats": seat_links, "scan": host.scan_link()}));
    for line in io::stdin().lines() {
        let line = line?;
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["invite", seat] => host.invite(Seat(seat.parse()?)),
            ["unseat", seat] => host.unseat(Seat(seat.parse()?)),
            ["view", state] => host.broadcast(view(state.parse()?, 0)),
            ["view", state, bytes] => host.broadcast(view(state.parse()?, bytes.parse()?)),
            ["keys"] => println!("{}", json!({"event": "keys", "keys": host.keys()})),
            ["qr", text] => println!("{}", json!({"event": "qr", "modules": qr::modules(text)})),
            ["close"] => break,
            _ => {
                if let Err(error) = host.accept_answer(&line) {
                    print_event(Event::Error(error.to_string()));
                }
            }
        }
    }
    host.close("The table is closed.");
    Ok(())
}

fn print_event(event: Event) {
    let line = match event {
        Event::Invite { seat, code, link } => json!({"event": "invite", "seat": seat, "code": code, "link": link}),
        Event::Connecting(seat) => json!({"event": "connecting", "seat": seat}),
        Event::Joined(seat) => json!({"event": "joined", "seat": seat}),
        Event::Away(seat) => json!({"event": "away", "seat": seat}),
        Event::Freed(seat) => json!({"event": "freed", "seat": seat}),
        Event::Message(message) => json!(message),
        Event::KeysChanged => return,
        Event::Advice(advice) => json!({"event": "advice", "text": advice.to_string()}),
        Event::Error(text) => json!({"event": "error", "text": text}),
    };
    println!("{line}");
}

fn view(state: u64, bytes: usize) -> ToGuest {
    let view = View {
        state,
        seats: Vec::new(),
        pieces: Vec::new(),
        dice: Vec::new(),
        waiting: Waiting::Nobody,
        status: "🎲".repeat(bytes / 4),
        stuck: None,
        refusals: Vec::new(),
        happened: Vec::new(),
        log: Vec::new(),
        countdown: None,
        ranking: Vec::new(),
    };
    ToGuest::View { view: Arc::new(view) }
}

fn join(config: Config, invite: &str) -> Result<(), Box<dyn Error>> {
    let (sender, events) = mpsc::channel();
    let guest = Guest::join(config, invite, move |event| drop(sender.send(event)))?;
    let mut held = Vec::new();
    for event in events {
        match event {
            GuestEvent::Answer { code } => println!("{}", json!({"kind": "answer", "code": code})),
            GuestEvent::Message(ToGuest::Seated { seats, .. }) => held = seats,
            GuestEvent::Message(ToGuest::View { view }) => {
                for &seat in &held {
                    guest.send(ToHost::Throw { seat, state: view.state });
                }
            }
            GuestEvent::Error(text) => return Err(text.into()),
            GuestEvent::Connected | GuestEvent::Message(_) | GuestEvent::HostGone => {}
        }
    }
    Ok(())
}
