//! Any text as a link.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| queenwalk::fuzzing::link(&String::from_utf8_lossy(bytes)));
