fn about() {
    #{
        api: 1,
        title: "A 1 also brings a piece out",
        text: "A 1 brings a piece from the yard to your start, as well as the usual number.",
        fits: "cross",
    }
}

// The game's own moves stay on offer. This adds one, which lands and kicks just as they do.
fn offer(game, piece, die) {
    if !piece.place.in_yard { return; }
    if die.face == 1 {
        piece.may("come out").jump(game.start);
    } else {
        piece.why_not("It takes a 1, or the usual number, to leave the yard.");
    }
}
