use std::path::Path;

use houserules_net::qr;
use houserules_share::{EXTENSION, MAX_TEXT_BYTES, Package, Plan};
use houserules_view::plain_line;
use image::ImageFormat;
use serde_json::json;

use super::{Context, args::TableOptions, table::means_house_rule, warn};
use crate::{
    failure::{Failure, InFile, Outcome},
    files::{Delivery, Library, shipped, text},
};

fn draw_code(code: &str, path: &Path) -> Outcome {
    let picture = qr::picture(code).ok_or_else(|| {
        Failure::new(format!("This is too long for a QR code. Pack it as a `.{EXTENSION}` file, or with --code."))
    })?;
    let format = ImageFormat::from_path(path).ok().filter(ImageFormat::writing_enabled);
    let format =
        format.ok_or_else(|| Failure::wrong_call("The picture is a PNG or JPEG: end its name in `.png` or `.jpg`."))?;
    text::write_picture(path, &picture.into(), format).in_file(path)
}

/// `given` is a file's path, `-` for stdin, or text with a code in it.
fn delivery(given: &str) -> Outcome<Delivery> {
    let path = Path::new(given);
    let ends_like_a_file =
        Delivery::is_script(path) || Delivery::is_picture(path) || path.extension() == Some(EXTENSION.as_ref());
    if given == "-" {
        text::read_from(std::io::stdin(), MAX_TEXT_BYTES).map(Delivery::Text).map_err(Failure::new)
    } else if path.exists() || ends_like_a_file && Package::read(given, &shipped()).is_err() {
        Delivery::read(path)
    } else {
        Ok(Delivery::Text(given.into()))
    }
}

impl Context {
    pub(super) fn pack(&mut self, variant: &str, table: &TableOptions, out: Option<&Path>, code: bool) -> Outcome {
        if out.is_some_and(Delivery::is_script) {
            return Err(Failure::wrong_call(format!("A package is not a script: end its name in `.{EXTENSION}`.")));
        }
        let (name, catalog) = (self.library.resolve(variant)?, self.library.catalog());
        let package = match means_house_rule(&catalog, &name) {
            true => Package::of_house_rule(&catalog, &name),
            false => Package::of_variant(&catalog, &self.rulebook(variant, table, 0)?.1),
        };
        let package = package.map_err(Failure::new)?;
        self.warn_of_broken_translations();
        match out {
            Some(path) if Delivery::is_picture(path) => draw_code(&package.to_code(&shipped()), path)?,
            Some(path) => text::write(path, &package.to_file(&shipped())).in_file(path)?,
            None => {}
        }
        if code {
            let code = package.to_code(&shipped());
            self.answer(json!({ "name": package.name(), "code": code }), &code);
        }
        Ok(())
    }

    pub(super) fn add(&self, given: &str, replace: bool) -> Outcome {
        let package = delivery(given)?.into_package()?;
        let (catalog, folder) = (self.library.catalog(), self.library.own_folder());
        let (preview, plan) = (package.preview(&catalog).map_err(Failure::new)?, package.plan(folder, &catalog));
        let name = package.install(folder, &catalog, replace).map_err(Failure::new)?;
        warn(match plan {
            Plan::AlreadyThere(_) => format!("You have {} already.", preview.title),
            Plan::NewerVersionOf(earlier) if replace => format!("{} has replaced `{earlier}`.", preview.title),
            Plan::NewerVersionOf(earlier) => {
                let earlier = Library::short_name(&earlier);
                format!("Added {} beside its earlier version. `remove {earlier}` takes that away.", preview.title)
            }
            Plan::New(_) => format!("Added {}.", preview.title),
        });
        let name = Library::short_name(&name);
        self.answer(json!({ "name": name, "title": preview.title }), name);
        Ok(())
    }

    pub(super) fn remove(&self, name: &str) -> Outcome {
        let (folder, name) = (self.library.own_folder(), Library::normalised(name));
        let added = houserules_share::added(folder).into_iter().find(|added| Library::short_name(added) == name);
        let added = added.ok_or_else(|| Failure::wrong_call(format!("Nothing called `{name}` has been added.")))?;
        let dependant = houserules_share::needed_by(&self.library.catalog(), &added).map(String::from);
        let kept = houserules_share::remove(folder, &added).map_err(Failure::new)?;
        if let Some(title) = dependant {
            warn(format!("{title} builds on `{name}`, and can't be played until that is added again."));
        }
        let kept = kept.as_deref().map(Path::to_string_lossy);
        let words = match &kept {
            Some(kept) => format!("Removed `{name}`. What you changed in it is kept in {}.", plain_line(kept)),
            None => format!("Removed `{name}`."),
        };
        self.answer(json!({ "name": name, "kept": kept }), words);
        Ok(())
    }
}
