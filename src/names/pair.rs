//! A term and another name for the same thing.

use super::usage::Usage;

/// A term, and a name that may stand for the same thing.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    /// The term that a visitor types.
    pub term: Usage,
    /// The other name, and where it has that meaning.
    pub name: Usage,
    /// Whether search adds the name unasked.
    pub is_sure: bool,
}
