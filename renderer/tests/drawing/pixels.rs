use std::sync::{LazyLock, Mutex};

use houserules_renderer::{Headless, Scene};
use houserules_view::{Colour, Point};
use image::RgbaImage;

/// All tests share one renderer, so a stale cache would show.
pub fn picture(scene: &Scene, size_px: u32) -> RgbaImage {
    static HEADLESS: LazyLock<Mutex<Headless>> = LazyLock::new(|| Mutex::new(Headless::new().unwrap()));
    HEADLESS.lock().unwrap().picture(scene, size_px)
}

pub fn colour_at(picture: &RgbaImage, point: Point) -> Colour {
    let [x, y] = point.map(|x| ((x + 1.0) / 2.0 * picture.width() as f32) as u32);
    Colour(picture.get_pixel(x, y).0)
}

pub fn alike(a: Colour, b: Colour) -> bool {
    a.0.iter().zip(b.0).all(|(a, b)| a.abs_diff(b) < 30)
}

/// The area that is drawn on, in board space, which has 4 in all.
pub fn area(picture: &RgbaImage) -> f32 {
    let covered: u32 = picture.pixels().map(|pixel| u32::from(pixel[3])).sum();
    covered as f32 / 255.0 * 4.0 / picture.width().pow(2) as f32
}
