//! Measures the sandbox: `cargo run -p houserules-engine --example runaways`. It reads Linux's `/proc`.

#![allow(dead_code, reason = "the tests use the rest of their modules")]

#[path = "../tests/sandbox/runaways.rs"]
mod runaways;
#[path = "../tests/sandbox/stranger.rs"]
mod stranger;
#[path = "../tests/engine/support.rs"]
mod support;

use std::{env, fs, process::Command};

use houserules_engine::{
    Choices, Game, SwitchValue,
    bots::{Bot, Brain},
    check::check,
    limits, sim, with_script_stack,
};
use support::SHIPPED;

const SHIPPED_GAMES: u64 = 20;

fn scripts() -> Vec<(&'static str, String)> {
    runaways::all().into_iter().map(|runaway| (runaway.name, runaway.text)).chain(runaways::costly()).collect()
}

/// Seconds of CPU and megabytes at most that this process has used.
fn usage() -> (f64, f64) {
    let number = |text: &str, index: usize| text.split_whitespace().nth(index).unwrap().parse::<f64>().unwrap();
    let (stat, status) =
        (fs::read_to_string("/proc/self/stat").unwrap(), fs::read_to_string("/proc/self/status").unwrap());
    let peak = number(status.split_once("VmHWM:").unwrap().1, 0);
    ((number(&stat, 13) + number(&stat, 14)) / 100.0, peak / 1024.0)
}

/// Each script gets a process of its own, with 1 GB of address space.
fn measure(mode: &str, names: &[&str]) {
    let (mut slowest, mut largest) = ((0.0, ""), (0.0, ""));
    for (index, name) in names.iter().enumerate() {
        let capped = ["-c", "ulimit -v 1048576 && exec timeout 60 \"$@\"", "sh"];
        let run =
            Command::new("sh").args(capped).arg(env::current_exe().unwrap()).args([mode, &index.to_string()]).output();
        let output = run.expect("sh runs");
        assert!(output.status.success(), "{mode} {name}: {}", String::from_utf8_lossy(&output.stderr));
        let (seconds, megabytes): (f64, f64) = serde_json::from_slice(&output.stdout).unwrap();
        println!("{mode:6} {seconds:5.2} s {megabytes:4.0} MB  {name}");
        slowest = if seconds > slowest.0 { (seconds, *name) } else { slowest };
        largest = if megabytes > largest.0 { (megabytes, *name) } else { largest };
    }
    println!(
        "Worst {mode} of {}: {:.2} s ({}), {:.0} MB ({})\n",
        names.len(),
        slowest.0,
        slowest.1,
        largest.0,
        largest.1
    );
}

/// The most steps that one throw or pick takes in each shipped game, with every house rule on that can be.
fn headroom() {
    for variant in SHIPPED.variants() {
        let players = *variant.players.last().unwrap();
        let rules = variant.switches.iter().filter(|switch| switch.house_rule.is_some());
        let all: Choices = rules.map(|switch| (switch.name.clone(), SwitchValue::Flag(true))).collect();
        let book = SHIPPED.rulebook(&variant.name, Some(players), &variant.keep_valid(players, &all)).unwrap();
        let (mut game, mut most) = (Game::new(&book).unwrap(), 0);
        for seed in 0..SHIPPED_GAMES {
            let watch = |game: &mut Game| {
                most = game.steps_taken().max(most);
                true
            };
            sim::play(&mut game, &mut Brain::default(), &[Bot::Random; 6], seed, watch).unwrap();
        }
        println!("{:8} at most {most} steps, 1/{} of the limit", variant.name, limits::STEPS / most);
    }
}

fn main() {
    let (arguments, scripts): (Vec<String>, _) = (env::args().skip(1).collect(), scripts());
    if let [mode, index] = &arguments[..] {
        let catalog = stranger::catalog(&scripts[index.parse::<usize>().unwrap()].1);
        match mode.as_str() {
            "play" => drop(stranger::play(&catalog, 200)),
            _ => drop(with_script_stack(|| check(&catalog, stranger::NAME))),
        }
        return println!("{}", serde_json::json!(usage()));
    }
    let names: Vec<&str> = scripts.iter().map(|(name, _)| *name).collect();
    measure("play", &names[..runaways::all().len()]);
    measure("check", &names);
    with_script_stack(headroom);
}
