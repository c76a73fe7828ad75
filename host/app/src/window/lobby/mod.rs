//! Choosing a game, its switches and its seats.

pub mod games;
mod seats;
mod unfinished;

use egui::{Id, Key, Margin, Panel, Sense, Ui, Vec2, vec2};
use houserules_engine::{Choices, Variant};
use houserules_session::{Command, Setup, TableInfo};
use houserules_table::Occupant;
use houserules_view::{Presence, SeatView};

use self::unfinished::Unfinished;
use super::{
    dialogs::Dialog,
    friends::{self, Invites, requests},
    job::Job,
    our_rules::{duration, summary},
    shell::{Request, Shell},
    studio::Studio,
    table::{BarButton, bar_buttons},
    theme::palette,
    widgets::{self, GAP, bare, note},
    words,
};

#[derive(Default)]
pub struct Lobby {
    /// The set-up that the runner has.
    arranged: Option<Setup>,
    seats: Vec<SeatView>,
    /// `play` starts its game, with this seed, as soon as everybody is seated.
    pending_start: Option<Option<u64>>,
    /// A variant that is named by its path, or on the command line, is not remembered.
    passing: Option<Setup>,
    unfinished: Option<Unfinished>,
    finding: Option<Job<Option<Unfinished>>>,
    /// The host has seen the offer to continue with the same friends, or has had a table since.
    is_offer_answered: bool,
    shows_rules: bool,
}

impl Lobby {
    pub fn new(shell: &Shell) -> Lobby {
        let mut lobby = Lobby::default();
        lobby.look_for_unfinished(shell);
        lobby
    }

    pub fn look_for_unfinished(&mut self, shell: &Shell) {
        let (home, catalog, language) = (shell.home.clone(), shell.catalog.clone(), shell.language());
        self.finding = Some(Job::start(&shell.ctx, move || Unfinished::find(&home, catalog, language)));
    }

    pub fn open_on(&mut self, shell: &mut Shell, setup: Setup, seed: Option<u64>) {
        shell.runner.send(Command::Arrange(setup.clone()));
        (self.arranged, self.passing, self.pending_start) = (Some(setup.clone()), Some(setup), Some(seed));
    }

    /// Guests keep their game and their seats for the next one.
    pub fn remember_seats(shell: &mut Shell, table: &TableInfo) {
        if table.has_guests || !shell.roster.guests.is_empty() {
            (shell.settings.variant, shell.settings.seats) = (
                shell.settings.choices.leave_table().unwrap_or(table.setup.variant.clone()),
                table.setup.seats.clone(),
            );
        }
    }

    pub fn set_choices(&mut self, shell: &mut Shell, choices: Choices) {
        match &mut self.passing {
            Some(setup) => setup.choices = choices,
            None => shell.settings.choices.set(self.setup(shell).variant, choices),
        }
    }

    pub fn return_to(&mut self, shell: &Shell) {
        (self.passing, self.pending_start) = (None, None);
        self.is_offer_answered = true;
        let setup = self.setup(shell);
        shell.runner.send(Command::Arrange(setup.clone()));
        self.arranged = Some(setup);
        self.look_for_unfinished(shell);
    }

    pub fn seated(&mut self, shell: &Shell, seats: Vec<SeatView>) {
        self.seats = seats;
        if self.missing() == 0
            && let Some(seed) = self.pending_start.take()
        {
            shell.runner.send(Command::Start(seed));
        }
    }

    /// Takes over what guests or the session have changed.
    pub fn rearranged(&mut self, shell: &mut Shell, setup: Setup) {
        match &mut self.passing {
            Some(passing) => *passing = setup.clone(),
            None => (shell.settings.variant, shell.settings.seats) = (setup.variant.clone(), setup.seats.clone()),
        }
        self.arranged = Some(setup);
    }

    /// The seats that nobody has taken yet. A friend who is only away holds nothing up.
    fn missing(&self) -> usize {
        self.seats.iter().filter(|seat| matches!(seat.presence, Presence::Waiting | Presence::Connecting)).count()
    }

    fn set_seats(&mut self, shell: &mut Shell, seats: Vec<Occupant>) {
        if let Some(setup) = self.passing.take() {
            shell.settings.variant = setup.variant;
        }
        shell.settings.seats = seats;
    }

    pub fn choose(&mut self, shell: &mut Shell, name: &str) {
        self.passing = None;
        shell.settings.variant = name.into();
    }

    /// The remembered set-up, made to fit the chosen game.
    pub fn setup(&self, shell: &Shell) -> Setup {
        if let Some(setup) = &self.passing {
            return setup.clone();
        }
        let (settings, catalog) = (&shell.settings, &shell.catalog);
        let shipped = || {
            houserules_share::games_in_order(catalog).into_iter().find(|game| houserules_share::is_shipped(&game.name))
        };
        let first = || shipped().map_or(String::new(), |variant| variant.name.clone());
        let variant = if catalog.source(&settings.variant).is_some() { settings.variant.clone() } else { first() };
        let choices = settings.choices.of(&variant);
        Setup { variant, choices, seats: settings.seats.clone(), starter: settings.starter }.with_fitting_seats(catalog)
    }

    /// Tells the runner of the set-up if that has changed, and gives it.
    pub fn arrange(&mut self, shell: &Shell) -> Setup {
        let setup = self.setup(shell);
        if self.arranged.as_ref() != Some(&setup) {
            shell.runner.send(Command::Arrange(setup.clone()));
            self.arranged = Some(setup.clone());
        }
        setup
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, studio: &mut Studio, invites: &mut Invites) {
        self.unfinished = Job::collect(&mut self.finding).unwrap_or(self.unfinished.take());
        let setup = self.arrange(shell);
        let variant = shell.catalog.variant(&setup.variant).cloned();
        self.bar(ui, shell);
        let (gap, is_narrow) = (GAP as i8, ui.available_width() < 1000.0);
        if studio.is_open() {
            studio.show(ui, shell, &setup, None);
        } else if !is_narrow {
            let margin = Margin { left: gap, bottom: gap, ..Margin::ZERO };
            bare(Panel::left("games"), margin).exact_size(290.0).show(ui, |ui| {
                if let Some(name) = games::list(ui, shell, &setup.variant) {
                    self.choose(shell, &name);
                }
            });
        }
        let margin = Margin { left: if studio.is_open() { gap } else { 0 }, right: gap, bottom: gap, top: 0 };
        if let Ok(variant) = &variant {
            bare(Panel::right("table"), margin)
                .exact_size(360.0)
                .show(ui, |ui| self.table_column(ui, shell, variant, &setup, invites));
        }
        if ui.available_width() < 260.0 {
            return;
        }
        egui::Frame::new().inner_margin(Margin { left: gap, right: gap, bottom: gap, top: 0 }).show(ui, |ui| {
            if is_narrow && let Some(name) = games::menu(ui, shell, &setup.variant) {
                self.choose(shell, &name);
            }
            widgets::full_card(ui, |ui| match (&variant, shell.catalog.fault(&setup.variant).cloned()) {
                (Ok(variant), _) => self.showcase(ui, shell, variant, &setup, invites),
                (Err(_), Some(fault)) => games::broken(ui, shell, &fault),
                (Err(error), None) => _ = widgets::problem(ui, error),
            });
        });
    }

    fn bar(&self, ui: &mut Ui, shell: &mut Shell) {
        let logo = |ui: &mut Ui, _: &mut Shell| {
            for livery in houserules_view::Look::default().colours.iter().take(4) {
                widgets::emblem(ui, livery, 24.0);
                ui.add_space(-12.0);
            }
            ui.add_space(14.0);
            widgets::title(ui, super::TITLE, 24.0);
        };
        let buttons: [BarButton; _] = [
            (&|shell| shell.open(Dialog::Join(String::new())), t!("Got an invite as text?"), false),
            (&|shell| shell.open(Dialog::Receive(Default::default())), t!("Add a friend's game"), false),
            (&|shell| shell.open(Dialog::saves(shell)), t!("Saved games"), false),
            (&|shell| shell.open(Dialog::Scores), t!("Scoreboard"), false),
        ];
        widgets::top_bar(ui, shell, logo, |ui, shell| {
            bar_buttons(ui, shell, if self.unfinished.is_some() { 360.0 } else { 240.0 }, &buttons);
            if let Some(Unfinished { path, title, .. }) = &self.unfinished
                && widgets::primary(ui, t!("Continue"))
                    .on_hover_text(t!("Go back to your game of {title}", title = title))
                    .clicked()
            {
                shell.ask(Request::Continue(path.clone()));
            }
        });
    }

    fn table_column(&mut self, ui: &mut Ui, shell: &mut Shell, variant: &Variant, setup: &Setup, invites: &Invites) {
        bare(Panel::bottom("play"), Margin { top: GAP as i8, ..Margin::ZERO }).exact_size(54.0 + GAP).show(ui, |ui| {
            let label = match self.missing() {
                0 => t!("Play").into(),
                missing => tn!("Waiting for a friend", "Waiting for {count} friends", missing),
            };
            let button = ui
                .add_enabled_ui(self.missing() == 0, |ui| widgets::sized_primary(ui, &label, 21.0, ui.available_size()))
                .inner;
            let entered = ui.input(|input| input.key_pressed(Key::Enter)) && super::play::keys_are_free(ui.ctx());
            if button.clicked() || entered && button.enabled() {
                shell.runner.send(Command::Start(None));
            }
        });
        widgets::full_card(ui, |ui| {
            bare(Panel::bottom("duration"), Margin { top: 6, ..Margin::ZERO })
                .show(ui, |ui| duration::show(ui, shell, setup));
            widgets::scrolling(ui, "set-up", |ui| {
                if let Some(seats) = seats::show(ui, shell, variant, &setup.seats, &self.seats) {
                    self.set_seats(shell, seats);
                }
                let shows_code = invites.is_open() && !self.shows_rules && self.is_offer_answered;
                let size = vec2(ui.available_width(), 36.0);
                let invite = egui::Button::new(t!("Invite friends")).selected(shows_code);
                if ui.add_sized(size, invite).on_hover_text(t!("Shows a QR code for phones to scan")).clicked() {
                    (self.shows_rules, self.is_offer_answered) = (false, true);
                    shell.runner.send(Command::InviteFriends);
                    shell.ask(Request::CloseStudio);
                }
                if let Some(starter) = seats::turns(ui, shell, setup.starter) {
                    shell.settings.starter = starter;
                    self.passing.iter_mut().for_each(|setup| setup.starter = starter);
                }
                differences(ui, shell, variant, setup);
            });
        });
    }

    /// It comes before any new code, since the friends' phones are still trying to get back to the old table.
    fn offer_to_continue(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let offer = self.unfinished.clone().filter(|game| !game.friends.is_empty() && self.passing.is_none());
        self.is_offer_answered |= offer.is_none() && self.finding.is_none();
        let Some(Unfinished { path, title, friends }) = offer.filter(|_| !self.is_offer_answered) else { return };
        let text = t!(
            "Your game of {title} with {names} is not finished",
            title = title,
            names = words::translator().list(friends)
        );
        requests::question(ui, &text, |ui| {
            if widgets::primary(ui, t!("Continue with the same friends")).clicked() {
                shell.ask(Request::Continue(path));
            }
            self.is_offer_answered = ui.button(t!("Start a new table")).clicked();
        });
    }

    fn showcase(&mut self, ui: &mut Ui, shell: &mut Shell, variant: &Variant, setup: &Setup, invites: &mut Invites) {
        bare(Panel::bottom("variant actions"), Margin { top: 10, ..Margin::ZERO })
            .show(ui, |ui| games::actions(ui, shell, variant, setup));
        let words = shell.words_for(variant);
        let tabs = |ui: &mut Ui| {
            if invites.is_open() && self.is_offer_answered {
                for (rules, label) in [(true, t!("Rules")), (false, t!("Invite"))] {
                    ui.selectable_value(&mut self.shows_rules, rules, label);
                }
            }
        };
        widgets::row(ui, |ui| widgets::title(ui, &words.text(&variant.title), 24.0), tabs);
        self.offer_to_continue(ui, shell);
        let more = variant.players.iter().find(|count| usize::from(**count) > setup.seats.len());
        if let (true, Some(count)) = (requests::show(ui, shell, &self.seats, more.is_some()), more) {
            self.set_seats(shell, seats::resized(&setup.seats, *count));
        }
        let height = ui.available_height();
        widgets::scrolling(ui, &variant.name, |ui| {
            if invites.is_open() && !self.shows_rules && self.is_offer_answered {
                invites.show(ui, shell, &self.seats, false);
                return friends::seats::watchers(ui, shell, &self.seats);
            }
            let book = shell.rulebook(setup);
            match &book {
                Ok(book) => {
                    let side = ui.available_width().min(height * 0.6);
                    let (band, _) = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
                    shell.pictures.paint_board(
                        ui,
                        Id::unique("showcase"),
                        egui::Rect::from_center_size(band.center(), Vec2::splat(side)),
                        &book.board,
                    );
                }
                Err(error) => _ = widgets::banner(ui, palette(ui).bad, |ui| ui.monospace(error.to_string())),
            }
            if let Some(author) = &variant.author {
                note(ui, t!("By {author}", author = author));
            }
            if let Ok(book) = &book {
                summary::rules_text(ui, book, &words);
            }
        });
    }
}

fn differences(ui: &mut Ui, shell: &mut Shell, variant: &Variant, setup: &Setup) {
    let choices = variant.keep_valid(setup.seats.len() as u8, &setup.choices);
    let lines = houserules_table::our_rules::differences(variant, &choices, &shell.words_for(variant));
    widgets::section(ui, t!("What we play differently"));
    if lines.is_empty() {
        note(ui, t!("Nothing yet. Does your family have rules of its own? Press “Our rules”."));
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    for line in lines {
        widgets::label(ui, format!("• {line}"));
    }
}
