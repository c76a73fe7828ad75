//! Answers at once, from each move's effects.

use crate::{
    Chance, Fallible, Game,
    game::{
        bits,
        moves::{Choice, Move},
    },
    geometry::Field,
};

pub(super) fn choose(game: &mut Game, chance: &mut Chance) -> Fallible<usize> {
    let worth = |choice: &Choice| match choice {
        Choice::Move(index) => {
            game.moves.iter().filter(|part| part.leader == *index).map(|part| worth(game, part)).sum()
        }
        Choice::Decline | Choice::Option(_) => 0,
    };
    let best = game.choices.iter().map(worth).max();
    let tied: Vec<usize> = (0..game.choices.len()).filter(|index| Some(worth(&game.choices[*index])) == best).collect();
    Ok(tied[chance.below(tied.len())])
}

fn worth(game: &Game, part: &Move) -> i32 {
    let friends = game.seats[game.actor().index()].friends;
    let gain = |piece: usize, to: Field| {
        let corner = game.seats[game.owners[piece].index()].corner;
        let value = |field| {
            let geometry = game.geometry();
            let made = i32::from(geometry.steps_to_goal(Field::YARD, corner))
                - i32::from(geometry.steps_to_goal(field, corner));
            if field == Field::YARD { 0 } else { 1500 + made * (100 + made) }
        };
        (value(to) - value(game.field_of(piece))) * if friends >> piece & 1 == 1 { 1 } else { -1 }
    };
    let kicks: i32 = bits(part.kicked).map(|victim| gain(victim, Field::YARD)).sum();
    gain(part.piece.index(), part.to) + kicks + 3000 * i32::from(part.follow_up_kicks)
}
