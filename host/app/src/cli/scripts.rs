//! The commands for people who write scripts.

use std::{
    io::{BufRead, Read},
    path::{Path, PathBuf},
};

use houserules_engine::{
    HOUSE, Switch, Variant,
    check::check,
    explore::{Explorer, Request},
    take_console,
};
use houserules_view::plain_line;
use serde_json::json;

use super::{Context, say, warn};
use crate::{
    failure::{Failure, Outcome},
    files::{Library, cases, starters, text},
};

const MAX_REQUEST_BYTES: u64 = 1 << 20;
/// `check` plays many games, and shows only the end of what they print.
const PRINTED_LINES: usize = 20;

pub(super) fn list_recipes(json: bool) {
    if json {
        let entry = |recipe: &starters::Recipe| json!({ "name": recipe.name, "title": recipe.title, "text": recipe.text, "game": recipe.is_game });
        return say(json!(starters::RECIPES.iter().map(entry).collect::<Vec<_>>()));
    }
    for recipe in starters::RECIPES.iter() {
        say(format!("{:<20} {}{}", recipe.name, recipe.title, if recipe.is_game { " (a game)" } else { "" }));
    }
}

fn show_console(most: usize) {
    let lines = take_console();
    for line in lines[lines.len().saturating_sub(most)..].iter() {
        warn(format!("printed: {line}"));
    }
}

impl Context {
    pub(super) fn list(&self) {
        let catalog = self.library.catalog();
        if self.json {
            let switch = |switch: &Switch| {
                let Switch { name, default, title, text, kind, house_rule, .. } = switch;
                json!({ "name": name, "default": default, "title": title, "text": text, "kind": kind, "house_rule": house_rule.is_some() })
            };
            let variant = |variant: &Variant| {
                let switches: Vec<_> = variant.switches.iter().map(switch).collect();
                json!({ "name": variant.name, "title": variant.title, "players": variant.players, "switches": switches })
            };
            say(json!(catalog.variants().map(|listed| variant(listed)).collect::<Vec<_>>()));
        } else {
            for variant in catalog.variants() {
                say(format!("{}: {}", variant.name, variant.title));
                for switch in &variant.switches {
                    let kind = if switch.house_rule.is_some() { " (house rule)" } else { "" };
                    say(format!("    {:<22} {}{kind}", format!("{}={}", switch.name, switch.default), switch.title));
                }
            }
        }
        for (name, fault) in catalog.faults() {
            warn(format!("\n{name} can't be used:\n{fault}"));
        }
    }

    pub(super) fn check(&self, files: &[PathBuf]) -> Outcome {
        let failed = files.iter().filter(|file| self.check_file(file).map_err(warn).is_err()).count();
        if failed > 0 { Err(Failure::new(format!("{failed} of {} scripts failed.", files.len()))) } else { Ok(()) }
    }

    fn check_file(&self, file: &Path) -> Outcome {
        let mut library = self.library.clone();
        let name = if file.exists() { library.add_file(file)? } else { Library::normalised(&file.to_string_lossy()) };
        let catalog = library.catalog();
        let source = [name.clone(), format!("{HOUSE}{name}")].iter().find_map(|name| catalog.source(name));
        let source = source.ok_or_else(|| Failure::in_file(file, "there is no such file"))?;
        let report = check(&catalog, &source.name);
        show_console(PRINTED_LINES);
        let report = report.map_err(|failure| {
            Failure::new(format!("{}\n{}", failure.fault, failure.circumstances.unwrap_or_default()))
        })?;
        for warning in &report.warnings {
            warn(format!("warning: {warning}"));
        }
        let tests = cases::run(&catalog, &library.path_of(source))?;
        let file = plain_line(&source.file);
        say(match self.json {
            true => {
                json!({ "file": file, "games": report.games, "tests": tests, "warnings": report.warnings }).to_string()
            }
            false => format!("{file}: ok ({} games played, {tests} kept tests passed)", report.games),
        });
        Ok(())
    }

    pub(super) fn explore(&self) -> Outcome {
        let (catalog, mut explorer, mut input) = (self.library.catalog(), Explorer::default(), std::io::stdin().lock());
        loop {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_REQUEST_BYTES).read_until(b'\n', &mut line).map_err(Failure::new)? == 0 {
                return Ok(());
            }
            let answer = if line.len() as u64 == MAX_REQUEST_BYTES && !line.ends_with(b"\n") {
                input.skip_until(b'\n').map_err(Failure::new)?;
                Err(format!("A request is at most {MAX_REQUEST_BYTES} bytes."))
            } else if line.trim_ascii().is_empty() {
                continue;
            } else {
                read_request(&line).and_then(|mut request| {
                    let mut library = self.library.clone();
                    request.variant = library.resolve(&request.variant).map_err(|failure| failure.message)?;
                    let by_path = library.files().next().is_some().then(|| catalog.reloaded(library.sources()));
                    explorer.explore(by_path.as_ref().unwrap_or(&catalog), &request)
                })
            };
            show_console(usize::MAX);
            say(answer.map_or_else(|error| json!({ "error": error }), |outcomes| json!({ "outcomes": outcomes })));
        }
    }

    pub(super) fn new_script(&self, name: &str, extends: Option<&str>, recipe: Option<&str>) -> Outcome {
        let recipe =
            starters::recipe(recipe.unwrap_or(if extends.is_some() { starters::VARIANT } else { starters::BLANK }))?;
        let (name, extends) = (name.strip_suffix(".rhai").unwrap_or(name), extends.map(Library::normalised));
        let (_, path) = starters::create(&self.library, &self.library.catalog(), name, recipe, extends.as_deref())?;
        say(plain_line(&path.to_string_lossy()));
        Ok(())
    }

    pub(super) fn restore(&self, name: &str) -> Outcome {
        let (catalog, name) = (self.library.catalog(), Library::normalised(name));
        let source = catalog.source(&name).or(catalog.source(&format!("{HOUSE}{name}")));
        let backup = self
            .library
            .restore(source.ok_or_else(|| Failure::wrong_call(format!("There is no script `{name}`.")))?)?;
        say(format!("The shipped `{name}` is back. Your copy is kept as {}.", plain_line(&backup.to_string_lossy())));
        Ok(())
    }
}

fn read_request(line: &[u8]) -> Result<Request, String> {
    let text = text::decode(line).map_err(|cause| cause.to_string())?;
    let mut request: Request =
        serde_json::from_str(&text).map_err(|cause| format!("This is not a request: {cause}"))?;
    request.set = request.set.into_iter().map(|(name, value)| (Library::normalised(&name), value)).collect();
    Ok(request)
}
