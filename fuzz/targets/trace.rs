//! Any bytes as a program's trace.

#![no_main]

mod input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| input::feed(bytes, queenwalk::fuzzing::trace));
