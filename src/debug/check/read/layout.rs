//! The lines around boards: titles and rulers.

use super::tokens::{Line, file_number};

#[derive(Default)]
pub struct TextLayout {
    pub titles: Vec<u32>,
    pub rulers: Vec<Ruler>,
}

/// A row of column labels: `a b c d`, `0 1 2 3`, `c1 c2 c3 c4` or `d c b a`.
pub struct Ruler {
    pub line: u32,
    pub offsets: Vec<u32>,
    pub is_reversed: bool,
    /// Whether the labels have letters. A ruler of only numbers may really be a list of queens.
    pub has_letters: bool,
}

impl TextLayout {
    pub fn has_title_between(&self, upper: u32, lower: u32) -> bool {
        let next = self.titles.partition_point(|&line| line <= upper);
        self.titles.get(next).is_some_and(|&line| line < lower)
    }

    /// The nearer of the rulers just above and just below these lines.
    pub fn ruler_beside(&self, first: u32, last: u32) -> Option<&Ruler> {
        let (above, below) = self.rulers.split_at(self.rulers.partition_point(|ruler| ruler.line < first));
        let distance = |ruler: &&Ruler| ruler.line.abs_diff(first).min(ruler.line.abs_diff(last));
        above.last().into_iter().chain(below.first()).min_by_key(distance).filter(|near| distance(near) <= 3)
    }
}

/// The labels that end a line. A title such as `Answer 2` may stand before them.
pub fn ruler(line: &Line) -> Option<Ruler> {
    let is_ornament = |at| match line.at(at) {
        "c" | "col" | "column" | "q" => line.is_number(at + 1),
        token => matches!(token, "|" | "," | ";" | "\""),
    };
    let label = |at| line.value(at).or_else(|| file_number(line.at(at))).map(i64::from);
    let mut places = line.indices().rev().filter(|&at| !is_ornament(at));
    let (last, second_last) = (places.next()?, places.next()?);
    let (end, before) = (label(last)?, label(second_last)?);
    let step = Some(end - before).filter(|step| step.abs() == 1)?;
    let mut labels = vec![last, second_last];
    labels.extend(places.zip(2..).map_while(|(at, back)| (label(at)? == end - back * step).then_some(at)));
    labels.reverse();
    let (start, is_reversed) = (labels[0], step < 0);
    let has_letters = (start..=last).any(|at| line.is_word(at));
    let follows_title = (0..start)
        .all(|at| !line.is_number(at) || line.before(at) == "#" || line.is_word(at.wrapping_sub(1)));
    // Numbers that count down are likelier a list, unless they are set in from the margin.
    let is_list = is_reversed && !has_letters && (line.has_words() || line.tokens[start].start == 0);
    let offsets: Vec<u32> = labels.iter().map(|&at| line.tokens[at].start).collect();
    let is_ruler = offsets.len() > 2 && matches!(end.min(label(start)?), 0 | 1) && follows_title && !is_list;
    is_ruler.then_some(Ruler { line: line.number, offsets, is_reversed, has_letters })
}
