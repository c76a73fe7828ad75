use std::path::Path;

use houserules_engine::HOUSE;
use houserules_net::qr;
use houserules_share::{EXTENSION, Package, Plan};
use houserules_view::plain_line;

use super::{Context, args::TableOptions, say, warn};
use crate::{
    failure::{Failure, InFile, Outcome},
    files::{Delivery, Library, shipped, text},
};

const MODULE_PIXELS: u32 = 6;
/// The light border that a QR code needs, in modules.
const QUIET_ZONE: u32 = 4;

fn draw_code(code: &str, path: &Path) -> Outcome {
    let rows = qr::modules(code).ok_or_else(|| {
        Failure::new(format!("This is too long for a QR code. Pack it as a `.{EXTENSION}` file, or with --code."))
    })?;
    let module = |pixel: u32| (pixel / MODULE_PIXELS).checked_sub(QUIET_ZONE).map(|index| index as usize);
    let is_dark = |x, y| rows.get(module(y)?)?.get(module(x)?).copied();
    let side = (rows.len() as u32 + 2 * QUIET_ZONE) * MODULE_PIXELS;
    image::GrayImage::from_fn(side, side, |x, y| image::Luma([if is_dark(x, y) == Some(true) { 0 } else { 255 }]))
        .save(path)
        .map_err(|cause| Failure::in_file(path, cause))
}

impl Context {
    pub(super) fn pack(&mut self, variant: &str, table: &TableOptions, out: Option<&Path>, code: bool) -> Outcome {
        if out.is_some_and(Delivery::is_script) {
            return Err(Failure::wrong_call(format!("A package is not a script: end its name in `.{EXTENSION}`.")));
        }
        let (name, catalog) = (self.library.resolve(variant)?, self.library.catalog());
        let is_house_rule = name.starts_with(HOUSE)
            || catalog.source(&name).is_none() && catalog.source(&format!("{HOUSE}{name}")).is_some();
        let package = match is_house_rule {
            true => Package::of_house_rule(&catalog, &name),
            false => Package::of_variant(&catalog, &self.rulebook(variant, table, 0)?.1),
        };
        let package = package.map_err(Failure::new)?;
        match out {
            Some(path) if Delivery::is_picture(path) => draw_code(&package.to_code(&shipped()), path)?,
            Some(path) => text::write(path, &package.to_file(&shipped())).in_file(path)?,
            None => {}
        }
        if code {
            say(package.to_code(&shipped()));
        }
        Ok(())
    }

    pub(super) fn add(&self, given: &str, replace: bool) -> Outcome {
        let path = Path::new(given);
        let ends_like_a_file =
            Delivery::is_script(path) || Delivery::is_picture(path) || path.extension() == Some(EXTENSION.as_ref());
        let names_a_file = ends_like_a_file && Package::read(given, &shipped()).is_err();
        let delivery = if path.exists() || names_a_file { Delivery::read(path)? } else { Delivery::Text(given.into()) };
        let (package, catalog, folder) = (delivery.into_package()?, self.library.catalog(), self.library.own_folder());
        let (preview, plan) = (package.preview(&catalog).map_err(Failure::new)?, package.plan(folder, &catalog));
        let name = package.install(folder, &catalog, replace).map_err(Failure::new)?;
        warn(match plan {
            Plan::AlreadyThere(_) => format!("You have {} already.", preview.title),
            Plan::NewerVersionOf(earlier) if replace => format!("{} has replaced `{earlier}`.", preview.title),
            Plan::NewerVersionOf(earlier) => {
                format!("Added {} beside `{earlier}`. With --replace it would have replaced that.", preview.title)
            }
            Plan::New(_) => format!("Added {}.", preview.title),
        });
        say(name.strip_prefix(HOUSE).unwrap_or(&name));
        Ok(())
    }

    pub(super) fn remove(&self, name: &str) -> Outcome {
        let (folder, name) = (self.library.own_folder(), Library::normalised(name));
        let added = houserules_share::added(folder)
            .into_iter()
            .find(|added| added.strip_prefix(HOUSE).unwrap_or(added) == name);
        let added = added.ok_or_else(|| Failure::wrong_call(format!("Nothing called `{name}` has been added.")))?;
        match houserules_share::remove(folder, &added).map_err(Failure::new)? {
            Some(kept) => say(format!(
                "Removed `{name}`. What you changed in it is kept in {}.",
                plain_line(&kept.to_string_lossy())
            )),
            None => say(format!("Removed `{name}`.")),
        }
        Ok(())
    }
}
