use super::*;
use crate::queens::tree::QueensDrawing;
use crate::state::{Action, Link, Model, Route, Settings};
use crate::tree::drawing::DrawMove;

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
        marking.advance();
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
    assert!(model.settings.route == Route::OwnHomework);
    assert_eq!(model.settings.problem, own(SET, "ZOË 007").problem);

    model.update(Action::OpenAddress(model.link().to_string()));
    assert!(model.settings.route == Route::OwnHomework);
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
    let table = sheets::spreadsheet(&marked(&lines.join("\n")).rows);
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

#[test]
fn links_are_found_as_mail_and_course_sites_deliver_them() {
    let link = hand_in(&own(SET, "=a"), 0);
    let encoded = percent_encoding::utf8_percent_encode(&link, percent_encoding::NON_ALPHANUMERIC);
    let wrapped = |text: &str, width: usize, joint: &str| {
        text.as_bytes()
            .chunks(width)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join(joint)
    };
    let mut forms = vec![
        format!("https://eur01.safelinks.example/?url={encoded}&data=05%7C02&reserved=0"),
        format!("https://www.example.com/url?q={encoded}&sa=D&n=9"),
        format!("[{link}]({link})"),
        format!("{link}<{link}>"),
        format!("{link}\n<{link}>"),
        format!("<a href=\"{0}\">{0}</a>", link.replace('&', "&amp;")),
        format!("<a href='{link}'>{}...</a>", &link[..70]),
        format!("See https://example.org/?a=1&b=2#top and\n{link}"),
        wrapped(&link.replace('=', "=3D"), 75, "=\r\n"),
        wrapped(&format!("https://safe.example/?url={encoded}&data=1"), 76, "\n"),
    ];
    forms.extend((40..80).map(|width| format!("> {} Thanks\nBye", wrapped(&link, width, "\r\n> "))));
    for form in forms {
        let rows = marked(&form).rows;
        let found: Vec<_> = rows.iter().map(|row| (row.student.as_str(), row.flag, row.percent())).collect();
        assert_eq!(found, [("=a", None, Some("100".to_owned()))], "{form}");
    }
}

#[test]
fn a_link_that_is_cut_short_does_not_swallow_the_next() {
    let [a, b] = ["a", "b"].map(|student| hand_in(&own(SET, student), 0));
    let flags: Vec<_> =
        marked(&format!("{}\n{b}", &a[..a.len() - 9])).rows.iter().map(|row| row.flag).collect();
    assert_eq!(flags, [Some(HandInProblem::Broken), None]);
}

#[test]
fn the_two_forms_of_an_accent_are_one_student() {
    let rows = marked(&["Zoë", "Zoe\u{308}"].map(|student| hand_in(&own(SET, student), 0)).join("\n")).rows;
    assert!(
        rows.iter().all(|row| matches!(row.flag, Some(HandInProblem::Duplicate(_))) && row.score.is_some())
    );
    assert_eq!(Identifier::composed("Zoe\u{308}"), Identifier::new("Zoë"));
}

#[test]
fn a_gradebook_has_exact_identifiers_and_no_formula() {
    let lines = ["007", "=1+1", "twice", "Twice"].map(|student| hand_in(&own(SET, student), 0));
    let table = sheets::gradebook(&marked(&lines.join("\n")).rows, SET);
    let expected = "Student,ID,SIS User ID,SIS Login ID,Section,Homework 3\r\n\
        \"007\",\"007\",\"007\",\"007\",,100\r\n\"'=1+1\",\"'=1+1\",\"'=1+1\",\"'=1+1\",,100\r\n";
    assert_eq!(table, expected);
}

#[test]
fn a_cross_on_a_blocked_square_costs_nothing() {
    for student in ["a", "b", "c"] {
        let (space, mut crosses) = (own(SET, student).space(), 0);
        let mut drawing = QueensDrawing::new(space);
        while let Some(right) = drawing.right_move(true) {
            let here = *drawing.current();
            for choice in (here.choices.closed - here.drawn).iter() {
                drawing.make(DrawMove::Cross { choice, culprit: None }).unwrap();
                crosses += 1;
            }
            drawing.make(right).unwrap();
        }
        let grade = drawing.mark(true);
        assert_eq!((grade.earned, grade.slips, crosses > 0), (grade.possible, Vec::new(), true));
    }
}
