/// `17776` as `17,776`.
pub fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 node`, `2,057 nodes`.
pub fn pluralize(number: u64, noun: &str) -> String {
    match (number, noun.strip_suffix('y').filter(|stem| !stem.ends_with('a'))) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{} {stem}ies", grouped(number)),
        (_, None) => format!("{} {noun}s", grouped(number)),
    }
}

/// An estimate, marked as one and cut to its first digit: `≈400`, `≈3·10¹²`.
pub fn approximate(number: f64) -> String {
    let (mut leading, mut exponent) = (number, 0_u32);
    while leading >= 9.5 {
        (leading, exponent) = (leading / 10.0, exponent + 1);
    }
    let digit = leading.round() as u64;
    if exponent < 4 {
        return format!("≈{}", grouped(digit * 10_u64.pow(exponent)));
    }
    format!("≈{digit}·10{}", superscript(exponent))
}

/// `0.04 ms`, `1.8 s`, `56 s`, `2 min 5 s`, `1 h 20 min`.
pub fn duration(microseconds: u64) -> String {
    let in_units = |unit: u64, name: &str| match (microseconds * 100 / unit, microseconds * 10 / unit) {
        (0, _) => format!("< 0.01 {name}"),
        (hundredths, 0) => format!("0.0{hundredths} {name}"),
        (_, tenths @ ..100) => format!("{}.{} {name}", tenths / 10, tenths % 10),
        (_, tenths) => format!("{} {name}", tenths / 10),
    };
    match microseconds / 1_000_000 {
        0 => in_units(1_000, "ms"),
        1..60 => in_units(1_000_000, "s"),
        seconds @ 60..3600 => format!("{} min {} s", seconds / 60, seconds % 60),
        seconds => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
    }
}

pub fn superscript(number: u32) -> String {
    in_digits(number, ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'])
}

pub fn subscript(number: u32) -> String {
    in_digits(number, ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'])
}

fn in_digits(number: u32, digits: [char; 10]) -> String {
    number.to_string().bytes().map(|digit| digits[usize::from(digit - b'0')]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 18_000_000_000].map(grouped), ["0", "999", "1,000", "18,000,000,000"]);
        assert_eq!(
            [pluralize(1, "try"), pluralize(2, "try"), pluralize(0, "node")],
            ["1 try", "2 tries", "0 nodes"]
        );
        assert_eq!(
            [3, 40, 1_850, 56_700, 1_800_000, 125_000_000, 4_800_000_000].map(duration),
            ["< 0.01 ms", "0.04 ms", "1.8 ms", "56 ms", "1.8 s", "2 min 5 s", "1 h 20 min"]
        );
        assert_eq!([3.0, 440.0, 9_600.0, 3.2e21].map(approximate), ["≈3", "≈400", "≈1·10⁴", "≈3·10²¹"]);
    }
}
