//! What is wrong with a script, said for people who don't program.

use std::fmt;

use houserules_view::plain_line;
use serde::{Deserialize, Serialize};

use crate::Source;

pub type Fallible<T> = Result<T, Box<Fault>>;

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(pub u32, pub u32);

impl Spot {
    pub const TOP: Spot = Spot(1, 1);
}

impl From<rhai::Position> for Spot {
    fn from(position: rhai::Position) -> Spot {
        Spot(position.line().unwrap_or(1) as u32, position.position().unwrap_or(1) as u32)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// The [`Source::name`] of the script to blame.
    pub script: String,
    pub file: String,
    pub line: u32,
    pub column: u32,
    /// The line itself.
    pub excerpt: String,
    pub message: String,
    /// What to do about it.
    pub advice: String,
}

impl Fault {
    pub fn new(message: impl AsRef<str>, advice: impl AsRef<str>) -> Box<Fault> {
        let tidy = |text: &str| plain_line(&text.chars().take(600).collect::<String>());
        Box::new(Fault { message: tidy(message.as_ref()), advice: tidy(advice.as_ref()), ..Fault::default() })
    }

    pub(crate) fn past_limit(what: &str, limit: usize) -> Box<Fault> {
        Fault::new(format!("Too many {what}: the limit is {limit}."), "Make do with fewer.")
    }

    /// Blames a whole script.
    pub fn in_source(self: Box<Self>, source: &Source) -> Box<Fault> {
        self.at(source, Spot::TOP)
    }

    /// Says where the fault lies, unless that is known already.
    pub(crate) fn at(mut self: Box<Self>, source: &Source, Spot(line, column): Spot) -> Box<Fault> {
        if self.line == 0 {
            self.script = source.name.clone();
            self.file = plain_line(&source.file);
            self.excerpt = plain_line(source.text.lines().nth(line as usize - 1).unwrap_or_default());
            (self.line, self.column) = (line, column.max(1));
        }
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const WIDTH: usize = 120;
        write!(f, "{}:{}:{}: {}", self.file, self.line, self.column, self.message)?;
        if !self.excerpt.trim().is_empty() {
            let column = (self.column as usize).saturating_sub(1);
            let skipped = column.saturating_sub(WIDTH - 20);
            let shown: String = self.excerpt.chars().skip(skipped).take(WIDTH).collect();
            write!(f, "\n{:>5} | {shown}\n      | {}^", self.line, " ".repeat(column - skipped))?;
        }
        if !self.advice.is_empty() {
            write!(f, "\n{}", self.advice)?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}

/// The known name that `wrong` is most likely a slip for.
pub fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing takes time by the square of the length.
    const LONGEST: usize = 32;
    if wrong.len() > LONGEST {
        return known.into_iter().find(|name| *name == wrong);
    }
    let lower = wrong.to_lowercase();
    let slack = if wrong.chars().count() <= 4 { 1 } else { 2 };
    let similar = known.into_iter().filter(|name| name.len().abs_diff(wrong.len()) <= 2 * slack);
    // A quick way to rule most names out: each slip adds one letter to a name at most, and takes one away.
    let letters = |name: &str| name.bytes().filter(u8::is_ascii).fold(0_u32, |set, letter| set | 1 << (letter % 32));
    let own = letters(wrong);
    let similar = similar.filter(|name| (letters(name) ^ own).count_ones() as usize <= 2 * slack);
    let scored = similar.map(|name| (strsim::osa_distance(&lower, &name.to_lowercase()), name != wrong, name));
    scored.filter(|(distance, ..)| *distance <= slack).min().map(|(.., name)| name)
}

/// "Did you mean …?", or failing that the names to choose from.
pub fn suggest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut known: Vec<&str> = known.into_iter().collect();
    known.sort_unstable();
    known.dedup();
    match nearest(wrong, known.iter().copied()) {
        Some(name) => format!("Did you mean `{name}`?"),
        None if known.is_empty() => "There are none to choose from.".into(),
        None => format!("Choose from: {}.", known.join(", ")),
    }
}
