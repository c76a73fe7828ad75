use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Where a piece can be, written `yard`, `t17`, `h2.0` or `goal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Place {
    /// The piece's own yard; on a grid, off the board.
    Yard,
    /// Counted from corner 0's start; on a grid, the square's number.
    Track(u16),
    House {
        corner: u8,
        depth: u8,
    },
    /// The centre; on a grid, the last square.
    Goal,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Yard => write!(f, "yard"),
            Place::Track(number) => write!(f, "t{number}"),
            Place::House { corner, depth } => write!(f, "h{corner}.{depth}"),
            Place::Goal => write!(f, "goal"),
        }
    }
}

impl FromStr for Place {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let place = || match text {
            "yard" => Some(Place::Yard),
            "goal" => Some(Place::Goal),
            _ if text.contains('+') => None,
            _ => match text.strip_prefix('t') {
                Some(number) => Some(Place::Track(number.parse().ok()?)),
                None => {
                    let (corner, depth) = text.strip_prefix('h')?.split_once('.')?;
                    Some(Place::House { corner: corner.parse().ok()?, depth: depth.parse().ok()? })
                }
            },
        };
        place().ok_or_else(|| format!("{text:?} is not a place: write yard, t17, h2.0 or goal"))
    }
}

impl From<Place> for String {
    fn from(place: Place) -> String {
        place.to_string()
    }
}

impl TryFrom<String> for Place {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
