fn about() {
    #{ api: 1, title: "A six counts twelve", text: "A six moves a piece twelve fields." }
}

// The face stays a six, so it still brings a piece out and rolls again.
fn rolled(game, die) {
    for thrown in game.dice {
        if thrown.face == 6 { thrown.counts_as(12); }
    }
}
