use glam::Vec2;
use houserules_view::{
    art::{Plan, Shape},
    *,
};

use crate::boards::*;

fn squares(grid: Grid) -> Vec<Place> {
    (1..u16::from(grid.columns) * u16::from(grid.rows)).map(Place::Track).chain([Place::Goal]).collect()
}

#[test]
fn squares_snake_upward_from_the_bottom_left() {
    for (grid, board) in grids() {
        let plan = Plan::new(&board);
        for (index, step) in squares(grid).windows(2).enumerate() {
            let (row, column) = (index / usize::from(grid.columns), index % usize::from(grid.columns));
            let expected = match (column + 1 == usize::from(grid.columns), row % 2) {
                (true, _) => Vec2::NEG_Y,
                (false, 0) => Vec2::X,
                (false, _) => Vec2::NEG_X,
            };
            let direction = (at(&plan, step[1]) - at(&plan, step[0])).normalize();
            assert!(direction.distance(expected) < 0.01, "{grid:?}: {step:?}");
        }
    }
}

#[test]
fn each_square_shows_its_number_and_is_found_under_its_piece() {
    for (grid, board) in grids() {
        let plan = Plan::new(&board);
        let number = |shape: Shape| match shape {
            Shape::Text { centre, text, .. } => Some((text, plan.place_at(centre))),
            _ => None,
        };
        let numbers: Vec<_> = plan.art().shapes.into_iter().filter_map(number).collect();
        let expected: Vec<_> = (1..).zip(squares(grid)).map(|(n, place)| (n.to_string(), Some(place))).collect();
        assert_eq!(numbers, expected);
        for place in squares(grid) {
            assert_eq!(plan.place_at(at(&plan, place).into()), Some(place));
        }
    }
}

#[test]
fn pieces_off_the_board_wait_below_it() {
    for (_, board) in grids() {
        let plan = Plan::new(&board);
        for (point, _) in plan.arrange(&vec![Place::Yard; board.corners.len() * usize::from(board.pieces)]) {
            assert!(point[1] > at(&plan, Place::Track(1)).y);
            assert_eq!(plan.place_at(point), Some(Place::Yard));
        }
    }
}

#[test]
fn a_link_leads_from_its_first_square_to_its_second_and_not_back() {
    let board = snakes_and_ladders();
    let plan = Plan::new(&board);
    for link in &board.links {
        let way = plan.along_link(link.from, link.to).unwrap();
        assert!(Vec2::from(way[0]).distance(at(&plan, link.from)) < 1e-3);
        assert!(Vec2::from(way[way.len() - 1]).distance(at(&plan, link.to)) < 1e-3);
        assert_eq!(way.len() > 2, link.style == LinkStyle::Snake);
        assert_eq!(plan.along_link(link.to, link.from), None);
    }
}

#[test]
fn the_last_square_by_its_number_is_the_goal() {
    let plan = Plan::new(&snakes_and_ladders());
    assert_eq!(at(&plan, Place::Track(100)), at(&plan, Place::Goal));
    assert!(plan.along_link(Place::Track(80), Place::Track(100)).is_some());
}
