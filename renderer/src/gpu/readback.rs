use image::RgbaImage;

/// Waits for a premultiplied texture, and returns it with straight alpha.
pub fn read(device: &wgpu::Device, queue: &wgpu::Queue, texture: &wgpu::Texture) -> RgbaImage {
    let (width, height) = (texture.width(), texture.height());
    let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("picture"),
        size: u64::from(stride) * u64::from(height),
        usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor { label: Some("read picture") });
    let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(stride), rows_per_image: None };
    let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
    encoder.copy_texture_to_buffer(texture.as_image_copy(), destination, texture.size());
    queue.submit([encoder.finish()]);

    let (sender, mapped) = std::sync::mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
    const LOST: &str = "the graphics device was lost";
    device.poll(wgpu::PollType::wait_indefinitely()).expect(LOST);
    mapped.recv().expect(LOST).expect(LOST);

    let rows = buffer.get_mapped_range(..).expect(LOST);
    let mut picture = RgbaImage::new(width, height);
    for (row, source) in picture.chunks_exact_mut(4 * width as usize).zip(rows.chunks_exact(stride as usize)) {
        row.copy_from_slice(&source[..row.len()]);
    }
    for [red, green, blue, alpha] in picture.as_chunks_mut().0 {
        if *alpha != 0 && *alpha != 255 {
            for channel in [red, green, blue] {
                *channel = (f32::from(*channel) * 255.0 / f32::from(*alpha)).round() as u8;
            }
        }
    }
    picture
}
