//! A file that somebody has sent: a script, a package, or a picture of a QR code.

use std::path::Path;

use houserules_engine::{Source, limits};
use houserules_net::qr;
use houserules_share::{MAX_TEXT_BYTES, Package};

use super::{Library, misnamed_script, shipped, text};
use crate::failure::{Failure, InFile, Outcome};

pub enum Delivery {
    Script(Source),
    /// It may hold a package's code, an invite or an answer.
    Text(String),
}

impl Delivery {
    pub fn is_script(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rhai"))
    }

    pub fn is_picture(path: &Path) -> bool {
        image::ImageFormat::from_path(path).is_ok()
    }

    pub fn read(path: &Path) -> Outcome<Delivery> {
        let stem = || Library::normalised(&path.file_stem().unwrap_or_default().to_string_lossy());
        if let Some(name) = Delivery::is_script(path).then(stem).or_else(|| misnamed_script(path)) {
            let text = text::read(path, limits::SOURCE_BYTES).in_file(path)?.into();
            return Ok(Delivery::Script(Source { name, file: path.to_string_lossy().into(), text }));
        }
        if !Delivery::is_picture(path) {
            return text::read(path, MAX_TEXT_BYTES).in_file(path).map(Delivery::Text);
        }
        let codes = qr::read(&text::read_bytes(path, qr::MAX_PICTURE_BYTES as u64).in_file(path)?)
            .map_err(|cause| Failure::in_file(path, cause))?;
        if codes.is_empty() {
            return Err(Failure::in_file(path, "no QR code can be read in this picture"));
        }
        Ok(Delivery::Text(codes.join("\n\n")))
    }

    pub fn into_package(self) -> Outcome<Package> {
        match self {
            Delivery::Script(source) => Package::of_script(source),
            Delivery::Text(text) => Package::read(&text, &shipped()),
        }
        .map_err(Failure::new)
    }
}
