//! What a release wrote opens in every later one.

use std::{fs, path::Path, process::Command};

use houserules_engine::{Source, SwitchValue};
use houserules_share::{Package, Plan, added, remove};

use crate::support::*;

/// Never change the files in `samples`: add new ones.
fn sample(name: &str) -> String {
    fs::read_to_string(root().join("host/share/tests/samples").join(name)).unwrap()
}

#[test]
fn the_sample_variant_of_format_1_opens_and_plays() {
    let home = Home::new(&[]);
    let race = Source::new("any_name", &sample("race.rhai"));
    let name = home.add(&Package::read(&sample("variant-1.houserules"), &[race]).unwrap());
    let table = home.usual_table(&name);
    assert_eq!((&*name, &*table.title, table.players(), table.board.pieces), ("sprint", "Sprint", 3, 2));
    assert_eq!([&table.choices["again"], &table.choices["face"]], [&SwitchValue::Flag(true), &SwitchValue::Number(5)]);
    assert!(course(&table) != course(&home.table(&name, None, &[("face", "6")])));
}

#[test]
fn the_sample_house_rule_of_format_1_opens() {
    let home = Home::new(&[]);
    assert_eq!(home.add(&Package::read(&sample("house-rule-1.houserules"), &[]).unwrap()), "house/again");
    assert_eq!(home.catalog().blurb("house/again").unwrap().0, "Again");
}

#[test]
fn what_the_first_release_added_is_still_known() {
    let home = Home::new(&[]);
    let receipt = sample("receipt-1.json");
    for file in serde_json::from_str::<serde_json::Value>(&receipt).unwrap()["files"].as_array().unwrap() {
        home.write(file["name"].as_str().unwrap(), file["text"].as_str().unwrap());
    }
    fs::write(home.rules().join("added/sprint/receipt.json"), receipt).unwrap();
    assert_eq!(added(&home.rules()), ["sprint"]);
    assert_eq!(
        home.pack("sprint", None, &[]).plan(&home.rules(), &home.catalog()),
        Plan::AlreadyThere("sprint".into())
    );
    remove(&home.rules(), "sprint").unwrap();
    assert!(home.files().is_empty());
}

fn git(checkout: &Path, arguments: &[&str]) -> String {
    let output = Command::new("git").arg("-C").arg(checkout).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The scripts of tagged releases that a code can name and an app with `shipped` can't find, as `TAG:PATH`.
fn lost_scripts(checkout: &Path, shipped: &[Source]) -> Vec<String> {
    let mut lost = Vec::new();
    for tag in git(checkout, &["tag", "--list", "v*"]).lines() {
        let paths = git(checkout, &["ls-tree", "-rz", "--name-only", tag, "rules"]);
        for object in paths.split('\0').filter(|path| path.ends_with(".rhai")).map(|path| format!("{tag}:{path}")) {
            let released = Source::new("released", &git(checkout, &["show", &object]));
            let code = Package::of_script(released.clone()).unwrap().to_code(&[released]);
            lost.extend(Package::read(&code, shipped).is_err().then_some(object));
        }
    }
    lost
}

#[test]
fn every_script_that_a_release_shipped_is_still_in_the_app() {
    // A source archive has no history to compare with.
    let lost = if root().join(".git").exists() { lost_scripts(&root(), &SHIPPED) } else { Vec::new() };
    assert!(lost.is_empty(), "Old codes need these. Save `git show` of each in host/share/released/TAG/: {lost:#?}");
}

#[test]
fn changing_a_released_script_is_noticed() {
    let home = Home::new(&[("family", FAMILY), ("house/sevens", SEVENS)]);
    let checkout = home.rules().join("..");
    let settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    git(&checkout, &["init"]);
    git(&checkout, &["add", "rules"]);
    git(&checkout, &[&settings[..], &["commit", "--no-verify", "-m", "Release"]].concat());
    home.write("house/sevens", &rule("Changed", ""));
    assert!(lost_scripts(&checkout, &scripts(&home.rules())).is_empty());
    git(&checkout, &["tag", "--no-sign", "v1.0.0"]);
    assert_eq!(lost_scripts(&checkout, &scripts(&home.rules())), ["v1.0.0:rules/house/sevens.rhai"]);
}
