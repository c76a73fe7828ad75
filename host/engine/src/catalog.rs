//! All the scripts that there are, and the tables that can be made from them.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use houserules_view::{SwitchInForce, plain_line};

use crate::{
    Choices, Fallible, Fault, HOUSE, Rulebook, Source, SwitchValue, Terms, Variant,
    fault::{nearest, suggest},
    limits,
    script::{Profile, Script, with_script_stack},
    switch::either,
};

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{0}")]
    Script(#[from] Box<Fault>),
    /// What was asked for doesn't exist or doesn't go together.
    #[error("{}", plain_line(.0))]
    Request(String),
}

#[derive(Clone, Debug)]
struct Entry {
    source: Source,
    loaded: Fallible<Arc<Profile>>,
}

#[derive(Clone, Debug, Default)]
pub struct Catalog {
    entries: BTreeMap<String, Entry>,
    variants: BTreeMap<String, Arc<Variant>>,
    faults: BTreeMap<String, Fault>,
}

impl Catalog {
    /// A later source takes the place of an earlier one with the same name.
    pub fn new(sources: impl IntoIterator<Item = Source>) -> Catalog {
        Catalog::default().reloaded(sources.into_iter().map(Ok))
    }

    /// A new catalog, which loads only what differs from this one. A file that could not be read comes as a fault.
    pub fn reloaded(&self, sources: impl IntoIterator<Item = Fallible<Source>>) -> Catalog {
        let name = |source: &Fallible<Source>| source.as_ref().map_or_else(|f| f.script.clone(), |s| s.name.clone());
        let sources: BTreeMap<_, _> = sources.into_iter().map(|source| (name(&source), source)).collect();
        let entries =
            with_script_stack(|| sources.into_iter().map(|(name, source)| (name, self.load(source))).collect());
        let mut catalog = Catalog { entries, ..Catalog::default() };
        catalog.link();
        catalog
    }

    /// This catalog with some scripts added or replaced.
    pub fn with(&self, sources: impl IntoIterator<Item = Source>) -> Catalog {
        let own = self.entries.values().map(|entry| match &entry.loaded {
            Err(fault) if entry.source.text.is_empty() => Err(fault.clone()),
            _ => Ok(entry.source.clone()),
        });
        self.reloaded(own.chain(sources.into_iter().map(Ok)))
    }

    /// Names a script that comes from no rules folder: as a game, or as a house rule if that is what it says it is.
    pub fn classify(mut source: Source) -> Source {
        let is_game = with_script_stack(|| Script::load(&source).map(|script| script.profile.about.is_game()));
        if let Ok(is_game) = is_game {
            source.name = format!("{}{}", if is_game { "" } else { HOUSE }, source.stem());
        }
        source
    }

    fn load(&self, source: Fallible<Source>) -> Entry {
        let source = match source {
            Ok(source) => source,
            Err(fault) => {
                let source = Source { name: fault.script.clone(), file: fault.file.clone(), text: "".into() };
                return Entry { source, loaded: Err(fault) };
            }
        };
        if let Some(known) =
            self.entries.get(&source.name).filter(|known| known.source == source && known.loaded.is_ok())
        {
            return known.clone();
        }
        let loaded = Script::load(&source).and_then(|Script { profile, .. }| {
            let (message, advice) = match (source.is_house_rule(), profile.about.is_game()) {
                (true, true) => {
                    ("A house rule can't have `board` or `extends`.", "Use `fits`, or move it out of `house`.")
                }
                (false, false) => {
                    ("A game needs `board` or `extends`.", "If it is a house rule, move it into `house`.")
                }
                _ => return Ok(profile),
            };
            Err(profile.blame("", Fault::new(message, advice)))
        });
        Entry { source, loaded }
    }

    /// Checks the scripts against one another, and works out the variants.
    fn link(&mut self) {
        let mut faults = BTreeMap::new();
        let mut house_rules = Vec::new();
        let mut chains = Vec::new();
        for (name, entry) in &self.entries {
            let checked = match entry.loaded.clone() {
                // It was checked where it was packed, and must not depend on what else is here.
                Ok(rule) if entry.source.is_house_rule() && entry.source.is_private() => {
                    house_rules.push(rule);
                    Ok(())
                }
                Ok(rule) if entry.source.is_house_rule() => self
                    .check_names(&rule, &self.profiles().cloned().collect::<Vec<_>>())
                    .map(|()| house_rules.push(rule)),
                loaded => loaded.and_then(|game| self.chain(game)).map(|chain| chains.push((name.clone(), chain))),
            };
            faults.extend(checked.err().map(|fault| (name.clone(), *fault)));
        }
        house_rules.sort_by_cached_key(|rule| (rule.about.order, rule.about.title.clone(), rule.source.text.clone()));
        for (name, chain) in chains {
            match self.house_rules_seen_by(&chain, &house_rules).and_then(|seen| Variant::new(chain, &seen)) {
                Ok(variant) => drop(self.variants.insert(name, Arc::new(variant))),
                Err(fault) => drop(faults.insert(name, *fault)),
            }
        }
        self.faults = faults;
    }

    /// Fails if one of the chain's private house rules is broken, as the game would no longer be the one that was added.
    fn house_rules_seen_by(&self, chain: &[Arc<Profile>], all: &[Arc<Profile>]) -> Fallible<Vec<Arc<Profile>>> {
        let is_seen = |rule: &Source| self.find_house_rule(chain, rule.stem()).is_some_and(|it| it.name == rule.name);
        let private = self.entries.values().filter(|entry| entry.source.is_private() && entry.source.is_house_rule());
        private.filter(|entry| is_seen(&entry.source)).try_for_each(|entry| entry.loaded.clone().map(drop))?;
        Ok(all.iter().filter(|rule| is_seen(&rule.source)).cloned().collect())
    }

    fn find_house_rule(&self, chain: &[Arc<Profile>], name: &str) -> Option<&Source> {
        let folders = chain.iter().rev().map(|layer| layer.source.private_folder()).filter(|folder| !folder.is_empty());
        folders.chain([""]).find_map(|folder| self.source(&format!("{folder}{HOUSE}{name}")))
    }

    /// The house rule that this name means to a variant, whether or not it fits.
    pub fn house_rule(&self, variant: &Variant, name: &str) -> Option<&Source> {
        self.find_house_rule(&variant.chain, name)
    }

    /// The switches, settings and house rules that a script reads or gives a default, and doesn't declare.
    pub fn names_borrowed_by(&self, script: &str) -> BTreeSet<&str> {
        let Some(script) = self.profile(script) else { return BTreeSet::new() };
        let read = script.outline.mentions.iter().filter(|mention| matches!(&*mention.word, "on" | "setting"));
        let names = read.map(|mention| &mention.text).chain(script.about.defaults.iter().map(|(name, _)| name));
        names.map(String::as_str).filter(|name| script.names().all(|own| own != *name)).collect()
    }

    fn profiles(&self) -> impl Iterator<Item = &Arc<Profile>> {
        self.entries.values().filter_map(|entry| entry.loaded.as_ref().ok())
    }

    fn chain(&self, game: Arc<Profile>) -> Fallible<Vec<Arc<Profile>>> {
        let mut chain = vec![game];
        while let Some(parent) = chain[0].about.extends.clone() {
            let blame = |message: String, advice: &str| Err(chain[0].blame("extends", Fault::new(message, advice)));
            let parent = parent.strip_suffix(".rhai").unwrap_or(&parent);
            let found = chain[0].source.parent_names(parent).iter().find_map(|name| self.entries.get(name));
            if found.is_some_and(|entry| chain.iter().any(|layer| layer.source.name == entry.source.name)) {
                let names: Vec<&str> = chain.iter().rev().map(|layer| layer.source.stem()).chain([parent]).collect();
                let advice = "Break the cycle. A file can't extend the game whose name it has taken: rename it.";
                return blame(
                    format!("These games extend one another in a cycle: {}.", names.join(" extends ")),
                    advice,
                );
            }
            match found.filter(|entry| !entry.source.is_house_rule()) {
                Some(_) if chain.len() == limits::LAYERS => {
                    return Err(chain[0].blame("extends", Fault::past_limit("games in a chain", limits::LAYERS)));
                }
                Some(entry) => chain.insert(0, entry.loaded.clone()?),
                None => {
                    let others = self.game_names().filter(|name| chain.iter().all(|layer| layer.source.name != *name));
                    return blame(
                        format!("There is no game `{parent}` to extend."),
                        &self.suggest_game(parent, others),
                    );
                }
            }
        }
        chain.iter().try_for_each(|layer| self.check_names(layer, &chain))?;
        Ok(chain)
    }

    /// Checks the switches, settings, tags and marks that a script names against those that `others` have.
    fn check_names(&self, script: &Profile, others: &[Arc<Profile>]) -> Fallible<()> {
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

    fn game_names(&self) -> impl Iterator<Item = &str> {
        let games = self.sources().filter(|source| !source.is_house_rule() && !source.is_private());
        games.map(|source| source.name.as_str())
    }

    /// As [`suggest`], for somebody who may have written a game's title in place of its name.
    pub(crate) fn suggest_game<'a>(&self, wrong: &str, known: impl Iterator<Item = &'a str>) -> String {
        let known: Vec<&str> = known.collect();
        let mut titles = known.iter().filter_map(|name| Some((name, &self.profile(name)?.about.title)));
        match titles.find(|(_, title)| title.to_lowercase() == wrong.to_lowercase()) {
            Some((name, title)) => format!("{title} is `{name}`: a game goes by the name of its file."),
            None => suggest(wrong, known),
        }
    }

    /// Private games are left out, and can only be asked for by name.
    pub fn variants(&self) -> impl Iterator<Item = &Arc<Variant>> {
        self.variants.values().filter(|variant| variant.sources().next_back().is_some_and(|own| !own.is_private()))
    }

    pub fn variant(&self, name: &str) -> Result<&Arc<Variant>, SetupError> {
        self.variants.get(name).ok_or_else(|| match self.fault(name) {
            Some(fault) => Box::new(fault.clone()).into(),
            None => SetupError::Request(self.no_variant(name)),
        })
    }

    fn no_variant(&self, name: &str) -> String {
        let stem = name.strip_prefix(HOUSE).unwrap_or(name);
        match self.source(&format!("{HOUSE}{stem}")) {
            Some(_) => format!("`{stem}` is a house rule, not a variant. Name a game, and add `--set {stem}=on`."),
            None => format!("There is no variant `{name}`. {}", self.suggest_game(name, self.game_names())),
        }
    }

    pub fn source(&self, name: &str) -> Option<&Source> {
        self.entries.get(name).map(|entry| &entry.source)
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.entries.values().map(|entry| &entry.source)
    }

    /// The title, author and text of a script that loads.
    pub fn blurb(&self, name: &str) -> Option<(&str, Option<&str>, &str)> {
        let about = &self.profile(name)?.about;
        Some((&about.title, about.author.as_deref(), &about.text))
    }

    pub(crate) fn profile(&self, name: &str) -> Option<&Arc<Profile>> {
        self.entries.get(name)?.loaded.as_ref().ok()
    }

    /// Why a script is of no use. The fault may lie in a game that it extends.
    pub fn fault(&self, name: &str) -> Option<&Fault> {
        self.faults.get(name)
    }

    /// Each script that is of no use, by name.
    pub fn faults(&self) -> impl Iterator<Item = (&str, &Fault)> {
        self.faults.iter().map(|(name, fault)| (name.as_str(), fault))
    }

    /// The rules for one table. `players` defaults to the usual number, or the nearest that the rules allow.
    pub fn rulebook(&self, variant: &str, players: Option<u8>, given: &Choices) -> Result<Rulebook, SetupError> {
        let variant = self.variant(variant)?;
        let mut choices: Choices =
            variant.switches.iter().map(|switch| (switch.name.clone(), switch.default.clone())).collect();
        for (name, value) in given {
            let switch = variant.switch(name).ok_or_else(|| self.no_switch(variant, name))?;
            choices.insert(name.clone(), switch.accept(value).map_err(SetupError::Request)?);
        }
        let players = players.unwrap_or_else(|| variant.nearest_players(variant.usual_players, &choices));
        if !variant.players.contains(&players) {
            let allowed = either(&variant.players);
            return Err(SetupError::Request(format!("{} is for {allowed} players, not {players}.", variant.title)));
        }
        let mut on = variant.switches.iter().filter(|switch| switch.is_on(&choices));
        if let Some(obstacle) = on.find_map(|switch| variant.obstacle(switch, players, &choices)) {
            return Err(SetupError::Request(obstacle));
        }
        let is_on = |name: &str| variant.switch(name).is_some_and(|switch| switch.is_on(&choices));
        let house_rules = variant.house_rules.iter().filter(|rule| is_on(rule.source.stem()));
        let layers: Vec<_> = variant.chain.iter().chain(house_rules).cloned().collect();
        if layers.len() > limits::LAYERS {
            return Err(SetupError::Request(format!("At most {} scripts can be in force.", limits::LAYERS)));
        }
        let matters = variant.switches.iter().filter(|switch| switch.part_of.as_deref().is_none_or(is_on));
        let in_force = matters.filter_map(|switch| {
            let value = match switch.value(&choices) {
                SwitchValue::Flag(false) => return None,
                SwitchValue::Flag(true) => None,
                value => Some(value.to_string()),
            };
            Some(SwitchInForce { title: switch.title.clone(), text: switch.text.clone(), value })
        });
        Ok(Rulebook {
            variant: variant.name.clone(),
            title: variant.title.clone(),
            text: variant.text.clone(),
            in_force: in_force.collect(),
            board: Terms::new(&layers, players, &choices)?.board,
            sources: layers.iter().map(|layer| layer.source.clone()).collect(),
            choices,
        })
    }

    fn no_switch(&self, variant: &Variant, name: &str) -> SetupError {
        let rule = self.house_rule(variant, name);
        match (rule.and_then(|rule| self.fault(&rule.name)), rule) {
            (Some(fault), _) => Box::new(fault.clone()).into(),
            (None, Some(_)) => SetupError::Request(format!("The house rule `{name}` doesn't fit {}.", variant.title)),
            (None, None) => {
                let advice = suggest(name, variant.switches.iter().map(|switch| switch.name.as_str()));
                SetupError::Request(format!("{} has no switch `{name}`. {advice}", variant.title))
            }
        }
    }
}
