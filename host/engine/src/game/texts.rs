//! Scripts' labels, reasons and names, as small numbers.

use std::rc::Rc;

use houserules_view::plain_line;
use rustc_hash::FxHashMap;

use super::position::REMEMBERS;
use crate::{Fallible, Fault, limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Text(pub u16);

macro_rules! host_texts {
    ($($name:ident = $index:literal $text:literal,)*) => {
        impl Text { $(pub const $name: Text = Text($index);)* }
        const HOST_TEXTS: &[&str] = &[$($text),*];
    };
}

host_texts! {
    NONE = 0 "",
    TURN = 1 "turn",
    TOO_FAR = 2 "That is too far: it needs the exact number.",
    NO_WAY = 3 "There is no way there.",
    NO_KICK = 4 "That would kick nobody.",
    NO_FOLLOW_UP = 5 "Nothing could follow that move.",
    FORBIDDEN = 6 "That is not allowed.",
}

#[derive(Default)]
pub(crate) struct Texts {
    texts: Vec<Rc<str>>,
    numbers: FxHashMap<Rc<str>, Text>,
    /// A mark's index is its bit on a piece.
    marks: Vec<String>,
}

impl Texts {
    pub fn new() -> Texts {
        let texts: Vec<Rc<str>> = HOST_TEXTS.iter().map(|text| Rc::from(*text)).collect();
        let numbers = texts.iter().cloned().zip((0..).map(Text)).collect();
        Texts { texts, numbers, marks: Vec::new() }
    }

    pub fn intern(&mut self, text: &str) -> Fallible<Text> {
        if let Some(known) = self.numbers.get(text) {
            return Ok(*known);
        }
        if self.texts.len() == limits::LABELS {
            return Err(Fault::past_limit("different labels", limits::LABELS));
        }
        let (number, text) = (Text(self.texts.len() as u16), Rc::<str>::from(text));
        self.texts.push(text.clone());
        self.numbers.insert(text, number);
        Ok(number)
    }

    pub fn count(&self) -> usize {
        self.texts.len()
    }

    pub fn get(&self, text: Text) -> &str {
        &self.texts[usize::from(text.0)]
    }

    /// The text as it may be shown.
    pub fn shown(&self, text: Text) -> String {
        plain_line(self.get(text))
    }

    pub fn mark(&mut self, name: &str) -> Fallible<u32> {
        if let Some(index) = self.marks.iter().position(|known| known == name) {
            return Ok(1 << index);
        }
        if name.is_empty() || name.contains(':') || plain_line(name) != name {
            return Err(Fault::new(format!("{name:?} can't be a mark."), "Use a word without a colon."));
        }
        if self.marks.len() == limits::MARKS {
            return Err(Fault::past_limit("different marks", limits::MARKS));
        }
        self.marks.push(name.into());
        Ok(1 << (self.marks.len() - 1))
    }

    /// Sorted, so that the order in which marks were first met doesn't show.
    pub fn mark_names(&self, bits: u32) -> Vec<String> {
        let mut names: Vec<String> =
            super::bits((bits & !REMEMBERS).into()).map(|index| self.marks[index].clone()).collect();
        names.sort_unstable();
        names
    }
}
