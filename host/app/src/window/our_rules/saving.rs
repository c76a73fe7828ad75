//! Keeps the answers as a game of the user's own.

use egui::Ui;
use houserules_engine::{Choices, Variant};
use houserules_session::Setup;
use houserules_share::OwnGame;

use crate::{
    failure::Failure,
    files::own,
    window::{
        dialogs::Dialog,
        shell::{Request, Shell},
        widgets::{self, note},
    },
};

fn own_game(title: &str, variant: &Variant, setup: &Setup) -> OwnGame {
    let players = setup.seats.len() as u8;
    OwnGame::new(title, variant, &variant.keep_valid(players, &setup.choices), players)
}

pub fn buttons(ui: &mut Ui, shell: &mut Shell, variant: &Variant, setup: &Setup, is_playing: bool) {
    // A continued game may be older than the answers that were last saved, and must not undo them.
    let choices = if is_playing { shell.settings.choices.of(&variant.name) } else { setup.choices.clone() };
    let setup = &Setup { choices, ..setup.clone() };
    let has_changes = !variant.changes(&variant.keep_valid(setup.seats.len() as u8, &setup.choices)).is_empty();
    let can_save = has_changes && OwnGame::of(variant).is_some();
    if can_save && widgets::primary(ui, t!("Save")).clicked() {
        let saved = own::save(&shell.library, &shell.catalog, variant, own_game(&variant.title, variant, setup));
        if shell.report(saved).is_some() {
            shell.toasts.tell(t!("Saved."));
        }
    }
    let save_as = if can_save { ui.button(t!("Save as…")) } else { widgets::primary(ui, t!("Save as…")) };
    if save_as.clicked() {
        shell.open(Dialog::SaveAs(SaveAs::default()));
    }
}

#[derive(Default)]
pub struct SaveAs {
    title: String,
    has_focused: bool,
    failure: Option<Failure>,
}

impl SaveAs {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, setup: &Setup, is_playing: bool) {
        let Ok(variant) = shell.catalog.variant(&setup.variant).cloned() else { return ui.close() };
        let words = shell.words_for(&variant);
        widgets::label(ui, t!("These rules become a game of your own, at the top of the list."));
        let choices = variant.keep_valid(setup.seats.len() as u8, &setup.choices);
        note(ui, houserules_table::our_rules::differences(&variant, &choices, &words).join(" · "));
        let suggestion = t!("Our family's game");
        let name = |ui: &mut Ui| widgets::line_edit(ui, &mut self.title, t!("The game's name"), suggestion);
        let (name, save) = widgets::row(ui, name, |ui| widgets::primary(ui, t!("Save")));
        if !std::mem::replace(&mut self.has_focused, true) {
            name.request_focus();
        }
        if save.clicked() || widgets::is_submitted(ui, &name) {
            let title = if self.title.trim().is_empty() { suggestion } else { &self.title };
            match own::save_as(&shell.library, &shell.catalog, own_game(title, &variant, setup)) {
                Ok(name) => {
                    if is_playing {
                        shell.settings.choices.move_into(&name, &variant, &choices);
                    } else {
                        shell.ask(Request::Choose(Choices::new()));
                        shell.settings.choices.forget(&name);
                    }
                    shell.ask(Request::Adopt(name));
                    ui.close();
                }
                Err(failure) => self.failure = Some(failure),
            }
        }
        if let Some(failure) = &self.failure {
            widgets::problem(ui, failure);
        }
    }
}
