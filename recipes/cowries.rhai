fn about() {
    #{
        api: 1,
        title: "Cowrie shells",
        text: [
            "Throw four shells in place of the die, and count those that lie mouth up. None counts 8.",
            "A 4 or an 8 does what a six did: it brings a piece out and rolls again.",
        ],
        extends: "classic",
        // Four shells fall in sixteen ways. A face that is listed more often comes up more often.
        faces: [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 8],
        settings: #{ comes_out_on: [4, 8] },
    }
}

fn rolled(game, die) {
    if die.face in [4, 8] { game.roll_again("all alike"); }
}
