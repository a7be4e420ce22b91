use super::*;
use crate::queens::target::Target;
use crate::queens::tree::QueensDrawing;
use crate::state::{Action, Link, Model, Settings, link};
use crate::tree::drawing::Drawing;

const SET: Assignment = Assignment { number: 3, n: 6 };

fn own(assignment: Assignment, student: &str) -> Settings {
    Settings::default().for_student(assignment, Identifier::new(student).unwrap())
}

/// The link of a perfect drawing, less its last `left_out` moves.
fn hand_in(settings: &Settings, left_out: usize) -> String {
    let drawing = QueensDrawing::model(settings.space(), true);
    let moves = &drawing.moves()[..drawing.moves().len() - left_out];
    format!("https://example.org/#{}", Link::at_start(settings.for_hand_in(moves)))
}

fn marked(text: &str) -> Marking {
    let mut marking = Marking::new(text).unwrap();
    while marking.waiting() > 0 {
        marking.advance(2);
    }
    marking
}

#[test]
fn a_student_goes_from_the_teachers_link_to_a_variant_of_their_own() {
    let mut model = Model::default();
    model.update(Action::OpenAddress(Link::at_start(Settings::default().for_class(SET)).to_string()));
    model.update(Action::Homework(HomeworkAction::Begin("  ".to_owned())));
    assert_eq!(model.screens.homework.bad_identifier, Some(BadIdentifier::Empty));
    model.update(Action::Homework(HomeworkAction::Begin(" Zoë  007 ".to_owned())));
    assert!(model.settings.is_doing_homework());
    assert_eq!(model.settings.problem, own(SET, "ZOË 007").problem);

    model.update(Action::OpenAddress(model.link().to_string()));
    assert!(model.settings.is_doing_homework());
    assert_eq!(model.settings.homework.student.as_str(), "Zoë 007");
    assert_eq!(model.notices, []);
}

#[test]
fn scores_come_from_the_moves_and_odd_links_are_flagged() {
    let good = hand_in(&own(SET, "a"), 0);
    let mut borrowed = own(SET, "a");
    borrowed.homework.student = Identifier::new("c").unwrap();
    let other = Assignment { number: 4, ..SET };
    let lines = [
        good.clone(),
        hand_in(&own(SET, "b"), 8),
        good[..good.len() - 9].to_owned(),
        hand_in(&borrowed, 0),
        hand_in(&own(other, "d"), 0),
        hand_in(&own(SET, "A"), 0),
        Link::at_start(own(SET, "e")).to_string(),
    ];
    let rows = marked(&lines.join("\n")).rows;
    let flags: Vec<_> = rows.iter().map(|row| row.flag).collect();
    let expected = [
        Some(HandInProblem::Duplicate(6)),
        None,
        Some(HandInProblem::Broken),
        Some(HandInProblem::WrongVariant),
        Some(HandInProblem::OtherHomework(other)),
        Some(HandInProblem::Duplicate(1)),
        Some(HandInProblem::NoAttempt),
    ];
    assert_eq!(flags, expected);
    assert!(rows[0].score.is_some_and(|(earned, possible)| earned == possible));
    assert!(rows[1].score.is_some_and(|(earned, possible)| 0 < earned && earned < possible));
    assert_eq!((rows[2].score, rows[3].score), (None, None));
}

#[test]
fn links_are_found_in_mails_and_spreadsheets() {
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|student| hand_in(&own(SET, student), 0));
    let text = format!("Week 3\r\n\r\nA,{a},2026-01-05\r\n\"{b}\";late\r\nHere: <{}>,{d}.", c.to_uppercase());
    let marking = marked(&text);
    let found: Vec<_> = marking.rows.iter().map(|row| (row.line, row.student.as_str(), row.flag)).collect();
    assert_eq!(found, [(3, "a", None), (4, "b", None), (5, "c", None), (5, "d", None)]);
    assert_eq!(marking.passed_over, [1]);
}

#[test]
fn identifiers_stay_text_in_a_spreadsheet() {
    let lines = ["=1+1", "007", "a,\"b"].map(|student| hand_in(&own(SET, student), 0));
    let table = csv(&marked(&lines.join("\n")).rows);
    for record in ["\n1,\"'=1+1\",", "\n2,\"'007\",", "\n3,\"'a,\"\"b\","] {
        assert!(table.contains(record), "{table}");
    }
}

#[test]
fn more_than_the_limit_is_refused() {
    let text = format!("{}\n", hand_in(&own(SET, "a"), 0));
    assert_eq!(Marking::new(&text.repeat(2_000)).ok().map(|marking| marking.waiting()), Some(2_000));
    assert_eq!(Marking::new(&text.repeat(2_001)).err(), Some(TooMuch::Links(2_001)));
}

#[test]
fn released_hand_ins_keep_their_full_marks() {
    let rows = marked(include_str!("../../../../tests/data/hand-ins.txt")).rows;
    let is_perfect = |row: &&MarkedHandIn| {
        row.flag.is_none() && row.score.is_some_and(|(earned, possible)| earned == possible)
    };
    assert_eq!(rows.iter().filter(is_perfect).count(), 10);
}
