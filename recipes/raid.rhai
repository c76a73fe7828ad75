fn about() {
    #{
        api: 1,
        title: "Raid a house",
        text: "A piece may turn into an opponent's house if that kicks somebody. It then walks back out to the entry.",
        fits: ["classic", "maedn"],
    }
}

fn offer(game, piece, die) {
    let here = piece.place;
    if here.on_track && here.next_house != game.corner {
        piece.may("raid").into_house(here.next_house, die.steps).only_if_kick().optional();
    }
}

// The raid lands twice: in the house, and again on the entry.
fn land(game, move) {
    if move.kind != "raid" || !move.to.in_house { return; }
    if game.foes_at(move.to) == 0 { return move.forbid("There is nobody to raid."); }
    move.kick_foes().back(move.to.depth + 1);
}
