//! Who gets which seat and what a guest may say, with no socket and a pretend clock.

use std::time::{Duration, Instant};

use houserules_net::{
    AnswerError, CodeError, Event, Keys, Secret,
    code::{Answer, Code, Endpoint, InviteId},
    frame::{self, Assembler, FromHost},
    room::{Refusal, Room, Step},
};
use houserules_view::{Seat, ToGuest, ToHost};

use crate::support::view;

pub struct Pretend {
    pub room: Room,
    now: Instant,
}

pub fn answer_to(id: InviteId) -> Answer {
    let endpoint =
        Endpoint { ufrag: "abcd".into(), password: "p".repeat(22), fingerprint: [0; 32], candidates: vec![] };
    Answer { id, endpoint }
}

pub fn answer_text(id: InviteId) -> String {
    Code::Answer(answer_to(id)).to_string()
}

impl Pretend {
    pub fn new(seats: &[u8]) -> Pretend {
        let now = Instant::now();
        let mut room = Room::new(Keys::fresh(), now);
        room.set_guest_seats(&seats.iter().map(|&seat| Seat(seat)).collect::<Vec<_>>());
        Pretend { room, now }
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.room.advance(self.now);
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.room.take_events().into_iter().filter(|event| *event != Event::KeysChanged).collect()
    }

    pub fn knock(&mut self, token: Option<Secret>) -> Result<InviteId, Refusal> {
        let key = self.room.table_key();
        self.room.page_reached();
        let id = self.room.knock(key, token)?;
        self.room.answer_knock(key, token, answer_to(id))?;
        Ok(id)
    }

    /// Seats a guest by the table's link, and gives its call and token.
    pub fn sit(&mut self) -> (InviteId, Secret) {
        let id = self.knock(None).unwrap();
        self.room.opened(id);
        self.events();
        let ToGuest::Seated { token, .. } = &self.read(id)[0] else { panic!("not seated") };
        (id, token.parse().unwrap())
    }

    /// Reads all that the call is sent, answering its pings.
    pub fn read(&mut self, id: InviteId) -> Vec<ToGuest> {
        let mut messages = Vec::new();
        while let Step::Send(frames) = self.room.step(id) {
            messages.extend(self.read_frames(id, &frames));
        }
        messages
    }

    pub fn read_frames(&mut self, id: InviteId, frames: &[String]) -> Vec<ToGuest> {
        let mut messages = Vec::new();
        for frame in frames {
            match Assembler::default().read(frame.as_bytes()).unwrap() {
                FromHost::Message(message) => messages.push(message),
                FromHost::Ping(number) => self.room.receive(id, frame::pong(number).as_bytes()),
                FromHost::Part | FromHost::Dismissed => {}
            }
        }
        messages
    }

    pub fn say(&mut self, id: InviteId, message: &ToHost) {
        self.room.receive(id, &serde_json::to_vec(message).unwrap());
    }

    fn seats_told(&mut self, id: InviteId) -> Vec<u8> {
        match &self.read(id)[..] {
            [ToGuest::Seated { seats, .. }] => seats.iter().map(|seat| seat.0).collect(),
            other => panic!("{other:?}"),
        }
    }

    fn goodbye(&mut self, id: InviteId) -> String {
        match self.read(id).pop() {
            Some(ToGuest::Goodbye { text }) => text,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_guest_cannot_speak_for_another_seat() {
    let mut table = Pretend::new(&[1, 2]);
    let ((id, _), _) = (table.sit(), table.sit());
    for seat in [0, 2, 255].map(Seat) {
        table.say(id, &ToHost::Throw { seat, state: 1 });
        table.say(id, &ToHost::Pick { seat, state: 1, index: 0 });
        table.say(id, &ToHost::Name { seat, name: "Kofi".into() });
        table.say(id, &ToHost::Rematch { seat });
    }
    table.say(id, &ToHost::Rematch { seat: Seat(1) });
    assert_eq!(table.events(), [Event::Message(ToHost::Rematch { seat: Seat(1) })]);
}

#[test]
fn whoever_sits_down_is_sent_the_latest_view_and_no_old_notice() {
    let mut table = Pretend::new(&[1]);
    for message in [ToGuest::Lobby { seats: vec![] }, view(1), view(2), ToGuest::Notice { text: "Old".into() }] {
        table.room.broadcast(&message);
    }
    let id = table.knock(None).unwrap();
    table.room.opened(id);
    assert_eq!(table.read(id)[1..], [view(2)]);
}

#[test]
fn two_people_share_a_phone_and_one_can_be_unseated() {
    let mut table = Pretend::new(&[1, 2]);
    let (id, _) = table.sit();
    table.say(id, &ToHost::AnotherSeat);
    assert_eq!(table.events(), [Event::Joined(Seat(2))]);
    assert_eq!(table.seats_told(id), [1, 2]);
    table.say(id, &ToHost::AnotherSeat);
    assert_eq!(table.read(id), [ToGuest::Notice { text: Refusal::Full.to_string() }]);
    table.room.unseat(Seat(1));
    assert_eq!(table.events(), [Event::Freed(Seat(1))]);
    assert_eq!(table.seats_told(id), [2]);
}

#[test]
fn the_tables_link_never_gives_an_away_or_a_connecting_seat() {
    let mut table = Pretend::new(&[1, 2]);
    let (id, _) = table.sit();
    table.room.closed(id);
    let invite = table.room.invite(Seat(2)).unwrap();
    table.room.accept_answer(&answer_text(invite)).unwrap();
    assert_eq!(table.knock(None), Err(Refusal::Full));
}

#[test]
fn the_tables_link_gives_an_invited_seat_last_and_that_invite_is_then_outdated() {
    let mut table = Pretend::new(&[1, 2]);
    let invite = table.room.invite(Seat(1)).unwrap();
    let (id, _) = table.sit();
    table.say(id, &ToHost::AnotherSeat);
    assert_eq!(table.seats_told(id), [2, 1]);
    assert_eq!(table.room.accept_answer(&answer_text(invite)), Err(AnswerError::Outdated));
}

#[test]
fn of_two_phones_that_race_for_the_last_seat_one_is_told_that_the_table_is_full() {
    let mut table = Pretend::new(&[1]);
    let (slow, quick) = (table.knock(None).unwrap(), table.knock(None).unwrap());
    table.room.broadcast(&view(1));
    table.room.opened(quick);
    table.room.opened(slow);
    table.room.broadcast(&view(2));
    assert_eq!(table.read(slow), [ToGuest::Goodbye { text: Refusal::Full.to_string() }]);
    assert_eq!(table.events(), [Event::Joined(Seat(1))]);
}

#[test]
fn a_token_takes_its_seats_back_from_its_own_older_connection() {
    let mut table = Pretend::new(&[1]);
    let (old, token) = table.sit();
    let new = table.knock(Some(token)).unwrap();
    table.room.opened(new);
    assert_eq!(table.events(), [Event::Joined(Seat(1))]);
    assert_eq!(table.seats_told(new), [1]);
    table.say(old, &ToHost::Rematch { seat: Seat(1) });
    assert!(table.goodbye(old).contains("another tab"));
    table.room.closed(old);
    assert_eq!(table.events(), []);
}

#[test]
fn a_seat_that_is_no_longer_for_a_friend_loses_its_guest_token_link_and_invite() {
    let mut table = Pretend::new(&[1]);
    let (id, token) = table.sit();
    let (key, invite) = (table.room.seat_key(Seat(1)), table.room.invite(Seat(1)).unwrap());
    table.room.set_guest_seats(&[]);
    assert_eq!(table.room.invite(Seat(1)), None);
    table.room.set_guest_seats(&[Seat(1)]);
    assert_eq!(table.goodbye(id), Refusal::Unseated.to_string());
    assert_eq!(table.knock(Some(token)), Err(Refusal::Unseated));
    assert_eq!(table.room.knock(key, None), Err(Refusal::Outdated));
    assert_eq!(table.room.accept_answer(&answer_text(invite)), Err(AnswerError::Outdated));
}

#[test]
fn a_far_apart_invite_cannot_be_answered_through_the_server() {
    let mut table = Pretend::new(&[1]);
    let (invite, key) = (table.room.invite(Seat(1)).unwrap(), table.room.table_key());
    assert!(table.room.answer_knock(key, None, answer_to(invite)).is_err());
    assert_eq!(table.room.accept_answer(&answer_text(invite)), Ok(Seat(1)));
}

#[test]
fn the_awaited_answer_is_found_in_a_whole_conversation() {
    let mut table = Pretend::new(&[1]);
    let (old, new) = (table.room.invite(Seat(1)).unwrap(), table.room.invite(Seat(1)).unwrap());
    let (link, old, new) = (Code::Key(table.room.table_key()), answer_text(old), answer_text(new));
    assert_eq!(table.room.accept_answer(&format!("{link}, {}", &new[..30])), Err(CodeError::Cut.into()));
    assert_eq!(table.room.accept_answer(&format!("{link}, {old}")), Err(AnswerError::Outdated));
    assert_eq!(table.room.accept_answer(&format!("{link}, {new}\n> {old}")), Ok(Seat(1)));
}

#[test]
fn each_senseless_frame_ends_its_senders_connection() {
    let huge = format!(r#"{{"type":"name","seat":1,"name":"{}"}}"#, "x".repeat(frame::MAX_GUEST_BYTES));
    let chosen_roll = r#"{"type":"throw","seat":1,"state":1,"faces":[6]}"#;
    let frames: [&[u8]; 7] = [b"", b"\xff", b"{", b"!7", br#"["rematch",1]"#, chosen_roll.as_bytes(), huge.as_bytes()];
    for frame in frames {
        let mut table = Pretend::new(&[1]);
        let (id, _) = table.sit();
        table.room.receive(id, frame);
        assert_eq!(table.events(), [Event::Away(Seat(1))]);
        assert!(table.goodbye(id).contains(if frame == huge.as_bytes() { "too large" } else { "made no sense" }));
    }
}

#[test]
fn a_burst_of_a_hundred_messages_is_allowed_and_then_twenty_a_second() {
    let mut table = Pretend::new(&[1]);
    let (id, _) = table.sit();
    let stale = ToHost::Throw { seat: Seat(1), state: 0 };
    for _ in 0..100 {
        table.say(id, &stale);
    }
    table.wait(1);
    for _ in 0..20 {
        table.say(id, &stale);
    }
    assert_eq!(table.events(), vec![Event::Message(stale.clone()); 120]);
    table.say(id, &stale);
    assert_eq!(table.events(), [Event::Away(Seat(1))]);
    assert!(table.goodbye(id).contains("too many"));
}

#[test]
fn answering_each_state_twice_in_no_time_is_not_flooding_but_answering_one_for_ever_is() {
    let mut table = Pretend::new(&[1]);
    let (id, _) = table.sit();
    let mut answer = |state| {
        table.room.broadcast(&view(state));
        table.read(id);
        for _ in 0..2 {
            table.say(id, &ToHost::Pick { seat: Seat(1), state, index: 0 });
        }
        table.events().contains(&Event::Away(Seat(1)))
    };
    assert!(!(0..5000).any(&mut answer));
    assert!([5000; 60].into_iter().any(answer));
}

#[test]
fn the_first_releases_keys_still_let_a_guest_back_in() {
    let sample = include_str!("../../../../tests/samples/keys-v1.json");
    let keys: Keys = serde_json::from_str(sample).unwrap();
    assert_eq!(serde_json::json!(keys), serde_json::from_str::<serde_json::Value>(sample).unwrap());
    let mut room = Room::new(keys, Instant::now());
    room.set_guest_seats(&[Seat(1), Seat(2)]);
    let (key, token) = (room.table_key(), "AgICAgICAgICAgICAgICAg".parse().unwrap());
    assert_eq!(room.knock(key, None), Err(Refusal::Full));
    assert!(room.knock(key, Some(token)).is_ok());
}
