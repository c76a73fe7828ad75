//! How a piece gets from one pose to another.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2};
use houserules_view::{Gait, Leg, PieceView};

use super::Pose;

impl From<&PieceView> for Pose {
    fn from(piece: &PieceView) -> Pose {
        Pose { at: piece.at, scale: piece.scale, lift: 0.0, moving: false }
    }
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// The ground under a leap, which bows upwards.
pub fn leap(from: Vec2, to: Vec2, share: f32) -> Vec2 {
    let across = (to - from).perp();
    from.lerp(to, share) + across * -across.y.signum() * 0.12 * (share * PI).sin()
}

pub fn shuffle(from: Pose, to: Pose, share: f32) -> Pose {
    let share = ease(share.clamp(0.0, 1.0));
    Pose { at: Vec2::from(from.at).lerp(to.at.into(), share).into(), scale: from.scale.lerp(to.scale, share), ..from }
}

/// The pose a share of the way along a leg. Its ends give way to `from` and `to`, which may lie in piles.
pub fn travel(leg: &Leg, from: Pose, to: Pose, share: f32) -> Pose {
    let between = leg.points.get(1..leg.points.len().saturating_sub(1)).unwrap_or_default();
    let points: Vec<Vec2> = [&[from.at], between, &[to.at]].concat().into_iter().map(Vec2::from).collect();
    let steps = points.len() - 1;
    let step_at = |share: f32| {
        let step = ((share * steps as f32) as usize).min(steps - 1);
        (points[step], points[step + 1], share * steps as f32 - step as f32)
    };
    let arch = |share: f32| 4.0 * share * (1.0 - share);
    let (at, lift) = match leg.gait {
        Gait::Walk => {
            let (from, to, hop) = step_at(share);
            (from.lerp(to, ease(hop).midpoint(hop)), 0.75 * arch(hop))
        }
        Gait::Slide => {
            let (from, to, rest) = step_at(ease(share));
            (from.lerp(to, rest), 0.0)
        }
        Gait::Jump => (leap(points[0], points[steps], ease(share)), 1.4 * arch(share)),
        Gait::Kicked => {
            (leap(points[0], points[steps], share.lerp(1.0, share * 0.8 * (1.0 - share))), 2.6 * arch(share))
        }
    };
    // It is full size once clear of a pile.
    let clearing = if leg.gait == Gait::Walk { steps.max(2) as f32 } else { 3.0 };
    let (near, end) = if share < 0.5 { (from, share) } else { (to, 1.0 - share) };
    Pose { at: at.into(), scale: near.scale.lerp(1.0, (end * clearing).min(1.0)), lift, moving: true }
}
