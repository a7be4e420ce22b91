//! Settings and a moment as the fragment of an address. `docs/links.md` lists the keys.

mod field;
mod keys;
mod number;
mod place;
mod program;
pub mod site;
#[cfg(test)]
mod tests;
mod values;

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

pub use number::whole_number;
pub use program::LinkedProgram;

use super::{LearnOptions, Notice, Route, Settings};
use crate::prose::grouped;
use crate::queens::local::LocalMethod;
use crate::queens::target::Target;
use crate::teach::lesson::Lesson;
use crate::teach::packing::LINK_LIMIT;
use crate::teach::talk::Talk;

/// A link with no `v` has this version. A change of meaning would take the next.
const VERSION: &str = "1";
const DETAIL: &str = "detail";
const PROGRAM: &str = "program";

/// Every key, with the value that a link leaves out.
static DEFAULTS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| values(&Settings::default()));

/// A screen with all its settings, at one moment. It is text only where it enters or leaves the program.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub settings: Settings,
    pub target: Target,
    /// How far the screen has got within that moment: in probes, arcs, comparisons or steps of a trace.
    pub detail: Option<u64>,
    pub program: Option<LinkedProgram>,
}

/// What a text came to.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkReading {
    pub link: Link,
    /// One for each value that could not be taken as it stood.
    pub notices: Vec<Notice>,
}

/// Reads a fragment, a query, or a whole address. Only a link past the limit is refused.
pub fn read(text: &str) -> Result<LinkReading, Notice> {
    if text.len() > LINK_LIMIT {
        let size = grouped(text.len() as u64);
        return Err(Notice::new(
            "link",
            format!("This link has {size} bytes, and the limit is 16 kB. Nothing was changed."),
        ));
    }
    let pairs = with_mrv_spelled_out(pairs(text));
    let given = |key: &str| pairs.iter().rev().find(|pair| pair.0 == key).map(|pair| pair.1.as_str());
    let (mut settings, mut notices) = (Settings::default(), Vec::new());
    keys::visit(&mut settings, &mut |key, field| {
        let Some(value) = given(key) else { return };
        if let Err(allowed) = field.read(value) {
            let used = field.write();
            let used = if used.is_empty() { "none" } else { &used };
            notices.push(Notice::bad_value(key, value, &allowed.to_string(), used));
        }
    });
    if settings.start.is_given() && given("method").is_none() {
        settings.local = Some(LocalMethod::Hill);
    }
    for notice in settings.settle_clashes() {
        notices.retain(|earlier| earlier.topic != notice.topic);
        notices.push(notice);
    }
    if let Some(version) = given("v").filter(|&version| version != VERSION) {
        notices.push(Notice::bad_value("v", version, "1 in this release", "what can be understood"));
    }
    let last_place = pairs.iter().rev().find_map(|(key, value)| Some((place::key(key)?, value)));
    let target = last_place.map_or(Target::START, |(key, value)| place::read(key, value, &mut notices));
    let detail = given(DETAIL).and_then(|text| text.parse().ok());
    let code = given(PROGRAM).filter(|_| settings.route == Route::Check);
    let program = code.and_then(LinkedProgram::unpack);
    if code.is_some() && program.is_none() {
        notices.push(Notice::new(
            PROGRAM,
            "The program in this link is damaged or cut short. Ask for the link again.",
        ));
    }
    Ok(LinkReading { link: Link { settings, target, detail, program }, notices })
}

impl Link {
    pub fn new(settings: Settings, target: Target) -> Self {
        Self { settings, target, detail: None, program: None }
    }

    pub fn at_start(settings: Settings) -> Self {
        Self::new(settings, Target::START)
    }

    /// A screen as it is on a first visit.
    pub fn to(route: Route) -> Self {
        Self::at_start(Settings { route, ..Settings::default() })
    }

    /// Reads a link from one of the page's examples or lessons. A text that is too long gives the Search screen.
    pub fn written(text: &str) -> Self {
        read(text).map_or_else(|_| Self::to(Route::Search), |reading| reading.link)
    }

    /// Debug, with a program in its box.
    pub fn to_program(source: &str) -> Self {
        Self {
            program: LinkedProgram::pack(source.to_owned().into(), String::new(), String::new()),
            ..Self::to(Route::Check)
        }
    }

    pub fn to_talk(talk: Talk) -> Self {
        Self::to_lesson(LearnOptions { talk: Some(talk), ..LearnOptions::default() })
    }

    pub fn to_lesson(learn: LearnOptions) -> Self {
        Self::at_start(Settings { route: Route::Learn, learn, ..Settings::default() })
    }
}

/// The fragment, without the `#` and without defaults.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (settings, target) = (&self.settings, self.target);
        let defaults = &*DEFAULTS;
        // Beside the default method, which is left out, a start would be read as hill climbing.
        let applies = |key| key != "start" || settings.local.is_some();
        let changed = values(settings).into_iter().filter(|pair| applies(pair.0) && !defaults.contains(pair));
        // No value needs escaping: all are letters, digits and `-,.`.
        let pairs: Vec<String> = changed
            .chain(place::write(target))
            .chain(self.detail.map(|detail| (DETAIL, detail.to_string())))
            .chain(self.program.as_ref().map(|program| (PROGRAM, program.code.clone())))
            .map(|(key, value)| format!("{key}={value}"))
            .collect();
        f.write_str(&pairs.join("&"))
    }
}

/// Whether a `key=value` of a query is one of ours, and so belongs in the fragment.
pub fn is_setting(pair: &str) -> bool {
    pairs(pair).first().is_some_and(|(key, _)| {
        place::key(key).is_some()
            || [DETAIL, PROGRAM].contains(&key.as_str())
            || DEFAULTS.iter().any(|known| known.0 == key)
    })
}

/// Whether no moment of a talk opens a lesson or another talk.
pub fn is_flat(talk: &Lesson) -> bool {
    let names_lesson = |link: &str| pairs(link).iter().any(|(key, _)| key == "lesson" || key == "talk");
    !talk.moments.iter().any(|slide| names_lesson(&slide.link))
}

fn values(settings: &Settings) -> Vec<(&'static str, String)> {
    let mut values = Vec::new();
    keys::visit(&mut settings.clone(), &mut |key, field| values.push((key, field.write())));
    values
}

/// The word `mrv` names a method and an ordering at once.
fn with_mrv_spelled_out(mut pairs: Vec<(String, String)>) -> Vec<(String, String)> {
    for (method, pick) in [("method", "pick"), ("versus", "versuspick")] {
        if pairs.iter().rfind(|pair| pair.0 == method).is_some_and(|pair| pair.1 == "mrv") {
            pairs
                .extend([(method, "forward"), (pick, "fewest")].map(|(key, word)| (key.into(), word.into())));
        }
    }
    pairs
}

/// The keys and values in order, tidied of what typing and mail programs do to them.
fn pairs(text: &str) -> Vec<(String, String)> {
    let tidy = |text: &str| -> String {
        let bare: String =
            text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect();
        bare.trim_end_matches(['.', ',', ';', ':', '!', ')', ']', '}', '>', '"', '\'']).to_owned()
    };
    let parts = text.split(['?', '#']).flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    let pair = |(key, value): (Cow<str>, Cow<str>)| {
        let key = tidy(&key).trim_start_matches("amp;").to_owned();
        // In these lists a space separates two items, unless it stands beside a hyphen.
        let is_list = key == "numbers" || key == "graph";
        let listed =
            || value.split('-').map(|part| part.trim().replace(' ', ",")).collect::<Vec<_>>().join("-");
        (key, if is_list { tidy(&listed()) } else { tidy(&value) })
    };
    parts.map(pair).collect()
}
