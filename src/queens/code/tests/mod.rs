mod programs;

use super::*;
use crate::board::Square;
use crate::choice::Choice;
use crate::queens::algorithm::Algorithm;
use crate::queens::local::LocalMethod;
use crate::search::{Event, Goal, Method, Order, Pick, Problem, Values};

fn backtracking(language: Language, style: Style, problem: &Problem) -> Listing {
    let options = CodeOptions { language, style, ..CodeOptions::default() };
    Listing::new(
        Source::new(Algorithm::Tree(Method::Backtrack), options),
        problem.n,
        problem.goal,
        problem.order,
    )
}

fn cue(event: Event, (row, column): (u32, u32), columns: &[u32]) -> Cue {
    let queens = (0..).zip(columns).map(|(row, &column)| Square::new(row, column)).collect();
    Cue {
        event,
        square: Some(Square::new(row, column)),
        queens,
        is_solution: false,
        compared: None,
        arc: None,
    }
}

fn solution() -> Cue {
    Cue { is_solution: true, ..cue(Event::Place, (3, 2), &[1, 3, 0, 2]) }
}

fn comparison() -> Cue {
    Cue { compared: Some(Square::new(0, 1)), ..cue(Event::Place, (2, 0), &[1, 3]) }
}

fn assert_own_lines(listing: &Listing, events: &[Event], others: &[Cue]) {
    let cues = events.iter().map(|&event| cue(event, (0, 0), &[])).chain(others.iter().cloned());
    let mut lines: Vec<usize> = cues.map(|cue| listing.lit(&cue, 4).expect(&listing.text)).collect();
    lines.sort_unstable();
    lines.dedup();
    assert_eq!(lines.len(), events.len() + others.len(), "{}", listing.text);
    assert!(!listing.text.contains('@'), "{}", listing.text);
}

#[test]
fn every_event_has_a_line_of_its_own() {
    use Event::{Backtrack, Move, Place, Reject, Restart, Start};
    for language in Language::all() {
        for style in Style::all() {
            let listing = backtracking(language, style, &Problem::new(4));
            assert_own_lines(&listing, &[Start, Place, Reject, Backtrack], &[solution(), comparison()]);
        }
    }
    let listing =
        |algorithm| Listing::new(Source::new(algorithm, CodeOptions::default()), 4, Goal::All, Order::Rows);
    for method in Method::all() {
        let clash = cue(Place, (3, 3), &[0, 1, 2, 3]);
        let (events, others): (&[Event], _) = match method {
            Method::Brute | Method::Permutation => (&[Start, Place, Backtrack], vec![solution(), clash]),
            Method::Breadth => (&[Start, Place, Reject], vec![solution()]),
            _ => (&[Start, Place, Reject, Backtrack], vec![solution()]),
        };
        assert_own_lines(&listing(Algorithm::Tree(method)), events, &others);
    }
    for algorithm in [Algorithm::Local(LocalMethod::Hill), Algorithm::Local(LocalMethod::MinConflicts)] {
        assert_own_lines(&listing(algorithm), &[Start, Move, Restart], &[solution()]);
    }
    assert_own_lines(&listing(Algorithm::Local(LocalMethod::Anneal)), &[Start, Move, Reject], &[solution()]);
}

#[test]
fn pseudocode_and_comments_follow_the_page() {
    let problem = Problem { goal: Goal::First, order: Order::Columns, ..Problem::new(12) };
    let text = backtracking(Language::Pseudo, Style::Recursive, &problem).text;
    for part in ["N ← 12", "report queens and stop", "queens[col] ← row"] {
        assert!(text.contains(part), "{text}");
    }
    for method in [Method::Backjump, Method::Cbj] {
        let source = Source::new(Algorithm::Tree(method), CodeOptions::default());
        assert!(Listing::new(source, 4, Goal::First, Order::Rows).text.contains("and stop\n"));
    }
    let text = backtracking(Language::C, Style::Recursive, &problem).text;
    assert!(text.contains("// the row of each column's queen"), "{text}");
}

fn watched(language: Language, style: Style, cue: &Cue) -> (String, Option<String>) {
    let problem = Problem::new(4);
    let watch = Watch::new(&backtracking(language, style, &problem).source, &problem, cue);
    let variable = |(name, value): &Variable| format!(" {name}={value}");
    let frame = |(call, local): &(String, Option<Variable>)| {
        format!("{call}{};", local.as_ref().map(variable).unwrap_or_default())
    };
    (
        watch.variables.iter().map(variable).collect(),
        watch.stack.map(|stack| stack.iter().map(frame).collect()),
    )
}

#[test]
fn the_watch_shows_what_the_program_holds() {
    let (variables, stack) = watched(Language::Java, Style::Recursive, &comparison());
    assert_eq!(variables, " queens=[1, 3, -1, -1] row=2 col=0 i=0");
    assert_eq!(stack.unwrap(), "isSafe(2, 0) i=0;solve(2) col=0;solve(1) col=3;solve(0) col=1;");

    let (variables, stack) = watched(Language::Pseudo, Style::Recursive, &solution());
    assert_eq!(variables, " queens=[2, 4, 1, 3] row=5");
    assert!(stack.unwrap().starts_with("solve(5);solve(4) col=3;"));

    let (variables, stack) = watched(Language::Place, Style::Recursive, &comparison());
    assert_eq!(variables, " x=[2, 4, –, –] k=3 i=1 j=1");
    assert!(stack.unwrap().starts_with("Place(3, 1) j=1;NQueens(3) i=1;"));
    assert_eq!(watched(Language::Place, Style::Recursive, &solution()).0, " x=[2, 4, 1, 3] k=4 i=3");

    let lifted = cue(Event::Backtrack, (3, 2), &[1, 3, 0]);
    assert_eq!(
        watched(Language::Rust, Style::Iterative, &lifted),
        (" queens=[1, 3, 0] row=3 col=2".into(), None)
    );
}

#[test]
fn pseudocode_follows_the_orderings_and_programs_say_that_they_do_not() {
    for method in Method::all() {
        let problem = Problem { method, pick: Pick::Fewest, values: Values::Middle, ..Problem::new(4) };
        let source = Source::new(Algorithm::Tree(method), CodeOptions::default());
        let text = Listing::of(source, &problem).text;
        assert_eq!(text.matches("nearest the middle first").count(), 1, "{text}");
        assert_eq!(text.contains("with the fewest"), method.info().can_pick, "{text}");
        assert!(!(method.info().can_pick && text.contains("row + 1")), "{text}");
        assert_eq!(remark(&source, &problem), None);
    }
    let problem = Problem { pick: Pick::Fewest, ..Problem::new(4) };
    let program = backtracking(Language::C, Style::Recursive, &problem);
    assert_eq!(Listing::of(program.source, &problem), program);
    assert!(remark(&program.source, &problem).unwrap().contains("rows in order"));
}

#[test]
fn the_remark_names_what_the_listing_lacks() {
    let source = Source::new(Algorithm::Tree(Method::Backtrack), CodeOptions::default());
    let remark = |problem: &Problem| remark(&source, problem);
    assert_eq!(remark(&Problem::new(4)), None);
    assert!(remark(&Problem { mirror: true, ..Problem::new(4) }).unwrap().contains("mirror"));
    assert!(
        remark(&Problem { pinned: vec![Square::new(0, 1)], ..Problem::new(4) }).unwrap().contains("pinned")
    );
}

#[test]
fn a_line_is_coloured_without_losing_a_character() {
    let expected =
        [(CodeToken::Keyword, "if"), (CodeToken::Plain, " iffy ← 1 "), (CodeToken::Comment, "// if")];
    assert_eq!(tokens("if iffy ← 1 // if", "// "), expected.map(|(token, text)| (token, text.to_owned())));
}
