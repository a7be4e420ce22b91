//! Any bytes as a dropped file.

#![no_main]

mod input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::feed(bytes, queenwalk::fuzzing::boards));
