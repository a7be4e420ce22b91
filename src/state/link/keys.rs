//! The one list of a link's keys, from which both reading and writing follow.

use super::field::{Field, Whole};
use crate::search::MAX_N;
use crate::solvers::count::{Program, meet};
use crate::solvers::huge::MAX_HUGE_N;
use crate::state::try_it::homework::HomeworkOptions;
use crate::state::{Settings, StepRange, TryTab, View};

pub fn visit(settings: &mut Settings, each: &mut dyn FnMut(&'static str, &mut dyn Field)) {
    let mut algorithm = settings.algorithm();
    let Settings {
        view,
        problem,
        local: _,
        hand,
        seed,
        sideways,
        start,
        experiment,
        compare_tab,
        try_tab,
        learn,
        draw,
        homework,
        is_grouped,
        solution,
        count,
        rival,
        lineup,
        measure,
        code,
        display,
        range,
        labels,
        speed,
        unit,
        tree,
    } = settings;
    each("view", view);
    each("task", try_tab);
    learn.visit(each);
    each("test", &mut draw.is_test);
    each("n", &mut Whole(&mut problem.n, 1..=MAX_N.into()));
    each("method", &mut algorithm);
    each("pick", &mut problem.pick);
    each("values", &mut problem.values);
    each("goal", &mut problem.goal);
    each("order", &mut problem.order);
    each("mirror", &mut problem.mirror);
    let is_by_hand = (*view, *try_tab) == (View::Try, TryTab::Hand);
    each("queens", if is_by_hand { &mut hand.queens } else { &mut problem.pinned });
    each("blocked", if is_by_hand { &mut hand.blocked } else { &mut problem.blocked });
    each("seed", &mut Whole(seed, 0..=u64::MAX - 1));
    each("sideways", &mut Whole(sideways, 0..=Settings::MOST_SIDEWAYS));
    each("start", start);
    each("experiment", &mut Whole(experiment, 0..=u8::MAX.into()));
    each("part", compare_tab);
    each("group", is_grouped);
    each("solution", &mut Whole(solution, 1..=u32::MAX.into()));
    each("topic", &mut count.tab);
    each("count", &mut Whole(&mut count.n, 1..=meet::MAX_N.into()));
    each("race", &mut Whole(&mut count.race_n, 1..=Program::MAX_N.into()));
    each("huge", &mut Whole(&mut count.huge_n, 1..=MAX_HUGE_N.into()));
    each("versus", &mut rival.method);
    each("versuspick", &mut rival.pick);
    each("versusvalues", &mut rival.values);
    each("among", lineup);
    each("measure", measure);
    each("code", &mut code.is_shown);
    each("language", &mut code.language);
    each("form", &mut code.style);
    each("fine", &mut code.is_fine);
    each("labels", labels);
    each("speed", speed);
    each("by", unit);
    each("tree", &mut tree.shape);
    each("rejected", &mut tree.rejected);
    each("ahead", &mut tree.ahead);
    each("tidy", &mut tree.fold_failures);
    each("profile", &mut tree.profile);
    each("nodes", &mut tree.style.faces);
    each("number", &mut tree.style.numbering);
    each("marks", &mut tree.style.marks);
    each("edges", &mut tree.style.edges);
    each("present", &mut display.is_presenting);
    each("embed", &mut display.embedding);
    each("from", &mut Whole(&mut range.from, 0..=StepRange::LAST_STEP));
    each("to", &mut Whole(&mut range.to, 0..=StepRange::LAST_STEP));
    // Last, as whatever follows a hand-in in a pasted line is cut off with its code.
    // Other views leave it out, so that their links do not carry a student's identifier.
    let has_homework = *view == View::Try && matches!(try_tab, TryTab::Draw | TryTab::Homework);
    let mut none = HomeworkOptions::default();
    if has_homework { homework } else { &mut none }.visit(each);
    settings.set_algorithm(algorithm);
}
