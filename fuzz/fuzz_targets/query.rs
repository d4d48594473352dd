#![no_main]

libfuzzer_sys::fuzz_target!(|query: &str| erstwhile_fuzz::checks::query(query));
