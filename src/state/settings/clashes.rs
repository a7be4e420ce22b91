//! Where settings that are each allowed do not go together, one yields, and the user is told.

use super::Settings;
use super::homework::HomeworkOptions;
use crate::board::Square;
use crate::choice::Choice;
use crate::problems::InstanceOptions;
use crate::queens::setup::BoardSetup;
use crate::search::{MAX_N, Method, Pick, Values};
use crate::state::settings::Algorithm;
use crate::state::settings::Problem;
use crate::state::{Notice, Route};

impl Settings {
    pub fn settle_clashes(&mut self) -> Vec<Notice> {
        let mut notices = Vec::new();
        if matches!(self.route, Route::Practise | Route::Draw) {
            let (asked, used) = (self.problem.method, nearest_exercise_method(self.problem.method));
            if used != asked {
                let text = format!(
                    "This exercise does not offer {}, so it uses {}.",
                    asked.title().to_lowercase(),
                    used.title().to_lowercase()
                );
                notices.push(Notice::new("method", text));
                self.problem.method = used;
            }
        }
        let (method, limit) = (self.problem.method, self.problem.method.max_n());
        if self.problem.n > limit && !self.route.uses_method() {
            self.problem.method = Method::Backtrack;
        } else if self.problem.n > limit {
            notices.push(Notice::new(
                "n",
                format!("{} goes up to N = {limit}, so the board now has {limit} queens.", method.title()),
            ));
            self.problem.n = limit;
        }

        // An exercise takes values in order, and lines too unless its method is forward checking.
        if self.route.is_exercise() {
            self.problem.values = Values::Rising;
            if method != Method::Forward {
                self.problem.pick = Pick::Next;
            }
        }
        let line = self.problem.order.line_noun();
        if self.problem.pick == Pick::Fewest && (self.local.is_some() || !method.info().can_pick) {
            let text = format!(
                "{} does not choose a {line}, so it fills the {line}s in order.",
                self.algorithm().title()
            );
            notices.push(Notice::new("pick", text));
            self.problem.pick = Pick::Next;
        }

        if self.rival.pick == Pick::Fewest && !self.rival.method.info().can_pick {
            let text = format!(
                "{} does not choose a {line}, so it fills the {line}s in order.",
                self.rival.method.title()
            );
            notices.push(Notice::new("versuspick", text));
            self.rival.pick = Pick::Next;
        }

        let (n, problem) = (self.problem.n, &mut self.problem);
        let of_hand = fit(n, &mut self.hand.queens, &mut self.hand.blocked);
        let of_search = fit(n, &mut problem.pinned, &mut problem.blocked);
        if problem.mirror && !problem.is_plain() {
            problem.mirror = false;
            notices.push(Notice::new(
                "mirror",
                "This board has pinned or blocked squares, so mirror images are no longer skipped.",
            ));
        }
        notices.extend(if self.route == Route::Hand { of_hand } else { of_search });

        notices.extend(self.settle_start());
        if self.local.is_none() {
            self.experiment = 0;
        }

        self.settle_homework();
        notices.extend(self.settle_instance());

        if self.range.to < self.range.from {
            notices.push(Notice::new(
                "to",
                "The last step of the range was before its first, so the range is now one step.",
            ));
            self.range.to = self.range.from;
        }

        // There is no search from such queens, but they can be looked at and put right.
        let clash = Square::clashes(&self.problem.pinned).next();
        if let Some((first, second)) = clash {
            let text = format!(
                "The pinned queens on {first} and {second} attack each other, so there is no search from them."
            );
            notices.push(Notice::new("queens", text));
            self.hand = BoardSetup {
                queens: std::mem::take(&mut self.problem.pinned),
                blocked: std::mem::take(&mut self.problem.blocked),
            };
            (self.route, self.homework) = (Route::Hand, HomeworkOptions::default());
        }
        notices
    }
}

impl Settings {
    fn settle_instance(&mut self) -> Option<Notice> {
        let title = self.instance.kind.title();
        if self.is_about_queens() {
            None
        } else if matches!(self.route, Route::Search | Route::Draw | Route::Teach) {
            let is_plain = self.algorithm() == Algorithm::Tree(Method::Backtrack);
            (self.problem, self.local) =
                (Problem { goal: self.problem.goal, ..Problem::new(self.problem.n) }, None);
            (self.start, self.experiment) = Default::default();
            (!is_plain).then(|| Notice::new("method", format!("{title} is searched by plain backtracking.")))
        } else {
            self.instance = InstanceOptions::default();
            Some(Notice::new(
                "problem",
                format!(
                    "This screen is only for queens. {title} is in Watch, and in Practise under “In the tree”."
                ),
            ))
        }
    }
}

/// The nearest method whose next move can be seen on the board. Breadth-first's next queen may be on another
/// board, and propagation and jumps take working out on paper.
fn nearest_exercise_method(method: Method) -> Method {
    match method {
        Method::Breadth => Method::Bounded,
        Method::Arc => Method::Forward,
        Method::Backjump | Method::Cbj => Method::Backtrack,
        method => method,
    }
}

/// Drops the squares that are off the board, and the blocks that are under a queen.
fn fit(n: u8, queens: &mut Vec<Square>, blocked: &mut Vec<Square>) -> Vec<Notice> {
    let mut notices = Vec::new();
    for (key, squares) in [("queens", &mut *queens), ("blocked", &mut *blocked)] {
        if let Some(outside) = squares.iter().find(|square| !square.is_on_board(n)) {
            let text =
                format!("Rows and columns run from 1 to {n}, so {outside} and any like it are left out.");
            notices.push(Notice::new(key, text));
            squares.retain(|square| square.is_on_board(n));
        }
    }
    if queens.len() > MAX_N.into() {
        queens.truncate(MAX_N.into());
        notices.push(Notice::new(
            "queens",
            format!("A board holds at most {MAX_N} queens, so the others are left out."),
        ));
    }
    if let Some(covered) = blocked.iter().find(|square| queens.contains(square)) {
        notices.push(Notice::new(
            "blocked",
            format!("A queen stands on {covered}, so it is no longer blocked."),
        ));
        blocked.retain(|square| !queens.contains(square));
    }
    notices
}
