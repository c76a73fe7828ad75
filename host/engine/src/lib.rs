//! Boards, dice, positions, the script sandbox, the turn loop and bots.
