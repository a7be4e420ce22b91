//! Settings and a moment as the fragment of an address. `docs/links.md` lists the keys.

pub(super) mod field;
mod history;
mod keys;
mod number;
mod place;
pub mod site;
#[cfg(test)]
mod tests;

pub use number::whole_number;
pub use place::spell;

use super::{Notice, Settings, Target};
use crate::solvers::local::LocalMethod;
use crate::text::notation::grouped;

/// The longest link that is read, in bytes.
pub const LIMIT: usize = 16 * 1024;

/// A link with no `v` has this version. A change of meaning would take the next.
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub settings: Settings,
    pub target: Target,
    /// One for each value that could not be taken as it stood.
    pub notices: Vec<Notice>,
}

/// Reads a fragment, a query, or a whole address. Only a link past the limit is refused.
pub fn read(text: &str) -> Result<Link, Notice> {
    if text.len() > LIMIT {
        let size = grouped(text.len() as u64);
        return Err(Notice::new(
            "link",
            format!("This link has {size} bytes, and the limit is 16 kB. Nothing was changed."),
        ));
    }
    let pairs = pairs(text);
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
    Ok(Link { settings, target, notices })
}

/// Writes a fragment, leaving out defaults.
pub fn write(settings: &Settings, target: Target) -> String {
    let defaults = values(&Settings::default());
    // Beside the default method, which is left out, a start would be read as hill climbing.
    let applies = |key| key != "start" || settings.local.is_some();
    let changed = values(settings).into_iter().filter(|pair| applies(pair.0) && !defaults.contains(pair));
    // No value needs escaping: all are letters, digits and `-,.`.
    let pairs: Vec<String> =
        changed.chain(place::write(target)).map(|(key, value)| format!("{key}={value}")).collect();
    pairs.join("&")
}

/// Whether a `key=value` of a query is one of ours, and so belongs in the fragment.
pub fn is_setting(pair: &str) -> bool {
    pairs(pair).first().is_some_and(|(key, _)| {
        place::key(key).is_some() || values(&Settings::default()).iter().any(|known| known.0 == key)
    })
}

/// Whether a link opens a lesson or a talk, which a moment of one may not.
pub fn names_lesson(text: &str) -> bool {
    pairs(text).iter().any(|(key, _)| key == "lesson" || key == "talk")
}

fn values(settings: &Settings) -> Vec<(&'static str, String)> {
    let mut values = Vec::new();
    keys::visit(&mut settings.clone(), &mut |key, field| values.push((key, field.write())));
    values
}

/// The keys and values in order, tidied of what typing and mail programs do to them.
fn pairs(text: &str) -> Vec<(String, String)> {
    let tidy = |text: &str| -> String {
        let bare: String =
            text.chars().filter(|c| !c.is_whitespace()).map(|c| c.to_ascii_lowercase()).collect();
        bare.trim_end_matches(['.', ',', ';', ':', '!', ')', ']', '}', '>', '"', '\'']).to_owned()
    };
    let parts = text.split(['?', '#']).flat_map(|part| form_urlencoded::parse(part.as_bytes()));
    parts.map(|(key, value)| (tidy(&key).trim_start_matches("amp;").to_owned(), tidy(&value))).collect()
}
