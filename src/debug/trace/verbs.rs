//! What a line says was done.

use std::sync::LazyLock;

use crate::debug::check::read::tokens::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Try,
    /// The square passed the test. It counts as a placement if the text prints no placements.
    Pass,
    Place,
    Refuse,
    Lift,
    /// The line has no word that is known here.
    Unsaid,
}

// Each is the start of a word. One that ends in a dot is the whole word.
const TRY: &str = "try tried tries check test consider attempt examin prob. probing probe.";
const PASS: &str =
    "safe. issafe ok. okay. valid. legal. yes. true. good. free. fits. accept succe promising ✓ ✔ ✅";
const PLACE: &str = "place. placed. places. placing put. puts. putting set. setting add. added. adding assign \
                     choose. choosing chose push";
const REFUSE: &str = "conflict attack unsafe reject refus fail invalid illegal clash threat skip block bad. prun \
                      false. colli occupied ✗ ✘ ❌";
const LIFT: &str = "remov lift undo undid back unplac unset unassign unmark unchoos pop retract clear take. \
                    taking took return leav exit withdr eras delet reset revert";

/// Each stem, whether it is a whole word, and its verb, in alphabetical order.
static MEANINGS: LazyLock<Vec<(&str, bool, Verb)>> = LazyLock::new(|| {
    let lists = [
        (TRY, Verb::Try),
        (PASS, Verb::Pass),
        (PLACE, Verb::Place),
        (REFUSE, Verb::Refuse),
        (LIFT, Verb::Lift),
    ];
    let entry = |stem: &'static str, verb| (stem.trim_end_matches('.'), stem.ends_with('.'), verb);
    let entries =
        lists.into_iter().flat_map(|(stems, verb)| stems.split(' ').map(move |stem| entry(stem, verb)));
    let mut meanings: Vec<_> = entries.collect();
    meanings.sort_unstable_by_key(|&(stem, ..)| stem);
    meanings
});

fn meaning(word: &str) -> Option<Verb> {
    let initial = word.bytes().next().filter(|_| word.len() > 1)?;
    let fits = |stem: &str, is_whole| if is_whole { word == stem } else { word.starts_with(stem) };
    let start = MEANINGS.partition_point(|(stem, ..)| stem.as_bytes()[0] < initial);
    let mut alike = MEANINGS[start..].iter().take_while(|(stem, ..)| stem.as_bytes()[0] == initial);
    alike.find(|&&(stem, is_whole, _)| fits(stem, is_whole)).map(|&(.., verb)| verb)
}

impl Verb {
    /// The outcome counts for more than the attempt: `Trying (1, 2): not safe` is a refusal.
    pub fn of(line: &Line) -> Self {
        let mut said = [false; 5];
        let (mut is_negated, mut is_intended) = (false, false);
        for index in line.indices() {
            let word = line.at(index);
            if matches!(word, "no" | "not" | "cannot" | "unable")
                || (word == "t" && line.before(index) == "\"")
            {
                is_negated = true;
            } else if is_negated && matches!(word, "," | ";" | "." | ":") {
                said[Self::Refuse as usize] = true;
                is_negated = false;
            }
            // A question, as in `safe? 0`, has its answer after it.
            let is_denied = || matches!(line.at(index + 1), "?" | "=" | ":") && line.at(index + 2) == "0";
            let verb = match (meaning(word), is_negated) {
                (None, _) => {
                    is_intended =
                        matches!(word, "can" | "to") || (is_intended && matches!(word, "i" | "we" | "be"));
                    continue;
                }
                (Some(Self::Pass), _) if is_denied() => Self::Refuse,
                (Some(Self::Pass | Self::Place), true) => Self::Refuse,
                (Some(Self::Refuse), true) => Self::Pass,
                (Some(Self::Place), false) if is_intended => Self::Try,
                (Some(verb), _) => verb,
            };
            said[verb as usize] = true;
            (is_negated, is_intended) = (false, verb == Self::Try);
        }
        said[Self::Refuse as usize] |= is_negated;
        if said[Self::Try as usize] && said[Self::Refuse as usize] {
            return Self::Refuse;
        }
        let by_weight = [Self::Lift, Self::Refuse, Self::Place, Self::Pass, Self::Try];
        by_weight.into_iter().find(|&verb| said[verb as usize]).unwrap_or(Self::Unsaid)
    }
}
