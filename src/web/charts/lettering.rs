//! How much room a word of the archive takes.

/// At most about how wide a term is in the archive's type, at a size. It is meant for labels that
/// must not touch, so it reckons with the widest of the faces that a browser may choose.
pub fn term_width(term: &str, size: f64) -> f64 {
    let ems = |sign: char| match sign {
        'i' | 'j' | 'l' | ' ' | ',' | '.' | '\'' | '’' => 0.32,
        'f' | 'r' | 't' | 'I' | 'J' | '-' => 0.43,
        'm' | 'w' => 0.92,
        'M' | 'W' | '…' | '\u{1000}'.. => 1.03,
        _ if sign.is_uppercase() => 0.78,
        _ => 0.61,
    };
    size * term.chars().map(ems).sum::<f64>()
}

/// As many of some terms as fit in the room at a size, with commas between them. The first is
/// always there, cut short if need be.
pub fn fitting(terms: &[String], size: f64, room: f64) -> String {
    let mut lists = (1..=terms.len()).rev().map(|count| terms[..count].join(", "));
    let first = terms.first().map_or("", String::as_str);
    let cuts = first.char_indices().rev().map(|(end, _)| format!("{}…", &first[..end]));
    lists.by_ref().chain(cuts).find(|text| term_width(text, size) <= room).unwrap_or_default()
}
