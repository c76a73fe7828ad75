use std::{
    collections::BTreeMap,
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use houserules_engine::{
    Catalog, Choices, Game, Rulebook, Source, SwitchValue,
    bots::{Bot, Brain},
    sim, with_script_stack,
};
use houserules_share::Package;
use tempfile::TempDir;

pub const FAMILY: &str = r#"fn about() {
    #{ api: 1, title: "Our \"Ludo\"", author: "Ama", text: "Ones come out too.", extends: "classic", settings: #{ comes_out_on: [1, 6] } }
}
"#;

pub const SEVENS: &str = r#"// The way we play at home: a six is worth more while the game is young, and kicking pays.
fn about() {
    #{ api: 1, title: "Sevens", author: "Kofi", fits: "classic", text: "A six counts seven once your yard is empty, and a kick earns nothing." }
}
fn rolled(game, die) {
    if die.face == 6 && game.my_pieces.all(|piece| !piece.place.in_yard) { die.counts_as(7); }
}
fn after(game, move) {
    if move.kicks { game.no_roll_for("kick"); }
}
"#;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Every file under a folder, by its path from there.
pub fn files(folder: &Path) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            found.extend(files(&path).into_iter().map(|(inner, text)| (format!("{name}/{inner}"), text)));
        } else if name != ".lock" {
            found.insert(name.into(), fs::read_to_string(&path).unwrap());
        }
    }
    found
}

pub fn scripts(folder: &Path) -> Vec<Source> {
    files(folder).iter().filter_map(|(path, text)| Some(Source::new(path.strip_suffix(".rhai")?, text))).collect()
}

pub static SHIPPED: LazyLock<Vec<Source>> = LazyLock::new(|| scripts(&root().join("rules")));
static BUILT_IN: LazyLock<Catalog> = LazyLock::new(|| Catalog::new(SHIPPED.clone()));

pub fn shipped(name: &str) -> &'static str {
    &SHIPPED.iter().find(|source| source.name == name).unwrap().text
}

pub fn game(title: &str, extends: &str, more: &str) -> String {
    format!("fn about() {{ #{{ api: 1, title: {title:?}, extends: {extends:?}, {more} }} }}\n")
}

pub fn rule(title: &str, more: &str) -> String {
    format!("fn about() {{ #{{ api: 1, title: {title:?}, {more} }} }}\n")
}

/// Somebody's data folder.
pub struct Home(TempDir);

impl Home {
    pub fn new(scripts: &[(&str, &str)]) -> Home {
        let home = Home(TempDir::new().unwrap());
        for (name, text) in scripts {
            home.write(name, text);
        }
        home
    }

    pub fn rules(&self) -> PathBuf {
        self.0.path().join("rules")
    }

    pub fn files(&self) -> BTreeMap<String, String> {
        files(self.0.path())
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.rules().join(format!("{name}.rhai"))).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.rules().join(format!("{name}.rhai"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn catalog(&self) -> Catalog {
        BUILT_IN.with(scripts(&self.rules()))
    }

    pub fn table(&self, variant: &str, players: Option<u8>, set: &[(&str, &str)]) -> Rulebook {
        let set: Choices =
            set.iter().map(|(name, value)| (name.to_string(), SwitchValue::Choice(value.to_string()))).collect();
        self.catalog().rulebook(variant, players, &set).unwrap_or_else(|error| panic!("{error}"))
    }

    pub fn usual_table(&self, variant: &str) -> Rulebook {
        self.table(variant, None, &[])
    }

    pub fn pack(&self, variant: &str, players: Option<u8>, set: &[(&str, &str)]) -> Package {
        Package::of_variant(&self.catalog(), &self.table(variant, players, set)).unwrap()
    }

    pub fn pack_rule(&self, name: &str) -> Package {
        Package::of_house_rule(&self.catalog(), name).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Adds a package by way of its code, agreeing to replace an earlier version.
    pub fn add(&self, package: &Package) -> String {
        let package = Package::read(&package.to_code(&SHIPPED), &SHIPPED).unwrap();
        let name = package.install(&self.rules(), &self.catalog(), true).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(self.catalog().faults().next(), None);
        name
    }
}

/// Who was to act and among how many choices, all through three seeded games.
pub fn course(book: &Rulebook) -> Vec<String> {
    with_script_stack(|| {
        let (mut game, mut course) = (Game::new(book).unwrap(), Vec::new());
        for seed in 0..3 {
            let watch = |game: &mut Game| {
                course.push(format!("{:?} {}", game.actor(), game.choice_count()));
                course.len() < 5_000
            };
            sim::play(&mut game, &mut Brain::default(), &[Bot::Random; 6], seed, watch).unwrap();
        }
        course
    })
}

/// A code with any payload, made by the description in docs/packages.md alone.
pub fn code_of(payload: &[u8]) -> String {
    let mut encoder = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(payload).unwrap();
    let body = encoder.finish().unwrap();
    let mut bytes = [(body.len() as u32).to_be_bytes(), crc32fast::hash(&body).to_be_bytes()].concat();
    bytes.extend(body);
    bytes.resize(bytes.len().next_multiple_of(8), 0);
    let digits: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut code = String::from("HRULES1x");
    for block in bytes.chunks(8) {
        let (mut number, start) = (u64::from_be_bytes(block.try_into().unwrap()), code.len());
        for _ in 0..11 {
            code.insert(start, digits[(number % 62) as usize]);
            number /= 62;
        }
    }
    code
}
