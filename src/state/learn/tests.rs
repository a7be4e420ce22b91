//! Every figure in a lesson is checked against the search.

use super::{Clicked, LearnAction, QuestionState};
use crate::board::Square;
use crate::prose::grouped;
use crate::scene::{Relative, ViewInput};
use crate::search::{Direction, Tally, Walk};
use crate::state::{Action, Model, Move, Route, Shortcut, Side, link};
use crate::teach::highlight::{NodeName, SquareName};
use crate::teach::lesson::{Answer, EXAM, Lesson, Slide, built_in, lessons};
use crate::tree::{NodeKind, Path, TreeNode, Visit};

pub(super) fn opened(link: &str) -> Model {
    let mut model = Model::default();
    model.update(Action::OpenAddress(link.to_owned()));
    model
}

/// Each moment, with the link that opens it.
fn screens() -> impl Iterator<Item = (String, &'static Slide)> {
    lessons().iter().chain([&built_in()[EXAM]]).flat_map(|(word, lesson)| {
        let link = move |screen| format!("view=learn&lesson={word}&screen={screen}");
        (1..).zip(&lesson.moments).map(move |(screen, moment)| (link(screen), moment))
    })
}

pub(super) fn screen(title: &str) -> (Model, &'static Slide) {
    let (link, moment) = screens().find(|(_, moment)| moment.title == title).expect(title);
    (opened(&link), moment)
}

fn nodes(model: &Model) -> Vec<TreeNode> {
    let tree = model.screens.search.pane.tree_view.tree().unwrap();
    tree.nodes.iter().copied().filter(|node| node.status.is_revealed()).collect()
}

pub(super) fn total(link: &str) -> Tally {
    if let Some(run) = &opened(link).screens.search.other {
        return run.recording.tally(run.recording.history.last_step());
    }
    let mut walk = Walk::new(&link::read(link).unwrap().link.settings.problem).unwrap();
    while walk.forward() {}
    walk.tally().unwrap()
}

#[test]
fn every_link_opens_without_a_notice_and_every_highlight_is_in_the_picture() {
    for (link, moment) in screens() {
        let (model, highlight) = (opened(&link), &moment.highlight);
        assert_eq!(model.notices, [], "{link}");
        assert_eq!(link::read(&model.link().to_string()), link::read(&link));
        for name in highlight.nodes.iter().chain(&highlight.edges) {
            assert!(model.screens.search.pane.tree_view.tidy().is_some(), "{link}");
            assert!(nodes(&model).iter().any(|node| node.path == name.0), "{link}");
        }
        let n = model.settings.problem.n;
        assert!(highlight.squares.iter().all(|name| name.0.is_on_board(n)), "{link}");
        assert!(highlight.row.max(highlight.level) <= Some(n), "{link}");
        assert!(moment.onward.iter().all(|onward| opened(&onward.link).notices.is_empty()), "{link}");
    }
}

#[test]
fn a_lesson_is_the_same_after_being_written_and_read() {
    for (_, lesson) in lessons() {
        assert_eq!(&serde_json::from_str::<Lesson>(&serde_json::to_string(lesson).unwrap()).unwrap(), lesson);
    }
    assert!(serde_json::from_str::<SquareName>("[0, 1]").is_err());
    assert!(serde_json::from_str::<NodeName>("[1, 33]").is_err());
}

fn full_boards(link: &str) -> u64 {
    let model = opened(link);
    model.screens.search.pane.search.timeline().unwrap().levels()[usize::from(model.settings.problem.n)]
}

/// The answer to a moment's question, worked out from the search.
fn worked_answer(title: &str) -> Answer {
    let (mut model, _) = screen(title);
    let (shown, queens) = (nodes(&model), model.snapshot().queens);
    let those = |is_meant: &dyn Fn(&TreeNode) -> bool| {
        Answer::Nodes(shown.iter().filter(|node| is_meant(node)).map(|node| NodeName(node.path)).collect())
    };
    let square = |square: Square| Answer::Squares(vec![SquareName(square)]);
    let mut next = |unit| {
        model.update(Action::Move(Move::By(Direction::Forward, unit, 1)));
        model.snapshot()
    };
    let [try_, placement] =
        ["by=try", "by=placement"].map(|link| link::read(link).unwrap().link.settings.unit);
    match title {
        "The next queen"
        | "A level is one row"
        | "Down again"
        | "A new branch"
        | "A cross is a failed test" => square(next(placement).square.unwrap()),
        "To backtrack is to return" | "Forward checking" | "Fewest values first" => {
            square(next(try_).square.unwrap())
        }
        "Repair a full board" => super::local_tests::sideways_moves(&model),
        "Min-conflicts" => super::local_tests::least_attacked_squares(&model, 3),
        "A dead end" => square(*queens.last().unwrap()),
        "The next node" => {
            let tried = next(try_);
            Answer::Nodes(vec![NodeName(tried.queens.iter().map(|queen| queen.column as u8).collect())])
        }
        "The size of the tree" => Answer::Number(total("goal=first").tries + 1),
        "A tree of sums" => Answer::Number(total(&screen(title).1.link).tries + 1),
        "All colourings" => Answer::Number(total(&screen(title).1.link).solutions),
        "The first cycle" => Answer::Number(total(&screen(title).1.link).placements),
        "The next colour" => {
            let run = model.screens.search.other.unwrap().recording;
            Answer::Number(u64::from(run.solution(1)[3]) + 1)
        }
        "Too little" => {
            let run = model.screens.search.other.unwrap();
            let sentence = run.recording.sentence(run.step + 1).to_string();
            let terms = sentence.strip_prefix("Reject “without 6”: ").expect(&sentence).split(' ').take(3);
            Answer::Number(terms.filter_map(|term| term.parse::<u64>().ok()).sum())
        }
        "Dead ends" => Answer::Number(
            nodes(&opened("n=3&step=end")).iter().filter(|node| node.status.kind == NodeKind::DeadEnd).count()
                as u64,
        ),
        "The cost of brute force" => Answer::Number(full_boards("n=5&method=brute")),
        "What one cross saves" => Answer::Number(full_boards("n=5&method=brute") / 25),
        "Backtrack further" => {
            let placed: Path = next(placement).queens.iter().map(|queen| queen.column as u8).collect();
            Answer::Nodes(vec![NodeName(placed.parent())])
        }
        "The diagonal test" => {
            let row = (0..4).map(|column| Square::new(2, column));
            let is_diagonal =
                |square: &Square| queens[0].attack(*square) == Some(crate::board::Attack::Diagonal);
            Answer::Squares(row.filter(is_diagonal).map(SquareName).collect())
        }
        "Bounding function, promising" => those(&|node| node.status.kind == NodeKind::Rejected),
        "What a cross saves" => {
            those(&|node| node.status.kind == NodeKind::Rejected && 4_u32.pow(4 - node.depth() as u32) == 16)
        }
        "Live nodes and the E-node" => {
            those(&|node| node.status.visit == Visit::OnPath && node.depth() == queens.len())
        }
        "Dead nodes" => {
            // The bounded method gives a node one child for each column that is not used yet.
            let is_expanded = |node: &TreeNode| {
                shown
                    .iter()
                    .filter(|child| child.parent == Some(node.index) && child.status.is_revealed())
                    .count()
                    == 4 - node.depth()
            };
            those(&|node| node.status.is_revealed() && node.status.is_kept() && is_expanded(node))
        }
        _ => panic!("the question of “{title}” is not checked"),
    }
}

#[test]
fn every_answer_agrees_with_the_search() {
    for (_, moment) in screens() {
        // A choice among words is a definition, which no search can work out.
        if let Some(question) =
            moment.question.as_ref().filter(|question| !matches!(question.answer, Answer::Choice { .. }))
        {
            assert!(
                question.reveals.is_none_or(|step| step == total(&moment.link).steps()),
                "{}",
                moment.title
            );
            assert_eq!(question.answer, worked_answer(&moment.title), "{}", moment.title);
        }
    }
}

#[test]
fn the_numbers_in_the_text_are_the_searchs() {
    let says = |title: &str, words: String| {
        let moment = serde_json::to_string(screen(title).1).unwrap();
        assert!(moment.contains(&words), "“{words}” is not in {moment}");
    };
    let number = |title: &str, path: &[u8]| {
        nodes(&screen(title).0).iter().find(|node| *node.path == *path).unwrap().number.unwrap()
    };
    let (first, eight) = (total("goal=first"), total("n=8"));
    says(
        "Your turn",
        format!("{} more boards and {} crosses", first.placements, first.tries - first.placements),
    );
    let tries = |link: &str| grouped(total(&format!("n=8&{link}")).tries);
    says(
        "Least constraining value",
        format!(
            "{} tries, against {}",
            tries("method=mrv&values=lcv&goal=first"),
            tries("method=mrv&goal=first")
        ),
    );
    let [none, forward, arc] = ["method=backtrack", "method=forward", "method=arc"].map(tries);
    says(
        "Fewer tries, more work for each",
        format!("{none} tries, forward checking {forward} and arc consistency {arc}"),
    );
    for title in ["A solution", "Solution vector", "Answer node"] {
        let columns: Vec<_> =
            screen(title).0.snapshot().queens.iter().map(|queen| queen.column + 1).collect();
        says(title, format!("{columns:?}").replace('[', "(").replace(']', ")"));
    }

    says("Live nodes and the E-node", format!("node {}.", number("Live nodes and the E-node", &[0, 3, 1])));
    says(
        "Dead nodes",
        format!("Nodes {} and {} ", number("Dead nodes", &[0]), number("Dead nodes", &[0, 2])),
    );
    says("Answer node", format!("Node {} is", number("Answer node", &[1, 3, 0, 2])));
    let (jump, unpruned) = ("Why the numbers jump", total("method=permutation").tries + 1);
    let (killed, next) = (number(jump, &[0, 1]), number(jump, &[0, 2]));
    says(jump, format!("all {unpruned} nodes"));
    says(jump, format!("Node {killed} is killed, so nodes {} to {} below", killed + 1, next - 1));
    says(jump, format!("is node {next}."));

    let (brute, factorial) = (|n: u64| grouped(n.pow(n as u32)), |n: u64| grouped((1..=n).product()));
    says("Try everything: Nᴺ", format!("{} boards, and for eight it is {}.", brute(4), brute(8)));
    says("No column twice: N!", format!("{} boards, and for eight {}.", factorial(4), factorial(8)));
    let (tries, placements) = (grouped(eight.tries), grouped(eight.placements));
    says("What pruning saves", format!("all {} solutions", eight.solutions));
    says("What pruning saves", format!("{tries} squares and places {placements} queens"));
    says("What pruning saves", format!("checks {} boards", brute(8)));
    says("Time: O(N!) nodes", format!("{} nodes are kept of {unpruned}", total("").placements + 1));
    let six = total("n=6").tries;
    says("Why not O(N²)?", format!("take {six} tries. Eight have 64 squares and take {tries}."));
}

#[test]
fn keys_turn_the_screens_and_do_not_move_a_still_search() {
    let mut model = opened("view=learn&lesson=tree&embed=1");
    let mut press = |shortcut| {
        let action = model.action_for(shortcut);
        action.map(|action| (model.update(action), model.link().to_string()).1)
    };
    assert_eq!(press(Shortcut::Step(Direction::Back)).unwrap(), "view=learn&lesson=tree&embed=1");
    assert_eq!(press(Shortcut::Step(Direction::Forward)).unwrap(), "view=learn&lesson=tree&screen=2&embed=1");
    assert_eq!(press(Shortcut::RunOrPause), None);
    assert!(screen("Watch it run").0.action_for(Shortcut::RunOrPause).is_some());
}

#[test]
fn a_wrong_pick_may_be_followed_by_the_right_one() {
    let (mut model, _) = screen("Backtrack further");
    let before = model.playback().place();
    for input in [ViewInput::Focus(Some(Relative::Current)), ViewInput::Choose] {
        model.update(Action::View(Side::Own, input));
    }
    assert!(matches!(model.lesson().unwrap().attempt, QuestionState::Wrong(_)));
    assert_eq!(model.playback().place(), before);
    model.update(Action::Learn(LearnAction::Pick(Clicked::Node(Path::default()))));
    assert_eq!(model.lesson().unwrap().attempt, QuestionState::Right);
}

#[test]
fn a_lesson_outlasts_a_change_of_looks_and_not_of_the_search() {
    let mut model = opened("view=learn&lesson=tree");
    model.update(model.changed(|settings| settings.display.is_presenting = true));
    assert!(model.lesson().is_some());
    model.update(model.changed(|settings| settings.problem.n = 5));
    assert!(model.lesson().is_none());
}

#[test]
fn a_bad_lesson_or_screen_is_named() {
    let unknown = opened("view=learn&lesson=trees");
    assert_eq!(unknown.settings.route, Route::Learn);
    assert!(unknown.notices[0].text.contains("tree, words, code, cost, constraints, local, method, subset"));
    let past_end = opened("view=learn&lesson=tree&screen=99");
    assert_eq!(
        (past_end.lesson().unwrap().moment().title.as_str(), past_end.notices.len()),
        ("Your turn", 1)
    );
}

#[test]
fn the_offer_of_a_lesson_goes_at_the_first_step() {
    assert_eq!(
        ["", "step=1", "view=learn&lesson=tree"].map(|link| opened(link).offers_lesson()),
        [true, false, false]
    );
}
