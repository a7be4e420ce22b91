//! What the Slides tab of the Export dialog asks a worker for.

use crate::figure::export::{
    ExportOptions, ExportRequest, Medium, Place, SlideOptions, SlidesRequest, TalkPage,
};
use crate::search::StepUnit;
use crate::state::learn::lesson::LessonMoment;
use crate::state::link::{self, Link};
use crate::state::{Model, Target};

impl Model {
    /// The link's range and unit.
    pub fn slide_options(&self, medium: Medium) -> SlideOptions {
        let range = self.settings.range;
        SlideOptions { medium, unit: self.settings.unit, from: range.from, to: range.to }
    }

    pub fn slides_request(&self, export: ExportOptions, options: SlideOptions) -> SlidesRequest {
        let search = self.export_request(export);
        let moments = self.lesson().into_iter().flat_map(|open| &open.lesson.moments);
        SlidesRequest { options, talk: moments.filter_map(|moment| page(moment, &search)).collect(), search }
    }
}

/// Only a link past the limit has no page, and no lesson or talk can hold one.
fn page(moment: &LessonMoment, shown: &ExportRequest) -> Option<TalkPage> {
    let Link { settings, target, .. } = link::read(&moment.link).ok()?;
    let place = match target {
        Target::Step(step) => Place::After(step, StepUnit::Step),
        Target::Try(number) => Place::After(number, StepUnit::Try),
        Target::Solution(number) => Place::After(number, StepUnit::Solution),
        Target::End => Place::After(u64::MAX, StepUnit::Step),
        Target::Moment(moment) => Place::At(moment),
        Target::At(moment) => Place::At(settings.space().by_ranks(moment)),
    };
    let search = ExportRequest {
        local: settings.local_config().map(|config| (config, 0)),
        labels: settings.labels,
        tree: settings.tree,
        ..shown.of(settings.problem.clone())
    };
    Some(TalkPage { title: moment.title.clone(), text: moment.text.clone(), search, place })
}
