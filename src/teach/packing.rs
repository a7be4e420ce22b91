//! Data that travels in a link: a version, then its JSON, compressed and in base 32.

use base32::Alphabet;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// The longest link that is read, in bytes.
pub const LINK_LIMIT: usize = 16 * 1024;
const VERSION: &str = "1";
/// Links lose their case, which rules out base 64.
const ALPHABET: Alphabet = Alphabet::Rfc4648HexLower { padding: false };
/// It leaves room in a link for the address and the other keys.
const LONGEST_CODE: usize = LINK_LIMIT - 384;
/// A short code can inflate to megabytes.
const LONGEST_JSON: usize = 128 * 1024;
const COMPRESSION_LEVEL: u8 = 9;

/// `None` if it is too long for a link.
pub fn pack(json: &str) -> Option<String> {
    let code = VERSION.to_owned()
        + &base32::encode(ALPHABET, &compress_to_vec_zlib(json.as_bytes(), COMPRESSION_LEVEL));
    (json.len() <= LONGEST_JSON && code.len() <= LONGEST_CODE).then_some(code)
}

/// `None` if the code is damaged, which zlib's checksum tells.
pub fn unpack(code: &str) -> Option<String> {
    let packed = base32::decode(ALPHABET, code.strip_prefix(VERSION)?)?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&packed, LONGEST_JSON).ok()?).ok()
}
