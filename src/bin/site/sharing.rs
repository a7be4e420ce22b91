//! The preview picture of a shared link, which most services fetch only from an absolute address.

use crate::error::Error;
use crate::html;

/// Puts the site's public address before that of the page's picture.
pub fn locate_picture(page: &str, site_url: &str) -> Result<String, Error> {
    let host = site_url.strip_prefix("https://").or(site_url.strip_prefix("http://"));
    if host.is_none_or(|host| host.is_empty() || host.contains(['?', '#', ' '])) {
        return Err(Error::SiteUrl(site_url.to_owned()));
    }
    html::rewrite(page, r#"meta[property="og:image"]"#, |picture| {
        let file = picture.get_attribute("content").unwrap_or_default();
        Ok(picture.set_attribute("content", &format!("{}/{file}", site_url.trim_end_matches('/')))?)
    })
}
