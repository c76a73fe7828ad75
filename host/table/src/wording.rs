//! Places and moves in players' words.

use houserules_engine::story::Trip;
use houserules_view::{Board, Gait, Layout, LinkStyle, Piece, Place, Seat, SeatView};

pub(crate) struct Wording<'a> {
    pub board: &'a Board,
    pub seats: &'a [SeatView],
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// "a, b and c"
pub(crate) fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

impl Wording<'_> {
    pub fn owner(&self, piece: Piece) -> Seat {
        Seat(piece.0 / self.board.pieces)
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.seats[seat.index()].name
    }

    /// On a board without numbers, track fields count from the piece's own start.
    fn noun(&self, piece: Piece, place: Place) -> String {
        let own = self.board.corners[self.owner(piece).index()];
        match (place, self.board.layout) {
            (Place::Yard, _) => "the yard".into(),
            (Place::Goal, _) => "the goal".into(),
            (Place::Track(number), Layout::Grid(_)) => format!("square {number}"),
            (Place::Track(number), Layout::Cross(cross)) => {
                let (per_corner, corners) = (i32::from(cross.per_corner), i32::from(cross.corners));
                match (i32::from(number) - i32::from(own) * per_corner).rem_euclid(per_corner * corners) {
                    0 => "the start".into(),
                    _ if self.board.look.numbered => format!("field {number}"),
                    from_start => format!("field {from_start}"),
                }
            }
            (Place::House { corner, .. }, _) if corner != own => {
                let owner = self.seats.iter().find(|seat| seat.corner == corner);
                owner.map_or("an empty corner's house".into(), |owner| format!("{}'s house", owner.name))
            }
            (Place::House { depth, .. }, _) => format!("house field {}", depth + 1),
        }
    }

    /// "in the yard", "on field 17"
    pub fn whereabouts(&self, piece: Piece, place: Place) -> String {
        match (place, self.board.layout) {
            (Place::Yard, Layout::Grid(_)) => "off the board".into(),
            (Place::Track(_), _) => format!("on {}", self.noun(piece, place)),
            _ => format!("in {}", self.noun(piece, place)),
        }
    }

    /// "3 to field 5, kicks Kofi", in the order in which it happens.
    pub fn detail(&self, trips: &[Trip]) -> String {
        let mut parts = Vec::new();
        let mover = trips.iter().find(|trip| trip.gait != Gait::Kicked).map(|trip| trip.piece);
        for stage in trips.chunk_by(|a, b| a.gait == b.gait && (a.piece == b.piece || a.gait == Gait::Kicked)) {
            let (piece, steps) = (stage[0].piece, stage.iter().map(|trip| trip.places.len() - 1).sum::<usize>());
            let to = self.noun(piece, *stage[stage.len() - 1].places.last().unwrap_or(&Place::Yard));
            let then = if parts.is_empty() { "" } else { "then " };
            parts.push(match stage[0].gait {
                Gait::Kicked => format!("kicks {}", self.victims(stage)),
                _ if Some(piece) != mover => format!("takes {}'s piece to {to}", self.name(self.owner(piece))),
                Gait::Walk => format!("{then}{steps} to {to}"),
                Gait::Slide => format!("{then}{}to {to}", self.way_from(stage[0].places[0])),
                Gait::Jump => format!("{then}to {to}"),
            });
        }
        parts.join(", ")
    }

    /// How the link on this place is drawn.
    fn way_from(&self, place: Place) -> &str {
        match self.board.links.iter().find(|link| link.from == place).map(|link| link.style) {
            Some(LinkStyle::Snake) => "down the snake ",
            Some(LinkStyle::Ladder) => "up the ladder ",
            Some(LinkStyle::Arrow) | None => "",
        }
    }

    /// "Kofi and 2 of Esi's"
    fn victims(&self, flights: &[Trip]) -> String {
        let mut owners: Vec<Seat> = flights.iter().map(|trip| self.owner(trip.piece)).collect();
        owners.sort_unstable();
        listed(owners.chunk_by(Seat::eq).map(|same| match same.len() {
            1 => self.name(same[0]).to_string(),
            count => format!("{count} of {}'s", self.name(same[0])),
        }))
    }

    /// "Ama and Kofi win."
    pub fn result(&self) -> String {
        let winners: Vec<&str> =
            self.seats.iter().filter(|seat| seat.rank == Some(1)).map(|seat| &*seat.name).collect();
        match winners.as_slice() {
            [] => "The game is a draw.".into(),
            [winner] => format!("{winner} wins!"),
            _ => format!("{} win!", listed(winners)),
        }
    }
}
