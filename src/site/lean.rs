//! The app's scripts and styles without what only their readers need.

/// A script or style sheet without indents, and without the comments that fill whole lines.
pub(super) fn lean(source: &str) -> String {
    let mut is_in_comment = false;
    let is_code = |line: &&str| {
        is_in_comment |=
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        let is_code = !(is_in_comment || line.is_empty() || line.starts_with("//"));
        is_in_comment &= !line.ends_with("*/");
        is_code
    };
    source.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_lines_of_comment_go() {
        let source = "// a\n/**\n * b\n */\n  /* c */\n\n* { d }\n  /** @type {E} */ (e).f(); // g";
        assert_eq!(super::lean(source), "* { d }\n/** @type {E} */ (e).f(); // g\n");
    }
}
