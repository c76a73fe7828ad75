//! The thread that runs the table: it has the clock, the save file and the guests that the table itself must not.
//!
//! The window and `houserules host` both send it [`Command`]s and get [`Update`]s, so a slow script or bot never
//! holds up a frame, and the game goes on while the window is minimised.

mod guests;
mod messages;
mod rules;

use std::{
    path::Path,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::{Duration, Instant, SystemTime},
};

use houserules_engine::{Catalog, Fallible, Fault, Rulebook, limits, take_console};
use houserules_net::Config;
use houserules_table::{Millis, Pace, Table, seat_views};
use houserules_view::{ToGuest, View};
pub use messages::{Command, Setup, TableInfo, Update};

use self::guests::Guests;
use crate::{
    failure::{Failure, Outcome},
    files::{Home, saves::SaveFile},
};

/// Stops the thread when dropped, after the guests have had their goodbye.
pub struct Runner {
    commands: mpsc::Sender<Command>,
    thread: Option<JoinHandle<()>>,
}

impl Runner {
    pub fn start(
        home: Home,
        catalog: Arc<Catalog>,
        network: Config,
        on_update: impl Fn(Update) + Send + 'static,
    ) -> Runner {
        let (commands, inbox) = mpsc::channel();
        let guests = Guests::new(network, commands.clone());
        let work = move || {
            let (on_update, started) = (Box::new(on_update), Instant::now());
            Worker {
                home,
                catalog,
                guests,
                on_update,
                started,
                pace: Pace::default(),
                setup: None,
                sitting: None,
                sheet_of: None,
            }
            .run(&inbox);
        };
        let thread = thread::Builder::new().name("table".into()).stack_size(limits::STACK_BYTES).spawn(work);
        Runner { commands, thread: Some(thread.expect("the system can start a thread")) }
    }

    pub fn send(&self, command: Command) {
        let _ = self.commands.send(command);
    }

    pub fn sender(&self) -> mpsc::Sender<Command> {
        self.commands.clone()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.send(Command::Quit);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// One game under way.
struct Sitting {
    table: Table,
    save: SaveFile,
    save_failure: Option<Failure>,
    /// The rules that the files last asked for, which differ from those in force if they failed or came after a save.
    wanted: Option<Rulebook>,
    /// Why the files give no rules at all.
    unloadable: Option<Fault>,
    shown: Option<(Arc<View>, Arc<TableInfo>)>,
}

struct Worker {
    home: Home,
    catalog: Arc<Catalog>,
    guests: Guests,
    on_update: Box<dyn Fn(Update)>,
    started: Instant,
    pace: Pace,
    setup: Option<Setup>,
    sitting: Option<Sitting>,
    /// The rules whose sheet was sent last.
    sheet_of: Option<Arc<Rulebook>>,
}

/// Above any state number of an earlier game or run, since a state lasts far longer than a microsecond.
fn fresh_state() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64
}

impl Worker {
    fn run(mut self, inbox: &mpsc::Receiver<Command>) {
        loop {
            let now = self.now();
            let next_tick = self.sitting.as_ref().and_then(|sitting| sitting.table.next_tick(now));
            match inbox
                .recv_timeout(next_tick.map_or(Duration::MAX, |at| Duration::from_millis(at.saturating_sub(now))))
            {
                Ok(Command::Quit) | Err(mpsc::RecvTimeoutError::Disconnected) => return self.guests.close(),
                Ok(command) => self.obey(command).unwrap_or_else(|failure| self.tell(Update::Failed(failure))),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
            }
            self.publish();
            let now = self.now();
            if let Some(sitting) = &mut self.sitting {
                _ = sitting.table.tick(now);
            }
            self.publish();
        }
    }

    fn now(&self) -> Millis {
        self.started.elapsed().as_millis() as Millis
    }

    fn tell(&self, update: Update) {
        (self.on_update)(update);
    }

    fn with_table(&mut self, change: impl FnOnce(&mut Table) -> Fallible<()>) -> Outcome {
        Ok(self.sitting.as_mut().map_or(Ok(()), |sitting| change(&mut sitting.table))?)
    }

    fn obey(&mut self, command: Command) -> Outcome {
        match command {
            Command::Catalog(catalog) => {
                self.catalog = catalog;
                self.follow_files();
            }
            Command::Choose(choices) => {
                if let Some(setup) = &mut self.setup {
                    setup.choices = choices.clone();
                }
                self.follow_files();
            }
            Command::Arrange(setup) => self.arrange(setup)?,
            Command::Start(seed) => self.start(seed.unwrap_or_else(rand::random))?,
            Command::Resume(path) => self.resume(&path)?,
            // A click that came too late changes nothing, and the next view shows why.
            Command::Act { seat, state, action } => {
                if let Some(sitting) = &mut self.sitting {
                    _ = sitting.table.act(seat, state, action);
                }
            }
            Command::Undo => self.with_table(Table::undo)?,
            Command::Bench(edit) => self.with_table(|table| table.edit(edit))?,
            Command::HandToBot(seat) => {
                if let Some(sitting) = &mut self.sitting {
                    sitting.table.hand_to_bot(seat);
                }
            }
            Command::Hint => {
                let hint =
                    self.sitting.as_mut().and_then(|sitting| Some((sitting.table.state(), sitting.table.hint()?)));
                if let Some((state, index)) = hint {
                    self.tell(Update::Hint { state, index });
                }
            }
            Command::Pace(pace) => {
                self.pace = pace;
                if let Some(sitting) = &mut self.sitting {
                    sitting.table.set_pace(pace);
                }
            }
            Command::Network(config) => self.change_network(config)?,
            Command::Net(opening, event) => self.hear(opening, event)?,
            Command::Quit => {}
        }
        Ok(())
    }

    fn rulebook(&self) -> Outcome<Rulebook> {
        let setup = self.setup.as_ref().ok_or_else(|| Failure::new("No table has been set up."))?;
        Ok(setup.rulebook(&self.catalog)?)
    }

    /// Leaves any game, and shows the guests what the next will be.
    fn arrange(&mut self, setup: Setup) -> Outcome {
        self.sitting = None;
        self.setup = Some(setup);
        self.seat_guests(None)?;
        self.show_lobby();
        Ok(())
    }

    fn show_lobby(&mut self) {
        let (Ok(book), Some(setup), None) = (self.rulebook(), &self.setup, &self.sitting) else { return };
        let mut seats = seat_views(&book.board, &self.guests.named(&setup.seats));
        for (seat, presence) in self.guests.presences() {
            seats[seat.index()].presence = presence;
        }
        if self.guests.is_open() {
            self.show_sheet(&Arc::new(book));
            self.guests.broadcast(ToGuest::Lobby { seats: seats.clone() });
        }
        self.tell(Update::Lobby(seats));
    }

    fn start(&mut self, seed: u64) -> Outcome {
        let book = self.rulebook()?;
        let seats = self.guests.named(self.setup.as_ref().map_or(&[], |setup| &setup.seats));
        let save = SaveFile::new(&self.home, &book.variant);
        let table = Table::new(book, seats, seed, fresh_state());
        self.print_console();
        self.sit(table?, save)
    }

    fn resume(&mut self, path: &Path) -> Outcome {
        // The game that is being left may be this very one, whose file is locked.
        self.sitting = None;
        let (save, saved) = SaveFile::reopen(&self.home, path)?;
        if let Some(damage) = saved.damage() {
            self.tell(Update::Notice(damage));
        }
        let table = Table::resume(&saved, fresh_state());
        let book = table.book();
        self.setup = Some(Setup {
            variant: book.variant.clone(),
            choices: book.choices.clone(),
            seats: table.occupants().into(),
        });
        self.seat_guests(save.keys())?;
        self.sit(table, save)
    }

    fn sit(&mut self, mut table: Table, save: SaveFile) -> Outcome {
        table.set_pace(self.pace);
        for (seat, presence) in self.guests.presences() {
            table.set_presence(seat, presence);
        }
        self.sitting = Some(Sitting {
            table,
            save,
            save_failure: None,
            wanted: self.rulebook().ok(),
            unloadable: None,
            shown: None,
        });
        self.sheet_of = None;
        self.tell(Update::Began);
        self.store_keys()
    }

    fn print_console(&self) {
        let lines = take_console();
        if !lines.is_empty() {
            self.tell(Update::Console(lines));
        }
    }

    /// Saves what has changed, and only then shows it.
    fn publish(&mut self) {
        self.print_console();
        let now = self.now();
        let (Some(sitting), Some(setup)) = (&mut self.sitting, &self.setup) else { return };
        let records = sitting.table.take_records();
        if !records.is_empty() {
            sitting.save_failure = sitting.save.append(&records).err();
        }
        let (view, info) = (Arc::new(sitting.table.view(now)), Arc::new(TableInfo::of(sitting, setup)));
        let shown = sitting.shown.replace((view.clone(), info.clone()));
        let new_sheet = self.show_sheet(&info.book);
        if shown.as_ref().is_none_or(|(_, shown)| *shown != info) {
            self.tell(Update::Table(info));
        }
        if new_sheet || shown.is_none_or(|(shown, _)| shown != view) {
            self.guests.broadcast(ToGuest::View { view: view.clone() });
            self.tell(Update::View(view));
        }
    }
}
