//! The real binary in a real window.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use serde_json::json;

use crate::{
    command::houserules,
    support::{Folder, eventually},
};

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    _app: Running,
    _server: Running,
    display: String,
}

impl Desktop {
    fn launch(folder: &Folder, arguments: &[&str]) -> Desktop {
        let options = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24", "-nolisten", "tcp"];
        let mut server =
            Running(Command::new("Xvfb").args(options).stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let display = format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let app = Running(houserules(folder.0.path()).env("DISPLAY", &display).args(arguments).spawn().unwrap());
        let desktop = Desktop { _app: app, _server: server, display };
        // With no window manager, keys are dropped until the window is given the focus.
        eventually("the window", || {
            desktop.run("xdotool", &["search", "--onlyvisible", "--name", "House Rules", "windowfocus"])
        });
        desktop
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Option<Vec<u8>> {
        let output = Command::new(program).env("DISPLAY", &self.display).args(arguments).output().unwrap();
        output.status.success().then_some(output.stdout)
    }

    /// A dump ends in the screen's pixels, four bytes each.
    fn screen(&self) -> image::GrayImage {
        let dump = self.run("xwd", &["-root", "-silent"]).unwrap();
        let green = dump[dump.len() - 1280 * 800 * 4..].chunks(4).map(|pixel| pixel[1]);
        image::GrayImage::from_raw(1280, 800, green.collect()).unwrap()
    }

    fn press_space_until(&self, what: &str, done: impl Fn() -> bool) {
        eventually(what, || {
            done().then_some(()).or_else(|| self.run("xdotool", &["key", "space", "sleep", "0.1"]).and(None))
        });
    }
}

#[test]
fn editing_a_script_changes_the_rule_in_the_running_window() {
    let folder = Folder::new(json!({}));
    let script = r#"fn about() { #{ api: 1, title: "Threes", extends: "classic", faces: [3] } }"#;
    folder.write("rules/threes.rhai", script);
    let desktop = Desktop::launch(&folder, &["play", "threes", "--seats", "human,human"]);
    desktop.press_space_until("some throws", || folder.saved().is_some_and(|saved| saved.records().len() > 4));
    assert_eq!(folder.places(), ["yard"; 8]);
    let board = || image::imageops::crop_imm(&desktop.screen(), 0, 60, 880, 740).to_image();
    let before = board();

    folder.write("rules/threes.rhai", &script.replace("faces", "settings: #{ comes_out_on: [3] }, faces"));
    desktop.press_space_until("a three to bring a piece out", || folder.places().iter().any(|place| place != "yard"));
    eventually("the board to show it", || (board() != before).then_some(()));
    assert_eq!(folder.saves().len(), 1);
}

#[test]
fn the_qr_code_in_the_windows_own_pixels_seats_a_guest() {
    let folder = Folder::new(json!({}));
    let desktop = Desktop::launch(&folder, &["play", "snakes", "--seats", "guest,normal", "--bind", "127.0.0.1"]);
    let link = eventually("the QR code", || houserules_net::qr::read_luma(&desktop.screen()).pop());
    // The table runs on while its window is not shown.
    desktop.run("xdotool", &["search", "--name", "House Rules", "windowunmap"]).unwrap();
    let guest = houserules(folder.0.path())
        .args(["join", &link, "--json", "--bind", "127.0.0.1", "--stun", "none"])
        .output()
        .unwrap();
    let over = json!({ "event": "over", "ranking": folder.saved().unwrap().last().position.now.ranking });
    assert_eq!(String::from_utf8(guest.stdout).unwrap().trim(), over.to_string());
}
