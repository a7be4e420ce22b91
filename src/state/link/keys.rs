//! The one list of a link's keys, from which both reading and writing follow.

use super::field::{Field, Whole};
use super::values::{LessonWord, RouteIn, ViewOf};
use crate::problems::LARGEST_TARGET;
use crate::problems::MOST_COLOURS;
use crate::queens::count::{Program, meet};
use crate::queens::huge::MAX_HUGE_N;
use crate::search::MAX_N;
use crate::state::{HomeworkOptions, MOST_NUMBER, Route, Settings, StepRange, View};

pub fn visit(settings: &mut Settings, each: &mut dyn FnMut(&'static str, &mut dyn Field)) {
    let mut algorithm = settings.algorithm();
    let Settings {
        route,
        problem,
        instance,
        local: _,
        hand,
        seed,
        sideways,
        start,
        experiment,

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
    each("view", &mut ViewOf(route));
    each("task", &mut RouteIn(View::Try, route));
    each("lesson", &mut LessonWord(&mut learn.lesson));
    each("talk", &mut learn.talk);
    let screens = learn.named().map_or(1, |lesson| lesson.moments.len());
    each("screen", &mut Whole(&mut learn.screen, 1..=screens as u64));
    each("test", &mut draw.is_test);
    each("attackers", &mut draw.names_attackers);
    each("problem", &mut instance.kind);
    each("numbers", &mut instance.numbers);
    each("target", &mut Whole(&mut instance.target, 1..=LARGEST_TARGET.into()));
    each("graph", &mut instance.graph);
    each("colours", &mut Whole(&mut instance.colours, 1..=MOST_COLOURS.into()));
    each("n", &mut Whole(&mut problem.n, 1..=MAX_N.into()));
    each("method", &mut algorithm);
    each("pick", &mut problem.pick);

    each("values", &mut problem.values);
    each("goal", &mut problem.goal);
    each("order", &mut problem.order);
    each("mirror", &mut problem.mirror);
    let is_by_hand = *route == Route::Hand;
    each("queens", if is_by_hand { &mut hand.queens } else { &mut problem.pinned });
    each("blocked", if is_by_hand { &mut hand.blocked } else { &mut problem.blocked });
    each("seed", &mut Whole(seed, 0..=u64::MAX - 1));
    each("sideways", &mut Whole(sideways, 0..=Settings::MOST_SIDEWAYS));
    each("start", start);
    each("experiment", &mut Whole(experiment, 0..=u8::MAX.into()));
    each("part", &mut RouteIn(View::Compare, route));
    each("group", is_grouped);
    each("solution", &mut Whole(solution, 1..=u32::MAX.into()));
    each("topic", &mut RouteIn(View::Count, route));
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
    each("marks", &mut tree.style.rejection);
    each("edges", &mut tree.style.edges);
    each("present", &mut display.is_presenting);
    each("embed", &mut display.embedding);
    each("from", &mut Whole(&mut range.from, 0..=StepRange::LAST_STEP));
    each("to", &mut Whole(&mut range.to, 0..=StepRange::LAST_STEP));
    // Last, as whatever follows a hand-in in a pasted line is cut off with its code.
    // Other views leave it out, so that their links do not carry a student's identifier.
    let has_homework = matches!(route, Route::Draw | Route::OwnHomework | Route::Homework);
    let mut none = HomeworkOptions::default();
    let homework = if has_homework { homework } else { &mut none };
    each("homework", &mut Whole(&mut homework.number, 0..=MOST_NUMBER));
    each("student", &mut homework.student);
    each("handin", &mut homework.hand_in);
    settings.set_algorithm(algorithm);
}
