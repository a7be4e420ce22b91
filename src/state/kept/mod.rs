//! The user's work between visits, and between tabs. `docs/links.md` lists the keys and the rules.
//!
//! All work lies on the `Shelf`, with one `Kept<T>` for each kind. A screen puts a piece there when the user
//! changes it, and reads the shelf again in `on_stored`. A write is made only if storage still holds what the tab saw last.
//! Otherwise the tab merges first.

mod hand_board;
mod keeping;
mod records;
mod slot;

pub use hand_board::{BoardEdit, HandBoard};
pub use keeping::{Keepable, Kept, Versions};
pub use records::{
    ChosenSolution, DrawRecord, LessonPlace, PastedLinks, PracticeRecord, SavedTalk, SavedText,
};
pub use slot::StorageWrite;

use super::Notice;
use crate::queens::count::CountCheckpoint;
use crate::queens::count::meet::MAX_N;
use crate::teach::variant::Assignment;
use keeping::AnyKept;

/// A smaller count takes about a second at most, and is not worth storing.
pub const LEAST_KEPT_COUNT: u8 = 18;

/// Reads what is stored under a key.
pub type Storage<'a> = &'a dyn Fn(&str) -> Option<String>;

/// Every kind of work.
#[derive(Clone)]
pub struct Shelf {
    pub boards: Kept<HandBoard>,
    pub text: Kept<SavedText>,
    pub practice: Kept<PracticeRecord>,
    pub drawings: Kept<DrawRecord>,
    pub assignment: Kept<Assignment>,
    pub hand_ins: Kept<PastedLinks>,
    pub talk: Kept<SavedTalk>,
    pub lessons: Kept<LessonPlace>,
    pub solutions: Kept<ChosenSolution>,
    counts: Vec<Kept<CountCheckpoint>>,
}

impl Shelf {
    pub fn load(storage: Storage) -> Self {
        let mut shelf = Self {
            boards: Kept::new("hand"),
            text: Kept::new("check"),
            practice: Kept::new("practice"),
            drawings: Kept::new("draw"),
            assignment: Kept::new("homework"),
            hand_ins: Kept::new("marking"),
            talk: Kept::new("talk"),
            lessons: Kept::new("lessons"),
            solutions: Kept::new("solutions"),
            counts: (LEAST_KEPT_COUNT..=MAX_N).map(|n| Kept::new(&format!("count.{n}"))).collect(),
        };
        for kept in shelf.all() {
            for key in kept.keys() {
                kept.take_up(&key, storage(&key));
            }
        }
        shelf
    }

    fn all(&mut self) -> Vec<&mut dyn AnyKept> {
        let Self { boards, text, practice, drawings, assignment, hand_ins, talk, lessons, solutions, counts } =
            self;
        let mut all: Vec<&mut dyn AnyKept> =
            vec![boards, text, practice, drawings, assignment, hand_ins, talk, lessons, solutions];
        all.extend(counts.iter_mut().map(|count| count as &mut dyn AnyKept));
        all
    }

    pub fn count(&self, n: u8) -> Option<&Kept<CountCheckpoint>> {
        self.counts.get(usize::from(n.checked_sub(LEAST_KEPT_COUNT)?))
    }

    pub fn count_mut(&mut self, n: u8) -> Option<&mut Kept<CountCheckpoint>> {
        self.counts.get_mut(usize::from(n.checked_sub(LEAST_KEPT_COUNT)?))
    }

    /// Merges in what storage now holds under `key`, and says whether that was news.
    pub(super) fn take_up(&mut self, key: &str, stored: Option<&str>) -> bool {
        self.all().into_iter().any(|kept| kept.take_up(key, stored.map(str::to_owned)))
    }

    pub(super) fn note_stored(&mut self, key: &str) {
        self.all().into_iter().for_each(|kept| kept.note_stored(key));
    }

    pub(super) fn bring_back(&mut self, versions: &Versions) {
        self.all().into_iter().for_each(|kept| kept.bring_back(versions));
    }

    /// What has to be written, and what the user has to be told.
    pub(super) fn flush(&mut self) -> (Vec<StorageWrite>, Vec<Notice>) {
        let (mut writes, mut notices) = (Vec::new(), Vec::new());
        self.all().into_iter().for_each(|kept| kept.flush(&mut writes, &mut notices));
        (writes, notices)
    }
}
