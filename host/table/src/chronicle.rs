//! Follows a game's records, and gives the view of it. It runs no script, so it shows saved games too.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use houserules_engine::{
    Game, Rulebook, Snapshot, Wait,
    story::{Event, Offer, Trip},
};
use houserules_view::{
    DieView, Gait, Happening, Leg, LogLine, MoveView, Piece, PieceView, Place, Point, Seat, SeatView, Sheet, View,
    Waiting, art::Plan, plain_line,
};

use crate::{
    Cause, Record, seat_views,
    wording::{Wording, capitalised, listed},
};

const LOG_LINES: usize = 60;

/// For each seat, how often each face has come up.
pub type RollCounts = Vec<BTreeMap<u8, u32>>;

pub fn sheet(book: &Rulebook, share_code: Option<String>) -> Sheet {
    let (title, text, switches) = (book.title.clone(), book.text.clone(), book.in_force.clone());
    Sheet { title, text, switches, art: Plan::new(&book.board).art(), share_code }
}

pub struct Chronicle {
    book: Arc<Rulebook>,
    plan: Plan,
    seats: Vec<SeatView>,
    occupants: Vec<crate::Occupant>,
    sides: Vec<Seat>,
    state: u64,
    position: Snapshot,
    paused: bool,
    dice: Vec<DieView>,
    stuck: Option<String>,
    /// The last record's events, and where the pieces stood before them.
    events: Vec<Event>,
    before: Vec<Place>,
    log: VecDeque<LogLine>,
    new_lines: usize,
    rolls: RollCounts,
}

fn places(position: &Snapshot) -> Vec<Place> {
    position.now.pieces.iter().map(|placed| placed.place).collect()
}

impl Chronicle {
    /// The first record must give the rules and the seats.
    pub fn new(first: &Record) -> Chronicle {
        let book = first.rules.clone().expect("a first record has rules");
        let players = book.players();
        let lying = DieView { seat: first.position.turn.thrower, face: Some(6), steps: 6, spent: false };
        let mut chronicle = Chronicle {
            plan: Plan::new(&book.board),
            book: Arc::new(book),
            seats: Vec::new(),
            occupants: Vec::new(),
            sides: Seat::all(players).collect(),
            state: first.state,
            position: first.position.clone(),
            paused: false,
            dice: vec![lying; first.position.turn.throws.into()],
            stuck: None,
            events: Vec::new(),
            before: Vec::new(),
            log: VecDeque::new(),
            new_lines: 0,
            rolls: vec![BTreeMap::new(); players],
        };
        chronicle.add(first);
        chronicle
    }

    /// Takes from a record only what outlasts it. A record given to [`Chronicle::add`] must follow.
    pub(crate) fn pass(&mut self, record: &Record) {
        if let Some(book) = record.rules.as_ref().filter(|book| **book != *self.book) {
            (self.plan, self.book) = (Plan::new(&book.board), Arc::new(book.clone()));
        }
        self.occupants = record.seats.clone().unwrap_or_else(|| std::mem::take(&mut self.occupants));
        self.sides = record.sides.clone().unwrap_or_else(|| std::mem::take(&mut self.sides));
        if record.cause != Cause::Rename {
            self.paused = record.cause == Cause::Pause;
        }
        for event in &record.events {
            if let Event::Threw { seat, faces } = event {
                for face in faces {
                    *self.rolls[seat.index()].entry(*face).or_default() += 1;
                }
            }
        }
    }

    pub fn add(&mut self, record: &Record) {
        self.new_lines = 0;
        self.pass(record);
        if record.cause == Cause::Rename {
            self.position.clone_from(&record.position);
            return self.seat_everybody();
        }
        self.before = places(&std::mem::replace(&mut self.position, record.position.clone()));
        (self.state, self.stuck) = (record.state, None);
        self.seat_everybody();
        self.note_cause(record.cause);
        self.events.clone_from(&record.events);
        for event in &record.events {
            self.note(event);
        }
        self.lay_dice();
    }

    /// Forgets what last happened, so that it is not shown again.
    pub fn settle(&mut self) {
        self.events.clear();
    }

    fn seat_everybody(&mut self) {
        let (now, sides) = (&self.position.now, &self.sides);
        self.seats = seat_views(&self.book.board, &self.occupants);
        let mut placed: Vec<Seat> = Vec::new();
        for side in now.ranking.iter().map(|seat| sides[seat.index()]) {
            let complete =
                Seat::all(sides.len()).all(|seat| sides[seat.index()] != side || now.finished.contains(&seat));
            placed.extend((!placed.contains(&side) && (complete || self.position.over)).then_some(side));
        }
        for (seat, view) in Seat::all(sides.len()).zip(&mut self.seats) {
            let side = sides[seat.index()];
            view.partners =
                Seat::all(sides.len()).filter(|other| *other != seat && sides[other.index()] == side).collect();
            view.rank = placed.iter().position(|placed| *placed == side).map(|index| index as u8 + 1);
            let scores = now.scores.iter().filter(|(owner, ..)| *owner == seat);
            view.scores = scores.map(|(_, label, number)| format!("{}: {number}", plain_line(label))).collect();
        }
    }

    fn wording(&self) -> Wording<'_> {
        Wording { board: &self.book.board, seats: &self.seats }
    }

    fn write(&mut self, seat: Option<Seat>, text: String) {
        if self.log.len() == LOG_LINES {
            self.log.pop_front();
        }
        self.new_lines += 1;
        self.log.push_back(LogLine { seat, text: plain_line(&text) });
    }

    fn note_cause(&mut self, cause: Cause) {
        let text = match cause {
            Cause::Start => format!("A game of {} begins.", self.book.title),
            Cause::Reload => "The rules have changed.".into(),
            Cause::Fallback => "The new rules failed, so the earlier ones are back.".into(),
            Cause::Pause => "The rules failed, and the game is paused.".into(),
            Cause::StepBack => "That is taken back.".into(),
            Cause::StepForward => "That is played again.".into(),
            Cause::Bench => "The position is changed by hand.".into(),
            Cause::Throw | Cause::Pick | Cause::AutoPick | Cause::Rename => return,
        };
        if self.log.back().is_none_or(|last| last.text != text) {
            self.write(None, text);
        }
    }

    fn note(&mut self, event: &Event) {
        let wording = self.wording();
        let (seat, text) = match event {
            Event::Threw { seat, faces } => (Some(*seat), format!("{} throws {}.", wording.name(*seat), listed(faces))),
            Event::Picked { seat, label, trips } => (
                Some(*seat),
                format!("{}: {}.", wording.name(*seat), format!("{label} {}", wording.detail(trips)).trim()),
            ),
            Event::Carried { trip } => {
                let (owner, to) = (wording.owner(trip.piece), trip.places[trip.places.len() - 1]);
                (
                    Some(owner),
                    format!("{}'s piece is put {}.", wording.name(owner), wording.whereabouts(trip.piece, to)),
                )
            }
            Event::Stuck { seat, why } => (Some(*seat), why.clone()),
            Event::Said { seat, text } => (Some(*seat), text.replace("{name}", wording.name(*seat))),
            Event::Finished { seat } => (Some(*seat), format!("{} has finished.", wording.name(*seat))),
            Event::Over { .. } => (None, wording.result()),
        };
        match event {
            Event::Threw { seat, faces } => {
                let die = |face: &u8| DieView { seat: *seat, face: Some(*face), steps: (*face).into(), spent: false };
                self.dice = faces.iter().map(die).collect();
            }
            Event::Stuck { seat, why } => {
                self.stuck = Some(plain_line(&format!("{}: {why}", self.seats[seat.index()].name)))
            }
            _ => {}
        }
        self.write(seat, text);
    }

    /// A die is dimmed only beside one that is still to be spent. After that the throw just lies there, readable.
    fn lay_dice(&mut self) {
        let turn = &self.position.turn;
        if !self.position.over && turn.dice.iter().any(|die| !die.spent) {
            let view = |die: &houserules_engine::snapshot::Die| DieView {
                seat: turn.thrower,
                face: die.face,
                steps: die.steps as i16,
                spent: die.spent,
            };
            self.dice = turn.dice.iter().map(view).collect();
        } else {
            if self.dice.iter().any(|die| die.face.is_some()) {
                self.dice.retain(|die| die.face.is_some());
            }
            for die in &mut self.dice {
                die.spent = false;
            }
        }
    }

    fn leg(&self, trip: &Trip, from: Point) -> Leg {
        let (first, last) = (trip.places[0], trip.places[trip.places.len() - 1]);
        let along_link = self.plan.along_link(first, last).filter(|_| trip.gait == Gait::Slide);
        let mut points =
            along_link.unwrap_or_else(|| trip.places.iter().map(|place| self.plan.point(trip.piece, *place)).collect());
        points[0] = from;
        Leg { piece: trip.piece, gait: trip.gait, points, arrives: last == Place::Goal }
    }

    /// `points` are where the pieces stand, and become where they end up.
    fn legs(&self, trips: &[Trip], points: &mut [Point]) -> Vec<Leg> {
        let leg = |trip: &Trip| {
            let leg = self.leg(trip, points[trip.piece.index()]);
            points[trip.piece.index()] = leg.points[leg.points.len() - 1];
            leg
        };
        trips.iter().map(leg).collect()
    }

    fn happened(&self) -> Vec<Happening> {
        let mut points: Vec<Point> = self.plan.arrange(&self.before).into_iter().map(|(point, _)| point).collect();
        let mut moved = |trips: &[Trip]| self.legs(trips, &mut points).into_iter().map(Happening::Moved).collect();
        let shown = self.events.iter().flat_map(|event| match event {
            Event::Threw { seat, faces } => vec![Happening::Threw { seat: *seat, faces: faces.clone() }],
            Event::Picked { trips, .. } => moved(trips),
            Event::Carried { trip } => moved(std::slice::from_ref(trip)),
            Event::Stuck { .. } => vec![Happening::Stuck],
            Event::Finished { seat } => vec![Happening::Finished { seat: *seat }],
            Event::Said { .. } | Event::Over { .. } => Vec::new(),
        });
        shown.collect()
    }

    /// How long the last record takes to show.
    pub(crate) fn millis(&self) -> u32 {
        self.happened().iter().map(Happening::millis).sum()
    }

    fn offered(&self, offer: Offer, pieces: &[PieceView]) -> MoveView {
        let mover = offer.pieces.first().copied();
        let stays = |piece: Piece| offer.trips.iter().all(|trip| trip.piece != piece || trip.gait == Gait::Kicked);
        let target = |(piece, to): (Piece, Place)| {
            if stays(piece) { pieces[piece.index()].at } else { self.plan.point(piece, to) }
        };
        MoveView {
            label: capitalised(&offer.label),
            detail: self.wording().detail(&offer.trips),
            target: mover.zip(offer.to).map(target),
            legs: self.legs(&offer.trips, &mut pieces.iter().map(|piece| piece.at).collect::<Vec<_>>()),
            pieces: offer.pieces,
            die: offer.die,
            origin: offer.origin,
        }
    }

    fn status(&self, waiting: &Waiting) -> String {
        let (wording, turn) = (self.wording(), &self.position.turn);
        let name = match turn.plays_for == turn.thrower {
            true => wording.name(turn.thrower).to_string(),
            false => format!("{}, for {},", wording.name(turn.thrower), wording.name(turn.plays_for)),
        };
        let asked = |question: &str| format!("{name} to choose: {}?", question.trim_end_matches('?'));
        let unspent = || turn.dice.iter().filter(|die| !die.spent);
        plain_line(&match waiting {
            _ if self.position.over => wording.result(),
            Waiting::Pick { question: Some(question), .. } => asked(question),
            // Without the game, as in a replay, only the position tells of a question.
            _ if let Some(question) = turn.questions.first() => asked(&question.name),
            _ => match unspent().find(|die| die.face.is_none()) {
                Some(bonus) => format!("{name} to move a bonus of {}.", bonus.steps),
                None if unspent().next().is_some() => {
                    format!("{name} to move {}.", listed(unspent().map(|die| die.steps)))
                }
                None if turn.has_thrown => format!("{name} to throw again ({}).", listed(&turn.rolls)),
                None => format!("{name} to throw."),
            },
        })
    }

    /// With `game`, which must be at the last record's position, the view has what is on offer.
    pub fn view(&self, game: Option<&Game>) -> View {
        let wording = self.wording();
        let spots = self.plan.arrange(&places(&self.position));
        let piece =
            |((piece, placed), (at, scale)): ((Piece, &houserules_engine::snapshot::Placed), (Point, f32))| PieceView {
                seat: wording.owner(piece),
                at,
                scale,
                place: wording.whereabouts(piece, placed.place),
                marks: placed.marks.iter().map(|mark| plain_line(mark)).collect(),
            };
        let pieces: Vec<PieceView> = (0..).map(Piece).zip(&self.position.now.pieces).zip(spots).map(piece).collect();
        let seat = self.position.turn.thrower;
        let waiting = match game {
            _ if self.position.over => Waiting::Nobody,
            Some(game) if game.wait() == Wait::Pick => {
                let moves = game.offers().into_iter().map(|offer| self.offered(offer, &pieces)).collect();
                Waiting::Pick { seat, question: game.question(), moves }
            }
            _ => Waiting::Throw { seat },
        };
        View {
            state: self.state,
            seats: self.seats.clone(),
            pieces,
            dice: self.dice.clone(),
            status: self.status(&waiting),
            waiting,
            stuck: self.stuck.clone(),
            refusals: game.map_or_else(Vec::new, |game| game.refusals().to_vec()),
            happened: self.happened(),
            log: self.log.iter().cloned().collect(),
            countdown: None,
            ranking: self.position.now.ranking.clone(),
        }
    }

    pub fn book(&self) -> &Arc<Rulebook> {
        &self.book
    }

    pub fn seats(&self) -> &[SeatView] {
        &self.seats
    }

    pub fn rolls(&self) -> &RollCounts {
        &self.rolls
    }

    /// What the last record added to the move log.
    pub fn new_lines(&self) -> impl Iterator<Item = &LogLine> {
        self.log.iter().skip(self.log.len().saturating_sub(self.new_lines))
    }

    pub(crate) fn sides(&self) -> &[Seat] {
        &self.sides
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }
}
