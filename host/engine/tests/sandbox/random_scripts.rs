//! Scripts made of random words in random stages.

use houserules_engine::{
    Catalog, Chance, Game,
    api::{self, Effect, Gives, Kind, Returns, STAGES, StageSpec, WordSpec},
    bots::{Bot, Brain},
    sim, with_script_stack,
};

use crate::stranger::{catalog, load};

const SCRIPTS: u64 = 200;
const ACTIONS: usize = 60;

struct Author {
    chance: Chance,
    variables: Vec<(String, Kind)>,
}

impl Author {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.chance.below(items.len())].clone()
    }

    fn value(&mut self, kind: Kind) -> Option<String> {
        let choices: Vec<&str> = match kind {
            Kind::Number | Kind::Steps if self.chance.below(20) == 0 => vec!["0", "400", "-1", "2147483647", "99"],
            Kind::Number => vec!["1", "2", "3"],
            Kind::Steps => vec!["0", "1", "2", "6", "13", "50"],
            Kind::Seat => vec!["0", "game.me", "game.players - 1"],
            Kind::Corner => vec!["0", "3", "game.corner"],
            Kind::Seats => vec!["[]", "game.seats", "game.ranking + [0, 0]"],
            Kind::Text | Kind::Tag | Kind::Mark => vec!["\"safe\"", "\"turn\"", "\"\" + game.me", "\"six\""],
            _ => self.variables.iter().filter(|(_, own)| *own == kind).map(|(name, _)| name.as_str()).collect(),
        };
        (!choices.is_empty()).then(|| choices[self.chance.below(choices.len())].into())
    }

    fn call(&mut self, spec: &WordSpec) -> Option<String> {
        let on = self.value(spec.on)?;
        let Some(params) = spec.params else { return Some(format!("{on}.{}", spec.name)) };
        let arguments = params.iter().map(|(_, kind)| self.value(*kind)).collect::<Option<Vec<_>>>()?;
        Some(format!("{on}.{}({})", spec.name, arguments.join(", ")))
    }

    /// Each statement encloses those after it, so that they see what it names.
    fn statements(&mut self, stage: &StageSpec, left: usize) -> String {
        if left == 0 {
            return match stage.returns {
                Returns::Nothing => String::new(),
                Returns::Verdict => self.pick(&["", "", "return false;", "return game.round > 9;"]).into(),
                Returns::Rank => self.pick(&["return 1;", "return -5000000000;"]).into(),
            };
        }
        let wants_verb = self.chance.below(3) == 0;
        let fits = |spec: &&WordSpec| spec.stages().is_none_or(|stages| stages.contains(&stage.stage));
        let mut words: Vec<_> =
            api::public_words().filter(fits).filter(|spec| spec.name != "on" && spec.name != "setting").collect();
        let is_verb = |spec: &&WordSpec| matches!(spec.effect, Effect::Drafts(_) | Effect::Changes(_));
        if wants_verb && words.iter().any(is_verb) {
            words.retain(is_verb);
        }
        let spec = self.pick(&words);
        let Some(call) = self.call(spec) else { return self.statements(stage, left - 1) };
        let name = format!("v{left}");
        let (opening, kind) = match spec.gives {
            Gives::Itself => (format!("{call}; {{"), Kind::Any),
            Gives::One(Kind::Flag) => (format!("if {call} == {} {{", self.pick(&[true, false])), Kind::Any),
            Gives::One(Kind::Memory) if api::Word::Remember.spec().stages().unwrap().contains(&stage.stage) => {
                (format!("let {name} = {call}; {name}.n += 1; if {name}.n % 3 > 0 {{"), Kind::Any)
            }
            Gives::One(kind) => (format!("let {name} = {call}; {{"), kind),
            Gives::Maybe(kind) => (format!("let {name} = {call}; if {name} != () {{"), kind),
            Gives::List(kind) => (format!("for {name} in {call} {{"), kind),
        };
        self.variables.push((name, kind));
        format!("{opening}\n{} }}", self.statements(stage, left - 1))
    }

    fn script(&mut self) -> String {
        let parent = self.pick(&["classic", "ghana", "snakes", "naija", "parchis", "maedn"]);
        let board = match parent {
            "snakes" => self.pick(&["", "board: #{ columns: 2, rows: 2 }, replaces: \"links\","]),
            _ => self.pick(&[
                "",
                "board: #{ per_corner: 6, entry: 3, house: 1 },",
                "board: #{ per_corner: 33, entry: 16, house: 15 },",
            ]),
        };
        let (players, pieces) = (self.pick(&[1, 2, 3, 6]), self.pick(&[1, 2, 4, 8]));
        let (dice, faces) = (self.pick(&[1, 1, 2, 4]), self.pick(&["1..=6", "[0, 5, 6, 99]"]));
        let mut text = format!(
            "fn about() {{ #{{ api: 1, title: \"Random\", extends: \"{parent}\", {board} players: {players}, \
             pieces: {pieces}, dice: {dice}, faces: {faces} }} }}\n"
        );
        for stage in STAGES {
            if self.chance.below(3) == 0 {
                self.variables = stage.params.iter().map(|(name, kind)| (name.to_string(), *kind)).collect();
                let length = 2 + self.chance.below(10);
                text += &format!("{} {{\n{} }}\n", stage.form(), self.statements(stage, length));
            }
        }
        text
    }
}

/// All that players would see of a game, and how it failed if it did.
fn transcript(catalog: &Catalog, seed: u64, prepare: fn(Game) -> Game) -> (Vec<String>, Option<String>) {
    let mut seen = Vec::new();
    let played = load(catalog).and_then(|game| {
        sim::play(&mut prepare(game.narrated()), &mut Brain::default(), &[Bot::Random; 6], seed, |game| {
            let told = (game.take_events(), game.offers(), game.refusals(), game.steps_taken());
            seen.push(format!("{told:?} {:?}", game.snapshot()));
            seen.len() < ACTIONS
        })
    });
    (seen, played.err().map(|fault| fault.message))
}

#[test]
fn random_scripts_never_panic_and_play_the_same_without_the_tree() {
    let mut played_out = 0;
    for seed in 0..SCRIPTS {
        let text = Author { chance: Chance::new(seed, 0), variables: Vec::new() }.script();
        let catalog = catalog(&text);
        assert_eq!(catalog.fault(crate::stranger::NAME), None, "{text}");
        let (with, without) = with_script_stack(|| {
            (transcript(&catalog, seed, |game| game), transcript(&catalog, seed, Game::without_tree))
        });
        let parting = with.0.iter().zip(&without.0).find(|(with, without)| with != without);
        assert_eq!((parting, with.0.len(), &with.1), (None, without.0.len(), &without.1), "seed {seed}:\n{text}");
        assert!(!with.1.as_ref().is_some_and(|message| message.contains("engine gave up")), "{text}");
        played_out += u64::from(with.1.is_none());
    }
    assert!(played_out > SCRIPTS / 2, "only {played_out} scripts played without a fault");
}
