use image::RgbaImage;

use crate::{Renderer, Scene};

#[derive(Debug, thiserror::Error)]
#[error(
    "found no graphics adapter to draw with ({cause}). Install a graphics driver; on Debian and Ubuntu, \
     `sudo apt-get install mesa-vulkan-drivers libvulkan1` gives one that needs no graphics card"
)]
pub struct NoAdapter {
    cause: String,
}

impl NoAdapter {
    fn because(cause: impl ToString) -> NoAdapter {
        NoAdapter { cause: cause.to_string() }
    }
}

/// A renderer with a device of its own, which needs no window or display.
pub struct Headless(Renderer);

impl Headless {
    pub fn new() -> Result<Headless, NoAdapter> {
        Headless::on(&wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env()))
    }

    /// Uses one of this instance's adapters.
    pub fn on(instance: &wgpu::Instance) -> Result<Headless, NoAdapter> {
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).map_err(NoAdapter::because)?;
        let wanted =
            wgpu::DeviceDescriptor { label: Some("headless"), required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted)).map_err(NoAdapter::because)?;
        Ok(Headless(Renderer::new(&device, &queue)))
    }

    /// See [`Renderer::picture`].
    pub fn picture(&mut self, scene: &Scene, size_px: u32) -> RgbaImage {
        self.0.picture(scene, size_px)
    }
}
