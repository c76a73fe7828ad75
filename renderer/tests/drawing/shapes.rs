use std::f32::consts::PI;

use houserules_renderer::{Headless, Scene};
use houserules_view::{
    Colour, Icon, Point,
    art::{Shape, Stroke},
};

use crate::pixels::*;

const TEAL: Colour = Colour::rgb(0x20c0a0);

fn disc(radius: f32, fill: Colour) -> Shape {
    Shape::Circle { centre: [0.0; 2], radius, fill: Some(fill), stroke: None }
}

fn polygon(points: Vec<Point>) -> Shape {
    Shape::Path { points, open: false, fill: Some(TEAL), stroke: None }
}

#[test]
fn a_circle_has_its_area_and_a_smooth_edge_at_any_size() {
    for size_px in [33, 200, 701] {
        let picture = picture(&Scene::shapes(&[disc(0.7, TEAL)]), size_px);
        assert_eq!(picture.dimensions(), (size_px, size_px));
        assert!((area(&picture) - PI * 0.49).abs() < 0.005);
        let shades: std::collections::HashSet<u8> = picture.pixels().map(|pixel| pixel[3]).collect();
        assert!(shades.len() > 12, "{} shades at {size_px}", shades.len());
        // Straight alpha: the edge keeps its colour.
        assert!(picture.pixels().filter(|pixel| pixel[3] > 40).all(|pixel| pixel[1].abs_diff(0xc0) < 8));
    }
}

#[test]
fn a_concave_polygon_is_filled_exactly_whichever_way_it_winds() {
    for icon in [Icon::Star, Icon::Cross, Icon::Heart] {
        let points: Vec<Point> = icon.outline().iter().map(|point| point.map(|x| x * 0.8)).collect();
        let pairs = points.iter().zip(points.iter().cycle().skip(1));
        let expected = pairs.map(|(a, b)| a[0] * b[1] - a[1] * b[0]).sum::<f32>().abs() / 2.0;
        for points in [points.iter().rev().copied().collect(), points] {
            let area = area(&picture(&Scene::shapes(&[polygon(points)]), 300));
            assert!((area - expected).abs() < 0.002, "{icon:?}: {area} for {expected}");
        }
    }
}

#[test]
fn a_translucent_line_that_crosses_itself_is_blended_once_and_left_open() {
    let points = vec![[-0.6, -0.6], [0.6, 0.6], [0.6, -0.6], [-0.6, 0.6]];
    let stroke = Some(Stroke { colour: TEAL.faded(0.5), width: 0.2 });
    let picture = picture(&Scene::shapes(&[Shape::Path { points, open: true, fill: None, stroke }]), 100);
    assert_eq!(colour_at(&picture, [0.0, 0.0]).0[3], 128);
    assert_eq!(colour_at(&picture, [0.6, 0.0]).0[3], 128);
    assert_eq!(colour_at(&picture, [0.35, 0.0]).0[3], 0);
    assert_eq!(colour_at(&picture, [-0.6, 0.0]).0[3], 0);
}

#[test]
fn later_shapes_blend_over_earlier_ones_in_gamma_space() {
    let picture = picture(&Scene::shapes(&[disc(0.9, Colour::BLACK), disc(0.5, Colour::WHITE.faded(0.5))]), 40);
    assert_eq!(colour_at(&picture, [0.0; 2]), Colour::rgb(0x808080));
}

#[test]
fn text_is_centred_and_upright_and_keeps_its_holes() {
    let text = |text: &str| Shape::Text { centre: [0.0; 2], size: 2.0, text: text.into(), fill: TEAL };
    let tee = picture(&Scene::shapes(&[text("T")]), 100);
    assert_eq!(
        [[0.0, 0.5], [0.4, -0.64], [0.4, 0.64]].map(|point| colour_at(&tee, point) == TEAL),
        [true, true, false]
    );
    let ring = picture(&Scene::shapes(&[text("O")]), 100);
    assert_eq!([[0.0, 0.0], [0.0, 0.65]].map(|point| colour_at(&ring, point) == TEAL), [false, true]);
}

#[test]
fn senseless_shapes_are_left_out_and_huge_ones_are_clipped() {
    let senseless =
        [polygon(vec![]), polygon(vec![[f32::NAN, 0.0], [1.0, 1.0], [0.0, 1.0]]), disc(f32::INFINITY, TEAL)];
    assert_eq!(area(&picture(&Scene::shapes(&senseless), 32)), 0.0);
    let huge = polygon(vec![[-1e4, -1e4], [1e4, -1e4], [0.0, 1e4]]);
    assert_eq!(area(&picture(&Scene::shapes(&[huge]), 32)), 4.0);
    assert_eq!(picture(&Scene::shapes(&[]), 0).dimensions(), (1, 1));
}

#[test]
fn with_no_adapter_the_error_says_what_to_install() {
    let none = wgpu::InstanceDescriptor {
        backends: wgpu::Backends::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    };
    let error = Headless::on(&wgpu::Instance::new(none)).err().unwrap();
    assert!(error.to_string().contains("mesa-vulkan-drivers libvulkan1"));
}
