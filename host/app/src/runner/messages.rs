use std::{path::PathBuf, sync::Arc};

use houserules_engine::{Catalog, Choices, Fault, Rulebook, SetupError, explore::Request};
use houserules_net::{Config, Event, Host};
use houserules_table::{Action, BenchEdit, Occupant, Pace, RollCounts};
use houserules_view::{Seat, SeatView, Sheet, View};

use super::Sitting;
use crate::failure::Failure;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub variant: String,
    /// The switches that were chosen. The others follow their scripts' defaults, even in mid-game.
    pub choices: Choices,
    pub seats: Vec<Occupant>,
}

impl Setup {
    /// Its rules, with as many of its choices as the variant can honour.
    pub fn rulebook(&self, catalog: &Catalog) -> Result<Rulebook, SetupError> {
        let players = self.seats.len().min(usize::from(u8::MAX)) as u8;
        let choices = catalog.variant(&self.variant)?.keep_valid(players, &self.choices);
        catalog.rulebook(&self.variant, Some(players), &choices)
    }
}

pub enum Command {
    Catalog(Arc<Catalog>),
    /// Leaves any game, and sets up the next. Seats for guests open the table to them.
    Arrange(Setup),
    /// Starts the game that is set up, or a rematch, with this seed or a fresh one.
    Start(Option<u64>),
    Resume(PathBuf),
    Act {
        seat: Seat,
        state: u64,
        action: Action,
    },
    /// Changes the switches in mid-game.
    Choose(Choices),
    Undo,
    Bench(BenchEdit),
    Hint,
    HandToBot(Seat),
    Pace(Pace),
    Network(Config),
    /// From the table that was opened to guests the nth time.
    Net(u32, Event),
    Quit,
}

pub enum Update {
    /// The seats of the game that is being set up.
    Lobby(Vec<SeatView>),
    /// A game has begun or been continued. Its sheet, info and view follow.
    Began,
    Sheet(Arc<Sheet>),
    Table(Arc<TableInfo>),
    View(Arc<View>),
    Reloaded,
    Hint {
        state: u64,
        index: usize,
    },
    /// What scripts have printed.
    Console(Vec<String>),
    /// The table is open to guests, or no longer.
    Host(Option<Arc<Host>>),
    Net(Event),
    Notice(String),
    Failed(Failure),
}

/// What the host knows of a game beyond the view that guests get too.
#[derive(Debug, PartialEq)]
pub struct TableInfo {
    pub setup: Setup,
    pub book: Arc<Rulebook>,
    /// What is wrong with the scripts, whether or not earlier ones are standing in.
    pub fault: Option<Fault>,
    /// The scripts now describe another board.
    pub needs_new_game: bool,
    pub save_failure: Option<Failure>,
    pub has_guests: bool,
    pub can_undo: bool,
    /// Back, and forward.
    pub can_step: (bool, bool),
    pub faces: Vec<u8>,
    pub dice_due: u8,
    pub next_faces: Option<Vec<u8>>,
    pub rolls: RollCounts,
    /// This turn, as "Keep as a test" would store it.
    pub turn: Request,
}

impl TableInfo {
    pub(super) fn of(sitting: &Sitting, setup: &Setup) -> TableInfo {
        let table = &sitting.table;
        TableInfo {
            setup: setup.clone(),
            book: table.book().clone(),
            fault: sitting.unloadable.as_ref().or(table.fault()).cloned(),
            needs_new_game: sitting.wanted.as_ref().is_some_and(|wanted| !wanted.has_same_board(table.book())),
            save_failure: sitting.save_failure.clone(),
            has_guests: table.has_guests(),
            can_undo: table.can_undo(),
            can_step: table.can_step(),
            faces: table.faces().into(),
            dice_due: table.position().turn.throws,
            next_faces: table.next_faces().map(Vec::from),
            rolls: table.chronicle().rolls().clone(),
            turn: table.turn_as_request(),
        }
    }
}
