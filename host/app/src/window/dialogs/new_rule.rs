use egui::{ScrollArea, Ui};
use houserules_session::Setup;
use houserules_words::Translator;

use super::{Dialog, button};
use crate::{
    failure::Failure,
    files::starters::{self, RECIPES},
    window::{
        our_rules::SentenceForm,
        shell::{Request, Shell},
        widgets::{self, note, section},
        words,
    },
};

#[derive(Default)]
pub struct NewRule {
    name: String,
    recipe: Option<usize>,
    failure: Option<Failure>,
    words: Option<Translator>,
}

impl NewRule {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell, setup: &Setup) {
        if let Ok(variant) = shell.catalog.variant(&setup.variant).cloned() {
            ui.horizontal_wrapped(|ui| {
                ui.label(t!("Would you rather not write code?"));
                button(ui, shell, t!("Our rules"), |_| Dialog::OurRules(Default::default()));
                button(ui, shell, t!("Make a rule"), |_| Dialog::Sentence(Box::new(SentenceForm::new(&variant))));
            });
            ui.separator();
        }
        ui.label(t!(
            "Start from the recipe nearest to your rule. You get a short script that already works, ready to change."
        ));
        let chosen = self
            .recipe
            .get_or_insert_with(|| RECIPES.iter().position(|recipe| recipe.name == starters::BLANK).unwrap_or(0));
        let words = self.words.get_or_insert_with(|| starters::translator(words::language()));
        let mut titles: Vec<_> = RECIPES.iter().map(|recipe| words.text(&recipe.title)).zip(0..).collect();
        titles.sort();
        // The name and the button below stay in sight.
        ScrollArea::vertical().max_height(ui.available_height() - 100.0).show(ui, |ui| {
            for (heading, games) in [(t!("House rules"), false), (t!("Games of their own"), true)] {
                section(ui, heading);
                ui.horizontal_wrapped(|ui| {
                    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
                    for (title, index) in titles.iter().filter(|(_, index)| RECIPES[*index].is_game == games) {
                        let button = egui::Button::new(egui::RichText::new(title).size(13.5)).selected(chosen == index);
                        if ui.add(button).clicked() {
                            *chosen = *index;
                        }
                    }
                });
            }
        });
        let recipe = &RECIPES[*chosen];
        ui.separator();
        note(ui, words.text(&recipe.text));
        let suggestion = words.text(&recipe.title);
        let name = |ui: &mut Ui| widgets::line_edit(ui, &mut self.name, t!("The rule's name"), &suggestion);
        if widgets::form_row(ui, name, |ui| widgets::primary(ui, t!("Make it"))) {
            let title = if self.name.trim().is_empty() { &suggestion } else { &self.name };
            let parent = (recipe.name == starters::VARIANT).then_some(&*setup.variant);
            match starters::create(&shell.library, &shell.catalog, title, recipe, parent) {
                Ok((script, _)) => {
                    shell.ask(Request::Adopt(script.clone()));
                    shell.ask(Request::Edit { script, line: 0 });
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
