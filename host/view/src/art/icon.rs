use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use super::{Point, polygon::ring};
use crate::Icon;

impl Icon {
    /// Its closed outline around the origin. All have about the same weight, and a radius of about 1.
    pub fn outline(self) -> Vec<Point> {
        match self {
            Icon::Star => {
                let tips = ring(Vec2::ZERO, 1.1, 10, -FRAC_PI_2);
                tips.iter().zip([1.0, 0.42].repeat(5)).map(|(&tip, reach)| (tip * reach).into()).collect()
            }
            Icon::Circle => ring(Vec2::ZERO, 0.78, 28, 0.0).into_iter().map(Vec2::into).collect(),
            Icon::Triangle => vec![[0.0, -0.98], [0.9, 0.6], [-0.9, 0.6]],
            Icon::Square => vec![[-0.68, -0.68], [0.68, -0.68], [0.68, 0.68], [-0.68, 0.68]],
            Icon::Diamond => vec![[0.0, -1.02], [0.8, 0.0], [0.0, 1.02], [-0.8, 0.0]],
            Icon::Heart => (0..28).map(|i| heart(TAU * i as f32 / 28.0)).collect(),
            Icon::Cross => {
                let arm = [Vec2::new(-0.29, -0.88), Vec2::new(0.29, -0.88), Vec2::new(0.29, -0.29)];
                let turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                turns.iter().flat_map(|turn| arm.map(|point| turn.rotate(point).into())).collect()
            }
        }
    }
}

fn heart(angle: f32) -> Point {
    let wave = |times: f32| (angle * times).cos();
    let height = 13.0 * wave(1.0) - 5.0 * wave(2.0) - 2.0 * wave(3.0) - wave(4.0);
    [0.9 * angle.sin().powi(3), -0.056 * height - 0.06]
}
