// Stands for a shipped game, which the sample variant names by its hash.

fn about() {
    #{ api: 1, title: "Race", text: "Run to the goal.", board: #{ per_corner: 10, entry: 1, house: 4 } }
}

fn offer(game, piece, die) {
    if piece.place.in_yard {
        piece.may("come out").jump(game.start);
    } else {
        piece.may("walk").forward(die.steps);
    }
}

fn finished(game) { game.mine_in_goal == game.pieces_each }

fn over(game) { game.sides_finished > 0 }
