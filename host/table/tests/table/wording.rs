use houserules_table::{Occupant, Table};
use houserules_view::Seat;

use crate::support::*;

fn status(table: &Table) -> String {
    table.view(0).status
}

/// The log's line for the only move that Ama has with this throw.
fn told(rules: &str, ama: &[&str], kofi: &[&str], faces: &[u8]) -> String {
    let mut table = arranged(rules, ama, kofi);
    throw(&mut table, faces);
    step(&mut table);
    table.chronicle().new_lines().next().unwrap().text.clone()
}

#[test]
fn a_turn_reads_as_it_was_played() {
    let mut table = table("classic", &[HUMAN; 2]);
    assert_eq!(status(&table), "Ama to throw.");
    throw(&mut table, &[3]);
    assert_eq!(table.view(0).stuck.unwrap(), "Ama: Nothing can move. It takes a 6 to leave the yard.");
    throw(&mut table, &[6]);
    assert_eq!((status(&table), table.view(0).stuck), ("Kofi to move 6.".into(), None));
    step(&mut table);
    assert_eq!(status(&table), "Kofi to throw again (six).");
    throw(&mut table, &[4]);
    step(&mut table);
    assert_eq!(
        log(&table),
        [
            "A game of Ludo begins.",
            "Ama throws 3.",
            "Nothing can move. It takes a 6 to leave the yard.",
            "Kofi throws 6.",
            "Kofi: come out to the start.",
            "Kofi throws 4.",
            "Kofi: walk 4 to field 4.",
        ]
    );
    let pieces = table.view(0).pieces;
    assert_eq!([&pieces[0].place, &pieces[4].place], ["in the yard", "on field 4"]);
}

#[test]
fn a_move_is_told_in_the_order_in_which_it_happens() {
    assert_eq!(told("classic", &["t1"], &["t3", "t3"], &[2]), "Ama: walk 2 to field 3, kicks 2 of Kofi's.");
    assert_eq!(told("classic", &["t50"], &[], &[2]), "Ama: walk 2 to house field 2.");
    assert_eq!(told("naija", &["t1"], &["t3"], &[2, 2]), "Ama: walk 2 to field 3, kicks Kofi, then to the goal.");
    assert_eq!(told("snakes", &["t13"], &[], &[3]), "Ama: walk 3 to square 16, then down the snake to square 6.");
    assert_eq!(told("snakes", &["t78"], &[], &[2]), "Ama: walk 2 to square 80, then up the ladder to the goal.");
}

#[test]
fn the_status_names_a_question_two_dice_and_a_bonus() {
    assert_eq!(status(&at_a_side_kick("ghana")), "Ama to choose: side kick?");
    let mut naija = arranged("naija", &["t1"], &[]);
    throw(&mut naija, &[2, 5]);
    assert_eq!(status(&naija), "Ama to move 2 and 5.");
    let mut parchis = arranged("parchis", &["t1"], &["t3"]);
    throw(&mut parchis, &[2]);
    step(&mut parchis);
    assert_eq!(status(&parchis), "Ama to move a bonus of 20.");
}

#[test]
fn partners_win_together() {
    let mut table = table("short_classic +teams", &[RANDOM; 4]);
    run(&mut table);
    let ranks: Vec<_> = table.view(0).seats.iter().map(|seat| seat.rank).collect();
    let (result, expected) = match table.view(0).ranking.contains(&Seat(0)) {
        true => ("Ama and Esi win!", [Some(1), None, Some(1), None]),
        false => ("Kofi and Yaw win!", [None, Some(1), None, Some(1)]),
    };
    assert_eq!((status(&table), log_end(&table, 1), ranks), (result.into(), vec![result.into()], expected.into()));
}

#[test]
fn a_seat_without_a_name_goes_by_its_colour() {
    let table = Table::new(book("ghana", 4), vec![Occupant::from(HUMAN); 4], 1, 1).unwrap();
    let names: Vec<String> = table.view(0).seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, ["Red", "Gold", "Green", "Blue"]);
}
