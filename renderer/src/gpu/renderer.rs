use std::sync::Arc;

use houserules_view::Art;
use image::RgbaImage;

use super::{pipeline::Pipeline, readback};
use crate::{Scene, figure::Figure};

/// No picture is larger than this, or than the device's largest texture.
pub const MAX_SIZE_PX: u32 = 8192;

/// Keeps one picture up to date.
pub struct Renderer {
    pipeline: Pipeline,
    output: wgpu::TextureView,
    /// The board alone. Holding its art keeps another from taking the same address.
    board: Option<(Arc<Art>, wgpu::TextureView)>,
    /// The figures over the board in `output`.
    figures: Option<Vec<Figure>>,
}

impl Renderer {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Renderer {
        Renderer::with(Pipeline::new(device, queue))
    }

    /// A renderer for one more picture on the same device, which saves compiling the shader again.
    pub fn another(&self) -> Renderer {
        Renderer::with(self.pipeline.clone())
    }

    fn with(pipeline: Pipeline) -> Renderer {
        Renderer { output: pipeline.canvas("scene", 1), pipeline, board: None, figures: None }
    }

    /// A square `Rgba8Unorm` texture in gamma space with premultiplied alpha, clear where nothing is drawn.
    ///
    /// It is the same texture until the size changes. The board is painted once for each `Arc<Art>` and size, and a
    /// scene like the last one is not painted at all.
    pub fn draw(&mut self, scene: &Scene, size_px: u32) -> &wgpu::TextureView {
        let size_px = size_px.clamp(1, MAX_SIZE_PX.min(self.pipeline.device.limits().max_texture_dimension_2d));
        if self.output.texture().width() != size_px {
            self.output = self.pipeline.canvas("scene", size_px);
            (self.board, self.figures) = (None, None);
        }
        if scene.art.as_ref().map(Arc::as_ptr) != self.board.as_ref().map(|(art, _)| Arc::as_ptr(art)) {
            self.board = scene.art.clone().map(|art| {
                let canvas = self.pipeline.canvas("board", size_px);
                self.pipeline.paint(&canvas, None, &art.shapes.iter().flat_map(Figure::of).collect::<Vec<_>>());
                (art, canvas)
            });
            self.figures = None;
        }
        if self.figures.as_ref() != Some(&scene.figures) {
            self.pipeline.paint(&self.output, self.board.as_ref().map(|(_, canvas)| canvas), &scene.figures);
            self.figures = Some(scene.figures.clone());
        }
        &self.output
    }

    /// Draws the scene and waits for its pixels, which have straight alpha.
    pub fn picture(&mut self, scene: &Scene, size_px: u32) -> RgbaImage {
        self.draw(scene, size_px);
        readback::read(&self.pipeline.device, &self.pipeline.queue, self.output.texture())
    }
}
