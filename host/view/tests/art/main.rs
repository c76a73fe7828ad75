mod boards;
mod cross;
mod grid;
mod picture;
