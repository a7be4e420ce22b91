use std::sync::Arc;

use proptest::prelude::*;

use crate::queens::tree::*;
use crate::search::{Event, Goal, Method, Problem, Space, Walk};
use crate::testing::{any_exercise, seeded, space};
use crate::tree::drawing::DecodeError;
use crate::tree::drawing::*;

fn four(goal: Goal) -> Arc<Space> {
    space(&Problem { goal, ..Problem::new(4) })
}

fn marks_of(goal: Goal, code: &str) -> (u32, Vec<(Vec<u8>, SlipKind)>) {
    let marks = QueensDrawing::replay(four(goal), &decode(code).unwrap()).unwrap().mark(true);
    (marks.earned, marks.slips.iter().map(|slip| (slip.path.to_vec(), slip.kind)).collect())
}

/// The two branches of four queens up to the first solution.
const FIRST_BRANCH: &str = "0x00x102x00x11x20x31w3x001x00x11x22x30wx20x31ww";
const SECOND_BRANCH: &str = "1x00x10x2030x02x102z";

#[test]
fn the_code_of_a_drawing_is_stable() {
    let model = QueensDrawing::model(four(Goal::First), true);
    assert_eq!(encode(model.moves()), [FIRST_BRANCH, SECOND_BRANCH].concat());
    assert_eq!(decode("0x1"), Err(DecodeError::CutOff));
    assert_eq!(decode("0-"), Err(DecodeError::Unexpected('-')));
}

#[test]
fn seeded_slips_are_each_found_and_cost_one_mark() {
    use SlipKind::*;
    let perfect = encode(QueensDrawing::model(four(Goal::First), true).moves());
    let first_branch = perfect.strip_suffix(SECOND_BRANCH).unwrap();
    for (right, wrong, path, kind) in [
        ("0x00x102", "0x001x00x11w2", &[0, 1][..], WronglyKept),
        (first_branch, "y0", &[0], WronglyCrossed),
        (first_branch, "", &[0], Missing),
        ("x102x00x11", "x102x01x11", &[0, 2, 0], WrongCulprit),
        ("0x00x102", "0x10x002", &[0, 0], OutOfOrder),
        ("x31w3", "w3", &[0, 2, 3], Missing),
        ("x31w3", "x31zw3", &[0, 2], NotASolution),
        ("2z", "2", &[1, 3, 0, 2], UnmarkedSolution),
        ("2z", "2zwx31wx11x20", &[1, 3, 0, 3], PastTheEnd),
    ] {
        let code = perfect.replacen(right, wrong, 1);
        assert_eq!(marks_of(Goal::First, &code), (26, vec![(path.to_vec(), kind)]), "{code}");
    }
}

#[test]
fn a_square_that_the_method_never_tries_is_extra() {
    let bounded = space(&Problem { method: Method::Bounded, ..Problem::new(4) });
    let code = encode(QueensDrawing::model(bounded.clone(), true).moves()).replacen('0', "0x00", 1);
    let marks = QueensDrawing::replay(bounded, &decode(&code).unwrap()).unwrap().mark(true);
    assert_eq!(marks.slips, [Slip { path: [0, 0].into_iter().collect(), kind: SlipKind::Extra }]);
}

#[test]
fn little_work_earns_little() {
    assert_eq!(marks_of(Goal::All, ""), (0, vec![(vec![0], SlipKind::Unfinished(62))]));
    assert_eq!(marks_of(Goal::First, "0x00"), (2, vec![(vec![0, 1], SlipKind::Unfinished(25))]));
    assert_eq!(marks_of(Goal::All, "y0y1y2y3").0, 0);
    assert_eq!(marks_of(Goal::First, "0123z").0, 3);
}

#[test]
fn impossible_moves_are_refused() {
    for (code, number, cause) in [
        ("w", 1, MoveError::AtRoot),
        ("4", 1, MoveError::NoSuchChoice),
        ("0w0", 3, MoveError::AlreadyDrawn),
        ("0x03", 2, MoveError::NoSuchCulprit),
        ("00000", 5, MoveError::LastLevel),
        ("zz", 2, MoveError::AlreadyMarked),
    ] {
        assert_eq!(
            QueensDrawing::replay(four(Goal::All), &decode(code).unwrap()),
            Err(ReplayError { number, cause })
        );
    }
    assert!(!QueensDrawing::fits(&space(&Problem::new(30)), true));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_model_is_the_walk_and_has_full_marks(problem in any_exercise(6), shows_rejected: bool) {
        let space = space(&problem);
        if problem.method != Method::Breadth && QueensDrawing::fits(&space, shows_rejected) {
            let model = QueensDrawing::model(space, shows_rejected);
            let is_drawn = |event| event == Event::Place || (shows_rejected && event == Event::Reject);
            let tried = Walk::new(&problem).unwrap().filter(|step| is_drawn(step.event)).map(|step| step.square);
            let square_of = |node: &DrawnNode<_>| {
                model.rules().square(&model.nodes()[node.parent.unwrap()].rule, *node.path.last().unwrap())
            };
            prop_assert!(tried.eq(model.nodes()[1..].iter().map(|node| Some(square_of(node)))));
            let marks = model.mark(shows_rejected);
            prop_assert_eq!((marks.earned, marks.slips), (marks.possible, Vec::new()));
            prop_assert_eq!(decode(&encode(model.moves())).unwrap(), model.moves());
        }
    }

    #[test]
    fn any_scribble_is_marked(problem in any_exercise(5), code in "([0-4wwz]|x[0-4][0-3]|y[0-4]){0,60}") {
        let mut drawing = QueensDrawing::new(space(&problem));
        for each in decode(&code).unwrap() {
            let _ = drawing.make(each);
        }
        let marks = drawing.mark(true);
        prop_assert!(marks.slips.is_empty() || marks.earned < marks.possible.max(1));
    }
}
