//! Reads and changes HTML, minified or not.

use std::cell::RefCell;
use std::collections::BTreeMap;

use lol_html::html_content::{ContentType, Element};
use lol_html::{HandlerResult, RewriteStrSettings, element, rewrite_str, text};

use crate::error::Error;

/// A copy of an element that holds only text, such as a script.
pub struct TextElement {
    pub attributes: BTreeMap<String, String>,
    pub text: String,
}

/// The elements that match a CSS selector, in the page's order.
pub fn select(page: &str, selector: &str) -> Result<Vec<TextElement>, Error> {
    let found = RefCell::new(Vec::new());
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!(selector, |element| {
            let attributes = element.attributes().iter().map(|pair| (pair.name(), pair.value())).collect();
            found.borrow_mut().push(TextElement { attributes, text: String::new() });
            Ok(())
        }))
        .append_element_content_handler(text!(selector, |chunk| {
            if let Some(element) = found.borrow_mut().last_mut() {
                element.text.push_str(chunk.as_str());
            }
            Ok(())
        }));
    rewrite_str(page, settings)?;
    Ok(found.into_inner())
}

/// Applies `change` to each element that matches a CSS selector.
pub fn rewrite(
    page: &str,
    selector: &str,
    change: impl FnMut(&mut Element) -> HandlerResult,
) -> Result<String, Error> {
    let settings = RewriteStrSettings::new().append_element_content_handler(element!(selector, change));
    Ok(rewrite_str(page, settings)?)
}

/// Puts `markup` as early as it may stand, because a policy governs only what follows it.
pub fn add_to_head(page: &str, markup: &str) -> Result<String, Error> {
    let longer = rewrite(page, "meta[charset]", |charset| {
        charset.after(markup, ContentType::Html);
        Ok(())
    })?;
    if longer == page { Err(Error::MissingTag("<meta charset>")) } else { Ok(longer) }
}

/// Puts `markup` at the end of the body.
pub fn add_to_body(page: &str, markup: &str) -> Result<String, Error> {
    let longer = rewrite(page, "body", |body| {
        body.append(markup, ContentType::Html);
        Ok(())
    })?;
    if longer == page { Err(Error::MissingTag("<body> with an end tag")) } else { Ok(longer) }
}
