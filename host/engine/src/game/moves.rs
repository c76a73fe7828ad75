//! A move as data: its stretches and its effects.

use houserules_view::Piece;

use super::texts::Text;
use crate::{
    geometry::{Field, Geometry},
    limits,
};

/// In place of the index of a move or a die.
pub(crate) const NONE: u8 = u8::MAX;

/// A layer and a line in it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Site(pub i32);

impl Site {
    pub fn new(layer: u8, line: u32) -> Site {
        Site(i32::from(layer) << 24 | line as i32)
    }

    pub fn layer(self) -> usize {
        (self.0 >> 24) as usize
    }

    pub fn line(self) -> u32 {
        self.0 as u32 & 0xff_ffff
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Heading {
    #[default]
    Jump,
    /// Along the track, past every entry.
    Onward,
    /// Forwards, and into the stretch's corner's house.
    Inward,
    /// From the goal, down the stretch's corner's house.
    Back,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stretch {
    pub heading: Heading,
    pub corner: u8,
    pub steps: u16,
    pub from: Field,
    pub to: Field,
}

impl Stretch {
    /// The field after `steps` of its steps.
    #[inline]
    pub fn after(&self, steps: u16, geometry: &Geometry) -> Field {
        let field = match self.heading {
            Heading::Jump => None,
            Heading::Onward => geometry.forward(self.from, steps, None),
            Heading::Inward => geometry.forward(self.from, steps, Some(self.corner)),
            Heading::Back => geometry.back(self.from, steps, self.corner),
        };
        field.unwrap_or(self.to)
    }

    pub fn fields<'a>(&'a self, geometry: &'a Geometry) -> impl Iterator<Item = Field> + 'a {
        (1..self.steps + 1).map(|steps| self.after(steps, geometry))
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Move {
    pub piece: Piece,
    pub die: u8,
    /// The move that this is a part of, or its own index.
    pub leader: u8,
    pub kind: Text,
    pub from: Field,
    pub to: Field,
    /// Where it was last sent on from, or else the yard.
    pub via: Field,
    pub stretches: [Stretch; limits::STRETCHES],
    /// How many stretches lead to `to`.
    pub landed: u8,
    /// While it lands, the stretches beyond `landed` say where a layer is sending it on.
    pub drafted: u8,
    /// Pieces, as bits.
    pub kicked: u64,
    pub marked: u32,
    pub unmarked: u32,
    pub then_must: Text,
    pub only_if_kick: bool,
    pub optional: bool,
    /// Whether no layer may send it on.
    pub stops: bool,
    pub has_parts: bool,
    pub follow_up_kicks: bool,
    /// Why it is illegal, if it is.
    pub refusal: Text,
    pub offered_at: Site,
    pub refused_at: Site,
    /// Its number, if a shortcut had it ready.
    pub shortcut: Option<u16>,
}

impl Move {
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches[..usize::from(self.landed)]
    }

    pub fn path<'a>(&'a self, geometry: &'a Geometry) -> impl Iterator<Item = Field> + 'a {
        self.stretches().iter().flat_map(|stretch| stretch.fields(geometry))
    }

    pub fn length(&self) -> usize {
        self.stretches().iter().map(|stretch| usize::from(stretch.steps)).sum()
    }

    /// Where the next stretch would begin.
    #[inline]
    pub fn head(&self) -> Field {
        self.drafted.checked_sub(1).map_or(self.from, |last| self.stretches[usize::from(last)].to)
    }

    #[inline]
    pub fn commit(&mut self) {
        (self.via, self.to, self.landed) = (self.to, self.head(), self.drafted);
    }

    #[inline]
    pub fn is_legal(&self) -> bool {
        self.refusal == Text::NONE
    }

    /// The first reason stands.
    #[inline]
    pub fn refuse(&mut self, why: Text, site: Site) {
        if self.is_legal() {
            (self.refusal, self.refused_at) = (if why == Text::NONE { Text::FORBIDDEN } else { why }, site);
        }
    }

    /// Whether two layers have offered the very same thing.
    pub fn repeats(&self, other: &Move) -> bool {
        let effects =
            |m: &Move| (m.piece, m.die, m.kind, m.to, m.kicked, m.marked, m.unmarked, m.then_must, m.optional);
        effects(self) == effects(other) && !self.has_parts && !other.has_parts
    }
}

/// One of the things that a player can pick.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Choice {
    Move(u8),
    /// Pass, or leave a question unanswered.
    Decline,
    /// One of the first question's options.
    Option(Text),
}
