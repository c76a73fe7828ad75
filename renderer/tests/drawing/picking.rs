use houserules_renderer::{piece_at, target_at};
use houserules_view::{Place::*, *};

use crate::games::*;

#[test]
fn each_piece_in_a_pile_can_be_picked() {
    let game = Game::new(cross(4, [13, 2, 5]));
    for count in 1..=16 {
        let view = game.view(1, &(0..count).map(|piece| (piece, Track(8))).collect::<Vec<_>>());
        for (index, piece) in view.pieces.iter().enumerate() {
            assert_eq!(piece_at(&game.art, &view, piece.at), Some(Piece(index as u8)));
        }
        assert_eq!(piece_at(&game.art, &view, game.plan.point(Piece(0), Track(7))), None);
    }
}

#[test]
fn only_a_candidates_target_can_be_picked() {
    let game = Game::new(cross(4, [13, 2, 5]));
    let jump = |to: u16| vec![game.leg(0, Gait::Jump, [Track(5), Track(to)])];
    let view = View { waiting: offer(vec![jump(7), jump(8), jump(8)]), ..game.view(1, &[(0, Track(5))]) };
    let at =
        |candidates: &[usize], field| target_at(&game.art, &view, candidates, game.plan.point(Piece(0), Track(field)));
    assert_eq!([at(&[0, 1, 2], 7), at(&[0, 1, 2], 8), at(&[2], 8)], [Some(0), Some(1), Some(2)]);
    assert_eq!([at(&[0, 99], 8), at(&[0, 1, 2], 9)], [None, None]);
}
