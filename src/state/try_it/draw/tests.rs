use super::*;
use crate::choice::Choice;
use crate::state::{Action, Effect, Model, Purpose, TextbookStyle};
use crate::teach::drawing::{Help, describe_remark, what_to_draw};
use crate::teach::exercises::describe_task;
use crate::teach::hand_in::Identifier;
use crate::teach::variant::Assignment;
use crate::tree::drawing::DrawMove;
use crate::tree::{ShownTree, SlipBadge, TreeShape, Visit};

fn opened(link: &str) -> Model {
    let mut model = Model::default();
    model.update(Action::OpenAddress(format!("view=try&task=draw&attackers=1&{link}")));
    model
}

fn act(model: &mut Model, actions: &[DrawAction]) -> Vec<Effect> {
    actions.iter().flat_map(|&action| model.update(Action::Draw(action))).collect()
}

fn pick(row: u32, column: u32) -> DrawAction {
    DrawAction::Pick(Square::new(row - 1, column - 1))
}

fn said(model: &Model) -> String {
    let attempt = &model.screens.draw.attempt;
    describe_remark(&attempt.drawing, attempt.remark, model.settings.naming()).to_string()
}

/// Makes the right move by taps and buttons, if one is left.
fn draw_next(model: &mut Model) -> bool {
    let attempt = model.screens.draw.attempt.clone();
    let Some(right) = attempt.drawing.right_move(attempt.shows_rejected) else { return false };
    let child = |offset| match attempt.drawing.rules().space() {
        Some(space) => DrawAction::Pick(space.square(
            &crate::teach::drawn_search::queens_node(space, &attempt.drawing.current().path),
            offset,
        )),
        None => DrawAction::Choose(offset),
    };
    let queen = |line: u8| attempt.queens().into_iter().find(|queen| queen.row == u32::from(line));
    let actions = match right {
        DrawMove::Keep(offset) => vec![child(offset), DrawAction::Keep],
        DrawMove::Cross { choice: offset, culprit: attacker } => [child(offset), DrawAction::Cross]
            .into_iter()
            .chain(attacker.and_then(queen).map(DrawAction::Pick))
            .collect(),
        DrawMove::BackUp => vec![DrawAction::BackUp],
        DrawMove::MarkSolution => vec![DrawAction::MarkSolution],
    };
    act(model, &actions);
    assert_eq!(model.screens.draw.drawing().moves().last(), Some(&right));
    true
}

#[test]
fn a_perfect_drawing_scores_full_marks_in_each_style_and_looks_like_the_search() {
    for style in TextbookStyle::all() {
        for link in
            ["", "test=1", "test=1&goal=first&method=bounded", "n=5&queens=2-1&test=1", "method=forward"]
        {
            let mut model = opened(link);
            model.update(model.changed(|settings| settings.tree = style.applied_to(settings.tree)));
            while draw_next(&mut model) {}
            act(&mut model, &[DrawAction::Finish; 2]);
            let review = model.screens.draw.review.clone().unwrap();
            assert_eq!((review.grade.earned, review.grade.slips.len()), (review.grade.possible, 0));

            let sizes = crate::queens::timeline::Sizes::new(review.drawing.rules().space().unwrap());
            let timeline = sizes.timeline().unwrap();
            let options = TreeOptions { shape: TreeShape::Whole, ..model.settings.tree };
            let search = crate::testing::tidy_tree(&timeline.walk_at(&timeline.last), options).tree;
            let looks = |tree: &ShownTree| -> Vec<_> {
                let shown = tree.nodes.iter().filter(|node| node.status.is_revealed());
                shown.map(|node| (node.path, node.status.kind, node.number)).collect()
            };
            assert_eq!(looks(&review.marked.tree), looks(&search), "{style:?} {link}");
        }
    }
}

#[test]
fn the_guide_explains_a_slip_and_does_not_draw_it() {
    let mut model = opened("");
    act(&mut model, &[pick(1, 2)]);
    assert_eq!(said(&model), "Not right. The squares are tried in order, so (1, 1) comes first.");
    act(&mut model, &[pick(1, 1), DrawAction::Keep, pick(2, 1), DrawAction::Keep]);
    assert_eq!(said(&model), "Not right. Q1 on (1, 1) attacks (2, 1) along a column. It cannot be kept.");
    act(&mut model, &[DrawAction::BackUp]);
    assert_eq!(said(&model), "Not right. (2, 1) is still to be tried.");
    assert_eq!(model.screens.draw.drawing().moves(), [DrawMove::Keep(0)]);
    assert_eq!(model.screens.draw.attempt.guide.unwrap().misses, 2);
}

#[test]
fn a_hint_comes_only_on_request_or_after_a_slip() {
    let mut model = opened("");
    let mut help_after =
        |actions: &[DrawAction]| (act(&mut model, actions), model.screens.draw.attempt.help()).1;
    assert_eq!(
        [help_after(&[]), help_after(&[DrawAction::Hint]), help_after(&[DrawAction::Keep])],
        [Help::None, Help::Rule, Help::None]
    );
    assert_eq!(help_after(&[DrawAction::Keep]), Help::Rule);
    assert!(matches!(help_after(&[DrawAction::Keep]), Help::Answer(_)));
}

#[test]
fn the_exercise_that_practise_opens_takes_one_action_for_each_move() {
    let mut model = Model::default();
    model.update(Action::Show(Purpose::Practise));
    let mut actions = 0;
    while let Some(right) = model.screens.draw.drawing().right_move(true) {
        actions += 1;
        act(
            &mut model,
            &[match right {
                DrawMove::Keep(_) => DrawAction::Keep,
                DrawMove::Cross { .. } => DrawAction::Cross,
                DrawMove::BackUp => DrawAction::BackUp,
                DrawMove::MarkSolution => DrawAction::MarkSolution,
            }],
        );
        assert!(actions < 45);
    }
    assert_eq!(
        (actions, model.screens.draw.is_finished(), model.screens.draw.attempt.guide.unwrap().misses),
        (31, true, 0)
    );
}

#[test]
fn a_test_says_nothing_until_it_is_finished() {
    let mut model = opened("test=1");
    act(&mut model, &[pick(1, 2), DrawAction::Keep, pick(2, 4), DrawAction::Cross, pick(1, 2), pick(1, 2)]);
    assert_eq!(said(&model), "(2, 4) is crossed out.");
    let tree = model.screens.draw.tree_view.tree().unwrap();
    assert_eq!((tree.nodes.len(), tree.describe(&tree.nodes[2]).1), (3, "Crossed out.".into()));
    act(&mut model, &[DrawAction::Finish, DrawAction::Finish, DrawAction::Undo]);
    let flags = model
        .screens
        .draw
        .review
        .as_ref()
        .unwrap()
        .marked
        .tree
        .nodes
        .iter()
        .filter_map(|node| node.status.badge)
        .collect::<Vec<_>>();
    assert_eq!(flags, [[SlipBadge::Missing; 4].as_slice(), &[SlipBadge::Wrong, SlipBadge::Missing]].concat());
}

#[test]
fn a_drawing_outlives_a_reload_and_another_search() {
    let mut model = opened("test=1");
    let effects = act(&mut model, &[pick(1, 3), DrawAction::Keep]);
    let Some(Effect::Keep(write)) = effects.last() else { panic!("nothing is stored") };
    let mut model = Model::new(model.device, &|key| {
        write.value.as_deref().filter(|_| key == write.key).map(str::to_owned)
    });
    for (link, moves) in [("n=5&test=1", 0), ("", 0), ("test=1", 1)] {
        model.update(Action::OpenAddress(format!("view=try&task=draw&attackers=1&{link}")));
        assert_eq!(model.screens.draw.drawing().moves().len(), moves);
    }
}

#[test]
fn a_search_that_is_too_large_offers_one_that_fits() {
    for (link, n) in [("n=6", 6), ("n=8&goal=first", 7), ("n=20", 7), ("method=brute", 4)] {
        assert_eq!(opened(link).screens.draw.smaller.map(|problem| problem.n), Some(n), "{link}");
    }
}

#[test]
fn practise_takes_the_style_and_shows_nothing_to_come() {
    let mut model = Model::default();
    model.update(Action::OpenAddress("view=try&task=practise&number=placed&marks=under&step=4".to_owned()));
    let tree = model.screens.practice.pane.tree_view.tree().unwrap();
    assert_eq!((tree.style, tree.nodes.len()), (model.settings.tree.style, 5));
    assert!(tree.nodes.iter().all(|node| matches!(node.status.visit, Visit::Past | Visit::OnPath)));
}

/// A student who knows only the puzzle and the words above the sheet. Says whether to stop.
fn follow_the_words(model: &mut Model, words: &str) -> bool {
    let (queens, problem) = (model.screens.draw.attempt.queens(), model.settings.problem.clone());
    let n = u32::from(problem.n);
    let is_safe = |square: Square, queens: &[Square]| {
        square.attacker(queens).is_none() && !problem.blocked.contains(&square)
    };
    let empty_rows = |queens: &[Square]| {
        (0..n).filter(|&row| queens.iter().all(|queen| queen.row != row)).collect::<Vec<_>>()
    };
    let Some(&row) = empty_rows(&queens).first() else {
        act(model, &[DrawAction::MarkSolution]);
        return words.contains("Stop at the first solution");
    };
    for square in (0..n).map(|column| Square::new(row, column)) {
        let with = [&queens[..], &[square]].concat();
        let leaves_room = empty_rows(&with)
            .iter()
            .all(|&row| (0..n).any(|column| is_safe(Square::new(row, column), &with)));
        let is_kept = is_safe(square, &queens) && (leaves_room || !words.contains("empty row"));
        let is_skipped = (words.contains("Skip the blocked") && problem.blocked.contains(&square))
            || (words.contains("column has no queen")
                && queens.iter().any(|queen| queen.column == square.column))
            || (words.contains("Try only the safe") && !is_safe(square, &queens))
            || (words.contains("Draw only the safe") && !is_kept);
        if is_skipped {
            continue;
        }
        act(model, &[DrawAction::Pick(square), if is_kept { DrawAction::Keep } else { DrawAction::Cross }]);
        if is_kept {
            if follow_the_words(model, words) {
                return true;
            }
            act(model, &[DrawAction::BackUp]);
        }
    }
    false
}

#[test]
fn following_the_words_to_the_letter_gives_full_marks_in_every_style_and_variant() {
    let plain = ["", "goal=first", "method=bounded", "method=forward", "n=5&goal=first&blocked=1-1,3-2"];
    let mut links: Vec<String> = plain.map(|link| format!("test=1&{link}")).into();
    for (n, student) in Assignment::SIZES.flat_map(|n| (0..8).map(move |student| (n, student))) {
        let student = Identifier::new(&student.to_string()).unwrap();
        links.push(
            Link::at_start(Settings::default().for_student(Assignment { number: 1, n }, student)).to_string(),
        );
    }
    for (link, style) in
        links.iter().flat_map(|link| TextbookStyle::all().into_iter().map(move |style| (link, style)))
    {
        let mut model = opened(&format!("{link}&attackers=0"));
        model.update(model.changed(|settings| settings.tree = style.applied_to(settings.tree)));
        let Settings { problem, tree, .. } = &*model.settings;
        let words = describe_task(problem) + &what_to_draw(problem, tree.rejected);
        follow_the_words(&mut model, &words);
        act(&mut model, &[DrawAction::Finish; 2]);
        let grade = &model.screens.draw.review.as_ref().unwrap().grade;
        assert_eq!((grade.earned, &grade.slips[..]), (grade.possible, &[][..]), "{link} {style:?}");
    }
}

#[test]
fn solution_keeps_the_last_queen_if_that_is_still_asked_about() {
    let mut model = opened("n=4&queens=1-2,2-4,3-1&test=1&attackers=0");
    act(&mut model, &[DrawAction::Cross, DrawAction::Cross, DrawAction::MarkSolution]);
    assert_eq!(model.screens.draw.drawing().moves()[2..], [DrawMove::Keep(2), DrawMove::MarkSolution]);
}
