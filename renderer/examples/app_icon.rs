//! Draws the app's icon: a house with a die's pips, on the four colours of the board.
//!
//! `cargo run -p houserules-renderer --example app_icon -- assets/icon.png`, and then for Windows, with ImageMagick,
//! `convert assets/icon.png -define icon:auto-resize=256,48,32,16 assets/icon.ico`

use std::error::Error;

use houserules_renderer::{Headless, Scene};
use houserules_view::{
    Colour, Look, Point,
    art::{Shape, Stroke},
};

/// A polygon grown by `radius`, which rounds its corners.
fn slab(points: &[Point], radius: f32, colour: Colour) -> Shape {
    let stroke = Some(Stroke { colour, width: 2.0 * radius });
    Shape::Path { points: points.to_vec(), open: false, fill: Some(colour), stroke }
}

fn main() -> Result<(), Box<dyn Error>> {
    let file = std::env::args_os().nth(1).ok_or("name the PNG file to write")?;
    let look = Look::default();
    let ink = look.ink.darker(0.4);
    let corners = [[-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [1.0, 1.0]];
    let mut shapes = vec![slab(&corners.map(|[x, y]| [x * 0.66, y * 0.66]), 0.28, ink)];
    for ([x, y], livery) in corners.into_iter().zip(&look.colours) {
        let quarter = corners.map(|[dx, dy]| [x * 0.44 + dx * 0.22, y * 0.44 + dy * 0.22]);
        shapes.push(slab(&quarter, 0.2, livery.colour));
    }
    let house = [[0.0, -0.64], [0.62, -0.1], [0.44, -0.1], [0.44, 0.54], [-0.44, 0.54], [-0.44, -0.1], [-0.62, -0.1]];
    shapes.extend([slab(&house, 0.125, ink), slab(&house, 0.065, look.field)]);
    for [x, y] in corners.into_iter().chain([[0.0; 2]]) {
        shapes.push(Shape::Circle {
            centre: [x * 0.24, 0.13 + y * 0.24],
            radius: 0.105,
            fill: Some(ink),
            stroke: None,
        });
    }
    Ok(Headless::new()?.picture(&Scene::shapes(&shapes), 256).save(file)?)
}
