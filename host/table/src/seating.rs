//! Who sits where.

use std::str::FromStr;

use houserules_engine::bots::Bot;
use houserules_view::{Board, Presence, SeatView, seat_name};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// At the host's desktop.
    Human,
    Guest,
    #[serde(untagged)]
    Bot(Bot),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Player, String> {
        match name.trim() {
            "human" => Ok(Player::Human),
            "guest" => Ok(Player::Guest),
            bot => bot
                .parse()
                .map(Player::Bot)
                .map_err(|_| format!("a seat can't be {name:?}: choose human, guest, random, normal or strong")),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// Empty for the name of the seat's colour.
    pub name: String,
    pub player: Player,
}

impl From<Player> for Occupant {
    fn from(player: Player) -> Occupant {
        Occupant { name: String::new(), player }
    }
}

/// The seats before anything has happened. Guests' seats are still waiting.
pub fn seat_views(board: &Board, occupants: &[Occupant]) -> Vec<SeatView> {
    let seat = |(occupant, &corner): (&Occupant, &u8)| {
        let (livery, name) = (board.look.colours[usize::from(corner)].clone(), seat_name(&occupant.name));
        SeatView {
            name: if name.is_empty() { livery.name.clone() } else { name },
            corner,
            livery,
            presence: match occupant.player {
                Player::Human => Presence::Here,
                Player::Guest => Presence::Waiting,
                Player::Bot(_) => Presence::Bot,
            },
            scores: Vec::new(),
            partners: Vec::new(),
            rank: None,
            wants_rematch: false,
        }
    };
    occupants.iter().zip(&board.corners).map(seat).collect()
}
