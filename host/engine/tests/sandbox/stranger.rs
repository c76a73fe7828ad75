//! Plays a script as somebody who was sent it would.

use houserules_engine::{
    Catalog, Choices, Fallible, Game, SetupError, Source,
    bots::{Bot, Brain},
    sim, with_script_stack,
};

use crate::support::SHIPPED;

pub const NAME: &str = "stranger";

/// A variant of Ludo with these keys in its `about`. `rest` begins on line 2.
pub fn variant(keys: &str, rest: &str) -> String {
    format!("fn about() {{ #{{ api: 1, title: \"Stranger\", extends: \"classic\", {keys} }} }}\n{rest}")
}

pub fn catalog(text: &str) -> Catalog {
    SHIPPED.with([Source::new(NAME, text)])
}

pub fn load(catalog: &Catalog) -> Fallible<Game> {
    match catalog.rulebook(NAME, None, &Choices::new()) {
        Ok(book) => Game::new(&book),
        Err(SetupError::Script(fault)) => Err(fault),
        Err(SetupError::Request(why)) => panic!("{why}"),
    }
}

/// Plays the first throws and picks of one game.
pub fn play(catalog: &Catalog, mut actions: usize) -> Fallible<()> {
    with_script_stack(|| {
        let go_on = |game: &mut Game| {
            game.take_events();
            actions -= 1;
            actions > 0
        };
        sim::play(&mut load(catalog)?.narrated(), &mut Brain::default(), &[Bot::Random; 6], 1, go_on).map(drop)
    })
}
