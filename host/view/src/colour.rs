use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// sRGB with straight alpha, written `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn rgb(hex: u32) -> Colour {
        let [_, red, green, blue] = hex.to_be_bytes();
        Colour([red, green, blue, 255])
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rgba = u32::from_be_bytes(self.0);
        if self.0[3] == 255 { write!(f, "#{:06x}", rgba >> 8) } else { write!(f, "#{rgba:08x}") }
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| !digits.starts_with('+')).unwrap_or_default();
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Ok(Colour::rgb(rgb)),
            (8, Ok(rgba)) => Ok(Colour(rgba.to_be_bytes())),
            _ => Err(format!("{text:?} is not a colour: write it like \"#e23d3d\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(colour: Colour) -> String {
        colour.to_string()
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}
