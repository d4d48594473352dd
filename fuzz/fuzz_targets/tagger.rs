#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| erstwhile_fuzz::checks::tagger(text));
