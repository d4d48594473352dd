//! Whether a clause looks back or ahead, which tells last Friday from next Friday.

use super::{
    grammar::Cursor,
    lexicon::{Class, Words, among},
    value::Tense,
};

/// How many tokens away a verb may stand.
const REACH: isize = 25;
const AHEAD: Words = "will shall ll would expected expects expect scheduled due plans planned \
    slated payable effective expire expires mature matures maturing intends hopes begins starts \
    may should must";
const BACK: Words = "was were had did said told took came went began made met gave won lost left \
    fell rose held sent saw found became got sold bought paid spoke wrote ran led brought broke \
    struck shot flew hit has have been since";

/// The tense of the verb that governs the expression at the cursor: the nearest before it, or else
/// the first after it.
pub(super) fn tense_at(cursor: Cursor) -> Tense {
    let mut offsets = (-REACH..0).rev().chain(1..REACH);
    offsets.find_map(|offset| tense_of(cursor, offset)).unwrap_or(Tense::Present)
}

fn tense_of(cursor: Cursor, offset: isize) -> Option<Tense> {
    let (token, before) = (cursor.peek(offset), cursor.peek(offset - 1));
    if token.class == Class::Mark || (token.capital && !before.is_edge()) {
        None
    } else if token.is(AHEAD) || (token.word == "to" && before.is("is are set going")) {
        Some(Tense::Future)
    } else if before.is("be being is are the a an to") {
        None
    } else {
        (token.is(BACK) || is_regular_past(token.word)).then_some(Tense::Past)
    }
}

/// "sailed" and "agreed", but not "succeed" or "hundred".
fn is_regular_past(word: &str) -> bool {
    word.len() > 4
        && word.ends_with("ed")
        && !word.ends_with("ceed")
        && !among(word, "hundred indeed speed")
}
