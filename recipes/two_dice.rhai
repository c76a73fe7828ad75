fn about() {
    #{
        api: 1,
        title: "Two dice",
        text: "Throw two dice and spend them one at a time. A double rolls again, and a single six does not.",
        extends: "classic",
        dice: 2,
        // The parent's `rolled`, with its rules for sixes, no longer runs.
        replaces: ["rolled"],
    }
}

fn rolled(game, die) {
    if die.double { game.roll_again("double"); }
}
