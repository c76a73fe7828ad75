//! Finds the slips that show only when a script is read beside others.

use std::{collections::BTreeSet, sync::Arc};

use super::Catalog;
use crate::{
    Fallible, Fault, Source,
    fault::{nearest, suggest},
    script::Profile,
};

impl Catalog {
    /// Checks the switches, settings, tags and marks that a script names against those that `others` have.
    pub(super) fn check_names(&self, script: &Profile, others: &[Arc<Profile>]) -> Fallible<()> {
        let is_near = |rule: &Source| others.iter().any(|other| other.source.private_folder() == rule.private_folder());
        let rules = self.sources().filter(|source| source.is_house_rule() && (!source.is_private() || is_near(source)));
        let mut values: BTreeSet<&str> = others.iter().flat_map(|other| other.names()).collect();
        values.extend(rules.map(Source::stem));
        let tags =
            others.iter().flat_map(|other| &other.about.fields).flat_map(|group| &group.tags).map(String::as_str);
        let mentions = others.iter().flat_map(|other| &other.outline.mentions);
        let said = |words: &'static [&str]| {
            mentions.clone().filter(move |mention| words.contains(&&*mention.word)).map(|mention| mention.text.as_str())
        };
        for mention in &script.outline.mentions {
            let name = mention.text.as_str();
            let (what, meant) = match mention.word.as_str() {
                "on" | "setting" if !values.contains(name) => {
                    let fault = Fault::new(format!("There is no switch or setting `{name}`."), suggest(name, values));
                    return Err(fault.at(&script.source, mention.spot));
                }
                "tagged" | "steps_to" => ("tag", nearest(name, tags.clone())),
                "has" => ("mark", nearest(name, said(&["mark"]))),
                "kind" => ("kind of move", nearest(name, said(&["may"]))),
                "no_roll_for" => ("reason to roll", nearest(name, said(&["roll_again"]).chain(["turn"]))),
                _ => continue,
            };
            if let Some(meant) = meant.filter(|meant| *meant != name) {
                let fault = Fault::new(format!("There is no {what} `{name}`."), format!("Did you mean `{meant}`?"));
                return Err(fault.at(&script.source, mention.spot));
            }
        }
        let foreign = || others.iter().filter(|other| other.source != script.source).flat_map(|other| other.names());
        for (name, _) in
            script.about.settings.iter().filter(|(name, _)| !said(&["on", "setting"]).any(|read| read == name))
        {
            if let Some(meant) = nearest(name, foreign()).filter(|meant| meant != name) {
                let fault =
                    Fault::new(format!("Nothing reads a setting `{name}`."), format!("Did you mean `{meant}`?"));
                return Err(script.blame(&format!("settings.{name}"), fault));
            }
        }
        Ok(())
    }
}
