//! Runs a stage in Rhai, and records its words for the tree.

use std::cell::Cell;

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use super::{
    Game,
    bridge::Handle,
    moves::Site,
    perform::NOTHING,
    texts::Text,
    tree::{DISCARD, MAX_CALL_LENGTH, REGISTERS, Registers, key},
};
use crate::{
    Fallible, Fault,
    api::{Effect, Gives, Kind, Returns, Stage, Word},
    fault::Spot,
    rules::Hook,
    script::{builtins::describe, explain, sandbox::runaway},
};

/// A call with more words or steps than this is seldom found in the tree, so its work is counted at Rhai's pace.
const QUICK_WORDS: usize = 40;
const QUICK_STEPS: usize = 1_000;
const RHAI_SLOWNESS: usize = 100;

/// A register plus a constant, one of which is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Operand {
    pub register: u8,
    pub constant: i32,
}

impl Operand {
    pub fn constant(constant: i32) -> Operand {
        Operand { register: 0, constant }
    }

    fn register(register: u8) -> Operand {
        Operand { register, constant: 0 }
    }

    #[inline(always)]
    pub fn value(self, registers: &Registers) -> i32 {
        registers[usize::from(self.register) % REGISTERS] + self.constant
    }
}

pub(super) struct Step {
    pub word: Word,
    pub operands: [Operand; 3],
    pub out: u8,
    pub key: i32,
    pub spot: Spot,
}

impl Step {
    pub fn end(result: i32, steps: usize, work: usize) -> Step {
        let operands = [result, steps as i32, work as i32].map(Operand::constant);
        Step { word: Word::Return, operands, out: DISCARD, key: 0, spot: Spot::TOP }
    }
}

/// One call of a stage in Rhai. It holds the game meanwhile, so that Rhai's functions can reach it.
pub(super) struct Recorder {
    pub game: Game,
    pub hook: Hook,
    /// Whether the last word wrote to a memory.
    pub has_just_remembered: bool,
    registers: Registers,
    free_register: u8,
    /// The results of the words that the tree has performed already.
    replayed: Vec<i32>,
    said: usize,
    steps: Vec<Step>,
    /// Reads whose results still hold.
    known: FxHashMap<(Word, [Operand; 3]), Operand>,
}

thread_local! {
    static RECORDER: Cell<Option<Box<Recorder>>> = const { Cell::new(None) };
}

/// Lends out the call that is running, if one is. A word may itself run a stage, so the slot is empty meanwhile.
pub(super) fn with_recorder<T>(job: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
    let mut recorder = RECORDER.take()?;
    let result = job(&mut recorder);
    RECORDER.set(Some(recorder));
    Some(result)
}

impl Recorder {
    /// Performs a word, unless the tree has, and gives its result as the script may hold it.
    pub fn say(&mut self, word: Word, operands: [Operand; 3], spot: Spot) -> Fallible<Operand> {
        self.has_just_remembered = word == Word::Remember;
        let spec = word.spec();
        let values = operands.map(|operand| operand.value(&self.registers));
        if spec.effect == Effect::Fixed
            && operands.iter().all(|operand| operand.register == 0)
            && word != Word::StepsToTag
        {
            return self.game.perform_apart(word, values).map(Operand::constant);
        }
        if let Some(known) = self.known.get(&(word, operands)) {
            return Ok(*known);
        }
        let gives_handle =
            matches!(spec.gives, Gives::One(kind) | Gives::Maybe(kind) | Gives::List(kind) if kind.is_handle());
        let out = if gives_handle { self.free_register } else { DISCARD };
        self.free_register += u8::from(out != DISCARD);
        let key = match self.replayed.get(self.said) {
            Some(key) => *key,
            None => {
                self.registers[usize::from(out)] = self.game.perform_apart(word, values)?;
                key(self.registers[usize::from(out)], out)
            }
        };
        self.said += 1;
        *self.game.effort.words.entry(Site::new(self.hook.layer, spot.0).0).or_default() += 1;
        if self.said <= MAX_CALL_LENGTH {
            self.steps.push(Step { word, operands, out, key, spot });
        }
        let result = if out == DISCARD || key == NOTHING { Operand::constant(key) } else { Operand::register(out) };
        match spec.effect {
            Effect::Fixed | Effect::Reads | Effect::ReadsIn(_) => drop(self.known.insert((word, operands), result)),
            // `also` may lift a piece off the board.
            Effect::Drafts(_) if self.known.len() < 64 && word != Word::Also => {
                self.known.retain(|(word, _), _| word.spec().on != Kind::Move)
            }
            Effect::Drafts(_) | Effect::Changes(_) => self.known = FxHashMap::default(),
        }
        Ok(result)
    }

    fn arguments(&mut self) -> Fallible<Vec<Dynamic>> {
        let params = self.hook.stage.spec().params;
        let subject = [Operand::register(1), Operand::default(), Operand::default()];
        // What nearly every stage reads first is in a register from the start.
        let preloaded: &[Word] = match params.get(1) {
            Some((_, Kind::Piece)) => &[Word::PlaceOf],
            Some((_, Kind::Move)) => &[Word::To, Word::From],
            _ => &[],
        };
        self.known
            .extend(preloaded.iter().zip(3..).map(|(word, register)| ((*word, subject), Operand::register(register))));
        let argument = |(&(_, kind), register): (&(&str, Kind), u8)| {
            let operand = Operand::register(register);
            if kind.is_handle() {
                return Ok(Dynamic::from(Handle { kind, operand }));
            }
            let text = self.say(Word::Reveal, [operand, Operand::default(), Operand::default()], Spot::TOP)?;
            Ok(self.game.texts.get(Text(text.constant as u16)).into())
        };
        params.iter().zip(0..).map(argument).collect()
    }
}

impl Game {
    #[cold]
    pub(super) fn call_script(&mut self, index: usize, registers: &Registers, replayed: Vec<i32>) -> Fallible<i32> {
        let rules = self.rules.clone();
        let (hook, budget) = (rules.hooks[index], self.fuel.max(0) as usize);
        let (script, spot) = (&rules.layers[usize::from(hook.layer)], Spot(self.site_of(index).line(), 1));
        let game = std::mem::replace(self, Game::hollow(rules.clone()));
        let (steps, known) = Default::default();
        let mut recorder = Box::new(Recorder {
            game,
            hook,
            has_just_remembered: false,
            registers: *registers,
            free_register: 5,
            replayed,
            said: 0,
            steps,
            known,
        });
        let arguments = recorder.arguments().expect("revealing a register cannot fail");

        RECORDER.set(Some(recorder));
        let run = script.call(hook.stage.spec().name, arguments, budget);
        let Recorder { game, mut steps, said, .. } = *RECORDER.take().expect("words give the recorder back");
        *self = game;

        let is_quick = said <= QUICK_WORDS && run.steps <= QUICK_STEPS && !run.printed && run.result.is_ok();
        let work = run.steps * if is_quick { 1 } else { RHAI_SLOWNESS };
        self.effort.steps += run.steps;
        self.effort.work += work;
        self.fuel -= run.steps as isize;
        let value = match (run.result, self.note_spending(index, run.steps)) {
            (Ok(value), spending) => spending.map(|()| value)?,
            (Err(error), spending) => {
                let own = explain(&script.profile.source, *error, spot);
                let is_starved = own.message == runaway().message;
                return Err(spending.err().filter(|other| is_starved && other.script != own.script).unwrap_or(own));
            }
        };
        let result = read_result(hook.stage, &value).map_err(|fault| self.blame_hook(index, None, fault))?;
        // A call that prints must print again.
        if said <= MAX_CALL_LENGTH && !run.printed {
            steps.push(Step::end(result, run.steps, work));
            self.tree.record(index, &steps);
        }
        Ok(result)
    }
}

fn read_result(stage: Stage, value: &Dynamic) -> Fallible<i32> {
    let spec = stage.spec();
    let flag = value.as_bool().ok().map(i32::from);
    let result = match spec.returns {
        Returns::Nothing => (value.is_unit() || value.is::<Handle>()).then_some(0),
        Returns::Verdict => flag.or(value.is_unit().then_some(NOTHING)),
        Returns::Rank => {
            let number = value.as_int().ok().map(|rank| rank.clamp(-1_000_000_000, 1_000_000_000) as i32);
            flag.or(number).or(value.is_unit().then_some(0))
        }
    };
    result.ok_or_else(|| Fault::new(format!("`{}` gave {}.", spec.name, describe(value)), spec.advice_on_result()))
}
