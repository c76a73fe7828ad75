mod dice;
mod games;
mod picking;
mod pixels;
mod playback;
mod scenes;
mod shapes;
