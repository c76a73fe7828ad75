//! Draws the view of a game with wgpu, to a window or a PNG.
