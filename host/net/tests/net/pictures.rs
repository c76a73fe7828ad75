use std::io::Cursor;

use houserules_net::qr::{self, MAX_PICTURE_BYTES, MAX_PICTURE_SIDE, PictureError};
use image::{GrayImage, ImageFormat, Luma, imageops};

fn drawn(text: &str, scale: u32) -> GrayImage {
    let modules = qr::modules(text).unwrap();
    let side = (modules.len() as u32 + 8) * scale;
    let module = |at: u32| ((at / scale) as usize).wrapping_sub(4);
    let is_dark = |x, y| modules.get(module(y)).and_then(|row| row.get(module(x))) == Some(&true);
    GrayImage::from_fn(side, side, |x, y| Luma([if is_dark(x, y) { 30 } else { 230 }]))
}

fn file(picture: &GrayImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn picture_of(text: &str) -> Vec<u8> {
    file(&drawn(text, 4), ImageFormat::Png)
}

#[test]
fn a_code_is_read_from_a_png_and_from_a_sideways_jpeg() {
    let link = format!("https://pages.example/#{}", "Ab-_9".repeat(35));
    assert_eq!(qr::read(&picture_of(&link)), Ok(vec![link.clone()]));
    assert_eq!(qr::read(&file(&imageops::rotate90(&drawn(&link, 5)), ImageFormat::Jpeg)), Ok(vec![link]));
}

#[test]
fn a_code_is_found_in_a_picture_too_large_to_search_as_it_is() {
    let mut screenshot = GrayImage::from_pixel(400, 3200, Luma([20]));
    imageops::overlay(&mut screenshot, &drawn("hello", 10), 50, 900);
    assert_eq!(qr::read_luma(&screenshot), ["hello"]);
}

#[test]
fn a_picture_with_no_code_gives_none() {
    for (width, height) in [(0, 0), (1, 1), (1, 5000), (5000, 2), (64, 64)] {
        let stripes = GrayImage::from_fn(width, height, |x, y| Luma([((x * y) % 256) as u8]));
        assert!(qr::read_luma(&stripes).is_empty());
    }
}

#[test]
fn what_is_too_large_or_no_picture_is_refused() {
    assert_eq!(qr::read(&vec![0; MAX_PICTURE_BYTES + 1]), Err(PictureError::TooLarge));
    let wide = file(&GrayImage::new(MAX_PICTURE_SIDE + 1, 1), ImageFormat::Png);
    assert_eq!(qr::read(&wide), Err(PictureError::TooLarge));
    assert_eq!(qr::read(b"GIF89a"), Err(PictureError::Unreadable));
    assert_eq!(qr::read(&picture_of("cut")[..60]), Err(PictureError::Unreadable));
    assert_eq!(qr::modules(&"x".repeat(3000)), None);
}
