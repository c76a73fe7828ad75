//! Throws a second in random four-player classic games, with the tree and without it.

#[path = "../tests/engine/support.rs"]
mod support;

use std::time::Instant;

use houserules_engine::{
    Game,
    bots::{Bot, Brain},
    sim,
};

fn throws_a_second(mut game: Game, games: u64) -> f64 {
    let (began, mut brain) = (Instant::now(), Brain::default());
    let throws = |seed| sim::play(&mut game, &mut brain, &[Bot::Random; 4], seed, |_| true).unwrap().throws;
    (0..games).map(throws).map(f64::from).sum::<f64>() / began.elapsed().as_secs_f64()
}

fn main() {
    let book = support::SHIPPED.rulebook("classic", Some(4), &support::on(&[])).unwrap();
    let with = throws_a_second(Game::new(&book).unwrap(), 10_000);
    let without = throws_a_second(Game::new(&book).unwrap().without_tree(), 100);
    println!("classic: {with:.0} throws a second with the tree, {without:.0} without: {:.0} times", with / without);
}
