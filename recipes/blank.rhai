// A house rule to fill in. `about` says what it is, and each other function is a stage that the game calls.
// Keep the stages that you need: take the `//` off one to try it.

fn about() {
    #{
        api: 1,
        title: "Blank rule",
        text: "The move log cheers every six.",
        // fits: "cross",
    }
}

// The dice have been thrown.
fn rolled(game, die) {
    if die.face == 6 { game.say("A six for {name}!"); }
}

// Where else may this piece go with this die?
// fn offer(game, piece, die) {
//     if piece.place.on_track && die.face == 3 { piece.may("leap").forward(10); }
// }

// What happens where a move ends, or is it forbidden?
// fn land(game, move) {
//     if move.from.in_yard && game.mine_on_track >= 2 { move.forbid("Two on the track are enough."); }
// }

// Which moves come first? Only the best stay on offer.
// fn prefer(game, move) { move.to.in_goal }

// A move has been made.
// fn after(game, move) {
//     if move.to.in_house && move.from.on_track { game.roll_again("into the house"); }
// }
