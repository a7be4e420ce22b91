//! The moves of a drawing, and their code in links and storage. Handed-in links hold it, so it never changes.

/// One stroke of the pen, at the node where the student is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum DrawMove {
    /// Adds the child with this choice, and goes down to it.
    Keep(u8),
    /// Adds a child that is crossed out. `culprit` is the earlier choice that is blamed.
    Cross {
        choice: u8,
        culprit: Option<u8>,
    },
    BackUp,
    MarkSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("“{0}” does not belong at this place in a list of moves")]
    Unexpected(char),
    #[error("the list of moves is cut off in the middle of a move")]
    CutOff,
}

/// Choices are the digits `0` to `v`, which leaves `w` to `z` to name the moves.
const RADIX: u32 = 32;

pub fn encode(moves: &[DrawMove]) -> String {
    let digit = |number: u8| char::from_digit(number.into(), RADIX).expect("a node has at most 32 choices");
    let mut text = String::new();
    for &each in moves {
        match each {
            DrawMove::Keep(choice) => text.push(digit(choice)),
            DrawMove::BackUp => text.push('w'),
            DrawMove::Cross { choice, culprit: Some(line) } => text.extend(['x', digit(choice), digit(line)]),
            DrawMove::Cross { choice, culprit: None } => text.extend(['y', digit(choice)]),
            DrawMove::MarkSolution => text.push('z'),
        }
    }
    text
}

pub fn decode(text: &str) -> Result<Vec<DrawMove>, DecodeError> {
    let number = |letter: Option<char>| {
        let letter = letter.ok_or(DecodeError::CutOff)?;
        letter.to_digit(RADIX).map(|digit| digit as u8).ok_or(DecodeError::Unexpected(letter))
    };
    let (mut letters, mut moves) = (text.chars(), Vec::new());
    while let Some(letter) = letters.next() {
        moves.push(match letter {
            'w' => DrawMove::BackUp,
            'x' => {
                DrawMove::Cross { choice: number(letters.next())?, culprit: Some(number(letters.next())?) }
            }
            'y' => DrawMove::Cross { choice: number(letters.next())?, culprit: None },
            'z' => DrawMove::MarkSolution,
            _ => DrawMove::Keep(number(Some(letter))?),
        });
    }
    Ok(moves)
}
