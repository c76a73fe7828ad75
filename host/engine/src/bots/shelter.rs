//! Finds the fields on which the rules keep a piece safe, by trying to kick one there.

use houserules_view::Seat;

use super::imagination::Imagination;
use crate::{Faces, Fallible, Wait, game::moves::Move, geometry::Field};

const WORK: usize = 20_000_000;

/// By seat and field: whether an opponent's throw could end on the seat's piece there, and kicked nothing.
pub(super) fn shelters(imagination: &mut Imagination) -> Vec<bool> {
    imagination.allow(WORK);
    let (players, fields) = (imagination.game.players(), imagination.game.geometry().facts.len() as u16);
    let places = Seat::all(players).flat_map(|seat| (0..fields).map(move |field| (seat, Field(field))));
    let is_kicked = |(seat, field)| {
        let mut attempts = Seat::all(players).map(|foe| try_to_kick(imagination, seat, field, foe).unwrap_or(None));
        attempts.find_map(|kicked| kicked)
    };
    let kicks: Vec<Option<bool>> = places.map(is_kicked).collect();
    // Where nothing can be kicked at all, the cause is not the fields, and may pass, as a truce in the first round does.
    let fields_differ = kicks.contains(&Some(true));
    kicks.into_iter().map(|kicked| fields_differ && kicked == Some(false)).collect()
}

/// None if this opponent can't be set up to reach the field.
fn try_to_kick(imagination: &mut Imagination, seat: Seat, field: Field, foe: Seat) -> Fallible<Option<bool>> {
    let game = &imagination.game;
    let (geometry, attacker) = (game.geometry(), game.seats[foe.index()]);
    let face = game.dice_rules().faces.iter().copied().filter(|face| *face > 0).min().unwrap_or(1);
    let from = geometry.back(field, face.into(), attacker.corner).filter(|from| {
        geometry.on_track(field) && geometry.forward(*from, face.into(), Some(attacker.corner)) == Some(field)
    });
    let Some(from) = from.filter(|_| !game.same_side(seat, foe) && !imagination.is_spent()) else { return Ok(None) };
    let victim = game.seats[seat.index()].pieces.trailing_zeros() as usize;

    let game = &mut imagination.game;
    game.set_up()?;
    for piece in 0..game.piece_count() {
        game.put(piece, Field::YARD);
    }
    game.put(victim, field);
    game.put(attacker.pieces.trailing_zeros() as usize, from);
    game.begin_turn(foe)?;
    game.advance()?;
    if game.wait() != Wait::Throw {
        return Ok(None);
    }
    let faces = Faces::from_elem(face, game.dice_due().into());
    imagination.throw(&faces)?;
    let kicks = |drafted: &Move| drafted.is_legal() && drafted.kicked >> victim & 1 == 1;
    Ok(Some(imagination.game.moves.iter().any(kicks)))
}
