fn about() {
    #{
        api: 1,
        title: "Fewer extra rolls",
        text: "A kick, or reaching the goal, no longer earns a roll. A six still does.",
        fits: "classic",
        switches: #{
            no_roll_after: #{ title: "No roll after", value: "a kick", choices: ["a kick", "the goal", "either"] },
        },
    }
}

// The game's `after` has run by now. Each roll that it gave has a reason, so one can be taken back alone.
fn after(game, move) {
    let choice = game.setting("no_roll_after");
    if choice != "the goal" { game.no_roll_for("kick"); }
    if choice != "a kick" { game.no_roll_for("goal"); }
}
