use std::f32::consts::PI;

use glam::Vec2;

use super::{
    canvas::{Canvas, SHADOW},
    link::{LINK_SHADOW, towards_centre},
    polygon::shifted,
};
use crate::Colour;

/// The skin and its pattern.
const SKINS: [(u32, u32); 7] = [
    (0x36a852, 0xe6f27a),
    (0xe0483c, 0xffe3a3),
    (0x8a52cc, 0xf7c4f0),
    (0x1d9fb3, 0xd2f7ee),
    (0xf08a24, 0x6b2f16),
    (0x3b6fd9, 0xffdf6b),
    (0xdb4a94, 0xffe6f0),
];

/// The middle line, from head to tail.
pub fn spine(head: Vec2, tail: Vec2) -> Vec<Vec2> {
    let length = head.distance(tail);
    let bends = (length / 1.25).round().clamp(2.0, 6.0);
    let swing = towards_centre(head, tail) * (length * 0.11).min(0.33);
    let steps = bends as usize * 9 + 2;
    let point =
        |share: f32| head.lerp(tail, share) + swing * (share * bends * PI).sin() * (0.55 + share * 2.0).min(1.0);
    (0..=steps).map(|step| point(step as f32 / steps as f32)).collect()
}

/// Where the tongue leaves the mouth, ahead of the spine.
pub fn tongue(spine: &[Vec2]) -> Vec2 {
    spine[0] + (spine[0] - spine[1]).normalize() * 0.27
}

/// Half the body's width, at a share of the way from head to tail.
fn girth(share: f32) -> f32 {
    0.145 * (0.72 + share * 1.6).min(1.0) * (1.0 - share.powi(4) * 0.93)
}

/// `number` tells a board's snakes apart, in colour and pattern.
pub fn paint(canvas: &mut Canvas, spine: &[Vec2], number: usize) {
    let (skin, pattern) = SKINS[number % SKINS.len()];
    let (skin, pattern) = (Colour::rgb(skin), Colour::rgb(pattern));
    let last = spine.len() - 1;
    // The point a share of the way along, moved sideways by a share of the girth.
    let on_body = |share: f32, side: f32| {
        let position = share.clamp(0.0, 1.0) * last as f32;
        let i = (position as usize).min(last - 1);
        let across = |i: usize| (spine[(i + 1).min(last)] - spine[i.saturating_sub(1)]).normalize().perp();
        let rest = position - i as f32;
        spine[i].lerp(spine[i + 1], rest) + across(i).lerp(across(i + 1), rest) * girth(share) * side
    };
    let flank = |side: f32| (0..=last).map(move |i| on_body(i as f32 / last as f32, side));
    let body: Vec<Vec2> = flank(1.0).chain(flank(-1.0).rev()).collect();

    canvas.line(&shifted(&spine[..last * 7 / 8], LINK_SHADOW), SHADOW.faded(0.2), 0.24);
    canvas.edged(&body, skin, skin.darker(0.6), 0.028);
    let length: f32 = spine.windows(2).map(|step| step[0].distance(step[1])).sum();
    let marks = (length / 0.33).clamp(4.0, 22.0) as usize;
    let pitch = 1.0 / marks as f32;
    for share in (1..marks).map(|mark| (mark as f32 + 0.2) * pitch) {
        let mut patch = |corners: [(f32, f32); 4]| {
            canvas.fill(&corners.map(|(along, side)| on_body(share + along * pitch, side)), pattern);
        };
        match number % 3 {
            0 => patch([(-0.4, 0.0), (0.0, 0.62), (0.4, 0.0), (0.0, -0.62)]),
            1 => patch([(-0.15, 0.88), (0.15, 0.88), (0.15, -0.88), (-0.15, -0.88)]),
            _ => canvas.disc(on_body(share, 0.0), girth(share) * 0.5, pattern),
        }
    }
    let sheen: Vec<Vec2> = flank(0.58).take(last * 7 / 8).collect();
    canvas.line(&sheen, Colour::WHITE.faded(0.28), 0.035);
    paint_head(canvas, spine[0], (spine[0] - spine[1]).normalize(), skin);
}

fn paint_head(canvas: &mut Canvas, centre: Vec2, forwards: Vec2, skin: Colour) {
    let at = |x: f32, y: f32| centre + forwards.rotate(Vec2::new(x, y));
    let tongue = [at(0.43, 0.055), at(0.35, 0.0), at(0.2, 0.0), at(0.35, 0.0), at(0.43, -0.055)];
    canvas.line(&tongue, Colour::rgb(0xc81e3c), 0.032);
    let egg = |angle: f32| at(0.255 * angle.cos(), 0.195 * angle.sin() * (1.0 - 0.24 * angle.cos()));
    let head: Vec<Vec2> = (0..20).map(|i| egg(i as f32 * PI / 10.0)).collect();
    canvas.edged(&head, skin, skin.darker(0.6), 0.028);
    for side in [-1.0, 1.0] {
        canvas.edged_disc(at(0.0, 0.105 * side), 0.072, Colour::WHITE, skin.darker(0.6), 0.016);
        canvas.disc(at(0.02, 0.1 * side), 0.038, SHADOW);
        canvas.disc(at(0.18, 0.045 * side), 0.014, skin.darker(0.6));
    }
}
