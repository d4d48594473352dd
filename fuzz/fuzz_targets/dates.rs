#![no_main]

libfuzzer_sys::fuzz_target!(|written: &str| erstwhile_fuzz::checks::dates(written));
