fn about() {
    #{ api: 1, title: "You may pass", text: "You need not move, unless another rule says that you must." }
}

// Every move lands, whichever script offered it. A player who has only optional moves may pass.
fn land(game, move) { move.optional(); }
