//! Plays through a PulseAudio server of the test's own. Needs `pulseaudio`, `pactl`, `parec` and `sox`.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use houserules_sound::{Sound, Speaker};

/// Set in the copy of this program that plays, since a test can't safely change its own environment.
const PLAYER: &str = "HOUSERULES_TEST_PLAYER";

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn confined(program: impl AsRef<std::ffi::OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", env::var_os("PATH").unwrap()).env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    command.env("PULSE_SERVER", format!("unix:{}/socket", folder.display())).current_dir(folder);
    command
}

fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    for _ in 0..3000 {
        if done() {
            return;
        }
        thread::sleep(Duration::from_millis(20));
    }
    panic!("it never happened that {what}");
}

fn listed(folder: &Path, kind: &str) -> usize {
    confined("pactl", folder).args(["list", "short", kind]).output().expect("pactl").stdout.lines().count()
}

fn measured(report: &str, name: &str) -> f32 {
    let line = report.lines().find(|line| line.starts_with(name)).unwrap_or_else(|| panic!("{report}"));
    line.split_whitespace().last().unwrap().parse().unwrap()
}

/// Plays a sound for each line on stdin.
fn be_the_player() {
    let speaker = Speaker::default();
    for line in std::io::stdin().lines() {
        speaker.play(if line.unwrap() == "win" { Sound::Win } else { Sound::Step });
        println!("played");
    }
}

#[test]
fn a_speaker_says_nothing_without_a_server_and_is_heard_once_there_is_one() {
    if env::var_os(PLAYER).is_some() {
        return be_the_player();
    }
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut player = confined(env::current_exe().unwrap(), folder);
    player.env(PLAYER, "").arg("--nocapture").stderr(fs::File::create(folder.join("errors")).unwrap());
    let mut player = Running(player.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    let mut orders = player.0.stdin.take().unwrap();
    let mut replies = BufReader::new(player.0.stdout.take().unwrap()).lines();
    let mut play = |name: &str| {
        writeln!(orders, "{name}").unwrap();
        assert!(replies.any(|line| line.unwrap().ends_with("played")));
    };
    for _ in 0..100 {
        play("step");
    }

    let mut server = confined("pulseaudio", folder);
    server.args(["-n", "--exit-idle-time=-1", "--disable-shm", "--realtime=no", "--high-priority=no"]);
    server.args(["-L", "module-null-sink sink_name=void rate=48000 channels=1 norewinds=1", "-L"]);
    server.arg(format!("module-native-protocol-unix socket={}/socket", folder.display()));
    let _server = Running(server.stderr(Stdio::null()).spawn().expect("pulseaudio"));
    wait_until("the server started", || listed(folder, "sinks") == 1);
    let tape = folder.join("tape.s16");
    let mut recorder = confined("parec", folder);
    recorder.args(["-d", "void.monitor", "--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=20"]);
    let recorder = Running(recorder.stdout(fs::File::create(&tape).unwrap()).spawn().expect("parec"));
    wait_until("the recording began", || fs::metadata(&tape).unwrap().len() > 0);

    play("win");
    wait_until("something was heard", || fs::read(&tape).unwrap().iter().any(|&byte| byte != 0));
    wait_until("the speaker let go of the server", || listed(folder, "sink-inputs") == 0);
    drop(recorder);

    // Every silence is cut, since a busy machine may leave gaps.
    let measure = "-r 48000 -c 1 tape.s16 -n silence 1 1s 0.01% -1 0.005 0.01% stat";
    let report = confined("sox", folder).args(measure.split(' ')).output().expect("sox").stderr;
    let report = String::from_utf8(report).unwrap();
    assert!((1.1..1.5).contains(&measured(&report, "Length")), "{report}");
    assert!((0.15..0.3).contains(&measured(&report, "Maximum amplitude")), "{report}");
    assert!((800.0..1200.0).contains(&measured(&report, "Rough")), "{report}");
    assert_eq!(fs::read_to_string(folder.join("errors")).unwrap(), "");
}
