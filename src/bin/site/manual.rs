//! `manual.html`: the users' part of `docs/` as one page, so that Help can link to it on any host.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};

macro_rules! chapters {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("../../../docs/", $name, ".md")))),+] };
}

const CHAPTERS: [(&str, &str); 13] = chapters!(
    "search",
    "methods",
    "local-search",
    "learning",
    "debugging",
    "checking",
    "teaching",
    "exports",
    "hosting",
    "problems",
    "comparing",
    "counting",
    "links"
);

pub fn page() -> String {
    let mut body = String::new();
    for (name, text) in CHAPTERS {
        html::push_html(&mut body, chapter(name, text).into_iter());
    }
    queenwalk::manual_page(&body)
}

/// Every heading gets an anchor that begins with the chapter's name. Pictures and links to other files are left out.
fn chapter<'a>(name: &str, text: &'a str) -> Vec<Event<'a>> {
    let mut events = Vec::new();
    let (mut parser, mut is_link_kept) =
        (Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter(), false);
    while let Some((mut event, range)) = parser.next() {
        match &mut event {
            Event::Start(Tag::Heading { level, id, .. }) => {
                let heading = if *level == HeadingLevel::H1 { String::new() } else { slug(&text[range]) };
                *id = Some(anchor(name, &heading).into());
            }
            Event::Start(Tag::Image { .. }) => {
                parser.find(|(event, _)| *event == Event::End(TagEnd::Image));
                continue;
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                let target = target(name, dest_url);
                is_link_kept = target.is_some();
                let Some(target) = target else { continue };
                *dest_url = target.into();
            }
            Event::End(TagEnd::Link) if !is_link_kept => continue,
            _ => {}
        }
        events.push(event);
    }
    events
}

fn target(chapter: &str, address: &str) -> Option<String> {
    if address.starts_with("https://") {
        return Some(address.to_owned());
    }
    let (file, heading) = address.split_once('#').unwrap_or((address, ""));
    let name = if file.is_empty() { chapter } else { file.strip_suffix(".md")? };
    CHAPTERS.iter().any(|(known, _)| *known == name).then(|| format!("#{}", anchor(name, heading)))
}

fn anchor(chapter: &str, heading: &str) -> String {
    if heading.is_empty() { chapter.to_owned() } else { format!("{chapter}-{heading}") }
}

/// As GitHub makes it, since the chapters' links are written for there.
fn slug(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.chars().filter(|&sign| sign.is_alphanumeric() || sign == '-').collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_link_within_the_manual_has_its_heading() {
        let page = super::page();
        let targets: Vec<&str> =
            page.split("href=\"#").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert!(targets.len() > 20);
        for target in targets {
            assert!(page.contains(&format!("id=\"{target}\"")), "{target}");
        }
    }
}
