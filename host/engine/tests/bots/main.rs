mod conduct;
mod duel;
mod shortcuts;
mod strength;
#[path = "../engine/support.rs"]
mod support;
