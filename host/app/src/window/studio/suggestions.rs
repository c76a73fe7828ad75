//! The list of completions under the editor's cursor.

use std::ops::Range;

use egui::{Area, Button, Frame, Id, Key, Modifiers, Order, Pos2, RichText, TextWrapMode, Ui};
use houserules_engine::api::reference::Help;

use super::completion;

/// Never empty.
pub struct Suggestions {
    /// The bytes that a completion replaces.
    typed: Range<usize>,
    found: Vec<&'static Help>,
    marked: usize,
}

pub enum Reaction {
    Accept,
    Dismiss,
}

impl Suggestions {
    pub fn at(text: &str, cursor: usize) -> Option<Suggestions> {
        let (typed, found) = completion::complete(text, cursor);
        (!found.is_empty()).then_some(Suggestions { typed, found, marked: 0 })
    }

    pub fn marked(&self) -> &'static Help {
        self.found[self.marked]
    }

    /// Takes its keys before the text box sees them.
    pub fn keys(&mut self, ui: &mut Ui) -> Option<Reaction> {
        let (count, pressed) = (self.found.len(), |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        if pressed(Key::ArrowDown) {
            self.marked = (self.marked + 1) % count;
        } else if pressed(Key::ArrowUp) {
            self.marked = (self.marked + count - 1) % count;
        } else if pressed(Key::Escape) {
            return Some(Reaction::Dismiss);
        } else if pressed(Key::Tab) || pressed(Key::Enter) {
            return Some(Reaction::Accept);
        }
        None
    }

    pub fn show(&mut self, ui: &Ui, corner: Pos2, text_has_focus: bool) -> Option<Reaction> {
        let mut reaction = None;
        let list =
            Area::new(Id::unique("suggestions")).order(Order::Foreground).fixed_pos(corner).show(ui.ctx(), |ui| {
                Frame::popup(ui.style()).inner_margin(4).show(ui, |ui| {
                    let spacing = ui.spacing_mut();
                    (spacing.item_spacing.y, spacing.interact_size.y, spacing.button_padding.y) = (0.0, 20.0, 1.0);
                    for (index, help) in self.found.iter().enumerate() {
                        let button = Button::selectable(index == self.marked, RichText::new(&help.form).monospace());
                        if ui.add(button.wrap_mode(TextWrapMode::Extend)).clicked() {
                            (self.marked, reaction) = (index, Some(Reaction::Accept));
                        }
                    }
                });
            });
        reaction.or((!text_has_focus && !list.response.contains_pointer()).then_some(Reaction::Dismiss))
    }

    /// Types the marked completion, and gives the byte after it. None if the text is no longer as it was.
    pub fn accept(self, text: &mut String) -> Option<usize> {
        text.get(self.typed.clone())?;
        let insertion = completion::insertion(self.marked());
        text.replace_range(self.typed.clone(), &insertion);
        Some(self.typed.start + insertion.len())
    }
}
