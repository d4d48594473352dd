//! Addresses on the web.

/// Whether this is an http or https address.
pub fn is_on_the_web(address: &str) -> bool {
    let scheme = address.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    matches!(scheme.as_deref(), Some("http" | "https"))
}

/// A value made fit to stand in an address.
pub fn escaped(value: &str) -> String {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~/:(),".contains(&byte);
    let spelled =
        |byte| if is_safe(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    value.bytes().map(spelled).collect()
}

/// The page that a link leads to, if that is another page.
pub fn resolve(link: &str, base: &str) -> Option<String> {
    let link = link.trim().split('#').next().filter(|link| !link.is_empty())?;
    if link.split(['/', '?']).next()?.contains(':') {
        return is_on_the_web(link).then(|| link.to_owned());
    }
    let base = base.split(['?', '#']).next()?;
    let host = base.find("://").map(|scheme| scheme + "://".len());
    let path = host.map_or(0, |host| base[host..].find('/').map_or(base.len(), |path| host + path));
    if link.starts_with("//") {
        return Some(format!(
            "{}:{link}",
            host.map_or("https", |host| &base[..host - "://".len()])
        ));
    } else if link.starts_with('?') {
        return Some(format!("{base}{link}"));
    }
    let mut steps: Vec<&str> = base[path..].split('/').filter(|_| !link.starts_with('/')).collect();
    steps.pop();
    steps.retain(|step| !step.is_empty());
    for step in link.trim_start_matches('/').split('/').filter(|step| *step != ".") {
        if step == ".." {
            steps.pop();
        } else {
            steps.push(step);
        }
    }
    Some(format!("{}/{}", &base[..path], steps.join("/")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_resolved_against_their_page() {
        for (link, expected) in [
            ("g", Some("http://a/b/c/g")),
            ("./g/", Some("http://a/b/c/g/")),
            ("/g", Some("http://a/g")),
            ("//g", Some("http://g")),
            ("?y", Some("http://a/b/c/d?y")),
            ("../../../g#s", Some("http://a/g")),
            ("https://x/y", Some("https://x/y")),
            ("#s", None),
            ("mailto:me@a", None),
        ] {
            assert_eq!(resolve(link, "http://a/b/c/d?q").as_deref(), expected, "{link}");
        }
    }
}
