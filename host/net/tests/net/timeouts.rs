//! Every deadline, on a pretend clock.

use houserules_net::{
    Advice, Event, Watchdog,
    room::{Refusal, Step},
};
use houserules_view::{Seat, ToGuest};

use crate::{
    rooms::{Pretend, answer_text},
    support::view,
};

#[test]
fn an_invite_waits_for_hours() {
    let mut table = Pretend::new(&[1]);
    let invite = table.room.invite(Seat(1)).unwrap();
    table.wait(5 * 3600);
    assert_eq!(table.room.accept_answer(&answer_text(invite)), Ok(Seat(1)));
    assert!(matches!(table.room.step(invite), Step::Connect(_)));
}

#[test]
fn an_answer_that_does_not_connect_gets_advice_once_after_20_seconds_and_is_tried_for_half_an_hour() {
    let mut table = Pretend::new(&[1]);
    let invite = table.room.invite(Seat(1)).unwrap();
    table.room.accept_answer(&answer_text(invite)).unwrap();
    table.wait(19);
    assert_eq!(table.events(), [Event::Connecting(Seat(1))]);
    table.wait(1);
    assert_eq!(table.events(), [Event::Advice(Advice::NotConnectedYet(Seat(1)))]);
    table.wait(1779);
    assert_eq!(table.events(), []);
    table.wait(1);
    assert!(matches!(table.events()[..], [Event::Error(_), Event::Freed(Seat(1))]));
    assert_eq!(table.room.step(invite), Step::HangUp);
}

#[test]
fn the_firewall_is_suspected_once_45_seconds_after_the_link_is_shown_unless_a_phone_came() {
    let (mut lonely, mut visited) = (Pretend::new(&[1]), Pretend::new(&[1]));
    for table in [&mut lonely, &mut visited] {
        table.wait(100);
        table.room.table_key();
        table.wait(44);
        assert_eq!(table.events(), []);
    }
    visited.room.page_reached();
    for table in [&mut lonely, &mut visited] {
        for _ in 0..2 {
            table.wait(1);
        }
    }
    assert_eq!(lonely.events(), [Event::Advice(Advice::NoPhoneReachedThePage)]);
    assert_eq!(visited.events(), []);
}

#[test]
fn knocks_that_never_connect_are_limited_and_expire_with_advice() {
    let mut table = Pretend::new(&[1]);
    assert_eq!(std::iter::repeat_with(|| table.knock(None)).position(|knock| knock == Err(Refusal::Busy)), Some(16));
    table.wait(20);
    assert_eq!(table.events(), [Event::Advice(Advice::PageReachedButNotConnected)]);
    assert!(table.knock(None).is_ok());
}

#[test]
fn a_guest_who_answers_pings_stays_seated_through_a_long_think() {
    let mut table = Pretend::new(&[1]);
    let (id, _) = table.sit();
    for _ in 0..1000 {
        table.wait(1);
        table.read(id);
        assert_eq!(table.events(), []);
    }
}

#[test]
fn a_silent_guest_is_away_after_6_seconds_and_hung_up_on_after_10_minutes() {
    let mut table = Pretend::new(&[1]);
    let (id, token) = table.sit();
    table.wait(5);
    assert_eq!(table.events(), []);
    table.wait(1);
    assert_eq!(table.events(), [Event::Away(Seat(1))]);
    table.wait(593);
    assert_ne!(table.room.step(id), Step::HangUp);
    table.wait(1);
    assert_eq!(table.room.step(id), Step::HangUp);
    assert!(table.knock(Some(token)).is_ok());
}

#[test]
fn little_is_kept_for_a_frozen_guest_and_it_wakes_to_the_latest_view() {
    let mut table = Pretend::new(&[1]);
    let (id, _) = table.sit();
    let mut under_way = Vec::new();
    for state in 0..5000 {
        table.room.broadcast(&view(state));
        if let Step::Send(frames) = table.room.step(id) {
            under_way.extend(frames);
        }
    }
    table.wait(120);
    assert_eq!(table.events(), [Event::Away(Seat(1))]);
    assert!(table.read_frames(id, &under_way).len() <= 64);
    assert_eq!(table.events(), [Event::Joined(Seat(1))]);
    let kept = table.read(id);
    assert!(kept.len() <= 64);
    assert_eq!(kept.last(), Some(&view(4999)));
}

#[test]
fn closing_hangs_up_on_a_reader_at_once_and_on_anybody_else_after_5_seconds() {
    let mut table = Pretend::new(&[1, 2]);
    let ((reader, _), (sleeper, _)) = (table.sit(), table.sit());
    table.room.close("Bye");
    assert_eq!(table.read(reader), [ToGuest::Goodbye { text: "Bye".into() }]);
    table.wait(0);
    assert_eq!(table.room.step(reader), Step::HangUp);
    table.wait(4);
    assert_ne!(table.room.step(sleeper), Step::HangUp);
    table.wait(1);
    assert_eq!(table.room.step(sleeper), Step::HangUp);
    assert_eq!(table.events(), []);
}

#[test]
fn a_guest_misses_the_host_once_after_ten_silent_ticks_and_notices_its_return() {
    let mut watchdog = Watchdog::default();
    assert!(!(0..9).any(|_| watchdog.tick()));
    assert!(!watchdog.hear());
    assert_eq!((1..100).filter(|_| watchdog.tick()).collect::<Vec<_>>(), [10]);
    assert!(watchdog.hear());
}
