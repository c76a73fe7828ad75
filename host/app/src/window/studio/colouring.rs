//! Rhai in colour.

use std::ops::Range;

use egui::{Color32, TextFormat, TextStyle, Ui, text::LayoutJob};
use houserules_engine::api::Stage;

use crate::window::theme::palette;

const KEYWORDS: &[&str] = &[
    "break", "const", "continue", "do", "else", "fn", "for", "if", "in", "let", "loop", "return", "switch", "throw",
    "until", "while",
];

#[derive(Clone, Copy)]
enum Token {
    Plain,
    Comment,
    Text,
    Literal,
    Keyword,
    Stage,
    /// After a dot.
    Word,
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The first token's kind and its length in bytes.
fn token(rest: &str, before: &str) -> (Token, usize) {
    let until = |end: &str, from: usize| rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len());
    let first = rest.chars().next().unwrap_or_default();
    match first {
        '/' if rest.starts_with("//") => (Token::Comment, until("\n", 2)),
        '/' if rest.starts_with("/*") => (Token::Comment, until("*/", 2)),
        '`' => (Token::Text, until("`", 1)),
        '"' => {
            let mut escaped = false;
            let closes = |c: char| {
                let closes = c == '\n' || c == '"' && !escaped;
                escaped = c == '\\' && !escaped;
                closes
            };
            (Token::Text, rest[1..].find(closes).map_or(rest.len(), |at| at + 2))
        }
        _ if is_in_word(first) => {
            let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
            let kind = match word {
                _ if first.is_ascii_digit() || word == "true" || word == "false" => Token::Literal,
                _ if before.ends_with('.') => Token::Word,
                _ if KEYWORDS.contains(&word) => Token::Keyword,
                _ if before.ends_with("fn ") && (word == "about" || Stage::named(word).is_some()) => Token::Stage,
                _ => Token::Plain,
            };
            (kind, word.len())
        }
        _ => (Token::Plain, first.len_utf8()),
    }
}

/// Where `sought` is found, whatever the case of its ASCII letters.
pub fn matches(text: &str, sought: &str) -> Vec<Range<usize>> {
    let (text, sought) = (text.to_ascii_lowercase(), sought.to_ascii_lowercase());
    text.match_indices(&sought).filter(|_| !sought.is_empty()).map(|(at, found)| at..at + found.len()).collect()
}

pub fn colour(ui: &Ui, text: &str, sought: &str, width: f32) -> LayoutJob {
    let (palette, dark) = (palette(ui), ui.visuals().dark_mode);
    let shade = |on_dark: [u8; 3], on_light: [u8; 3]| {
        let [red, green, blue] = if dark { on_dark } else { on_light };
        Color32::from_rgb(red, green, blue)
    };
    let (mut job, mut at) = (LayoutJob::default(), 0);
    let mut found = matches(text, sought).into_iter().peekable();
    while at < text.len() {
        let (kind, length) = token(&text[at..], &text[..at]);
        let colour = match kind {
            Token::Plain => palette.text,
            Token::Comment => palette.faint,
            Token::Text => palette.good,
            Token::Literal => shade([255, 166, 110], [176, 74, 0]),
            Token::Keyword => shade([208, 160, 255], [122, 52, 190]),
            Token::Stage => palette.link,
            Token::Word => shade([125, 200, 255], [16, 96, 176]),
        };
        let end = at + length;
        while at < end {
            while found.next_if(|range| range.end <= at).is_some() {}
            let (marked, boundary) = found
                .peek()
                .map_or((false, end), |range| if range.start <= at { (true, range.end) } else { (false, range.start) });
            let background = if marked { palette.accent.gamma_multiply(0.4) } else { Color32::TRANSPARENT };
            job.append(
                &text[at..boundary.min(end)],
                0.0,
                TextFormat { background, ..TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), colour) },
            );
            at = boundary.min(end);
        }
    }
    job.wrap.max_width = width;
    job
}
