//! Paints figures onto a texture.

use wgpu::util::DeviceExt;

use super::patches::{EDGES_A_ROW, Patch, Patches};
use crate::figure::Figure;

/// Colours are blended as they are written, in gamma space, as egui and SVG do.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

#[derive(Clone)]
pub struct Pipeline {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    figures: wgpu::RenderPipeline,
    edges_layout: wgpu::BindGroupLayout,
}

impl Pipeline {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Pipeline {
        let module = device.create_shader_module(wgpu::include_wgsl!("figure.wgsl"));
        let edges_layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: Some("figure edges"),
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::FRAGMENT,
                ty: wgpu::BindingType::Texture {
                    sample_type: wgpu::TextureSampleType::Float { filterable: false },
                    view_dimension: wgpu::TextureViewDimension::D2,
                    multisampled: false,
                },
                count: None,
            }],
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("figures"),
            bind_group_layouts: &[Some(&edges_layout)],
            immediate_size: 0,
        });
        let figures = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("figures"),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some("place"),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Patch>() as u64,
                    step_mode: wgpu::VertexStepMode::Instance,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Sint32x3, 2 => Float32x3, 3 => Unorm8x4],
                })],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some("cover"),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format: FORMAT,
                    blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        Pipeline { device: device.clone(), queue: queue.clone(), figures, edges_layout }
    }

    /// A square texture to paint on.
    pub fn canvas(&self, label: &str, size_px: u32) -> wgpu::TextureView {
        use wgpu::TextureUsages as Usage;
        let usage = Usage::RENDER_ATTACHMENT | Usage::TEXTURE_BINDING | Usage::COPY_SRC | Usage::COPY_DST;
        self.device.create_texture(&texture(label, [size_px; 2], FORMAT, usage)).create_view(&Default::default())
    }

    /// Replaces what is on `canvas` with the figures, over a copy of `backdrop`.
    pub fn paint(&self, canvas: &wgpu::TextureView, backdrop: Option<&wgpu::TextureView>, figures: &[Figure]) {
        let mut encoder = self.device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("paint") });
        let target = canvas.texture();
        let mut load = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);
        if let Some(backdrop) = backdrop {
            encoder.copy_texture_to_texture(backdrop.texture().as_image_copy(), target.as_image_copy(), target.size());
            load = wgpu::LoadOp::Load;
        }
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("figures"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: canvas,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        let Patches { patches, edges, .. } = Patches::new(figures, target.width());
        if !patches.is_empty() {
            let buffer = self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: Some("figure patches"),
                contents: bytemuck::cast_slice(&patches),
                usage: wgpu::BufferUsages::VERTEX,
            });
            pass.set_pipeline(&self.figures);
            pass.set_bind_group(0, &self.upload(edges), &[]);
            pass.set_vertex_buffer(0, buffer.slice(..));
            pass.draw(0..4, 0..patches.len() as u32);
        }
        drop(pass);
        self.queue.submit([encoder.finish()]);
    }

    fn upload(&self, mut edges: Vec<[f32; 4]>) -> wgpu::BindGroup {
        let rows = edges.len().div_ceil(EDGES_A_ROW);
        edges.resize(rows * EDGES_A_ROW, [0.0; 4]);
        let (format, usage) = (wgpu::TextureFormat::Rgba32Float, wgpu::TextureUsages::TEXTURE_BINDING);
        let descriptor = texture("figure edges", [EDGES_A_ROW as u32, rows as u32], format, usage);
        let data = bytemuck::cast_slice(&edges);
        let texture = self.device.create_texture_with_data(&self.queue, &descriptor, Default::default(), data);
        self.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("figure edges"),
            layout: &self.edges_layout,
            entries: &[wgpu::BindGroupEntry {
                binding: 0,
                resource: wgpu::BindingResource::TextureView(&texture.create_view(&Default::default())),
            }],
        })
    }
}

fn texture(
    label: &str,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}
