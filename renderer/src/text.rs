//! Text as outlines, in the window's own font.

use glam::Vec2;
use lyon::path::{Event, Path, builder::WithSvg, iterator::PathIterator, math::point, path::BuilderImpl};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

/// How far to grow the outlines, in ems. The font is a light one.
pub const BOLDNESS: f32 = 0.033;
const EM: f32 = 1000.0;

struct Pen {
    path: WithSvg<BuilderImpl>,
    /// Where the current glyph begins.
    left: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(point(self.left + x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(point(self.left + x, y));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.path.quadratic_bezier_to(point(self.left + cx, cy), point(self.left + x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.cubic_bezier_to(point(self.left + ax, ay), point(self.left + bx, by), point(self.left + x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// The edges of one line, an em high, with the middle of its capitals at the origin.
pub fn outline(text: &str) -> Vec<[Vec2; 2]> {
    let font = FontRef::new(epaint_default_fonts::UBUNTU_LIGHT).expect("the built-in font is valid");
    let (size, location) = (Size::new(EM), LocationRef::default());
    let (charmap, outlines, widths) = (font.charmap(), font.outline_glyphs(), font.glyph_metrics(size, location));
    let mut pen = Pen { path: Path::svg_builder(), left: 0.0 };
    for glyph in text.chars().map(|letter| charmap.map(letter).unwrap_or_default()) {
        if let Some(outline) = outlines.get(glyph) {
            outline.draw(size, &mut pen).expect("the built-in font is valid");
        }
        pen.left += widths.advance_width(glyph).unwrap_or_default();
    }
    let middle = Vec2::new(pen.left, font.metrics(size, location).cap_height.unwrap_or(0.7 * EM)) / 2.0;
    let edge = |event| match event {
        Event::Line { from, to } | Event::End { last: from, first: to, .. } => Some([from, to]),
        _ => None,
    };
    let place = |at: lyon::math::Point| Vec2::new(at.x - middle.x, middle.y - at.y) / EM;
    pen.path.build().iter().flattened(5.0).filter_map(edge).map(|ends| ends.map(place)).collect()
}
