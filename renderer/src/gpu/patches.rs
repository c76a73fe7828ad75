//! Cuts figures into rectangles of pixels that each lie near a few edges at most, so that the shader's loop is short.

use bytemuck::{Pod, Zeroable};

use crate::figure::Figure;

/// As in the shader.
pub const EDGES_A_ROW: usize = 2048;
/// What the smallest texture limit holds, and a hundred times what a board needs.
const MAX_EDGES: usize = EDGES_A_ROW * 2048;
/// In pixels, the width over which a sharp edge fades.
const SHARP: f32 = 1.4;

type Edge = [f32; 4];

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Patch {
    bounds: [f32; 4],
    span: [i32; 3],
    style: [f32; 3],
    colour: [u8; 4],
}

pub struct Patches {
    pub patches: Vec<Patch>,
    pub edges: Vec<Edge>,
    size: f32,
}

/// An edge, and the columns of a band of rows that it can affect.
struct Crossing {
    left: f32,
    right: f32,
    edge: Edge,
}

impl Patches {
    pub fn new(figures: &[Figure], size_px: u32) -> Patches {
        let mut patches = Patches { patches: Vec::new(), edges: Vec::new(), size: size_px as f32 };
        for figure in figures {
            patches.add(figure);
        }
        patches
    }

    fn add(&mut self, figure: &Figure) {
        let scale = self.size / 2.0;
        let edges: Vec<Edge> =
            figure.edges.iter().map(|[a, b]| [a.x, a.y, b.x, b.y].map(|x| (x + 1.0) * scale)).collect();
        let half_width = figure.stroke.map_or(-1.0, |width| width * scale / 2.0);
        let style @ [grow, _, fade] = [figure.grow * scale, half_width, (figure.blur * scale).max(SHARP)];
        let reach = grow.max(0.0) + half_width.max(0.0) + fade / 2.0;
        if !edges.as_flattened().iter().chain(&style).all(|x| x.is_finite()) {
            return;
        }
        let heights = || edges.iter().flat_map(|edge| [edge[1], edge[3]]);
        let mut top = (heights().fold(f32::MAX, f32::min) - reach).floor().max(0.0);
        let end = (heights().fold(f32::MIN, f32::max) + reach).ceil().min(self.size);
        while top < end && self.edges.len() + edges.len() <= MAX_EDGES {
            let bottom = (top + (self.size / 64.0).ceil().max(8.0)).min(end);
            let mut crossings: Vec<Crossing> =
                edges.iter().filter_map(|&edge| cross(edge, top, bottom, reach)).collect();
            crossings.sort_by(|a, b| a.left.total_cmp(&b.left));
            self.add_band(&crossings, [top, bottom], Patch { style, colour: figure.colour.0, ..Patch::zeroed() });
            top = bottom;
        }
    }

    /// One patch for each cluster of edges, and one with no edges for each filled stretch between clusters.
    fn add_band(&mut self, mut crossings: &[Crossing], [top, bottom]: [f32; 2], look: Patch) {
        let (size, middle) = (self.size, (top + bottom) / 2.0);
        let patch = |left: f32, right: f32, span: [i32; 3]| {
            let bounds = [left, top, right, bottom].map(|x| x.clamp(0.0, size) / size * 2.0 - 1.0);
            Patch { bounds, span, ..look }
        };
        let mut winding = 0;
        while let Some(first) = crossings.first() {
            let (mut right, mut count) = (first.right, 1);
            while let Some(next) = crossings.get(count).filter(|next| next.left <= right) {
                (right, count) = (right.max(next.right), count + 1);
            }
            self.patches.push(patch(first.left, right, [self.edges.len() as i32, count as i32, winding]));
            for Crossing { edge, .. } in &crossings[..count] {
                self.edges.push(*edge);
                winding += i32::from(edge[1] <= middle) - i32::from(edge[3] <= middle);
            }
            crossings = &crossings[count..];
            if let Some(next) = crossings.first().filter(|_| winding != 0 && look.style[1] < 0.0) {
                self.patches.push(patch(right, next.left, [0, 0, winding]));
            }
        }
    }
}

fn cross(edge: Edge, top: f32, bottom: f32, reach: f32) -> Option<Crossing> {
    let [x0, y0, x1, y1] = edge;
    let (top, bottom) = (top - reach, bottom + reach);
    if y0.max(y1) < top || y0.min(y1) > bottom {
        return None;
    }
    let x_at = |y: f32| x0 + (x1 - x0) * ((y - y0) / (y1 - y0)).clamp(0.0, 1.0);
    let (a, b) = if y0 == y1 { (x0, x1) } else { (x_at(top), x_at(bottom)) };
    Some(Crossing { left: (a.min(b) - reach).floor(), right: (a.max(b) + reach).ceil(), edge })
}
