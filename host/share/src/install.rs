//! Adds a package to a rules folder.

use std::{collections::BTreeSet, fs, path::Path};

use houserules_engine::{ADDED, Catalog, Choices, HOUSE, Source};

use crate::{
    Package, Result,
    change::Change,
    error::at,
    folder::{RECEIPT, Receipt, list, lock},
    generated::Blurb,
    names::{folded, readable},
    package::{Contents, with_plain_line_ends},
};

/// What adding a package would do. A name is a [`Source::name`], such as `family` or `house/sevens`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    AlreadyThere(String),
    New(String),
    /// It can replace this one, which was added earlier and has not been edited.
    NewerVersionOf(String),
}

impl Package {
    /// `catalog` has all scripts as they are now, with the shipped ones.
    pub fn plan(&self, rules_dir: &Path, catalog: &Catalog) -> Plan {
        self.plan_to(true, rules_dir, catalog)
    }

    /// Adds all of it or nothing, and gives its [`Source::name`]. Without `replace`, a newer version gets a new name.
    pub fn install(&self, rules_dir: &Path, catalog: &Catalog, replace: bool) -> Result<String> {
        self.preview(catalog)?;
        fs::create_dir_all(rules_dir).map_err(at(rules_dir))?;
        let _lock = lock(rules_dir)?;
        match self.plan_to(replace, rules_dir, catalog) {
            Plan::AlreadyThere(name) => Ok(name),
            Plan::New(name) | Plan::NewerVersionOf(name) => self.write(rules_dir, &name).map(|()| name),
        }
    }

    /// For a device with no rules folder: the package's [`Source::name`], and each file that it adds, by its path.
    pub fn unpack(&self, catalog: &Catalog) -> Result<(String, Vec<(String, String)>)> {
        self.preview(catalog)?;
        if let Some(name) = self.twin_in(catalog) {
            return Ok((name, Vec::new()));
        }
        let name = self.free_name(&names_in(catalog).collect());
        let scripts = self.files(&name)?.into_iter().map(|file| (format!("{}.rhai", file.name), file.text.to_string()));
        let translations = self.translation_files(&name).into_iter().map(|it| (it.path(), it.text.to_string()));
        Ok((name, scripts.chain(translations).collect()))
    }

    fn plan_to(&self, replace: bool, rules_dir: &Path, catalog: &Catalog) -> Plan {
        let receipts = Receipt::all(rules_dir);
        let earlier = || receipts.iter().filter_map(|receipt| Some((receipt, receipt.package()?)));
        let untouched = || earlier().filter(|(receipt, _)| receipt.is_untouched(rules_dir));
        let same = untouched().find(|(_, package)| self.is_same(package)).map(|(receipt, _)| receipt.name().into());
        if let Some(name) = same.or_else(|| self.twin_in(catalog)) {
            return Plan::AlreadyThere(name);
        }
        if replace && let Some((receipt, _)) = untouched().rfind(|(_, package)| self.is_version_of(package)) {
            return Plan::NewerVersionOf(receipt.name().into());
        }
        let holds_nothing = |path: &String| path.starts_with(ADDED) && is_bare(&rules_dir.join(path));
        let files = [list(rules_dir, ""), list(rules_dir, HOUSE), list(rules_dir, ADDED)].concat();
        let mut taken: BTreeSet<String> = files
            .iter()
            .filter(|path| !holds_nothing(path))
            .map(|path| folded(path))
            .chain(names_in(catalog))
            .collect();
        // Its own copies are still there if its script was deleted by hand, or adding it was interrupted.
        for (receipt, _) in
            earlier().filter(|(it, package)| self.is_same(package) && it.has_untouched_folder(rules_dir))
        {
            taken.remove(&folded(&Source::added_folder(receipt.name())));
        }
        Plan::New(self.free_name(&taken))
    }

    fn is_same(&self, other: &Package) -> bool {
        match (&self.contents, &other.contents) {
            (Contents::Script { script, .. }, Contents::Script { script: theirs, .. }) => {
                let texts =
                    |package: &Package| package.translations().iter().map(|it| it.text.clone()).collect::<Vec<_>>();
                script.text == theirs.text && texts(self) == texts(other)
            }
            (own, other) => own == other,
        }
    }

    /// Many people have a `my_rule`, so without an author the title must agree as well.
    fn is_version_of(&self, earlier: &Package) -> bool {
        self.main().name == earlier.main().name
            && Blurb::of(self.main())
                .ok()
                .zip(Blurb::of(earlier.main()).ok())
                .is_some_and(|(new, old)| new.author == old.author && (new.author.is_some() || new.title == old.title))
    }

    /// A script of the user's or a shipped one that is just what this package holds.
    fn twin_in(&self, catalog: &Catalog) -> Option<String> {
        let is_main = |source: &Source| with_plain_line_ends(&source.text) == *self.main().text;
        match self.contents {
            Contents::Script { .. } => {
                let usable =
                    catalog.sources().filter(|it| !it.is_private() && is_main(it) && catalog.fault(&it.name).is_none());
                let has_translations = |source: &Source| {
                    let has =
                        |text: &str| catalog.translations_of(source).any(|it| with_plain_line_ends(&it.text) == text);
                    self.translations().iter().all(|translation| has(&translation.text))
                };
                usable.into_iter().find(|source| has_translations(source)).map(|source| source.name.clone())
            }
            Contents::Variant { .. } => {
                // Looking at the texts first saves loading every game.
                catalog.sources().find(|source| is_main(source))?;
                let alike = catalog.variants().filter(|variant| variant.sources().any(is_main));
                let mut books = alike.filter_map(|variant| catalog.rulebook(&variant.name, None, &Choices::new()).ok());
                books.find(|book| Package::of_variant(catalog, book).is_ok_and(|it| it == *self)).map(|it| it.variant)
            }
        }
    }

    /// `taken` are [`folded`] paths from the rules folder.
    pub(crate) fn free_name(&self, taken: &BTreeSet<String>) -> String {
        let folder = if self.main().is_house_rule() { HOUSE } else { "" };
        let wanted = format!("{folder}{}", readable(self.main().stem()));
        let mut names = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted}_{number}")));
        let is_free = |name: &String| {
            [format!("{name}.rhai"), Source::added_folder(name)].iter().all(|path| !taken.contains(&folded(path)))
        };
        names.find(is_free).expect("the numbers don't end")
    }

    /// The private folder goes into place first, and last the script that the user sees.
    fn write(&self, rules_dir: &Path, name: &str) -> Result<()> {
        let receipt = Receipt { contents: self.contents.clone(), files: self.files(name)? };
        let (mut change, folder, front) = (Change::new(rules_dir), Source::added_folder(name), format!("{name}.rhai"));
        for file in &receipt.files {
            change.stage(&format!("{}.rhai", file.name), file.text.as_bytes())?;
        }
        for translation in self.translation_files(name) {
            change.stage(&translation.path(), translation.text.as_bytes())?;
        }
        change.stage(&format!("{folder}/{RECEIPT}"), &serde_json::to_vec(&receipt).expect("every key is a text"))?;
        change.delete(&front);
        change.delete(&folder);
        change.put(&folder);
        change.put(&front);
        change.commit()
    }
}

/// Whether a folder holds only empty folders, as a removal that was cut short leaves it.
fn is_bare(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(|entry| is_bare(&entry.path()))))
}

/// The files and private folders that a catalog's scripts stand for, [`folded`]. A rule that gives way holds no name.
pub(crate) fn names_in(catalog: &Catalog) -> impl Iterator<Item = String> {
    let holding = catalog
        .sources()
        .filter(|source| source.is_private() || !source.is_house_rule() || !catalog.gives_way(&source.name));
    holding.map(|source| match source.private_folder().strip_suffix('/') {
        Some(folder) => folded(folder),
        None => folded(&format!("{}.rhai", source.name)),
    })
}
