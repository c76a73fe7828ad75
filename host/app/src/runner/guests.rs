//! The runner's side of a table that is open to guests.

use std::{
    collections::BTreeMap,
    sync::{Arc, mpsc},
    thread,
};

use houserules_net::{Config, Event, Host, Keys};
use houserules_table::{Action, Occupant, Player};
use houserules_view::{Presence, Seat, ToGuest, ToHost, seat_name};

use super::{Command, Update, Worker};
use crate::failure::{Failure, Outcome};

pub(super) struct Guests {
    config: Config,
    commands: mpsc::Sender<Command>,
    host: Option<Arc<Host>>,
    /// Counts openings, so that late events from an earlier one are ignored.
    opening: u32,
    /// Each guest's seat, with the name that its guest gave.
    seats: BTreeMap<Seat, (Presence, Option<String>)>,
    /// Dropping it lets the computer sleep again.
    awake: Option<mpsc::Sender<()>>,
}

impl Guests {
    pub fn new(config: Config, commands: mpsc::Sender<Command>) -> Guests {
        Guests { config, commands, host: None, opening: 0, seats: BTreeMap::new(), awake: None }
    }

    pub fn is_open(&self) -> bool {
        self.host.is_some()
    }

    pub fn presences(&self) -> impl Iterator<Item = (Seat, Presence)> {
        self.seats.iter().map(|(seat, (presence, _))| (*seat, *presence))
    }

    /// The occupants, with the names that guests have given themselves.
    pub fn named(&self, occupants: &[Occupant]) -> Vec<Occupant> {
        let mut occupants = occupants.to_vec();
        for (seat, (_, name)) in &self.seats {
            occupants[seat.index()].name = name.clone().unwrap_or_else(|| occupants[seat.index()].name.clone());
        }
        occupants
    }

    pub fn broadcast(&self, message: ToGuest) {
        if let Some(host) = &self.host {
            host.broadcast(message.clone());
        }
    }

    pub fn close(&mut self) {
        if let Some(host) = self.host.take() {
            host.close("The host has closed the table.");
        }
        for seat in self.seats.values_mut() {
            *seat = (Presence::Waiting, None);
        }
        self.opening += 1;
        self.awake = None;
    }

    fn keep_awake_while_seated(&mut self) {
        if self.presences().all(|(_, presence)| presence == Presence::Waiting) {
            self.awake = None;
        } else if self.awake.is_none() {
            let (awake, released) = mpsc::channel();
            self.awake = Some(awake);
            // Asking the desktop can take a while, and a system that can't be asked is no error.
            thread::spawn(move || {
                let request = keepawake::Builder::default()
                    .idle(true)
                    .reason("Friends are at the table")
                    .app_name("House Rules")
                    .create();
                let _ = released.recv();
                drop(request);
            });
        }
    }
}

impl Worker {
    /// Opens or closes the table to match the set-up. With `keys`, it is opened anew for a continued game's guests.
    pub(super) fn seat_guests(&mut self, keys: Option<Keys>) -> Outcome {
        let occupants = self.setup.iter().flat_map(|setup| &setup.seats);
        let seats: Vec<Seat> = (0..)
            .map(Seat)
            .zip(occupants)
            .filter(|(_, seat)| seat.player == Player::Guest)
            .map(|(seat, _)| seat)
            .collect();
        let guests = &mut self.guests;
        let keys = keys.filter(|keys| guests.host.as_ref().is_none_or(|host| host.keys() != *keys));
        guests.seats =
            seats.iter().map(|seat| (*seat, guests.seats.remove(seat).unwrap_or((Presence::Waiting, None)))).collect();
        if guests.is_open() && (seats.is_empty() || keys.is_some()) {
            guests.close();
            (self.on_update)(Update::Host(None));
        }
        if !guests.is_open() && !seats.is_empty() {
            let (commands, opening) = (guests.commands.clone(), guests.opening);
            let on_event = move |event| _ = commands.send(Command::Net(opening, event));
            let host = Arc::new(Host::open(guests.config.clone(), keys, on_event).map_err(Failure::new)?);
            host.set_guest_seats(&seats);
            (guests.host, self.sheet_of) = (Some(host.clone()), None);
            (self.on_update)(Update::Host(Some(host)));
        }
        if let Some(host) = &guests.host {
            host.set_guest_seats(&seats);
        }
        guests.keep_awake_while_seated();
        Ok(())
    }

    /// New servers take effect at once if that disturbs nobody, and otherwise when the table is next opened.
    pub(super) fn change_network(&mut self, config: Config) -> Outcome {
        let changed = std::mem::replace(&mut self.guests.config, config.clone()) != config;
        if changed && self.guests.is_open() {
            if self.guests.presences().any(|(_, presence)| presence != Presence::Waiting) {
                self.tell(Update::Notice("The new network settings apply once this table's friends have left.".into()));
                return Ok(());
            }
            self.guests.close();
            self.seat_guests(None)?;
            self.show_lobby();
        }
        Ok(())
    }

    pub(super) fn store_keys(&self) -> Outcome {
        match (&self.sitting, &self.guests.host) {
            (Some(sitting), Some(host)) => sitting.save.store_keys(&host.keys()),
            _ => Ok(()),
        }
    }

    pub(super) fn hear(&mut self, opening: u32, event: Event) -> Outcome {
        if opening != self.guests.opening {
            return Ok(());
        }
        match event {
            Event::Message(message) => return self.serve(message),
            Event::KeysChanged => return self.store_keys(),
            Event::Connecting(seat) => self.note_presence(seat, Presence::Connecting),
            Event::Joined(seat) => self.note_presence(seat, Presence::Seated),
            Event::Away(seat) => self.note_presence(seat, Presence::Away),
            Event::Freed(seat) => self.note_presence(seat, Presence::Waiting),
            Event::Invite { .. } | Event::Advice(_) | Event::Error(_) => {}
        }
        self.tell(Update::Net(event));
        self.show_lobby();
        Ok(())
    }

    fn note_presence(&mut self, seat: Seat, presence: Presence) {
        if let Some((standing, name)) = self.guests.seats.get_mut(&seat) {
            *standing = presence;
            name.take_if(|_| presence == Presence::Waiting);
            if let Some(sitting) = &mut self.sitting {
                sitting.table.set_presence(seat, presence);
            }
        }
        self.guests.keep_awake_while_seated();
    }

    /// The net has checked that the guest holds the seat, and the table checks the rest.
    fn serve(&mut self, message: ToHost) -> Outcome {
        let (ToHost::Throw { seat, .. }
        | ToHost::Pick { seat, .. }
        | ToHost::Name { seat, .. }
        | ToHost::Rematch { seat }) = message
        else {
            return Ok(());
        };
        let Some((_, given_name)) = self.guests.seats.get_mut(&seat) else { return Ok(()) };
        match (message, self.sitting.as_mut().map(|sitting| &mut sitting.table)) {
            (ToHost::Throw { state, .. }, Some(table)) => _ = table.act(seat, state, Action::Throw),
            (ToHost::Pick { state, index, .. }, Some(table)) => _ = table.act(seat, state, Action::Pick(index)),
            (ToHost::Rematch { .. }, Some(table)) => {
                let is_agreed = table.ask_for_rematch(seat);
                return if is_agreed { self.start(rand::random()) } else { Ok(()) };
            }
            (ToHost::Name { name, .. }, table) => {
                *given_name = Some(seat_name(&name));
                if let Some(table) = table {
                    table.rename(seat, &name);
                }
                self.show_lobby();
            }
            _ => {}
        }
        Ok(())
    }
}
