fn about() {
    #{
        api: 1,
        title: "Bounty",
        text: "Kicks are counted beside your seat, and enough of them win the game too.",
        fits: "classic",
        switches: #{
            kicks_to_win: #{ title: "Kicks to win", value: 5, min: 1, max: 20 },
        },
    }
}

fn setup(game) { game.show(game.me, "Kicks", 0); }

// `game.my_memory` remembers numbers for this player. Each begins at 0.
fn after(game, move) {
    if !move.kicks { return; }
    game.my_memory.kicks += move.victims.len();
    game.show(game.me, "Kicks", game.my_memory.kicks);
    game.say(`{name} has ${game.my_memory.kicks} of ${game.setting("kicks_to_win")} kicks.`);
}

fn finished(game) {
    if game.my_memory.kicks >= game.setting("kicks_to_win") { return true; }
}
