use houserules_engine::{
    api::STAGES,
    bots::{Bot, Brain},
    sim, take_console, with_script_stack,
};

use crate::{
    runaways,
    stranger::{NAME, catalog, load, play, variant},
};

#[test]
fn every_runaway_ends_in_a_fault_that_names_its_script() {
    let mut wrong = Vec::new();
    for runaway in runaways::all() {
        match play(&catalog(&runaway.text), 200) {
            Err(fault) if fault.script == NAME && fault.message.contains(runaway.fault) => {}
            Err(fault) => wrong.push(format!("{}: {}: {}", runaway.name, fault.script, fault.message)),
            Ok(()) => wrong.push(format!("{}: no fault", runaway.name)),
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_loop_in_any_stage_is_stopped_on_its_line() {
    for spec in STAGES {
        let asks = if spec.name == "begin" { "" } else { "fn begin(game) { game.ask(\"?\").option(\"a\"); }" };
        let fault = play(&catalog(&variant("", &format!("{} {{ loop {{}} }}\n{asks}", spec.form()))), 20_000);
        let fault = fault.expect_err(spec.name);
        assert_eq!((fault.script.as_str(), fault.line), (NAME, 2), "{fault}");
        assert!(fault.message.contains("ran away"), "{fault}");
    }
}

#[test]
fn what_a_script_asks_for_is_checked() {
    for (code, message) in [
        ("game.field(52);", "no field 52"),
        ("game.field(-1);", "no field -1"),
        ("game.field(1 << 40);", "must be a number from"),
        ("game.pieces_of(4);", "from 0 to 3"),
        ("game.my_pieces[4];", "no item 4"),
        ("game.grant(-1);", "from 0 to 400"),
        ("game.use_dice(0);", "can't be 0 dice"),
        ("game.turn_memory.a = 1 << 31;", "Memory holds numbers"),
        ("game.last_moved.place;", "nothing before this dot"),
        ("game.my_pieces[0][\"began_on\"];", "can't be read with"),
        ("game.my_pieces[0].mark(\"a:b\");", "can't be a mark"),
    ] {
        let fault = play(&catalog(&variant("", &format!("fn begin(game) {{\n{code}\ngame }}"))), 9).expect_err(code);
        assert!(fault.message.contains(message) && fault.line == 3, "{fault}");
    }
}

#[test]
fn control_characters_reach_no_text() {
    const BAD: &str = r#""a\x1b[2J\x07\u202e\u009b\r""#;
    let keys = format!("text: {BAD}, author: {BAD}, switches: #{{ s: #{{ title: {BAD}, text: {BAD}, value: true }} }}");
    let stages = format!(
        "fn begin(game) {{ print({BAD}); game.say({BAD}).show(0, {BAD}, 1).ask({BAD}).option({BAD}); game.my_memory[{BAD}] = 1; }}
         fn offer(game, piece, die) {{ piece.why_not({BAD}).may({BAD}).jump(game.start); game.my_pieces[1].why_not({BAD}); }}
         fn after(game, move) {{ throw {BAD}; }} // \x1b[2J"
    );
    let catalog = catalog(&variant(&keys, &stages));
    let shown = with_script_stack(|| {
        let (mut game, mut shown) = (load(&catalog).unwrap().narrated(), String::new());
        let fault = sim::play(&mut game, &mut Brain::default(), &[Bot::Random; 6], 1, |game| {
            shown += &format!("{:?}", (game.take_events(), game.offers(), game.refusals(), game.snapshot()));
            true
        });
        format!("{shown} {:?}", (fault.unwrap_err(), take_console(), &game.rulebook().in_force, catalog.blurb(NAME)))
    });
    assert!(shown.contains("a\u{fffd}[2J"), "{shown}");
    // The excerpt has the script's own backslashes.
    let shown = shown.replace("\\\\", "");
    assert!(!shown.contains("\\u{") && !shown.contains("\\r"), "{shown}");
}

#[test]
fn nothing_that_a_script_sees_or_is_told_depends_on_hashes() {
    let arms: String = (0..20).map(|arm| format!("{arm} => game.slip{arm},\n")).collect();
    let fault = play(&catalog(&variant("", &format!("fn begin(game) {{ switch game.me {{\n{arms}}} }}"))), 9);
    assert_eq!(fault.unwrap_err().message, "A game has no `slip0`.");
    let fault = play(&catalog(&variant("", "fn begin(game) { throw `${[|x| x]}`; }")), 9);
    assert_eq!(fault.unwrap_err().message, "The script gave up: [closure]");
}
