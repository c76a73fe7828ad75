//! The command line. `docs/command-line.md` describes it.

mod args;
mod host;
mod join;
mod scripts;
mod sharing;
mod sim;

use std::{
    fmt::Display,
    io::{ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use clap::{CommandFactory, Parser};
use houserules_engine::{
    Catalog, Choices, Rulebook, SwitchValue, api::reference, bots::Bot, explore::Outcome as Position, with_script_stack,
};
use houserules_net::Config;
use houserules_renderer::{Headless, Scene};
use houserules_table::{Chronicle, Occupant, Player, Table, sheet};
use houserules_view::plain_text;

use self::args::{Cli, Command, NetworkOptions, TableOptions};
use crate::{
    failure::{Failure, Outcome},
    files::{Home, Library, Settings, saves},
    runner::Setup,
    window::{self, Launch},
};

/// What every command works with.
struct Context {
    home: Home,
    library: Library,
    json: bool,
}

/// Prints a line, with nothing in it that could steer a terminal.
fn say(line: impl Display) {
    print_as_is(&plain_text(&line.to_string()));
}

fn print_as_is(text: &str) {
    match writeln!(std::io::stdout(), "{text}") {
        Ok(()) => {}
        // A reader that has gone away, as `head` does, is no error.
        Err(cause) if cause.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
        Err(cause) => {
            warn(format!("The output can't be written: {cause}"));
            std::process::exit(1);
        }
    }
}

fn warn(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", plain_text(&line.to_string()));
}

pub fn run() -> ExitCode {
    match start(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            warn(&failure);
            ExitCode::from(if failure.wrong_call { 2 } else { 1 })
        }
    }
}

fn start(cli: Cli) -> Outcome {
    let home = Home::find()?;
    let mut library = Library::new(&home).with_checkout();
    cli.rules.iter().try_for_each(|folder| library.add_folder(folder).map_err(Failure::wrong_call))?;
    let mut context = Context { home, library, json: cli.json };
    // The window has to be on the main thread, and scripts have to be off it.
    let (table, bind) = match cli.command {
        None => (None, None),
        Some(Command::Play { variant, table, seats, bind }) => {
            (Some((context.setup(&variant, &table, &seats, Player::Human)?.1, table.seed)), bind)
        }
        Some(command) => return with_script_stack(|| context.obey(command)),
    };
    window::run(Launch { home: context.home, library: context.library, table, bind })
}

impl Context {
    fn obey(&mut self, command: Command) -> Outcome {
        match command {
            Command::Play { .. } => unreachable!("the window is opened from the main thread"),
            Command::List => self.list(),
            Command::Check { files } => self.check(&files)?,
            Command::Explore => self.explore()?,
            Command::Render { variant, table, out, size } => self.render(&variant, &table, &out, size)?,
            Command::Sim(options) => self.sim(&options)?,
            Command::New { name, extends, recipe } => self.new_script(&name, extends.as_deref(), recipe.as_deref())?,
            Command::Recipes => scripts::list_recipes(self.json),
            Command::Restore { name } => self.restore(&name)?,
            Command::Pack { variant, table, out, code } => self.pack(&variant, &table, out.as_deref(), code)?,
            Command::Add { package, replace } => self.add(&package, replace)?,
            Command::Remove { name } => self.remove(&name)?,
            Command::Host(options) => self.host(&options)?,
            Command::Join { invite, name, network, .. } => self.join(&invite, name, &network)?,
            Command::Replay { save } => self.replay(&save)?,
            Command::Reference { definitions } => {
                say((if definitions { reference::definitions() } else { reference::markdown() }).trim_end())
            }
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "houserules", &mut script);
                print_as_is(&String::from_utf8_lossy(&script));
            }
        }
        Ok(())
    }

    /// `seated` is how many seats or bots were listed, if any were.
    fn rulebook(&mut self, variant: &str, table: &TableOptions, seated: usize) -> Outcome<(Catalog, Rulebook)> {
        let variant = self.library.resolve(variant)?;
        let listed = (seated > 0).then_some(seated.min(usize::from(u8::MAX)) as u8);
        if let Some((players, listed)) = table.players.zip(listed).filter(|(players, listed)| listed > players) {
            return Err(Failure::wrong_call(format!("{listed} seats are listed for {players} players.")));
        }
        let catalog = self.library.catalog();
        let book = catalog.rulebook(&variant, table.players.or(listed), &choices(table))?;
        Ok((catalog, book))
    }

    /// Seats that are not listed get normal bots. With none listed, the first is `first`.
    fn setup(
        &mut self,
        variant: &str,
        table: &TableOptions,
        seats: &[Player],
        first: Player,
    ) -> Outcome<(Catalog, Setup)> {
        let (catalog, book) = self.rulebook(variant, table, seats.len())?;
        let listed = if seats.is_empty() { vec![first] } else { seats.into() };
        let seats = listed.into_iter().chain(std::iter::repeat(Player::Bot(Bot::Normal))).take(book.players());
        let choices = choices(table).into_keys().map(|name| (name.clone(), book.choices[&name].clone())).collect();
        Ok((catalog, Setup { variant: book.variant, choices, seats: seats.map(Occupant::from).collect() }))
    }

    fn network(&self, options: &NetworkOptions) -> Outcome<Config> {
        let mut config = Config { bind: options.bind, ..Settings::load(&self.home)?.network() };
        match options.stun.as_deref() {
            Some("none") => (config.stun, config.turn) = (Vec::new(), None),
            Some(server) => config.stun = vec![server.into()],
            None => {}
        }
        config.check().map_err(Failure::wrong_call)?;
        Ok(config)
    }

    fn render(&mut self, variant: &str, options: &TableOptions, out: &Path, size: u32) -> Outcome {
        let (_, book) = self.rulebook(variant, options, 0)?;
        let (art, seats) = (sheet(&book, None).art.into(), vec![Player::Human.into(); book.players()]);
        let view = Table::new(book, seats, 0, 0)?.view(0);
        let picture = Headless::new().map_err(window::no_graphics)?.picture(&Scene::still(&art, &view), size);
        picture.save_with_format(out, image::ImageFormat::Png).map_err(|cause| Failure::in_file(out, cause))
    }

    fn replay(&self, path: &Path) -> Outcome {
        let saved = saves::read(path)?;
        if let Some(damage) = saved.damage() {
            warn(damage);
        }
        let mut chronicle = Chronicle::new(saved.first());
        for (index, record) in saved.records().iter().enumerate() {
            if self.json {
                say(serde_json::json!({ "state": record.state, "cause": record.cause, "events": record.events }));
            } else {
                if index > 0 {
                    chronicle.add(record);
                }
                for line in chronicle.new_lines() {
                    say(&line.text);
                }
            }
        }
        let position = Position::of(&saved.last().position, &saved.book().board);
        if self.json {
            say(serde_json::json!(position));
        } else {
            say("");
            for (seat, pieces) in chronicle.seats().iter().zip(position.pieces) {
                say(format!("{}: {}", seat.name, pieces.into_iter().map(String::from).collect::<Vec<_>>().join(" ")));
            }
        }
        Ok(())
    }
}

fn choices(table: &TableOptions) -> Choices {
    table.set.iter().map(|(name, value)| (Library::normalised(name), SwitchValue::Choice(value.clone()))).collect()
}
