//! A board's picture as a list of shapes, which the renderer and the phone page both draw.

use serde::{Deserialize, Serialize};

use crate::{Board, Colour, Piece, Place};

/// Board space: x to the right and y down, both from -1 to 1.
pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Art {
    /// Back to front.
    pub shapes: Vec<Shape>,
    pub piece_radius: f32,
    /// For each corner, its piece: radius 1 at the origin, back to front, and upright however the board is turned.
    pub pieces: Vec<Vec<Shape>>,
    /// For each corner, the clockwise turn in degrees that brings it nearest to the player. All 0 on a grid.
    pub turns: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "snake_case")]
pub enum Shape {
    Circle { centre: Point, radius: f32, fill: Option<Colour>, stroke: Option<Stroke> },
    /// Straight lines with round joins and ends. It is closed unless `open`.
    Path { points: Vec<Point>, open: bool, fill: Option<Colour>, stroke: Option<Stroke> },
    /// One bold line, centred on its point, and upright however the board is turned. `size` is the font's em.
    Text { centre: Point, size: f32, text: String, fill: Colour },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
}

/// Where everything on a board lies.
pub struct Plan {
    board: Board,
}

impl Plan {
    pub fn new(board: &Board) -> Plan {
        Plan { board: board.clone() }
    }

    pub fn art(&self) -> Art {
        Art { shapes: Vec::new(), piece_radius: 0.05, pieces: Vec::new(), turns: vec![0.0; self.board.corners.len()] }
    }

    /// Where a piece stands alone on a place. In the yard and the goal each piece has a spot of its own.
    pub fn point(&self, _piece: Piece, _place: Place) -> Point {
        [0.0; 2]
    }

    /// The point and scale of every piece, given each one's place, with piles fanned out.
    pub fn arrange(&self, places: &[Place]) -> Vec<(Point, f32)> {
        vec![([0.0; 2], 1.0); places.len()]
    }

    /// The way along the link between two places, if there is one.
    pub fn along_link(&self, _from: Place, _to: Place) -> Option<Vec<Point>> {
        None
    }

    /// The place under a point, for dropping a dragged piece.
    pub fn place_at(&self, _point: Point) -> Option<Place> {
        None
    }
}
