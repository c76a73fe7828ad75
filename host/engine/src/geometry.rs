//! Which field leads to which, on any board.

use houserules_view::{Layout, Place, Seat};

/// A place as a small number: the yard, the goal, the track, then each corner's house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Field(pub(crate) u16);

impl Field {
    pub const YARD: Field = Field(0);
    pub const GOAL: Field = Field(1);
    const FIRST: u16 = 2;

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The way across a house, from a track field to the one that faces it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    pub across: Field,
    pub between: Field,
    pub backwards: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct FieldFacts {
    /// A house's corner; on the track, the corner whose start came last.
    pub corner: u8,
    pub depth: u8,
    /// The corner whose entry is this field or the next to come.
    pub next_house: u8,
    /// Whose start or house this is.
    pub owner: Option<Seat>,
    pub tags: u32,
    pub link: Option<Field>,
    pub facing: Vec<Way>,
}

#[derive(Clone, Debug)]
pub struct Geometry {
    layout: Layout,
    /// Fields on the track. A grid's last square is the goal, and not one of them.
    track: u16,
    house: u16,
    /// Each corner's entry, as a track number.
    entries: [u16; Seat::MAX],
    pub(crate) facts: Vec<FieldFacts>,
}

impl Geometry {
    /// `seated` gives each seat's corner.
    pub(crate) fn new(layout: Layout, seated: &[u8]) -> Geometry {
        let (track, house, corners) = match layout {
            Layout::Cross(cross) => {
                (u16::from(cross.corners) * u16::from(cross.per_corner), u16::from(cross.house), cross.corners)
            }
            Layout::Grid(grid) => (u16::from(grid.columns) * u16::from(grid.rows) - 1, 0, 0),
        };
        let fields = Field::FIRST + track + house * u16::from(corners);
        let facts = vec![FieldFacts::default(); usize::from(fields)];
        let mut geometry = Geometry { layout, track, house, entries: [0; Seat::MAX], facts };
        if let Layout::Cross(cross) = layout {
            for corner in 0..corners {
                let owner = seated.iter().position(|&seated| seated == corner).map(|seat| Seat(seat as u8));
                geometry.lay_arm(corner, cross.per_corner.into(), cross.entry.into(), owner);
            }
        }
        geometry
    }

    fn lay_arm(&mut self, corner: u8, per_corner: i32, entry_before: i32, owner: Option<Seat>) {
        let start = i32::from(corner) * per_corner;
        let entry = start - entry_before;
        self.entries[usize::from(corner)] = entry.rem_euclid(self.track.into()) as u16;
        for offset in 0..per_corner {
            let (after_start, before_entry) = (self.round(start + offset), self.round(entry - offset));
            self.facts[after_start.index()].corner = corner;
            self.facts[before_entry.index()].next_house = corner;
        }
        let start = self.round(start);
        self.facts[start.index()].owner = owner;
        for depth in 0..self.house {
            let between = self.house_field(corner, depth);
            self.facts[between.index()] =
                FieldFacts { corner, depth: depth as u8, next_house: corner, owner, ..FieldFacts::default() };
            let (out, back) = (self.round(entry + 2 + i32::from(depth)), self.round(entry - 2 - i32::from(depth)));
            self.facts[out.index()].facing.push(Way { across: back, between, backwards: true });
            self.facts[back.index()].facing.push(Way { across: out, between, backwards: false });
        }
    }

    /// The track field of a cross with this number, counting round and round.
    pub(crate) fn round(&self, number: i32) -> Field {
        Field(Field::FIRST + number.rem_euclid(self.track.into()) as u16)
    }

    fn house_field(&self, corner: u8, depth: u16) -> Field {
        Field(Field::FIRST + self.track + u16::from(corner) * self.house + depth)
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.layout, Layout::Grid(_))
    }

    pub fn has_goal(&self) -> bool {
        !matches!(self.layout, Layout::Cross(cross) if !cross.goal)
    }

    pub fn track_length(&self) -> u16 {
        self.track + u16::from(self.is_grid())
    }

    pub fn on_track(&self, field: Field) -> bool {
        field.0.wrapping_sub(Field::FIRST) < self.track
    }

    pub fn in_house(&self, field: Field) -> bool {
        field.0 >= Field::FIRST + self.track
    }

    pub fn start(&self, corner: u8) -> Field {
        match self.layout {
            Layout::Cross(cross) => Field(Field::FIRST + u16::from(corner) * u16::from(cross.per_corner)),
            Layout::Grid(_) => Field(Field::FIRST),
        }
    }

    pub(crate) fn entry(&self, corner: u8) -> Field {
        Field(Field::FIRST + if self.is_grid() { self.track - 1 } else { self.entries[usize::from(corner)] })
    }

    /// A track field's number. On a grid the yard is 0 and the goal is the last square.
    pub fn number(&self, field: Field) -> Option<u16> {
        match (self.is_grid(), field) {
            (true, Field::YARD) => Some(0),
            (true, Field::GOAL) => Some(self.track + 1),
            (true, _) => Some(field.0 - Field::FIRST + 1),
            (false, _) => self.on_track(field).then(|| field.0 - Field::FIRST),
        }
    }

    fn square(&self, number: u16) -> Option<Field> {
        match number {
            0 => None,
            _ if number <= self.track => Some(Field(Field::FIRST + number - 1)),
            _ => (number == self.track + 1).then_some(Field::GOAL),
        }
    }

    pub fn field(&self, place: Place) -> Option<Field> {
        match (place, self.layout) {
            (Place::Yard, _) => Some(Field::YARD),
            (Place::Goal, _) => self.has_goal().then_some(Field::GOAL),
            (Place::Track(number), Layout::Grid(_)) => self.square(number),
            (Place::Track(number), _) => (number < self.track).then(|| Field(Field::FIRST + number)),
            (Place::House { corner, depth }, Layout::Cross(cross)) if corner < cross.corners && depth < cross.house => {
                Some(self.house_field(corner, depth.into()))
            }
            (Place::House { .. }, _) => None,
        }
    }

    pub fn place(&self, field: Field) -> Place {
        match (field, self.number(field)) {
            (Field::YARD, _) => Place::Yard,
            (Field::GOAL, _) => Place::Goal,
            (_, Some(number)) => Place::Track(number),
            (_, None) => {
                let facts = &self.facts[field.index()];
                Place::House { corner: facts.corner, depth: facts.depth }
            }
        }
    }

    /// Steps from a track field of a cross to a corner's entry.
    #[inline]
    pub(crate) fn to_entry(&self, from: Field, corner: u8) -> u16 {
        let (entry, number) = (self.entries[usize::from(corner)], from.0 - Field::FIRST);
        if entry >= number { entry - number } else { entry + self.track - number }
    }

    /// Whether walking this far would go beyond a corner's entry, into its house or past it.
    #[inline]
    pub(crate) fn crosses_entry(&self, from: Field, steps: u16, corner: u8) -> bool {
        !self.is_grid() && self.on_track(from) && steps > self.to_entry(from, corner)
    }

    /// Walks forwards, turning into the house of corner `turn_in` if there is one. Only that house leads to the goal.
    #[inline]
    pub(crate) fn forward(&self, from: Field, steps: u16, turn_in: Option<u8>) -> Option<Field> {
        if self.is_grid() {
            return self.square(self.number(from)? + steps);
        }
        let (corner, depth) = if self.on_track(from) {
            match turn_in {
                Some(corner) if steps > self.to_entry(from, corner) => {
                    (corner, steps - self.to_entry(from, corner) - 1)
                }
                _ => {
                    let number = from.0 - Field::FIRST + steps;
                    return Some(Field(Field::FIRST + if number < self.track { number } else { number % self.track }));
                }
            }
        } else if self.in_house(from) {
            let facts = &self.facts[from.index()];
            (facts.corner, u16::from(facts.depth) + steps)
        } else {
            return None;
        };
        if depth < self.house {
            return Some(self.house_field(corner, depth));
        }
        (depth == self.house && self.has_goal() && turn_in == Some(corner)).then_some(Field::GOAL)
    }

    /// Walks backwards: from the goal down the house of corner `own`, out of a house, and along the track.
    pub(crate) fn back(&self, from: Field, steps: u16, own: u8) -> Option<Field> {
        if self.is_grid() {
            return self.square(self.number(from)?.checked_sub(steps)?);
        }
        let facts = &self.facts[from.index()];
        let (corner, depth) = match from {
            Field::YARD => return None,
            Field::GOAL => (own, self.house),
            _ if self.on_track(from) => return Some(self.round(i32::from(from.0 - Field::FIRST) - i32::from(steps))),
            _ => (facts.corner, u16::from(facts.depth)),
        };
        Some(match depth.checked_sub(steps) {
            Some(depth) if depth == self.house => Field::GOAL,
            Some(depth) => self.house_field(corner, depth),
            None => self.round(i32::from(self.entries[usize::from(corner)]) - i32::from(steps - depth - 1)),
        })
    }

    /// Steps to the end of a corner's way, turning in at its entry the first time. Leaving the yard counts as one.
    pub fn steps_to_goal(&self, from: Field, corner: u8) -> u16 {
        let facts = &self.facts[from.index()];
        let beyond_entry = self.house + u16::from(self.has_goal());
        match from {
            Field::GOAL => 0,
            Field::YARD => 1 + self.steps_to_goal(self.start(corner), corner),
            _ if self.is_grid() => self.track + Field::FIRST - from.0,
            _ if self.on_track(from) => self.to_entry(from, corner) + beyond_entry,
            _ if facts.corner == corner => beyond_entry - 1 - u16::from(facts.depth),
            _ => u16::from(facts.depth) + 1 + self.steps_to_goal(self.entry(facts.corner), corner),
        }
    }
}
