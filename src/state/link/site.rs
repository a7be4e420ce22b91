//! Where a link leads, and whether other machines can follow it.

/// Whether an address works only on the machine that made it.
pub fn is_local(address: &str) -> bool {
    let Some(host) = host(address) else { return true };
    let name = match host.find(']') {
        Some(end) => &host[..=end],
        None => host.split_once(':').map_or(host, |(name, _port)| name),
    };
    let is_loopback =
        name.starts_with("127.") && name.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
    is_loopback || matches!(name, "localhost" | "[::1]" | "0.0.0.0") || name.ends_with(".localhost")
}

fn host(address: &str) -> Option<&str> {
    let rest = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    rest.split('/').next().filter(|host| !host.is_empty())
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("The address must begin with https:// or http://, and have no spaces, quotes or angle brackets.")]
pub struct BadAddress;

/// The site's address as the user gave it, less any query or fragment.
pub fn public_address(typed: &str) -> Result<&str, BadAddress> {
    let address = typed.trim().split(['?', '#']).next().unwrap_or_default();
    if host(address).is_none() || address.contains(|c: char| c.is_whitespace() || "\"<>".contains(c)) {
        return Err(BadAddress);
    }
    Ok(address)
}

/// The address to pass on: the page's `own`, or if that is local, the public one that was `typed`.
pub fn shared_address(own: &str, typed: &str) -> String {
    public_address(typed).ok().filter(|_| is_local(own)).unwrap_or(own).to_owned()
}

pub fn with_fragment(page: &str, fragment: &str) -> String {
    if fragment.is_empty() { page.to_owned() } else { format!("{page}#{fragment}") }
}

pub fn iframe_snippet(link: &str) -> String {
    let source = link.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
    format!(
        r#"<iframe src="{source}" title="Queenwalk" width="100%" height="600" style="border: 0" allow="clipboard-write; fullscreen" loading="lazy"></iframe>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn local_addresses_are_told_from_public_ones() {
        for address in [
            "file:///queenwalk.html",
            "http://localhost:8080/",
            "http://127.0.0.1/x/",
            "http://[::1]:80/",
            "about:srcdoc",
        ] {
            assert!(is_local(address), "{address}");
        }
        assert!(!is_local("https://127.example.org/localhost/"));
        assert_eq!(public_address(" https://example.org/q/#n=8 "), Ok("https://example.org/q/"));
        assert!(
            public_address("javascript:alert(1)").is_err() && public_address("https://a/\"><b>").is_err()
        );
    }
}
