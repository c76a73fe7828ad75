//! A second desktop joins over real data channels on loopback.

use egui::Event;
use serde_json::json;

use crate::support::{Folder, Window, seats};

const SHORT: &str = r#"fn about() { #{ api: 1, title: "Sprint", extends: "snakes", board: #{ columns: 4, rows: 3 }, replaces: "links", faces: 1..=3 } }"#;

fn hosting() -> (Folder, Window) {
    let folder = Folder::new(json!({ "variant": "sprint", "seats": seats(&["Ama:human", "normal"]) }));
    folder.write("rules/sprint.rhai", SHORT);
    let mut host = Window::open(&folder);
    host.click("Invite a friend");
    host.see("Waiting for a friend");
    (folder, host)
}

fn join(invite: &str) -> (Folder, Window) {
    let folder = Folder::new(json!({ "guest_name": "Kofi" }));
    let mut guest = Window::open(&folder);
    guest.click("Got an invite as text?");
    guest.fill("The invite", &format!("Come and play: {invite}."));
    guest.click("Join");
    (folder, guest)
}

fn play_to_the_end(host: &mut Window, guest: &mut Window) {
    host.until("the result on both", |host| {
        guest.harness.step();
        let _ = host.play_one() | guest.play_one();
        (host.shows("Rematch") && guest.shows("Rematch")).then_some(())
    });
    assert_eq!(host.shows("Kofi wins!"), guest.shows("Kofi wins!"));
    assert_eq!(host.shows("Ama wins!"), !guest.shows("Kofi wins!"));
}

#[test]
fn the_qr_code_on_screen_seats_a_friend_who_stays_for_the_next_game_and_keeps_the_variant() {
    let (folder, mut host) = hosting();
    host.see("The table's QR code");
    host.snap("invite");
    let (theirs, mut guest) = join(&host.qr_code());
    guest.see("Kofi (you)");
    host.see("seated");
    host.click("Play");
    guest.see("Ama to throw.");
    folder.write("rules/sprint.rhai", &SHORT.replace("Sprint", "Dash"));
    guest.see("The rules have changed.");
    play_to_the_end(&mut host, &mut guest);
    guest.snap("guest");

    guest.click("Rematch");
    host.see("wants a rematch");
    host.click("Back to the lobby");
    guest.see("Waiting for the host to start");
    host.click("Play");
    guest.see("Ama to throw.");

    guest.click("Keep this variant");
    guest.click("Add it");
    guest.see("Added.");
    assert!(theirs.read("rules/sprint.rhai").contains("Dash"));
    drop(host);
    guest.see("The host has closed the table.");
}

#[test]
fn a_far_apart_friend_joins_by_invite_and_answer_and_is_covered_for_when_away() {
    let (_folder, mut host) = hosting();
    host.click("Far apart");
    host.click("New invite: ");
    let invite = host.value("The invite");
    host.snap("far-apart");
    let (_theirs, mut guest) = join(&invite);
    let answer = guest.value("The answer");
    guest.snap("answer");

    host.fill("Paste answer", &invite);
    host.click("Connect");
    host.see("This is an invite, not an answer.");
    host.click("Far apart");
    host.press(egui::Key::Escape);
    host.send(Event::Paste(format!("Here you go\n{answer}")));
    guest.see("Kofi (you)");
    host.see("Kofi");
    host.click("Play");
    guest.see("Ama to throw.");
    drop(guest);

    host.play_until("Kofi is away");
    host.see("Waiting for Kofi: wake their phone.");
    host.see("A bot takes over in");
    host.snap("away");
    host.click("Hand the seat to a bot");
    host.play_until("Rematch");
}
