//! Choosing a game, its seats and its rules.

use std::sync::Arc;

use houserules_engine::{Choices, Source, SwitchValue, Variant, bots::Bot, sim::typical_length};
use houserules_session::{Command, Setup, Starter};
use houserules_share::{OwnGame, checked_title, free_name, games_in_order, is_shipped, needed_by};
use houserules_table::{Duration, Player, our_rules, sheet, translator};
use houserules_view::{Seat, seat_name};
use houserules_words::{Translator, tr, translatable};
use serde_json::{Value, json};

use crate::{
    Phone,
    files::{RULES, Settings},
    messages::Home,
    phone::{Served, english},
};

impl Phone {
    /// That of the game that is being played, or else of the next.
    pub fn setup(&self) -> Setup {
        self.session.setup().expect("the phone arranges a game as it starts").clone()
    }

    pub fn variant(&self) -> Result<Arc<Variant>, String> {
        let why = translatable!("The switches can't be changed while this game's script is missing or has a mistake.");
        self.catalog.variant(&self.setup().variant).cloned().map_err(|_| why.into())
    }

    /// For the texts of a game and of the house rules that fit it.
    fn words_for(&mut self, variant: &Variant) -> Translator {
        let words = || translator(&self.catalog, variant.sources_with_house_rules(), self.language);
        self.translators.entry(variant.name.clone()).or_insert_with(words).clone()
    }

    /// Leaves any game, and sets up the next from the settings.
    pub fn arrange(&mut self) {
        let Settings { variant, choices, seats, .. } = self.settings.clone();
        let variant = if self.catalog.source(&variant).is_some() { variant } else { Settings::default().variant };
        let choices = choices.of(&variant);
        let setup = Setup { variant, choices, seats, starter: Starter::Lot }.with_fitting_seats(&self.catalog);
        self.session.obey(Command::Arrange(setup));
        self.settings.choices.leave_table();
        (self.table, self.is_home_stale) = (None, true);
    }

    /// A game with a seed begins at the first seat, as on the command line.
    pub fn play(&mut self, seed: Option<u64>) {
        if seed.is_some() {
            self.session.obey(Command::Arrange(Setup { starter: Starter::First, ..self.setup() }));
        }
        self.session.obey(Command::Start(seed));
    }

    /// Friends who are at the table keep their seats for the next game.
    pub fn leave(&mut self) {
        if self.session.has_guests() {
            let Setup { variant, seats, .. } = self.setup();
            (self.settings.variant, self.settings.seats) =
                (self.settings.choices.leave_table().unwrap_or(variant), seats);
        }
        self.arrange();
    }

    pub fn choose_game(&mut self, name: String) {
        let own = self.catalog.variant(&name).ok().filter(|_| !is_shipped(&name) && !self.session.has_guests());
        if let Some(game) = own {
            self.settings.seats.resize(game.usual_players.into(), Player::Bot(Bot::Normal).into());
        }
        self.settings.variant = name;
        self.arrange();
    }

    pub fn set_seat_count(&mut self, count: u8) {
        self.settings.seats = self.setup().seats;
        self.settings.seats.resize(usize::from(count).clamp(1, Seat::MAX), Player::Bot(Bot::Normal).into());
        self.arrange();
    }

    pub fn set_name(&mut self, seat: Seat, name: &str) {
        self.settings.seats = self.setup().seats;
        if let Some(occupant) = self.settings.seats.get_mut(seat.index()).filter(|_| self.table.is_none()) {
            occupant.name = seat_name(name);
            self.arrange();
        }
    }

    pub fn set_choices(&mut self, choices: Choices) {
        let before = self.setup();
        match self.table {
            Some(_) => self.settings.choices.change_at_table(&self.catalog, &before, &choices),
            None => self.settings.choices.set(before.variant, choices.clone()),
        }
        self.session.obey(Command::Choose(choices));
        self.is_home_stale = true;
    }

    pub fn home(&mut self) -> Home {
        let (setup, variant) = (self.setup(), self.variant().ok());
        let book = setup.rulebook(&self.catalog);
        let sources = book.iter().flat_map(|book| &book.sources).collect::<Vec<_>>();
        let words = translator(&self.catalog, sources.into_iter(), self.language);
        let sheet = book.as_ref().ok().map(|book| sheet(book, None, &words));
        let board = book.as_ref().ok().map(|book| book.board.clone());
        let is_new_board = std::mem::replace(&mut self.board_sent, board) != self.board_sent;
        let differences =
            variant.iter().zip(&book).flat_map(|(it, book)| our_rules::differences(it, &book.choices, &words));
        let (title, text, switches, art) = sheet.map_or_else(
            || (setup.variant.clone(), String::new(), Vec::new(), None),
            |sheet| (sheet.title, sheet.text, sheet.switches, Some(sheet.art).filter(|_| is_new_board)),
        );
        Home {
            differences: differences.collect(),
            fault: book.as_ref().err().map(ToString::to_string),
            seat_counts: variant.map(|variant| variant.players.clone()).unwrap_or_default(),
            seats: self.lobby_seats.clone(),
            occupants: setup.seats,
            speed: self.settings.speed,
            title,
            art,
            text,
            switches,
        }
    }

    pub fn games(&self) -> Value {
        let game = |variant: Arc<Variant>| {
            let book = self.catalog.rulebook(&variant.name, None, &Choices::new()).ok()?;
            let words = translator(&self.catalog, book.sources.iter(), self.language);
            Some(json!({
                "name": variant.name,
                "title": words.text(&variant.title),
                "summary": our_rules::summary(&variant, &words),
                "art": sheet(&book, None, &words).art,
                "is_own": !is_shipped(&variant.name),
            }))
        };
        games_in_order(&self.catalog).into_iter().filter_map(game).collect()
    }

    pub fn duration(&self) -> Served {
        let setup = self.setup();
        let length = setup.rulebook(&self.catalog).ok().and_then(|book| typical_length(&book).ok()?);
        Ok(json!(length.map(|length| Duration::new(length, &setup.seats, self.pace(), &self.language.into()))))
    }

    pub fn questions(&mut self, search: &str) -> Served {
        let (variant, Setup { choices, seats, .. }) = (self.variant()?, self.setup());
        let groups = our_rules::questions(&variant, &choices, seats.len() as u8, &self.words_for(&variant));
        let differs = |choices: &Choices| !variant.changes(&variant.keep_valid(seats.len() as u8, choices)).is_empty();
        let has_changes = differs(&choices);
        let can_save = differs(&self.settings.choices.of(&variant.name)) && OwnGame::of(&variant).is_some();
        Ok(json!({ "groups": our_rules::found(&groups, search), "has_changes": has_changes, "can_save": can_save }))
    }

    pub fn answer(&mut self, name: &str, value: SwitchValue) -> Result<(), String> {
        let variant = self.variant()?;
        if let Some(switch) = variant.switch(name) {
            self.set_choices(variant.answered(&self.setup().choices, switch, switch.accept(&value)?));
        }
        Ok(())
    }

    pub fn save_game(&mut self, title: Option<String>) -> Result<(), String> {
        let (variant, Setup { choices, seats, .. }) = (self.variant()?, self.setup());
        // A continued game may be older than the answers that were last saved, and must not undo them.
        let choices = if title.is_some() { choices } else { self.settings.choices.of(&variant.name) };
        let (name, title) = match title {
            None if OwnGame::of(&variant).is_none() => return Ok(()),
            None => (variant.name.clone(), variant.title.clone()),
            Some(title) => (free_name(&self.catalog, &title, |_| false), checked_title(&title).map_err(english)?),
        };
        let players = seats.len() as u8;
        let game = OwnGame::new(&title, &variant, &variant.keep_valid(players, &choices), players);
        let parent = self.catalog.variant(&game.extends).map_err(english)?.clone();
        self.change_rules([(format!("{name}.rhai"), Some(game.trimmed(&parent).script()))]);
        self.settings.choices.move_into(&name, &variant, &choices);
        self.settings.variant = name;
        if self.table.is_none() {
            self.arrange();
        }
        Ok(())
    }

    pub fn delete_game(&mut self, name: &str) -> Result<(), String> {
        if let Some(title) = needed_by(&self.catalog, name) {
            let words = Translator::from(self.language);
            return Err(tr!(words, "{title} needs this one. Change or delete that first.", title = title));
        }
        let (script, private) = (format!("{name}.rhai"), format!("{}/", Source::added_folder(name)));
        let paths = self.files.keys().filter_map(|path| path.strip_prefix(RULES));
        let own: Vec<_> =
            paths.filter(|it| *it == script || it.starts_with(&private)).map(|it| (it.into(), None)).collect();
        self.change_rules(own);
        self.settings.choices.forget(name);
        self.arrange();
        Ok(())
    }
}
