use std::collections::HashSet;

use image::RgbImage;

use crate::support::{Ran, User};

fn render(user: &User, table: &str) -> RgbImage {
    user.run(&format!("render {table} --out board.png")).ok();
    image::open(user.path("board.png")).unwrap().into_rgb8()
}

#[test]
fn the_picture_shows_the_board_and_follows_the_table_options() {
    let user = User::new();
    let board = render(&user, "classic");
    assert_eq!(board.dimensions(), (1024, 1024));
    let percent = |is: fn([i32; 3]) -> bool| {
        board.pixels().filter(|pixel| is(pixel.0.map(i32::from))).count() * 100 / (1024 * 1024)
    };
    let colours = [
        percent(|[r, g, b]| r > g + 80 && r > b + 80),
        percent(|[r, g, b]| g > r + 40 && g > b + 30),
        percent(|[r, g, b]| b > r + 60 && b > g + 30),
        percent(|[r, g, b]| r > b + 100 && g > b + 100),
    ];
    assert!(colours.iter().all(|share| (3..25).contains(share)), "red, green, blue and yellow: {colours:?}");
    let tables = ["classic", "classic --set one_out=on", "classic --players 6", "snakes"];
    let pictures = tables.map(|table| render(&user, &format!("{table} --size 200")).into_raw());
    assert!(pictures.iter().all(|pixels| pixels.len() == 200 * 200 * 3));
    assert_eq!(HashSet::from(pictures).len(), tables.len());
}

#[test]
fn a_picture_that_cannot_be_written_is_named() {
    User::new().run("render snakes --size 16 --out nowhere/board.png").fails(1, "nowhere/board.png");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_adapter_it_says_what_to_install() {
    let user = User::new();
    let mut command = user.command(["render", "classic", "--out", "board.png"]);
    command.env("WGPU_BACKEND", "vulkan");
    for name in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES"] {
        command.env(name, user.path("no-driver.json"));
    }
    Ran::of(&mut command).fails(1, "mesa-vulkan-drivers").warns("need no graphics");
    assert!(!user.path("board.png").exists());
}
