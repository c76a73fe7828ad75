//! Turns what a script says in Rhai into words, and their results back into Rhai's values.

use std::any::TypeId;

use houserules_view::{Layout, plain_line};
use rhai::{Array, Dynamic, ImmutableString, Module, NativeCallContext};
use serde_json::Value;

use super::{
    moves::Site,
    perform::NOTHING,
    recorder::{Operand, Recorder, with_recorder},
    texts::Text,
};
use crate::{
    Fallible, Fault,
    api::{self, Gives, Kind, Word, WordSpec},
    fault::{Spot, suggest},
    limits,
    script::{
        builtins::describe,
        sandbox::{Evaluated, charge, charge_for, register, stop},
    },
    switch::qualified,
};

/// What one word costs, beside Rhai's own steps.
const WORD_STEPS: usize = 4;

pub(crate) const LIKE_WITH_LIKE: &str =
    "Compare like with like: a die has a `face`, a field a `number`, and a piece a `place`. Only texts have quotes.";

pub(crate) const ORDER_NUMBERS: &str =
    "Compare their numbers: a field's `.number`, a die's `.face` or a piece's `.steps_to_goal`.";

pub(crate) fn memory_of_seat(name: &str) -> String {
    format!("A seat is just a number. What it remembers is `game.memory_of(seat).{name}`.")
}

pub(crate) fn not_for_memory(given: &str) -> Box<Fault> {
    let advice = "Write 1 for yes and 0 for no, or a field's `number`.";
    Fault::new(format!("Memory holds numbers up to 2,000 million, not {given}."), advice)
}

pub(crate) fn only_read(spec: &WordSpec) -> Box<Fault> {
    let advice = "Compare with `==`, or change things with verbs, such as `die.counts_as(7)`, `game.put(piece, field)` or `move.jump(field)`.";
    Fault::new(format!("`{}` can only be read.", spec.form()), advice)
}

/// A piece, field, move or the like, which a script can only hand to words.
#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub kind: Kind,
    pub operand: Operand,
}

pub(crate) fn handle_type() -> TypeId {
    TypeId::of::<Handle>()
}

fn handle(value: &Dynamic) -> Option<Handle> {
    value.read_lock::<Handle>().map(|handle| *handle)
}

pub(crate) fn kind_of(value: &Dynamic) -> Option<Kind> {
    handle(value).map(|handle| handle.kind)
}

fn recording<T>(job: impl FnOnce(&mut Recorder) -> Fallible<T>) -> Evaluated<T> {
    charge(WORD_STEPS)?;
    with_recorder(job).expect("handles exist only while a stage runs").map_err(stop)
}

/// Compares two values if the first is a handle.
pub(crate) fn same(first: &Dynamic, second: &Dynamic) -> Evaluated<Option<bool>> {
    let Some(first) = handle(first) else { return Ok(None) };
    match handle(second) {
        Some(second) if second.kind == first.kind => {
            let operands = [first.operand, second.operand, Operand::default()];
            recording(|recorder| Ok(Some(recorder.say(Word::Same, operands, Spot::TOP)?.constant == 1)))
        }
        None if second.is_unit() => Ok(Some(false)),
        _ => Err(stop(Fault::new(
            format!("A {} is never the same as {}.", first.kind.noun(), describe(second)),
            LIKE_WITH_LIKE,
        ))),
    }
}

/// A handle as text.
pub(crate) fn spell(value: &Dynamic) -> Evaluated<Option<String>> {
    let Some(Handle { kind, operand }) = handle(value) else { return Ok(None) };
    recording(|recorder| {
        let mut read = |word| {
            Ok::<_, Box<Fault>>(
                recorder.say(word, [operand, Operand::default(), Operand::default()], Spot::TOP)?.constant,
            )
        };
        Ok(Some(match kind {
            Kind::Field => {
                let field = crate::geometry::Field(read(Word::Reveal)? as u16);
                recorder.game.geometry().place(field).to_string()
            }
            Kind::Piece => format!("piece {} of seat {}", read(Word::PieceNumber)?, read(Word::PieceOwner)?),
            Kind::Die => read(Word::Face)?.to_string(),
            Kind::Move => {
                let kind = Text(read(Word::MoveKind)? as u16);
                recorder.game.texts.get(kind).into()
            }
            _ => kind.noun().into(),
        }))
    })
}

pub(crate) fn register_all(module: &mut Module) {
    let (on, name, any) = (handle_type(), TypeId::of::<ImmutableString>(), TypeId::of::<Dynamic>());
    // Rhai falls back on the indexer for a property that has no getter, so these two serve every property.
    register(module, "index$get$", &[on, name], |context, a| speak(&context, &a[1].to_string(), None, &a[..1]));
    register(module, "index$set$", &[on, name, any], |context, a| assign(&context, a));
    for spec in api::public_words() {
        let Some(params) = spec.params else { continue };
        let types: Vec<TypeId> = [on].into_iter().chain(params.iter().map(|_| any)).collect();
        register(module, spec.name, &types, |context, a| speak(&context, spec.name, Some(params.len()), a));
    }
}

fn speak(context: &NativeCallContext, name: &str, arity: Option<usize>, arguments: &[&mut Dynamic]) -> Evaluated {
    let (on, spot) = (handle(arguments[0]).expect("registered for handles"), context.call_position().into());
    charge(arguments.iter().map(|argument| argument.as_array_ref().map_or(0, |list| list.len())).sum())?;
    let result = recording(|recorder| {
        if on.kind == Kind::Memory && arity.is_none() {
            let name = recorder.private_name(name)?;
            return Ok(
                i64::from(recorder.say(Word::Recall, [on.operand, name, Operand::default()], spot)?.constant).into()
            );
        }
        let spec = api::look_up(on.kind, name, arity)?;
        spec.check_stage(recorder.hook.stage)?;
        // The host keeps some things only for scripts that name them, which `piece["began_on"]` would get round.
        if !recorder.game.rules.layers[usize::from(recorder.hook.layer)].profile.outline.names.contains(name) {
            return Err(Fault::new(format!("`{name}` can't be read with `[ ]`."), format!("Write `{}`.", spec.form())));
        }
        recorder.speak(spec, on, &arguments[1..], spot)
    })?;
    charge(result.as_array_ref().map_or(0, |list| list.len() * WORD_STEPS))?;
    charge_for(&result).map(|()| result)
}

fn assign(context: &NativeCallContext, arguments: &[&mut Dynamic]) -> Evaluated {
    let (on, name, value) =
        (handle(arguments[0]).expect("registered for handles"), arguments[1].to_string(), &*arguments[2]);
    recording(|recorder| {
        if on.kind == Kind::Memory {
            Word::Remember.spec().check_stage(recorder.hook.stage)?;
            let number = value.as_int().ok().and_then(|number| i32::try_from(number).ok());
            let number = number.ok_or_else(|| not_for_memory(&describe(value)))?;
            let operands = [on.operand, recorder.private_name(&name)?, Operand::constant(number)];
            return recorder.say(Word::Remember, operands, context.call_position().into()).map(|_| Dynamic::UNIT);
        }
        let spec = api::look_up(on.kind, &name, None)?;
        // After `move.piece.memory.shield = 1`, Rhai also assigns `move.piece.memory` and `move.piece` to themselves.
        let leads_to_memory = match spec.gives {
            Gives::One(kind @ (Kind::Memory | Kind::Piece)) | Gives::Maybe(kind @ Kind::Piece) => {
                kind_of(value) == Some(kind)
            }
            Gives::List(Kind::Piece | Kind::Move) => value.is_array(),
            _ => false,
        };
        if leads_to_memory && recorder.has_just_remembered {
            return Ok(Dynamic::UNIT);
        }
        Err(only_read(spec))
    })
}

fn from_json(value: &Value) -> Dynamic {
    match value {
        Value::Null => Dynamic::UNIT,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_i64().unwrap_or_default().into(),
        Value::String(text) => text.as_str().into(),
        Value::Array(items) => items.iter().map(from_json).collect::<Array>().into(),
        Value::Object(map) => {
            Dynamic::from_map(map.iter().map(|(key, value)| (key.into(), from_json(value))).collect())
        }
    }
}

impl Recorder {
    fn speak(&mut self, spec: &WordSpec, on: Handle, arguments: &[&mut Dynamic], spot: Spot) -> Fallible<Dynamic> {
        let mut operands = [on.operand, Operand::default(), Operand::default()];
        let first = usize::from(arguments.len() < operands.len());
        for (index, (&(name, kind), value)) in spec.params.unwrap_or_default().iter().zip(arguments).enumerate() {
            operands[first + index] = self.operand(kind, value)?.ok_or_else(|| {
                let message = format!("`{name}` must be {}, and is {}.", self.wanted(kind), describe(value));
                Fault::new(message, format!("Check what you give to `{}`.", spec.form()))
            })?;
        }
        match spec.word {
            Word::On | Word::Setting => return self.setting(spec.word, &arguments[0].to_string()),
            Word::SetRanking => {
                self.say(spec.word, operands, spot)?;
                for seat in self.seats_in(arguments[0]).unwrap_or_default() {
                    self.say(Word::Rank, [on.operand, Operand::constant(seat), Operand::default()], spot)?;
                }
                return Ok(Dynamic::from(on));
            }
            Word::May | Word::Cannot | Word::Forbid | Word::Because => {
                operands[2] = Operand::constant(Site::new(self.hook.layer, spot.0).0);
            }
            _ => {}
        }
        match spec.gives {
            Gives::Itself => self.say(spec.word, operands, spot).map(|_| Dynamic::from(on)),
            Gives::One(kind) | Gives::Maybe(kind) => {
                let result = self.say(spec.word, operands, spot)?;
                let missing = result == Operand::constant(NOTHING) && spec.gives == Gives::Maybe(kind);
                Ok(if missing { Dynamic::UNIT } else { self.value(kind, result) })
            }
            Gives::List(kind) => {
                let mut items = Array::new();
                loop {
                    operands[arguments.len() + 1] = Operand::constant(items.len() as i32);
                    match self.say(spec.word, operands, spot)? {
                        Operand { constant: NOTHING, .. } => return Ok(items.into()),
                        item => items.push(self.value(kind, item)),
                    }
                }
            }
        }
    }

    /// Settings are the same in every call, so reading one is not recorded.
    fn setting(&self, word: Word, name: &str) -> Fallible<Dynamic> {
        let settings = &self.game.terms().settings;
        let script = &self.game.rules.layers[usize::from(self.hook.layer)].profile.source;
        let own = settings.get(&qualified(script.stem(), name)).filter(|_| script.is_house_rule());
        match (word, own.or(settings.get(name))) {
            (Word::On, None) => Ok(false.into()),
            (Word::On, Some(value)) if !value.is_boolean() => Err(Fault::new(
                format!("`{name}` is not an on/off switch."),
                format!("Read it with `game.setting(\"{name}\")`."),
            )),
            (_, Some(value)) => Ok(from_json(value)),
            (_, None) => Err(Fault::new(
                format!("There is no setting `{name}`."),
                suggest(name, settings.keys().map(String::as_str)),
            )),
        }
    }

    fn private_name(&mut self, name: &str) -> Fallible<Operand> {
        check_length(name)?;
        let script = &self.game.rules.layers[usize::from(self.hook.layer)].profile.source.name;
        let name = format!("{script}/{}", plain_line(name));
        Ok(Operand::constant(self.game.texts.intern(&name)?.0.into()))
    }

    /// The numbers that are a seat, a corner or a distance.
    fn range(&self, kind: Kind) -> std::ops::RangeInclusive<i64> {
        match (kind, self.game.terms().board.layout) {
            (Kind::Seat, _) => 0..=self.game.players() as i64 - 1,
            (Kind::Corner, Layout::Cross(cross)) => 0..=i64::from(cross.corners) - 1,
            (Kind::Corner, Layout::Grid(_)) => 0..=5,
            (Kind::Steps, _) => 0..=limits::DISTANCE as i64,
            _ => i32::MIN.into()..=i32::MAX.into(),
        }
    }

    /// A list's seats without the repeats. None if it is no list, or holds anything else.
    fn seats_in(&self, list: &Dynamic) -> Option<Vec<i32>> {
        let mut seats = Vec::new();
        for item in list.as_array_ref().ok()?.iter() {
            let seat = item.as_int().ok().filter(|seat| self.range(Kind::Seat).contains(seat))? as i32;
            seats.extend((!seats.contains(&seat)).then_some(seat));
        }
        Some(seats)
    }

    fn wanted(&self, kind: Kind) -> String {
        match kind {
            Kind::Seat | Kind::Corner | Kind::Steps | Kind::Number => {
                format!("a {} from {} to {}", kind.noun(), self.range(kind).start(), self.range(kind).end())
            }
            Kind::Seats => format!("a {} from 0 to {}", kind.noun(), self.range(Kind::Seat).end()),
            _ => format!("a {}", kind.noun()),
        }
    }

    /// None if the value is not of that kind.
    fn operand(&mut self, kind: Kind, value: &Dynamic) -> Fallible<Option<Operand>> {
        if kind.is_handle() {
            return Ok(handle(value).filter(|handle| handle.kind == kind).map(|handle| handle.operand));
        }
        if kind == Kind::Seats {
            return Ok(self.seats_in(value).map(|_| Operand::default()));
        }
        if !matches!(kind, Kind::Text | Kind::Tag | Kind::Mark) {
            let number = value.as_int().ok().filter(|number| self.range(kind).contains(number));
            return Ok(number.map(|number| Operand::constant(number as i32)));
        }
        let Ok(text) = value.as_immutable_string_ref() else { return Ok(None) };
        check_length(&text)?;
        Ok(Some(Operand::constant(match kind {
            Kind::Mark => self.game.texts.mark(&text)? as i32,
            Kind::Tag => {
                self.game.terms().tags.iter().position(|tag| tag == text.as_str()).map_or(0, |index| 1 << index)
            }
            _ => self.game.texts.intern(&plain_line(&text))?.0.into(),
        })))
    }

    fn value(&self, kind: Kind, operand: Operand) -> Dynamic {
        match kind {
            _ if kind.is_handle() => Dynamic::from(Handle { kind, operand }),
            Kind::Flag => (operand.constant != 0).into(),
            Kind::Text => self.game.texts.get(Text(operand.constant as u16)).into(),
            _ => i64::from(operand.constant).into(),
        }
    }
}

fn check_length(text: &str) -> Fallible<()> {
    if text.chars().nth(limits::LABEL_CHARS).is_some() {
        return Err(Fault::past_limit("characters in a label or name", limits::LABEL_CHARS));
    }
    Ok(())
}
