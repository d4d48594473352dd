#![no_main]

libfuzzer_sys::fuzz_target!(|line: &[u8]| erstwhile_fuzz::checks::requests(line));
