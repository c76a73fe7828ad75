//! The input is read as pasted text, and sealed as a package's payload.
#![no_main]

use std::path::{Component, Path};

use houserules_fuzz::{
    games::{self, CATALOG, SHIPPED},
    json, open_package, project_files, seal_package, sow,
};
use houserules_share::Package;

fn seeds() -> Vec<Vec<u8>> {
    let samples = project_files("host/share/tests/samples", "houserules").into_iter().map(|(_, text)| text);
    let shipped = games::tables().into_iter().map(|table| Package::of_variant(&CATALOG, table.book()).unwrap());
    let codes = samples.chain(shipped.map(|package| package.to_code(&SHIPPED)));
    codes.flat_map(|code| [open_package(&code), code.into()]).collect()
}

fn read(text: &str) {
    let Ok(package) = Package::read(text, &SHIPPED) else { return };
    assert_eq!(Package::read(&package.to_file(&SHIPPED), &SHIPPED).as_ref().ok(), Some(&package));
    assert!(matches!(Path::new(package.name()).components().collect::<Vec<_>>()[..], [Component::Normal(_)]));
    let _ = package.preview(&CATALOG);
}

libfuzzer_sys::fuzz_target!(init: sow(seeds), |data: &[u8]| {
    read(&String::from_utf8_lossy(data));
    read(&seal_package(data));
});
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    json::mutate(data, size, most, seed)
});
