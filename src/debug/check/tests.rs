use proptest::prelude::*;
use serde_json::{Value, json};
use std::rc::Rc;

use super::*;
use crate::board::Square;
use crate::debug::examination::Examination;
use crate::debug::examination::Examined;
use crate::debug::weighing::Scope;
use crate::fuzzing;
use crate::queens::notation::{Form, Labels, Naming, print_solutions};
use crate::search::Order;
use crate::testing::seeded;

fn check_as(text: &str, overrides: Overrides) -> Result<Findings, ReadError> {
    match (Examination { overrides, ..Examination::new(text, Scope::Boards) }).answer() {
        Examined::Boards(findings, _) => Ok(Rc::unwrap_or_clone(findings)),
        other => Err(ReadError::new(&other.refusal().unwrap())),
    }
}

pub fn check(text: &str) -> Result<Findings, ReadError> {
    check_as(text, Overrides::default())
}

/// The boards as `expected.json` has them, or the message.
fn outcome(text: &str) -> Result<Value, String> {
    let squares = |all: &[Square]| all.iter().map(|s| [s.row + 1, s.column + 1]).collect::<Vec<_>>();
    let board = |b: &CheckedBoard| json!({"n": b.n, "queens": squares(&b.queens), "blocked": squares(&b.blocked), "verdict": b.verdict.word()});
    let findings = check(text).map_err(|refusal| refusal.message)?;
    match findings.unreadable.into_iter().next() {
        Some(error) => Err(error.message),
        None => Ok(findings.boards.to_vec().iter().map(board).collect()),
    }
}

fn samples() -> Vec<(String, String, Value)> {
    let read = |name: &str| std::fs::read_to_string(format!("tests/data/boards/{name}")).unwrap();
    let expected: serde_json::Map<String, Value> = serde_json::from_str(&read("expected.json")).unwrap();
    expected.into_iter().map(|(name, value)| (name.clone(), read(&name), value)).collect()
}

fn queens(columns: &[u32]) -> Vec<Square> {
    (0..).zip(columns).map(|(row, &column)| Square::new(row, column)).collect()
}

#[test]
fn every_sample_reads_as_expected() {
    let is_wrong = |(_, text, expected): &(String, String, Value)| match outcome(text) {
        Ok(boards) => boards != expected["boards"],
        Err(message) => {
            let plain = message.replace('×', "x").replace(['“', '”'], "\"").replace(", but", " but");
            let cause = expected["error"].as_str().map(|cause| cause.replace(", but", " but"));
            !cause.is_some_and(|cause| plain.starts_with("Line ") && plain.contains(&cause))
        }
    };
    let wrong: Vec<_> =
        samples().into_iter().filter(is_wrong).map(|(name, text, _)| (name, outcome(&text).err())).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn line_ends_case_and_odd_spaces_change_nothing() {
    for (name, text, _) in samples() {
        let text = text.replace("\r\n", "\n");
        let marked = format!("\u{feff}{text}");
        for variant in [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.to_uppercase(),
            text.to_lowercase(),
            text.replace(' ', "\u{a0}"),
            marked,
        ] {
            assert_eq!(outcome(&variant), outcome(&text), "{name}: {variant:?}");
        }
    }
}

#[test]
fn other_forms_of_one_board_read_alike() {
    let forms = include_str!("../../../tests/data/board-forms.txt").split("\n%%\n");
    let expected = outcome("2 4 1 3");
    let wrong: Vec<_> = forms
        .filter(|form| outcome(form) != expected)
        .map(|form| format!("{form:?} {:?}", outcome(form).map(|boards| boards.to_string())))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_list_gets_its_attacks_duplicates_missing_solutions_and_total() {
    let findings = check("(3, 4, 1, 2)\n(2, 4, 1, 3)\n(2, 4, 1, 3)\nTotal solutions=2").unwrap();
    assert_eq!((findings.boards.board(0).attack_count, findings.boards.board(0).attacks.len()), (4, 4));
    assert_eq!(findings.boards.board(2).duplicate_of, Some(1));
    assert_eq!(
        findings.missing,
        Some(Missing::Known { total: 2, count: 1, first: vec![queens(&[2, 0, 3, 1])] })
    );
    assert_eq!(findings.remarks, ["Line 4 states a total of 2, but the text holds 3 boards."]);
}

#[test]
fn any_two_symbols_draw_right_and_wrong_boards() {
    let lists = [[2, 4, 6, 1, 3, 5], [1, 3, 5, 2, 4, 4], [6, 6, 6, 6, 6, 6]];
    let expected = outcome(&format!("{lists:?}"));
    for (queen, empty) in [("1", "-1"), ("0", "1"), ("X", "0"), ("N", "*"), ("■", "□"), ("Queen", "None")]
    {
        for (label, between, end) in [("", " ", ""), ("[", "][", "]"), ("[", ",\n", "]"), ("# |", "|", "| #")]
        {
            let row = |(number, column): (u32, u32)| {
                let cells = [1, 2, 3, 4, 5, 6].map(|at| if at == column { queen } else { empty });
                format!("{label}{}{end}\n", cells.join(between)).replace('#', &number.to_string())
            };
            let text = lists.map(|list| (1..).zip(list).map(row).collect::<String>()).join("\n");
            assert_eq!(outcome(&text), expected, "{text}");
        }
    }
}

#[test]
fn lists_that_repeat_or_grow_are_no_grid() {
    for (text, boards) in [
        ("[3, 2, 3, 3]\n".repeat(4), 4),
        ("[0, 0, 0, 0, 0, 0]\n".repeat(4), 4),
        ("[0, -1, -1, -1]\n[0, 2, -1, -1]\n[0, 3, -1, -1]\n[0, 3, 1, -1]".to_owned(), 4),
        ("2 4 1 3; 3 1 4 2".to_owned(), 2),
    ] {
        assert_eq!(queens_of(check(&text)).len(), boards, "{text}");
    }
}

#[test]
fn a_broken_board_is_blamed_and_the_others_are_read() {
    for (text, boards, blame) in [
        ("2 4 6 1 3 5\n3 6 2 5 1 4\n2 4 6 1 3 0", 2, "Line 3: column 0 in row 6 is outside"),
        (".Q..\n...Q\nQ..\n..Q.\n..Q.\nQ...\n...Q\n.Q..", 1, "Line 3: row 3 has 3 squares"),
        ("[2, 4, 1,\n[3, 1, 4, 2]", 1, "Line 1: the list is cut short"),
    ] {
        let contents = read::read(text, Overrides::default(), ListShape::Plain).unwrap();
        assert_eq!((contents.boards.len(), contents.unreadable.len()), (boards, 1), "{text}");
        assert!(contents.unreadable[0].message.starts_with(blame), "{:?}", contents.unreadable);
    }
}

#[test]
fn an_unknown_form_is_blamed_for_no_fault() {
    for text in ["hello", "10 20 30 40", "N=1: 1\nN=2: 0\nN=3: 0\nN=4: 2", ".Q.\n..Q..\nQ......\n.Q"] {
        assert!(outcome(text).unwrap_err().contains("form was not recognised"), "{text}");
    }
}

#[test]
fn lines_that_could_be_cut_two_ways_are_refused() {
    let lines = [".Q.....QQ.....Q."; 4];
    assert!(outcome(&lines.join("\n")).unwrap_err().contains("side by side, or one board each"));
    assert_eq!(queens_of(check(&lines.join("\n\n"))), vec![queens(&[1, 3, 0, 2]); 4]);
}

#[test]
fn indented_json_reads_as_compact_json_does() {
    let lists = [[2, 4, 1, 3], [3, 1, 4, 2]];
    let rows =
        |list: [u32; 4]| list.map(|queen| [1, 2, 3, 4].map(|column| if column == queen { "Q" } else { "." }));
    let pairs = |list: [u32; 4]| (1..).zip(list).collect::<Vec<(u32, u32)>>();
    for value in [
        json!({"n": 4, "solutions": lists}),
        json!(lists.map(rows)),
        json!(lists.map(|list| rows(list).map(|row| row.concat()))),
        json!(lists.map(|list| rows(list).map(|row| row.map(|cell| u8::from(cell == "Q"))))),
        json!(lists.map(pairs)),
    ] {
        for text in [format!("{value}"), format!("{value:#}")] {
            assert_eq!(outcome(&text), outcome("2413\n3142"), "{text}");
        }
    }
}

#[test]
fn a_broken_list_or_pair_is_never_dropped_in_silence() {
    assert!(outcome("[2, 4, 1,\n.Q..\n...Q\nQ...\n..Q.").unwrap_err().starts_with("Line 1: the list is cut"));
    let named = r#"[{"row": null, "col": 2}, {"row": 2, "col": 4}]"#;
    for text in ["NaN,2\n2,4", ",2\n2,4", "1,#REF!\n2,4", "n/a;2\n2;4", "1,2 done\n2,4", named] {
        let Findings { boards, remarks, .. } = check(text).unwrap();
        assert_eq!(boards.board(0).queens, [Square::new(1, 3)], "{text}");
        assert!(remarks[0].contains("on line 1 was not read"), "{text}");
    }
    assert!(check("2 4 1 3\ntook 1,250 ms").unwrap().remarks.is_empty());
}

/// This would take minutes if each of the line's many stretches of cells looked at the whole line again.
#[test]
fn one_long_line_of_many_lists_is_read() {
    assert_eq!(check(&"[2, 4, 1, 3], ".repeat(100_000)).unwrap().boards.len(), 100_000);
}

#[test]
fn overrides_switch_base_axis_and_size() {
    let overrides =
        Overrides { base: Some(Base::Zero), axis: Some(ListAxis::Columns), size: Some(5), sense: None };
    let Findings { reading, boards, .. } = check_as("2 4 1", overrides).unwrap();
    assert_eq!((reading.base, reading.axis, reading.size), (overrides.base, overrides.axis, overrides.size));
    assert_eq!(boards.board(0).queens, [Square::new(1, 2), Square::new(2, 0), Square::new(4, 1)]);
}

#[test]
fn huge_boards_are_judged_and_huge_claims_refused() {
    let n = 1_000_000_u64;
    let diagonal: Vec<String> = (1..=n).rev().map(|column| column.to_string()).collect();
    assert_eq!(check(&diagonal.join(" ")).unwrap().boards.board(0).attack_count, n * (n - 1) / 2);
    assert!(check("n = 99999999999\n(1, 2)").unwrap_err().message.contains("10,000,000"));
}

fn any_boards() -> impl Strategy<Value = Vec<Vec<Square>>> {
    let board = |n| Just((0..n).collect::<Vec<u32>>()).prop_shuffle().prop_map(|columns| queens(&columns));
    prop_oneof![Just(1), 4..=32_u32]
        .prop_flat_map(move |n| prop::collection::vec(board(n), 1..if n == 1 { 2 } else { 6 }))
}

fn queens_of(report: Result<Findings, ReadError>) -> Vec<Vec<Square>> {
    report.unwrap().boards.to_vec().into_iter().map(|board| board.queens).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn whatever_is_printed_reads_back(boards in any_boards(), gaps: u32) {
        for form in [Form::Numbered, Form::Dots, Form::Matrix, Form::Tuples] {
            prop_assert_eq!(&queens_of(check(&print_solutions(form, boards.clone()))), &boards);
        }
        let (full, n) = (&boards[0], boards[0].len() as u32);
        let partial: Vec<_> = full.iter().copied().filter(|q| q.row == 2.min(n - 1) || gaps >> q.row & 1 == 0).collect();
        for (labels, base) in [(Labels::One, Base::One), (Labels::Zero, Base::Zero), (Labels::Chess, Base::One)] {
            let naming = Naming { labels, n, order: Order::Rows };
            prop_assert_eq!(&queens_of(check(&naming.tuple(full)))[0], full);
            let overrides = Overrides { base: Some(base), axis: None, size: Some(n), sense: None };
            prop_assert_eq!(&queens_of(check_as(&naming.tuple(&partial), overrides))[0], &partial);
        }
    }

    #[test]
    fn attacks_are_those_of_comparing_all_pairs(columns in prop::collection::vec(1..=9_u32, 9)) {
        let board = check(&format!("{columns:?}")).unwrap().boards.board(0);
        let mut pairs: Vec<_> = Square::clashes(&board.queens).collect();
        pairs.sort_unstable();
        prop_assert_eq!((board.attack_count, board.attacks), (pairs.len() as u64, pairs));
    }
}

#[test]
fn no_text_panics_or_leaves_the_board() {
    let texts: Vec<String> = samples().into_iter().map(|sample| sample.1).collect();
    let insert =
        prop::string::string_regex("[-–Qq.*x#0-9a-c ,;:|/\t\n\\[\\]()\"=👑]{0,4}|9{11}|\\PC").unwrap();
    let edit = (any::<prop::sample::Index>(), 0..9_usize, insert);
    proptest!(seeded(3000), |(text in prop::sample::select(texts), edits in prop::collection::vec(edit, 1..6), switches: u64)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (index, length, insert) in edits {
            let start = index.index(chars.len() + 1);
            chars.splice(start..(start + length).min(chars.len()), insert.chars());
        }
        fuzzing::boards(String::from_iter(chars).as_bytes(), switches);
    });
}
