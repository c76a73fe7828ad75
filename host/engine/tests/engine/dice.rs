use houserules_engine::{
    Dice, DiceRules, Game, SwitchValue,
    bots::{Bot, Brain},
    sim,
};
use houserules_view::Seat;

use crate::support::SHIPPED;

fn rules(bag: u8) -> DiceRules {
    DiceRules { faces: (1..=6).collect(), bag }
}

fn throws(dice: &mut Dice, bag: u8, seat: u8, count: usize) -> Vec<u8> {
    (0..count).map(|_| dice.throw(&rules(bag), Seat(seat), 1)[0]).collect()
}

/// The first words of ChaCha8 with an all-zero key are 0x2fef003e, 0xd6405f89, 0xe8b85b7f and 0xa1a5091f.
#[test]
fn a_seed_gives_the_same_faces_for_good() {
    let from_the_cipher =
        [0x2fef_003e_u64, 0xd640_5f89, 0xe8b8_5b7f, 0xa1a5_091f].map(|word| ((word * 6) >> 32) as u8 + 1);
    assert_eq!(throws(&mut Dice::new(0), 0, 0, 4), from_the_cipher);
    assert_eq!(throws(&mut Dice::new(2026), 0, 0, 12), [5, 5, 3, 6, 6, 5, 3, 2, 6, 1, 2, 2]);
    assert_eq!(throws(&mut Dice::new(2026), 2, 0, 12), [3, 6, 4, 2, 5, 5, 3, 1, 4, 1, 6, 2]);
}

#[test]
fn each_seat_has_its_own_bag_with_every_face_twice() {
    let mut dice = Dice::new(7);
    for _ in 0..5 {
        let mut own = Vec::new();
        for _ in 0..12 {
            own.extend(throws(&mut dice, 2, 0, 1));
            throws(&mut dice, 2, 1, 5);
        }
        own.sort();
        assert_eq!(own, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]);
    }
}

#[test]
fn stored_dice_go_on_where_they_were() {
    let mut dice = Dice::new(3);
    throws(&mut dice, 2, 1, 77);
    let mut stored: Dice = serde_json::from_str(&serde_json::to_string(&dice).unwrap()).unwrap();
    assert_eq!(throws(&mut stored, 2, 1, 100), throws(&mut dice, 2, 1, 100));
}

/// Althoen, King and Schilling give 39.2251. One game's length has a standard deviation of about 25.
#[test]
fn a_lone_snakes_player_needs_the_published_number_of_rolls() {
    let choices = [("fair_dice".to_string(), SwitchValue::Flag(false))].into();
    let mut game = Game::new(&SHIPPED.rulebook("snakes", Some(1), &choices).unwrap()).unwrap();
    let mut tally = sim::Tally::new(1);
    for seed in 0..100_000 {
        tally.add(sim::play(&mut game, &mut Brain::default(), &[Bot::Random], seed, |_| true).unwrap());
    }
    assert!((tally.per_game(tally.rolls) - 39.2251).abs() < 0.3, "{}", tally.per_game(tally.rolls));
}
