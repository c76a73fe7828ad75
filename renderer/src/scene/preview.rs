//! What a move would do: its path, its target and its victims.

use glam::Vec2;
use houserules_view::{Colour, Gait, Icon, Leg, MoveView, Piece};

use super::{GOLD, INK, Marks, Stage};
use crate::{figure::Figure, playback::leap};

pub struct Preview<'a> {
    offer: &'a MoveView,
    colour: Colour,
    /// Scales its lines.
    weight: f32,
    hinted: bool,
}

impl<'a> Stage<'a> {
    /// Back to front.
    pub(super) fn previews(&self, marks: &Marks) -> Vec<Preview<'a>> {
        let mut indices: Vec<usize> = marks.previews.iter().copied().chain(marks.hint).chain(marks.focus).collect();
        indices.sort_by_key(|&index| (marks.focus == Some(index), index));
        indices.dedup();
        let colour = self.colour(self.view.waiting.seat()).darker(0.2);
        let preview = |index: usize| {
            let hinted = marks.hint == Some(index);
            let weight = marks.focus.map_or(1.0, |focus| if focus == index { 1.2 } else { 0.7 });
            let colour = if hinted { GOLD } else { colour };
            Some(Preview { offer: self.view.waiting.moves().get(index)?, colour, weight, hinted })
        };
        indices.into_iter().filter_map(preview).collect()
    }

    pub(super) fn path(&mut self, preview: &Preview, selected: Option<Piece>) {
        let (offer, radius) = (preview.offer, self.art.piece_radius);
        let (mut lines, mut stops) = (Vec::new(), Vec::new());
        for (index, leg) in offer.legs.iter().enumerate().filter(|(_, leg)| leg.gait != Gait::Kicked) {
            // Alike pieces share one move, and it sets out from the one that the player chose.
            let chosen = selected.filter(|piece| offer.pieces.contains(piece) && offer.pieces.contains(&leg.piece));
            let Some((from, &to)) = self.outset(offer, index, chosen).zip(leg.points.last()) else { continue };
            let points: Vec<Vec2> = match leg.gait {
                Gait::Jump => (0..=24).map(|step| leap(from, to.into(), step as f32 / 24.0)).collect(),
                _ => [from].into_iter().chain(leg.points[1..].iter().map(|&point| point.into())).collect(),
            };
            let goes_on =
                offer.legs[index + 1..].iter().any(|next| next.piece == leg.piece && next.gait != Gait::Kicked);
            // The arrow's head takes the place of the last dots.
            let passed = points.iter().skip(1).filter(|point| goes_on || point.distance(to.into()) > 2.3 * radius);
            stops.extend(passed.filter(|_| leg.gait == Gait::Walk));
            lines.push((points, !goes_on));
        }
        let width = 0.22 * radius * preview.weight;
        for (colour, border) in [(preview.casing(), 0.09 * radius), (preview.colour, 0.0)] {
            for (points, ends) in &lines {
                let (shaft, head) = if *ends { arrow(points, radius, width) } else { (points.clone(), Vec::new()) };
                self.figures.push(Figure::line(&shaft, width + 2.0 * border, colour));
                self.figures.push(Figure::polygon(&head, colour).grown(border + 0.2 * width));
            }
            self.figures.extend(stops.iter().map(|&stop| Figure::disc(stop, 1.15 * width + border, colour)));
        }
    }

    pub(super) fn target(&mut self, preview: &Preview) {
        let Some(at) = preview.offer.target else { return };
        let width = 0.2 * preview.weight;
        let taken =
            self.view.pieces.iter().any(|piece| Vec2::from(piece.at).distance(at.into()) < self.art.piece_radius);
        let mut figures = vec![
            Figure::disc(Vec2::ZERO, 1.08, preview.colour.faded(if taken { 0.0 } else { 0.2 * preview.weight })),
            Figure::ring(Vec2::ZERO, 1.08, width + 0.18, preview.casing()),
            Figure::ring(Vec2::ZERO, 1.08, width, preview.colour),
        ];
        if preview.hinted {
            let star: Vec<Vec2> = Icon::Star.outline().into_iter().map(Vec2::from).collect();
            let layers = [Figure::polygon(&star, INK).grown(0.26), Figure::polygon(&star, GOLD).grown(0.08)];
            figures.extend(layers.map(|layer| layer.placed(Vec2::new(0.85, -0.85), 0.46)));
        }
        self.figures.extend(figures.into_iter().map(|figure| figure.placed(at.into(), self.art.piece_radius)));
    }

    pub(super) fn victims(&mut self, preview: &Preview) {
        let kicks = preview.offer.legs.iter().enumerate().filter(|(_, leg)| leg.gait == Gait::Kicked);
        for (index, Leg { piece, .. }) in kicks {
            let Some((at, victim)) = self.outset(preview.offer, index, None).zip(self.view.pieces.get(piece.index()))
            else {
                continue;
            };
            for (width, colour) in [(0.4, Colour::WHITE), (0.22, INK)] {
                let strokes = [Vec2::new(0.66, 0.66), Vec2::new(0.66, -0.66)];
                let cross = strokes.map(|tip| Figure::line(&[-tip, tip], width, colour));
                self.figures.extend(cross.map(|line| line.placed(at, self.art.piece_radius * victim.scale)));
            }
        }
    }

    /// Where a leg begins: for a piece's first, where it or its stand-in really stands, which may be in a pile.
    fn outset(&self, offer: &MoveView, index: usize, stand_in: Option<Piece>) -> Option<Vec2> {
        let leg = &offer.legs[index];
        if offer.legs[..index].iter().any(|earlier| earlier.piece == leg.piece) {
            return leg.points.first().map(|&point| point.into());
        }
        self.view.pieces.get(stand_in.unwrap_or(leg.piece).index()).map(|piece| piece.at.into())
    }
}

impl Preview<'_> {
    /// The border that sets its lines off from any field.
    fn casing(&self) -> Colour {
        if self.hinted { INK } else { Colour::WHITE }
    }
}

/// A shaft along the points, and a head that touches the ring of this radius around the last.
fn arrow(points: &[Vec2], radius: f32, width: f32) -> (Vec<Vec2>, Vec<Vec2>) {
    let end = points[points.len() - 1];
    let Some(last) = points.iter().rposition(|point| point.distance(end) > 1.9 * radius) else {
        return (points.to_vec(), Vec::new());
    };
    let back = (points[last] - end).normalize();
    let (tip, neck) = (end + back * 1.25 * radius, end + back * (1.25 * radius + 2.0 * width));
    let head = vec![tip, neck + back.perp() * 1.5 * width, neck - back.perp() * 1.5 * width];
    ([&points[..=last], &[neck]].concat(), head)
}
