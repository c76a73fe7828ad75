//! Where scripts come from: the binary, then each rules folder on top.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use houserules_engine::{ADDED, Catalog, Fallible, Fault, HOUSE, Source, Translation, limits};
use houserules_share::{is_passed_over, is_revised, shipped, shipped_translations, was_shipped};
use houserules_view::{composed, plain_line};

use super::{
    Home, text,
    translations::{self, script_and_language},
};
use crate::failure::{Failure, InFile, Outcome};

/// A file's name without `.rhai`. Editors' backup, lock and swap files have none.
fn script_name(path: &Path) -> Option<String> {
    let stem = path.file_stem()?.to_string_lossy();
    let is_script = path.extension()?.eq_ignore_ascii_case("rhai") && !is_passed_over(&stem);
    is_script.then(|| Library::normalised(&stem))
}

/// The name of a script to whose file Notepad has added `.txt`, which Windows then hides.
pub fn misnamed_script(path: &Path) -> Option<String> {
    script_name(&path.with_extension("")).filter(|_| path.extension().is_some_and(|end| end == "txt"))
}

fn read_script(name: String, path: &Path) -> Fallible<Source> {
    let source = |text: &str| Source { name: name.clone(), file: path.to_string_lossy().into(), text: text.into() };
    let unreadable = |cause| Fault::new(format!("This file can't be read: {cause}."), "").in_source(&source(""));
    text::read(path, limits::SOURCE_BYTES).map(|text| source(&text)).map_err(unreadable)
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths.into_iter()
}

fn scripts_in(folder: &Path, prefix: &str) -> Vec<Fallible<Source>> {
    let script = |path: PathBuf| match script_name(&path) {
        Some(name) => Some(read_script(format!("{prefix}{name}"), &path)),
        None => {
            let name = misnamed_script(&path)?;
            let source =
                Source { name: format!("{prefix}{name}.txt"), file: path.to_string_lossy().into(), text: "".into() };
            Some(Err(Fault::new("This file's name ends in `.txt`.", "Rename it so that it ends in `.rhai`.")
                .in_source(&source)))
        }
    };
    entries(folder).filter(|path| path.is_file()).filter_map(script).collect()
}

#[derive(Clone, Debug)]
pub struct Library {
    /// The user's own folder first; each later one is on top.
    folders: Vec<PathBuf>,
    /// Scripts that were named by their path, on top of all.
    files: Vec<(String, PathBuf)>,
}

impl Library {
    pub fn new(home: &Home) -> Library {
        Library { folders: vec![home.rules()], files: Vec::new() }
    }

    /// Under `cargo run`, the checkout's own `rules/` is the folder to edit.
    pub fn with_checkout(mut self) -> Library {
        let ours = std::env::var("CARGO_PKG_NAME").is_ok_and(|package| package == "houserules");
        let rules = std::env::var_os("CARGO_MANIFEST_DIR").map(|checkout| Path::new(&checkout).join("rules"));
        self.folders.extend(rules.filter(|rules| ours && rules.is_dir()));
        self
    }

    pub fn add_folder(&mut self, folder: &Path) -> Outcome {
        fs::read_dir(folder).in_file(folder)?;
        self.folders.push(std::path::absolute(folder).in_file(folder)?);
        Ok(())
    }

    /// Names are the same however their accents were typed or stored.
    pub fn normalised(name: &str) -> String {
        composed(&plain_line(name))
    }

    /// Takes a variant's name or a path to a script, and gives its name in the catalog.
    pub fn resolve(&mut self, variant: &str) -> Outcome<String> {
        let path = Path::new(variant);
        match script_name(path) {
            Some(name) if !path.exists() && path.components().count() == 1 => Ok(name),
            None if !variant.contains(std::path::is_separator) => Ok(Library::normalised(variant)),
            _ => self.add_file(path),
        }
    }

    /// What users call a script: a house rule goes by its switch's name, without its folder.
    pub fn short_name(script: &str) -> &str {
        script.strip_prefix(HOUSE).unwrap_or(script)
    }

    /// Takes a switch's name or a path to a house rule, and gives the switch's name.
    pub fn resolve_switch(&mut self, switch: &str) -> Outcome<String> {
        let name = self.resolve(switch)?;
        Ok(Library::short_name(&name).into())
    }

    /// Adds one script, with the games beside it that it extends.
    pub fn add_file(&mut self, path: &Path) -> Outcome<String> {
        let stem = Library::normalised(&path.file_stem().unwrap_or_default().to_string_lossy());
        let folder = std::path::absolute(path).in_file(path)?.with_file_name("");
        let prefix = if folder.ends_with("house") { HOUSE } else { "" };
        let source = Catalog::classify(read_script(format!("{prefix}{stem}"), path)?);
        let mut siblings: BTreeMap<String, PathBuf> =
            entries(&folder).filter_map(|path| Some((script_name(&path)?, path))).collect();
        siblings.remove(&stem);
        let mut child = Some(source.clone());
        while let Some(parent) = child.as_ref().and_then(Catalog::parent_of)
            && let Some(path) = siblings.remove(&parent)
        {
            child = read_script(parent.clone(), &path).ok();
            self.files.push((parent, path));
        }
        self.files.push((source.name.clone(), path.into()));
        Ok(source.name)
    }

    /// Each folder that may hold scripts, with what their names begin with.
    fn script_folders(&self) -> Vec<(String, PathBuf)> {
        let mut folders = Vec::new();
        for folder in &self.folders {
            let name = |path: &Path| Library::normalised(&path.file_name().unwrap_or_default().to_string_lossy());
            let added = entries(&folder.join(ADDED)).filter(|path| !name(path).starts_with('.'));
            let added = added.map(|path| (format!("{ADDED}{}/", name(&path)), path));
            for (prefix, folder) in [(String::new(), folder.clone())].into_iter().chain(added) {
                folders.extend([(prefix.clone(), folder.clone()), (format!("{prefix}{HOUSE}"), folder.join("house"))]);
            }
        }
        folders
    }

    /// Every folder and file whose change could change a script or its translation.
    pub fn paths(&self) -> Vec<PathBuf> {
        let folders: Vec<PathBuf> = self.script_folders().into_iter().map(|(_, folder)| folder).collect();
        let scripts = folders.iter().flat_map(|folder| entries(folder)).filter(|path| script_name(path).is_some());
        let translations = self.translation_files().into_iter().map(|(.., path)| path);
        let others = self.folders.iter().map(|folder| folder.join(ADDED)).chain(self.files().map(PathBuf::from));
        scripts.chain(translations).chain(others).chain(folders.clone()).collect()
    }

    pub fn sources(&self) -> Vec<Fallible<Source>> {
        // If that fails, the next `add` or `remove` says why.
        let _ = houserules_share::finish_interrupted(self.own_folder());
        let mut sources: Vec<_> = shipped().into_iter().map(Ok).collect();
        sources.extend(self.script_folders().iter().flat_map(|(prefix, folder)| scripts_in(folder, prefix)));
        sources.extend(self.files.iter().map(|(name, path)| read_script(name.clone(), path)));
        sources
    }

    /// The script's name, the language and the path of each translation that is not built in.
    pub fn translation_files(&self) -> Vec<(String, String, PathBuf)> {
        let catalogs = |folder: &Path| entries(folder).filter_map(|path| Some((script_and_language(&path)?, path)));
        let mut files = Vec::new();
        for (prefix, folder) in self.script_folders() {
            files.extend(
                catalogs(&folder).map(|((script, language), path)| (format!("{prefix}{script}"), language, path)),
            );
        }
        for (name, script) in &self.files {
            let beside = catalogs(&std::path::absolute(script).unwrap_or_default().with_file_name(""));
            let own = beside.filter(|((stem, _), _)| stem == Library::short_name(name));
            files.extend(own.map(|((_, language), path)| (name.clone(), language, path)));
        }
        files
    }

    /// A file that can't be read is left out, so its script shows as written. `check` says what is wrong with it.
    pub fn translations(&self) -> Vec<Translation> {
        let mut all: Vec<Translation> = shipped_translations();
        for (script, language, path) in self.translation_files() {
            let Ok(text) = translations::read(&path) else { continue };
            // A copy of a built-in file need not travel in a package.
            if !all.iter().any(|known| known.is_built_in && known.script == script && *known.text == text) {
                all.push(Translation { script, language, text: text.into(), is_built_in: false });
            }
        }
        all
    }

    pub fn broken_translations(&self) -> Vec<Failure> {
        self.translation_files().iter().filter_map(|(.., path)| translations::read(path).err()).collect()
    }

    pub fn catalog(&self) -> Catalog {
        self.translations_alone().reloaded(self.sources())
    }

    /// For showing a saved game, which runs no script.
    pub fn translations_alone(&self) -> Catalog {
        Catalog::default().with_translations(self.translations())
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(|(_, path)| path.as_path())
    }

    /// Where the user's new and added scripts go.
    pub fn own_folder(&self) -> &Path {
        &self.folders[0]
    }

    /// The file that a script is read from; for one that is only built in, where its copy belongs.
    pub fn path_of(&self, source: &Source) -> PathBuf {
        if self.is_built_in(source) { self.own_folder().join(&source.file) } else { source.file.clone().into() }
    }

    fn is_built_in(&self, source: &Source) -> bool {
        Path::new(&source.file).is_relative() && !self.files().any(|path| path == Path::new(&source.file))
    }

    /// Gives the user a copy of a script that is only built in.
    pub fn copy_out(&self, source: &Source) -> Outcome {
        let path = self.path_of(source);
        if path.exists() { Ok(()) } else { text::create(&path, &source.text).in_file(&path) }
    }

    /// A copy that was only looked at would hide every later release's script, so it is replaced by today's.
    pub fn update_unedited_copies(&self) {
        for script in shipped().into_iter().filter(is_revised) {
            let path = self.path_of(&script);
            if read_script(script.name.clone(), &path).is_ok_and(|copy| copy.text != script.text && was_shipped(&copy))
            {
                // The old copy still plays if this fails.
                let _ = text::write(&path, &script.text);
            }
        }
    }

    /// Whether it lies in the user's folder, and is not an added variant's private copy.
    pub fn is_own(&self, source: &Source) -> bool {
        Path::new(&source.file).starts_with(self.own_folder()) && !source.is_private()
    }

    /// Whether this is the user's copy of a shipped script.
    pub fn can_restore(&self, source: &Source) -> bool {
        self.is_own(source) && houserules_share::is_shipped(&source.name)
    }

    /// Puts a shipped script back. The user's copy is kept under another name, which is returned.
    pub fn restore(&self, source: &Source) -> Outcome<PathBuf> {
        if !self.can_restore(source) {
            return Err(Failure::wrong_call(format!("`{}` is not your copy of a shipped script.", source.name)));
        }
        let path = self.path_of(source);
        text::set_aside(&path).in_file(&path)
    }
}
