//! Seats and the game's log: the one authority over a game.
