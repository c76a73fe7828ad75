mod headless;
mod patches;
mod pipeline;
mod readback;
mod renderer;

pub use headless::{Headless, NoAdapter};
pub use renderer::{MAX_SIZE_PX, Renderer};
