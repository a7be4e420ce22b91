//! A variable's value, read from the way that Python or JavaScript writes it.

use std::iter::Peekable;
use std::str::Chars;

/// A recorder writes no deeper, unless a program has tampered with it.
const MOST_DEPTH: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// True and false count as 1 and 0.
    Number(i64),
    Text(String),
    /// A list, a tuple or a set.
    Items(Vec<Value>),
    Map(Vec<(Value, Value)>),
    Other,
}

impl Value {
    pub fn parse(text: &str) -> Self {
        read(&mut text.chars().peekable(), MOST_DEPTH)
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(digits) => digits.parse().ok(),
            _ => None,
        }
    }

    /// The entry of a list, a map or a string.
    pub fn entry(&self, index: usize) -> Option<Self> {
        match self {
            Self::Items(items) => items.get(index).cloned(),
            Self::Text(text) => text.chars().nth(index).map(|cell| Self::Text(cell.into())),
            Self::Map(pairs) => {
                pairs.iter().find(|pair| pair.0.number() == Some(index as i64)).map(|pair| pair.1.clone())
            }
            _ => None,
        }
    }

    pub fn len(&self) -> Option<usize> {
        match self {
            Self::Items(items) => Some(items.len()),
            Self::Text(text) => Some(text.chars().count()),
            Self::Map(pairs) => Some(pairs.len()),
            _ => None,
        }
    }

    /// Two numbers, as a list or as the first fields of an object.
    pub fn pair(&self) -> Option<[i64; 2]> {
        match self {
            Self::Items(items) if items.len() == 2 => Some([items[0].number()?, items[1].number()?]),
            Self::Map(pairs) if pairs.len() == 2 => Some([pairs[0].1.number()?, pairs[1].1.number()?]),
            _ => None,
        }
    }

    /// The side of a square grid.
    pub fn side(&self) -> Option<usize> {
        let Self::Items(rows) = self else { return None };
        (rows.len() > 2 && rows.iter().all(|row| row.len() == Some(rows.len()))).then_some(rows.len())
    }

    pub fn cell(&self, row: usize, column: usize) -> Option<Self> {
        if let Self::Items(rows) = self { rows.get(row)?.entry(column) } else { None }
    }
}

fn read(chars: &mut Peekable<Chars>, depth: u32) -> Value {
    while chars.next_if_eq(&' ').is_some() {}
    if let Some(quote) = chars.next_if(|c| matches!(c, '"' | '\'')) {
        return Value::Text(chars.by_ref().take_while(|&c| c != quote).collect());
    }
    let word: String = std::iter::from_fn(|| chars.next_if(|c| !"([{}]),:".contains(*c))).collect();
    if depth > 0 && chars.next_if(|c| "([{".contains(*c)).is_some() {
        return match read_collection(chars, depth - 1) {
            // `frozenset({1, 2})`
            Value::Items(mut items) if !word.is_empty() && items.len() == 1 => items.remove(0),
            collection => collection,
        };
    }
    // `row=2` is a field of a named tuple.
    match word.rsplit('=').next().unwrap_or(&word).trim() {
        "True" | "true" => Value::Number(1),
        "False" | "false" => Value::Number(0),
        word => word.parse().map_or(Value::Other, Value::Number),
    }
}

fn read_collection(chars: &mut Peekable<Chars>, depth: u32) -> Value {
    let (mut items, mut pairs) = (Vec::new(), Vec::new());
    while chars.next_if(|c| ")]}".contains(*c)).is_none() && chars.peek().is_some() {
        let item = read(chars, depth);
        if chars.next_if_eq(&':').is_some() {
            pairs.push((item, read(chars, depth)));
        } else {
            items.push(item);
        }
        chars.next_if(|c| !")]}".contains(*c));
    }
    if pairs.is_empty() { Value::Items(items) } else { Value::Map(pairs) }
}
