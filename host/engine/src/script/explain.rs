//! Puts Rhai's errors into plain words.

use rhai::{EvalAltResult, LexError, ParseErrorType};

use super::{builtins, sandbox::DISABLED};
use crate::{
    Fault, Source, api,
    fault::{Spot, nearest},
    limits,
};

const CURLY_QUOTES: [char; 8] = ['“', '”', '‘', '’', '„', '‚', '«', '»'];

/// `fallback` is blamed when Rhai knows no position.
pub(crate) fn explain(source: &Source, error: EvalAltResult, fallback: Spot) -> Box<Fault> {
    let spot = if error.position().is_none() { fallback } else { error.position().into() };
    let fault = match error {
        EvalAltResult::ErrorInFunctionCall(_, _, inner, _) => return explain(source, *inner, spot),
        EvalAltResult::ErrorParsing(error, _) => return unparsed(source, &error, spot),
        EvalAltResult::ErrorTerminated(fault, _) => Box::new(fault.cast::<Fault>()),
        EvalAltResult::ErrorStackOverflow(_) => Fault::new(
            format!("Functions call one another more than {} deep.", limits::CALL_DEPTH),
            "Look for a function that calls itself without end.",
        ),
        EvalAltResult::ErrorDataTooLarge(..) => too_large(),
        EvalAltResult::ErrorTooManyVariables(_) => Fault::past_limit("variables", limits::VARIABLES),
        EvalAltResult::ErrorFunctionNotFound(call, _) => no_function(&call),
        EvalAltResult::ErrorAssignmentToConstant(name, _) => constant(&name),
        EvalAltResult::ErrorNonPureMethodCallOnConstant(..) => constant("this list"),
        EvalAltResult::ErrorDotExpr(message, _) if message.contains("'()'") => nothing_there(),
        EvalAltResult::ErrorDotExpr(message, _) => Fault::new(
            format!("A {} has no `{}`.", type_name(quoted(&message, 3)), quoted(&message, 1)),
            "Check what stands before the dot.",
        ),
        EvalAltResult::ErrorMismatchDataType(wanted, got, _) => Fault::new(
            format!("This needs a {}, and got a {}.", type_name(&wanted), type_name(&got)),
            if wanted == "bool" { "Compare it with something, as in `count > 0`." } else { "Check what this gives." },
        ),
        EvalAltResult::ErrorArrayBounds(length, index, _) => Fault::new(
            format!("This list has {length} items, so there is no item {index}."),
            "Items count from 0. Check `len()` first.",
        ),
        EvalAltResult::ErrorRuntime(value, _) => {
            Fault::new(format!("The script gave up: {value}"), "See why it reaches this `throw`.")
        }
        mut other => Fault::new(format!("{}.", other.clear_position()), "Check the values on this line."),
    };
    fault.at(source, spot)
}

fn quoted(message: &str, part: usize) -> &str {
    message.split('\'').nth(part).unwrap_or_default()
}

fn type_name(rhai: &str) -> &'static str {
    match rhai.trim() {
        "i64" => "number",
        "bool" => "true-or-false value",
        "()" => "missing value",
        "array" => "list",
        "map" => "map",
        "Fn" => "closure",
        name if name.contains("tring") || name == "char" => "text",
        name if name.contains("Handle") => "piece, field, die or move",
        _ => "value",
    }
}

fn too_large() -> Box<Fault> {
    Fault::new(
        format!(
            "This value is too large: the limits are {} items and {} bytes of text.",
            limits::LIST_ITEMS,
            limits::STRING_BYTES
        ),
        "Look for a list or text that keeps growing.",
    )
}

fn constant(name: &str) -> Box<Fault> {
    Fault::new(
        format!("`{name}` can't be changed: what is declared with `const` or outside a function is constant."),
        "To remember a number, use `game.turn`, `game.seat` or `game.memory`.",
    )
}

fn nothing_there() -> Box<Fault> {
    Fault::new("There is nothing before this dot: it gave `()`.", "Check for that first, as in `if piece != () { … }`.")
}

fn no_function(call: &str) -> Box<Fault> {
    let (name, types) = call.split_once(" (").unwrap_or((call, ")"));
    let types: Vec<&str> = types[..types.len() - 1].split(',').filter(|name| !name.is_empty()).map(type_name).collect();
    let known = builtins::names().chain(api::public_words().map(|spec| spec.name));
    let advice = match nearest(name, known) {
        Some(meant) if meant != name => format!("Did you mean `{meant}`?"),
        Some(_) if types.first() == Some(&"missing value") => return nothing_there(),
        _ => "Check the values that it is given.".into(),
    };
    Fault::new(format!("`{name}` doesn't work on a {}.", types.join(" and a ")), advice)
}

fn unparsed(source: &Source, error: &ParseErrorType, spot: Spot) -> Box<Fault> {
    let line = source.text.lines().nth(spot.0 as usize - 1).unwrap_or_default();
    let from_here: String = line.chars().skip(spot.1 as usize - 1).collect();
    let word: String = from_here.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let unclosed = matches!(error, ParseErrorType::BadInput(LexError::UnterminatedString));
    let curly = from_here.chars().position(|c| CURLY_QUOTES.contains(&c)).filter(|&offset| offset == 0 || unclosed);
    if let Some(offset) = curly {
        let advice = "Chats and word processors put those in. Type a straight \" in its place.";
        return Fault::new("This is a curly quote.", advice).at(source, Spot(spot.0, spot.1 + offset as u32));
    }
    let before: String = line.chars().take(spot.1 as usize - 1).collect();
    let in_decimal = before.strip_suffix('.').is_some_and(|whole| whole.ends_with(|c: char| c.is_ascii_digit()));
    let fault = match error {
        _ if DISABLED.contains(&word.as_str()) || ["import", "export"].contains(&word.as_str()) => Fault::new(
            format!("Rule scripts can't use `{word}`."),
            "Do without it. To build on another game, put `extends` in `about`.",
        ),
        _ if in_decimal && from_here.starts_with(|c: char| c.is_ascii_digit()) => {
            Fault::new("Scripts have whole numbers only.", "Leave out the decimal point.")
        }
        _ if unclosed => Fault::new("This text has no closing quote.", "End it with a straight \" on the same line."),
        ParseErrorType::ExprTooDeep => Fault::new(
            format!("This is nested more than {} deep.", limits::NESTING),
            "Split it into smaller functions.",
        ),
        ParseErrorType::LiteralTooLarge(..) | ParseErrorType::BadInput(LexError::StringTooLong(_)) => too_large(),
        ParseErrorType::AssignmentToConstant(name) => constant(name),
        ParseErrorType::Reserved(word) => Fault::new(
            format!("`{word}` is reserved in Rhai."),
            if word == "default" { "A switch's default is called `value`." } else { "Use another name or symbol." },
        ),
        ParseErrorType::MissingToken(token, purpose) => Fault::new(
            format!("A `{token}` is missing {purpose}."),
            format!("Add the `{token}`, here or at the end of the line before."),
        ),
        ParseErrorType::UnexpectedEOF => Fault::new("The script stops too early.", "Close every bracket and brace."),
        other => Fault::new(format!("{other}."), "Check the spelling, brackets and commas here."),
    };
    fault.at(source, spot)
}
