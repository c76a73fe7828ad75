//! What lies under a point of the board.

use glam::Vec2;
use houserules_view::{Art, Piece, Point, View};

/// How far a piece can be missed, in piece radii.
const SLACK: f32 = 0.3;

/// The nearest piece that the point is on or close to.
pub fn piece_at(art: &Art, view: &View, point: Point) -> Option<Piece> {
    let pieces = view.pieces.iter().enumerate().map(|(index, piece)| (Piece(index as u8), piece.at, piece.scale));
    nearest(art, pieces, point)
}

/// Of the `candidates`, which index the moves on offer, the one whose target is under the point. Where several share
/// that target, the first.
pub fn target_at(art: &Art, view: &View, candidates: &[usize], point: Point) -> Option<usize> {
    let target = |&index: &usize| Some((index, view.waiting.moves().get(index)?.target?, 1.0));
    nearest(art, candidates.iter().filter_map(target), point)
}

fn nearest<T>(art: &Art, things: impl Iterator<Item = (T, Point, f32)>, point: Point) -> Option<T> {
    things
        .map(|(thing, at, scale)| (thing, Vec2::from(at).distance(point.into()) / art.piece_radius - scale))
        .filter(|&(_, gap)| gap <= SLACK)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(thing, _)| thing)
}
