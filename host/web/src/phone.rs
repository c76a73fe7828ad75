//! A session's shell on a phone: it turns requests into commands, and the session's effects into the page's.

use std::{
    collections::{BTreeMap, HashMap},
    fmt::Display,
    sync::Arc,
};

use houserules_engine::{Catalog, muted};
use houserules_session::{Command, Effect as Asked, Options, Scoreboard, Session, TableInfo, Update};
use houserules_table::{Action, Millis, Pace, Player, save, translator};
use houserules_view::{Board, GuestId, REVISION, Seat, SeatView, ToGuest, ToHost};
use houserules_words::{Language, Translator};
use rand::{RngExt, SeedableRng, rngs::ChaCha20Rng};
use serde_json::{Value, json};

use crate::{
    calls::Calls,
    files::{self, SCORES, SETTINGS, Settings},
    messages::{Effect, Reply, Request, Start},
};

/// Lets a move sink in before a bot makes the next.
const PAUSE: Millis = 350;
/// As much as the page opens from a file.
const MAX_SAVE_BYTES: u64 = 64_000_000;

/// The error is in English.
pub type Served = Result<Value, String>;

pub fn english(error: impl Display) -> String {
    error.to_string()
}

pub struct Phone {
    pub session: Session,
    pub catalog: Arc<Catalog>,
    pub files: BTreeMap<String, String>,
    pub settings: Settings,
    pub language: Language,
    /// For each game's name, until the catalog or the language changes.
    pub translators: HashMap<String, Translator>,
    pub calls: Calls,
    pub rng: ChaCha20Rng,
    pub now: Millis,
    pub effects: Vec<Effect>,
    /// The game that is being played.
    pub table: Option<Arc<TableInfo>>,
    pub lobby_seats: Vec<SeatView>,
    pub is_home_stale: bool,
    pub board_sent: Option<Board>,
    scoreboard: Scoreboard,
    writer: save::Writer,
    plays_lone_moves: bool,
    /// The seats of the people on this phone, as the table's screen last heard.
    seats_told: Option<Vec<Seat>>,
    summary_told: Option<(String, bool)>,
    title: String,
}

impl Phone {
    pub fn new(Start { files, seed, epoch, language, site }: Start) -> Phone {
        let (mut rng, catalog) = (ChaCha20Rng::from_seed(seed), files::catalog(&Catalog::default(), &files));
        let options =
            Options { seed: rng.random(), epoch, bots_give_way: false, share_code: houserules_share::table_code };
        let mut effects = Vec::new();
        let mut phone = Phone {
            session: Session::new(catalog.clone(), options),
            settings: files::read(&files, SETTINGS, &mut effects),
            scoreboard: files::read(&files, SCORES, &mut effects),
            language: Language::matching(&language).unwrap_or_default(),
            catalog,
            files,
            translators: HashMap::new(),
            calls: Calls::default(),
            rng,
            now: 0,
            effects,
            table: None,
            lobby_seats: Vec::new(),
            is_home_stale: true,
            board_sent: None,
            writer: save::Writer::new(MAX_SAVE_BYTES),
            plays_lone_moves: false,
            seats_told: None,
            summary_told: None,
            title: String::new(),
        };
        // Last time's friends have no connection, and the phone must open on a game that is ready.
        for seat in phone.settings.seats.iter_mut().filter(|seat| seat.player == Player::Guest) {
            *seat = Player::Bot(houserules_engine::bots::Bot::Normal).into();
        }
        let (scoreboard, pace) = (phone.scoreboard.clone(), phone.pace());
        for command in [
            Command::Scoreboard(scoreboard),
            Command::Pace(pace),
            Command::Language(phone.language),
            Command::Site(Some(site)),
        ] {
            phone.session.obey(command);
        }
        phone.arrange();
        phone
    }

    pub fn pace(&self) -> Pace {
        let usual = Pace { plays_lone_moves: self.plays_lone_moves, ..Pace::default() };
        match self.settings.speed {
            0 => usual,
            speed => Pace { speed: speed.into(), pause: PAUSE / Millis::from(speed), ..usual },
        }
    }

    pub fn serve(&mut self, now: Millis, request: Request) -> Reply {
        self.now = now.max(self.now);
        self.session.advance(self.now);
        self.calls.advance(self.now);
        let served = self.dispatch(request);
        self.reply(served)
    }

    fn dispatch(&mut self, request: Request) -> Served {
        match request {
            Request::Tick {} => self.session.tick(),
            Request::Table(message) => self.hear_own_screen(message),
            Request::Play { seed } => self.play(seed),
            Request::Leave {} => self.leave(),
            Request::Resume(text) => {
                let saved = save::reopen(text.as_bytes(), MAX_SAVE_BYTES).map_err(english)?;
                // The game that is being left has its last records written first.
                self.session.leave_game();
                self.session.take_effects().into_iter().for_each(|effect| self.carry_out(effect));
                self.writer = saved.writer;
                self.settings.choices.leave_table();
                self.session.resume(saved.game, None);
            }
            Request::DescribeSave(text) => {
                let mut saved = save::Records::open(std::io::Cursor::new(text)).map_err(english)?;
                let is_over = saved.skip_to_last().is_some_and(|last| last.position.over);
                let words = translator(&self.catalog, saved.book().sources.iter(), self.language);
                return Ok(json!({ "title": words.text(&saved.book().title), "is_over": is_over }));
            }
            Request::Hint {} => self.session.obey(Command::Hint),
            Request::HandToBot(seat) if seat.index() < Seat::MAX => self.session.obey(Command::HandToBot(seat)),
            Request::HandToBot(_) => {}
            Request::Confirm(agreed) => self.session.obey(Command::Confirm(agreed)),
            Request::Swap { from, to, agreed: true } => self.session.obey(Command::Swap(from, to)),
            Request::Swap { to, .. } => self.session.obey(Command::DeclineSwap(to)),
            Request::GiveSeat(guest, Some(seat)) => self.session.obey(Command::GiveSeat(guest, seat)),
            Request::GiveSeat(guest, None) => self.session.obey(Command::Decline(guest)),
            Request::SetSpeed(speed) => {
                (self.settings.speed, self.is_home_stale) = (speed, true);
                self.session.obey(Command::Pace(self.pace()));
            }

            Request::Games {} => return Ok(self.games()),
            Request::ChooseGame(name) => self.choose_game(name),
            Request::SetSeatCount(count) => self.set_seat_count(count),
            Request::SetName(seat, name) => self.set_name(seat, &name),
            Request::SetPlayer(seat, player) => self.session.obey(Command::SetPlayer(seat, player)),
            Request::Duration {} => return muted(|| self.duration()),
            Request::Questions(search) => return self.questions(&search),
            Request::Answer(switch, value) => self.answer(&switch, value)?,
            Request::UndoAnswers {} => self.set_choices(Default::default()),
            Request::SaveGame(title) => self.save_game(title)?,
            Request::DeleteGame(name) => self.delete_game(&name)?,

            Request::Share {} => return self.share(),
            Request::Preview(text) => return self.preview(&text),
            Request::Add(text) => self.add(&text)?,
            Request::Scripts {} => return Ok(self.scripts()),
            Request::WriteScript(name, text) => return self.write_script(&name, text),

            Request::Invite(seat) => return self.invite(seat),
            Request::Offered { call, sdp, stun } => return self.calls.invite_code(call, &sdp, &stun),
            Request::TakeAnswer(text) => return self.calls.take_answer(&text),
            Request::Opened(call) => self.calls.with(call, |room, id| room.opened(id)),
            Request::Frame(call, frame) => self.calls.with(call, |room, id| room.receive(id, frame.as_bytes())),
            Request::Closed(call) => self.calls.with(call, |room, id| room.closed(id)),
        }
        Ok(Value::Null)
    }

    fn hear_own_screen(&mut self, message: ToHost) {
        let command = match message {
            ToHost::Throw { seat, state } => Command::Act { seat, state, action: Action::Throw },
            ToHost::Pick { seat, state, index } => Command::Act { seat, state, action: Action::Pick(index) },
            ToHost::TakeBack { .. } => Command::Undo,
            // The screen asks once for each of its people.
            ToHost::Rematch { seat } if self.seats_told.iter().flatten().next() == Some(&seat) => Command::Start(None),
            ToHost::Reading { on } => Command::Reading(on),
            ToHost::Nudge => Command::Nudge,
            ToHost::React { reaction } => Command::React(reaction),
            ToHost::LoneMoves { on } => {
                self.plays_lone_moves = on;
                Command::Pace(self.pace())
            }
            ToHost::Hello { language, .. } => {
                (self.language, self.is_home_stale) = (Language::matching(&language).unwrap_or_default(), true);
                self.translators.clear();
                Command::Language(self.language)
            }
            _ => return,
        };
        self.session.obey(command);
    }

    /// The session and the room each give the other more to do, so this goes on until neither has anything.
    pub fn reply(&mut self, served: Served) -> Reply {
        loop {
            let (heard, asked) = (self.hear_room(), self.session.take_effects());
            if !heard && asked.is_empty() {
                break;
            }
            asked.into_iter().for_each(|effect| self.carry_out(effect));
        }
        self.calls.take_steps(&mut self.effects);
        self.store(SETTINGS.into(), Some(json!(self.settings).to_string()));
        if self.table.is_none() && std::mem::take(&mut self.is_home_stale) {
            let home = self.home();
            self.effects.push(Effect::Home(home.into()));
        }
        let error = served.as_ref().err().map(|error| Translator::from(self.language).paragraphs(error));
        let wake = self.session.next_tick().into_iter().chain(self.calls.next_tick(self.now)).min();
        Reply { result: served.unwrap_or_default(), error, effects: std::mem::take(&mut self.effects), wake }
    }

    fn carry_out(&mut self, effect: Asked) {
        let effect = match effect {
            Asked::NewSave(_) => {
                self.writer = save::Writer::new(MAX_SAVE_BYTES);
                Effect::NewSave
            }
            Asked::Save(records) => {
                let save::Written { bytes, replaces, warning } = self.writer.write(&records);
                warning.into_iter().for_each(|warning| self.notify(warning));
                Effect::Save { text: String::from_utf8(bytes).expect("a save is text"), replaces }
            }
            Asked::CloseSave => Effect::CloseSave,
            Asked::Score(result) => {
                self.scoreboard.record(result);
                return self.store(SCORES.into(), Some(json!(self.scoreboard).to_string()));
            }
            Asked::OpenRoom(_) => return self.open_room(),
            Asked::CloseRoom => return self.calls.close(),
            Asked::Order(order) => return self.calls.obey(order),
            Asked::KeepAwake(on) => Effect::KeepAwake { on },
            Asked::Show(update) => return self.show(update),
        };
        self.effects.push(effect);
    }

    pub fn notify(&mut self, english: impl Display) {
        let text = Translator::from(self.language).paragraphs(&english.to_string());
        self.effects.push(Effect::Screen { message: ToGuest::Notice { text } });
    }

    fn show(&mut self, update: Update) {
        let message = match update {
            Update::Lobby(seats) => return (self.lobby_seats, self.table, self.is_home_stale) = (seats, None, true),
            Update::Rearranged(setup) if self.table.is_none() => {
                return (self.settings.variant, self.settings.seats, self.is_home_stale) =
                    (setup.variant, setup.seats, true);
            }
            Update::Began => return (self.seats_told, self.summary_told) = (None, None),
            Update::Table(info) => return self.show_table(info),
            Update::WouldUnseat(names) => return self.effects.push(Effect::WouldUnseat { names }),
            Update::Hint { state, index } => return self.effects.push(Effect::Hint { state, index }),
            Update::Failed(error) => return self.notify(error),
            Update::Sheet(sheet) => {
                self.title.clone_from(&sheet.title);
                ToGuest::Sheet { sheet }
            }
            Update::View(view) => {
                let summary = (self.title.clone(), view.waiting == houserules_view::Waiting::Nobody);
                if self.summary_told.replace(summary.clone()).as_ref() != Some(&summary) {
                    self.effects.push(Effect::SaveSummary { title: summary.0, is_over: summary.1 });
                }
                ToGuest::View { view }
            }
            Update::Roster(roster) => ToGuest::Roster { roster },
            Update::Scores(scores) => ToGuest::Scores { scores },
            Update::Reaction { name, seat, reaction } => ToGuest::Reaction { name, seat, reaction },
            Update::Nudge(name) => ToGuest::Nudge { name },
            Update::Rearranged(_) | Update::Joined(_) | Update::Away(_) => return,
            Update::Watching | Update::Reloaded | Update::Console(_) => return,
        };
        self.effects.push(Effect::Screen { message });
    }

    fn show_table(&mut self, info: Arc<TableInfo>) {
        let seats: Vec<Seat> =
            Seat::all(info.players.len()).filter(|it| info.players[it.index()] == Player::Human).collect();
        let is_new = self.seats_told.is_none();
        if self.seats_told.replace(seats.clone()).as_ref() != Some(&seats) {
            let message =
                ToGuest::Seated { seats, token: String::new(), revision: REVISION, guest: GuestId::default() };
            self.effects.push(Effect::Screen { message });
        }
        let shown = |info: &TableInfo| (info.players.clone(), info.fault.clone(), info.needs_new_game);
        let (players, fault, needs_new_game) = shown(&info);
        if self.table.replace(info.clone()).is_none_or(|before| is_new || shown(&before) != shown(&info)) {
            self.effects.push(Effect::Table { players, fault, needs_new_game });
        }
    }
}
