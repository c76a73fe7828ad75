#![no_main]

use houserules_fuzz::{calls, sow};

libfuzzer_sys::fuzz_target!(init: sow(calls::answer_seeds), |data: &[u8]| calls::read(b'A', data));
