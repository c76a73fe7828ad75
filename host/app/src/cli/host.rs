//! A table with no window.

use std::{
    io::BufRead,
    sync::{Arc, mpsc},
    thread,
};

use houserules_engine::bots::Bot;
use houserules_net::{Event, Host};
use houserules_table::{Pace, Player};
use houserules_view::{Presence, Seat, Waiting, plain_line};

use super::{Context, args, events::Report, warn};
use crate::{
    failure::{Failure, Outcome},
    files::{Watch, saves},
    runner::{Command, Runner, TableInfo, Update},
};

/// Long enough for guests to read the board between a bot's moves.
const WATCHING_PAUSE: u64 = 400;

enum Input {
    Update(Update),
    Line(String),
}

struct Hosting {
    json: bool,
    runner: Runner,
    guest_seats: Vec<Seat>,
    /// The seed to start with once every guest is seated; none when the game has been started or continued.
    pending_start: Option<Option<u64>>,
    began: bool,
    host: Option<Arc<Host>>,
    info: Option<Arc<TableInfo>>,
}

impl Context {
    pub(super) fn host(&mut self, options: &args::Host) -> Outcome {
        let (catalog, seats, first) = match (&options.variant, &options.resume) {
            (_, Some(save)) => {
                let saved = saves::read(save)?;
                let seats = saved.records().iter().rev().find_map(|record| record.seats.clone());
                (self.library.catalog(), seats.unwrap_or_default(), Command::Resume(save.clone()))
            }
            (variant, None) => {
                let (catalog, setup) = self.setup(
                    variant.as_deref().unwrap_or_default(),
                    &options.table,
                    &options.seats,
                    Player::Bot(Bot::Normal),
                )?;
                (catalog, setup.seats.clone(), Command::Arrange(setup))
            }
        };
        if seats.iter().any(|seat| seat.player == Player::Human) {
            return Err(Failure::wrong_call(
                "A human at this computer needs the window. Give that seat to a guest or a bot.",
            ));
        }
        let guest_seats: Vec<Seat> =
            Seat::all(seats.len()).filter(|seat| seats[seat.index()].player == Player::Guest).collect();
        let (catalog, (sender, inputs)) = (Arc::new(catalog), mpsc::channel());
        let updates = sender.clone();
        let runner =
            Runner::start(self.home.clone(), catalog.clone(), self.network(&options.network)?, move |update| {
                _ = updates.send(Input::Update(update))
            });
        let commands = runner.sender();
        let _watch =
            Watch::start(self.library.clone(), catalog, move |catalog| _ = commands.send(Command::Catalog(catalog)))
                .map_err(warn);
        thread::spawn(move || {
            let mut lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(Input::Line(String::from_utf8_lossy(&line).into())).ok())
        });
        runner.send(Command::Pace(match options.pace {
            None if !guest_seats.is_empty() => Pace { speed: 1.0, pause: WATCHING_PAUSE, ..Pace::default() },
            pause => Pace { pause: pause.unwrap_or(0).into(), ..Pace::default() },
        }));
        runner.send(first);
        let pending_start = options.resume.is_none().then_some(options.table.seed);
        let mut hosting =
            Hosting { json: self.json, runner, guest_seats, pending_start, began: false, host: None, info: None };
        for input in inputs {
            match input {
                Input::Line(line) => hosting.read(line.trim()),
                Input::Update(update) => {
                    if hosting.follow(update)? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}

impl Hosting {
    fn report(&self, report: Report) {
        report.print(self.json);
    }

    fn read(&self, line: &str) {
        let Some(host) = self.host.as_ref().filter(|_| !line.is_empty()) else { return };
        let outcome = match line.strip_prefix("invite ") {
            None => host.accept_answer(line).map(drop).map_err(|cause| cause.to_string()),
            Some(seat) => match seat.trim().parse().map(Seat).ok().filter(|seat| self.guest_seats.contains(seat)) {
                Some(seat) => {
                    host.invite(seat);
                    Ok(())
                }
                None => Err(format!("Seat {} is not a guest's.", plain_line(seat.trim()))),
            },
        };
        outcome.unwrap_or_else(|message| self.report(Report::error(message)));
    }

    /// Says whether the game is over.
    fn follow(&mut self, update: Update) -> Outcome<bool> {
        match update {
            Update::Host(host) => {
                if let Some(host) = &host {
                    for seat in &self.guest_seats {
                        host.invite(*seat);
                    }
                }
                self.host = host;
            }
            Update::Lobby(seats)
                if self.guest_seats.iter().all(|seat| seats[seat.index()].presence == Presence::Seated) =>
            {
                if let Some(seed) = self.pending_start.take() {
                    self.runner.send(Command::Start(seed));
                }
            }
            Update::Began => self.began = true,
            Update::Table(info) => self.note(info),
            Update::View(view) if view.waiting == Waiting::Nobody => {
                self.report(Report::Over { ranking: view.ranking.clone() });
                return Ok(true);
            }
            Update::Reloaded => self.report(Report::Reloaded),
            Update::Net(event) => self.hear(event),
            Update::Console(lines) => {
                for line in &lines {
                    warn(format!("printed: {line}"));
                }
            }
            Update::Notice(text) => warn(text),
            Update::Failed(failure) if self.began => self.report(Report::error(failure)),
            Update::Failed(failure) => return Err(failure),
            Update::Lobby(_) | Update::View(_) | Update::Sheet(_) | Update::Hint { .. } => {}
        }
        Ok(false)
    }

    /// Reports each new problem once.
    fn note(&mut self, info: Arc<TableInfo>) {
        let problems = |info: &TableInfo| {
            let unsaved =
                info.save_failure.as_ref().map(|failure| format!("The game can't be saved, and plays on. {failure}"));
            let other_board =
                info.needs_new_game.then(|| "The new rules have another board, so they wait for the next game.".into());
            [info.fault.as_ref().map(ToString::to_string), unsaved, other_board]
        };
        let known = self.info.replace(info.clone()).map(|known| problems(&known)).unwrap_or_default();
        let fresh = problems(&info).into_iter().filter(|problem| !known.contains(problem));
        for problem in fresh.flatten() {
            self.report(Report::error(problem));
        }
    }

    fn hear(&self, event: Event) {
        match event {
            Event::Invite { seat, code, link: far_link } => {
                if let Some(host) = &self.host {
                    self.report(Report::Invite { seat, code, link: host.seat_link(seat), far_link });
                }
            }
            Event::Joined(seat) => self.report(Report::Joined { seat }),
            Event::Away(seat) => self.report(Report::Away { seat }),
            Event::Error(message) => self.report(Report::error(message)),
            Event::Advice(advice) => warn(advice),
            Event::Connecting(_) | Event::Freed(_) | Event::Message(_) | Event::KeysChanged => {}
        }
    }
}
