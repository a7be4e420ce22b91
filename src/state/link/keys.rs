//! The one list of a link's keys, from which both reading and writing follow.

use super::field::{Field, Whole};
use crate::search::MAX_N;
use crate::state::{Choice, Notice, Settings};

pub fn visit(settings: &mut Settings, each: &mut dyn FnMut(&'static str, &mut dyn Field)) {
    let mut algorithm = settings.algorithm();
    let Settings {
        view,
        problem,
        local: _,
        seed,
        sideways,
        part,
        task,
        is_grouped,
        rival,
        code,
        labels,
        speed,
        stride,
        tree,
    } = settings;
    each("view", view);
    each("n", &mut Whole(&mut problem.n, 1..=MAX_N.into()));
    each("method", &mut algorithm);
    each("goal", &mut problem.goal);
    each("order", &mut problem.order);
    each("mirror", &mut problem.mirror);
    each("seed", &mut Whole(seed, 0..=u64::MAX - 1));
    each("sideways", &mut Whole(sideways, 0..=Settings::MOST_SIDEWAYS));
    each("part", part);
    each("task", task);
    each("group", is_grouped);
    each("versus", rival);
    each("code", &mut code.is_shown);
    each("language", &mut code.language);
    each("form", &mut code.style);
    each("fine", &mut code.is_fine);
    each("labels", labels);
    each("speed", speed);
    each("by", stride);
    each("tree", &mut tree.shape);
    each("rejected", &mut tree.rejected);
    each("ahead", &mut tree.ahead);
    each("tidy", &mut tree.fold_failures);
    each("profile", &mut tree.profile);
    settings.set_algorithm(algorithm);
}

/// Where values that are each allowed do not go together, one yields.
pub fn settle_clashes(settings: &mut Settings, notices: &mut Vec<Notice>) {
    let problem = &mut settings.problem;
    let limit = problem.method.max_n();
    if problem.n > limit {
        let allowed = format!("from 1 to {limit} for method={}", problem.method.word());
        notices.retain(|notice| notice.topic != "n");
        notices.push(Notice::bad_value("n", &problem.n.to_string(), &allowed, &limit.to_string()));
        problem.n = limit;
    }
}
