//! How long a guest waits for its seat, and for its pick to be shown to all five guests, on loopback.

use std::{
    net::Ipv4Addr,
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use houserules_net::{Config, Event, Guest, GuestEvent, Host};
use houserules_view::{LogLine, Look, PieceView, Presence, Seat, SeatView, ToGuest, ToHost, View, Waiting};

const PICKS: u64 = 300;
/// People pause between moves, and a connection that is never idle would flatter the figure.
const PAUSE: Duration = Duration::from_millis(30);

fn main() {
    let config = Config { bind: Some(Ipv4Addr::LOCALHOST.into()), ..Config::default() };
    let (sender, host_events) = mpsc::channel();
    let host = Host::open(config.clone(), None, move |event| drop(sender.send(event))).expect("loopback is there");
    let seats: Vec<Seat> = Seat::all(6).skip(1).collect();
    host.set_guest_seats(&seats);

    let (sender, guest_events) = mpsc::channel();
    let (mut guests, mut seatings) = (Vec::new(), Vec::new());
    for _ in &seats {
        let (start, sender) = (Instant::now(), sender.clone());
        let guest = Guest::join(config.clone(), &host.table_link(), move |event| drop(sender.send(event)));
        guests.push(guest.expect("the link is good"));
        guest_events.iter().find(|event| matches!(event, GuestEvent::Message(ToGuest::Seated { .. })));
        seatings.push(start.elapsed());
    }
    report("link to seated", seatings);

    let picks = (0..PICKS).map(|state| {
        thread::sleep(PAUSE);
        let (start, turn) = (Instant::now(), state as usize % guests.len());
        guests[turn].send(ToHost::Pick { seat: seats[turn], state, index: 0 });
        host_events.iter().find(|event| matches!(event, Event::Message(_)));
        host.broadcast(view(state + 1));
        let shown = guest_events.iter().filter(|event| matches!(event, GuestEvent::Message(ToGuest::View { .. })));
        shown.take(guests.len()).for_each(drop);
        start.elapsed()
    });
    let bytes = serde_json::to_vec(&view(0)).expect("a view is plain data").len();
    report(&format!("pick to five guests, a view of {bytes} bytes"), picks.collect());
    host.close("Done.");
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{what}: median {:.1?}, 95% {:.1?}, worst {:.1?} of {}", at(50), at(95), at(100), times.len());
}

/// Six seats of four pieces, and forty lines of log.
fn view(state: u64) -> ToGuest {
    let seat = |(corner, livery)| SeatView {
        name: "A friend".into(),
        corner,
        livery,
        presence: Presence::Seated,
        scores: Vec::new(),
        partners: Vec::new(),
        rank: None,
        wants_rematch: false,
    };
    let piece =
        PieceView { seat: Seat(0), at: [0.123_456, 0.654_321], scale: 1.0, place: "on field 17".into(), marks: vec![] };
    let view = View {
        state,
        seats: (0..).zip(Look::default().colours).map(seat).collect(),
        pieces: vec![piece; 24],
        dice: Vec::new(),
        waiting: Waiting::Throw { seat: Seat(1) },
        status: "A friend to throw.".into(),
        stuck: None,
        refusals: Vec::new(),
        happened: Vec::new(),
        log: vec![LogLine { seat: Some(Seat(1)), text: "A friend moves 4 to field 17 and kicks Red.".into() }; 40],
        countdown: None,
        ranking: Vec::new(),
    };
    ToGuest::View { view: Arc::new(view) }
}
