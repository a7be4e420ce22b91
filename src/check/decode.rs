//! From the bytes of a file to its text.

use super::{TEXT_LIMIT, TOO_LONG};

/// Reads UTF-8, UTF-16 with or without a byte order mark, and otherwise Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > TEXT_LIMIT {
        return Err(TOO_LONG.to_owned());
    }
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // No other text has zero bytes. They are the high halves of ASCII characters.
        _ if zeros(bytes, 1) > zeros(bytes, 0) => utf16(bytes, u16::from_le_bytes),
        _ if bytes.contains(&0) => utf16(bytes, u16::from_be_bytes),
        _ => Some(utf8_or_windows(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes))),
    };
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        "This is not a text file. Save it as plain text or CSV, or paste its cells.".to_owned()
    })
}

fn zeros(bytes: &[u8], parity: usize) -> usize {
    bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok).collect()
}

fn utf8_or_windows(bytes: &[u8]) -> String {
    /// Where Windows-1252 differs from Latin-1: the bytes from 0x80 to 0x9F.
    const HIGH: &str = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    let windows = |&byte: &u8| {
        byte.checked_sub(0x80).and_then(|index| HIGH.chars().nth(index.into())).unwrap_or(byte.into())
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows).collect(), str::to_owned)
}
