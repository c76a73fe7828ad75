//! The one thing that the renderer can draw.

use glam::Vec2;
use houserules_view::{Colour, art::Shape};

use crate::text;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The outline, filled by the non-zero rule. A dot is an edge of no length.
    pub edges: Vec<[Vec2; 2]>,
    /// Moves the outline outwards, which makes a dot a circle.
    pub grow: f32,
    /// Draws a line of this width along the outline, in place of filling it.
    pub stroke: Option<f32>,
    /// The width over which the edge fades.
    pub blur: f32,
    pub colour: Colour,
}

pub fn open_edges(points: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    points.array_windows().copied()
}

pub fn closed_edges(points: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    open_edges(points).chain(points.last().zip(points.first()).map(|(&last, &first)| [last, first]))
}

impl Figure {
    fn filled(edges: Vec<[Vec2; 2]>, colour: Colour) -> Figure {
        Figure { edges, grow: 0.0, stroke: None, blur: 0.0, colour }
    }

    pub fn disc(centre: Vec2, radius: f32, colour: Colour) -> Figure {
        Figure::filled(vec![[centre; 2]], colour).grown(radius)
    }

    pub fn ring(centre: Vec2, radius: f32, width: f32, colour: Colour) -> Figure {
        Figure::disc(centre, radius, colour).stroked(width)
    }

    pub fn polygon(points: &[Vec2], colour: Colour) -> Figure {
        Figure::filled(closed_edges(points).collect(), colour)
    }

    pub fn line(points: &[Vec2], width: f32, colour: Colour) -> Figure {
        Figure::filled(open_edges(points).collect(), colour).stroked(width)
    }

    /// One bold line, centred. `size` is the font's em.
    pub fn text(centre: Vec2, size: f32, text: &str, colour: Colour) -> Figure {
        Figure::filled(text::outline(text), colour).grown(text::BOLDNESS).placed(centre, size)
    }

    /// A shape's fill, then its stroke.
    pub fn of(shape: &Shape) -> Vec<Figure> {
        match shape {
            Shape::Circle { centre, radius, fill, stroke } => {
                let disc = |colour| Figure::disc((*centre).into(), *radius, colour);
                fill.map(disc).into_iter().chain(stroke.map(|line| disc(line.colour).stroked(line.width))).collect()
            }
            Shape::Path { points, open, fill, stroke } => {
                let points: Vec<Vec2> = points.iter().map(|&point| point.into()).collect();
                let line = stroke.map(|line| match open {
                    true => Figure::line(&points, line.width, line.colour),
                    false => Figure::polygon(&points, line.colour).stroked(line.width),
                });
                fill.map(|colour| Figure::polygon(&points, colour)).into_iter().chain(line).collect()
            }
            Shape::Text { centre, size, text, fill } => vec![Figure::text((*centre).into(), *size, text, *fill)],
        }
    }

    pub fn grown(self, grow: f32) -> Figure {
        Figure { grow, ..self }
    }

    pub fn stroked(self, width: f32) -> Figure {
        Figure { stroke: Some(width), ..self }
    }

    pub fn blurred(self, blur: f32) -> Figure {
        Figure { blur, ..self }
    }

    pub fn mapped(mut self, map: impl Fn(Vec2) -> Vec2) -> Figure {
        for point in self.edges.as_flattened_mut() {
            *point = map(*point);
        }
        self
    }

    /// Scaled about the origin, which then moves to `origin`.
    pub fn placed(self, origin: Vec2, scale: f32) -> Figure {
        let stroke = self.stroke.map(|width| width * scale);
        Figure { grow: self.grow * scale, blur: self.blur * scale, stroke, ..self }
            .mapped(|point| origin + point * scale)
    }
}
