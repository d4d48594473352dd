//! What is counted: words, punctuation marks, and pairs of those.

use crate::text::Gap;

/// The keys of the marks, which count as words.
pub(super) const MARKS: [&str; 5] = ["-", ",", "(", ";", "."];
/// The partner of a word that stands for itself.
pub(super) const ALONE: u16 = 0;

/// A word or a mark.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    /// The number of its row. Marks come first.
    pub id: u32,
    /// One more than its uses in what was counted, or 0 if it has no row.
    pub uses: u32,
    /// 15 bits that tell it from its neighbour's other partners. They are never all 0.
    pub hash: u16,
}

/// A word, or a pair of neighbours. A pair belongs to the rarer of the two, so that the rows of
/// common words stay short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Feature {
    pub owner: u32,
    /// The hash of the other word and the side that it is on, or [`ALONE`].
    pub partner: u16,
}

impl Item {
    pub fn new(id: u32, key: &str, uses: u32) -> Item {
        Item { id, uses, hash: (xxhash_rust::xxh64::xxh64(key.as_bytes(), 0) as u16 >> 1).max(1) }
    }

    /// The marks, as the first items of any list of them.
    pub fn marks() -> impl Iterator<Item = Item> {
        (0..).zip(MARKS).map(|(id, key)| Item::new(id, key, u32::MAX))
    }

    pub fn is_mark(self) -> bool {
        (self.id as usize) < MARKS.len()
    }
}

/// The items of some words, each with the gap before it. `known` starts with [`Item::marks`].
/// Numbers come without an id and are left out: the dates among them are weighed apart.
pub(super) fn items(words: impl Iterator<Item = (Option<u32>, Gap)>, known: &[Item]) -> Vec<Item> {
    let (mut items, mut widest) = (Vec::with_capacity(words.size_hint().0 * 5 / 4), Gap::Space);
    for (id, gap) in words {
        let gap = if widest == Gap::Space { gap } else { gap.max(widest) };
        let Some(id) = id else {
            widest = gap;
            continue;
        };
        let mark = match gap {
            Gap::Hyphen => Some(0),
            Gap::Apostrophe | Gap::Space | Gap::Quote => None,
            Gap::Comma => Some(1),
            Gap::Open | Gap::Close => Some(2),
            Gap::Pause => Some(3),
            Gap::Sentence | Gap::Paragraph => Some(4),
        };
        items.extend(mark.filter(|_| !items.is_empty()).map(|mark: usize| known[mark]));
        items.push(known[id as usize]);
        widest = Gap::Space;
    }
    items
}

/// Calls `visit` with each feature, and the items that make it.
#[inline]
pub(super) fn each_feature<'a>(items: &'a [Item], mut visit: impl FnMut(Feature, &'a [Item])) {
    for (at, item) in items.iter().enumerate() {
        visit(Feature { owner: item.id, partner: ALONE }, &items[at..=at]);
        if let Some(pair @ [first, second]) = items.get(at..at + 2) {
            let feature = if (first.uses, first.hash) <= (second.uses, second.hash) {
                Feature { owner: first.id, partner: second.hash << 1 }
            } else {
                Feature { owner: second.id, partner: first.hash << 1 | 1 }
            };
            visit(feature, pair);
        }
    }
}

/// The distinct features of a text, each with the items that make it.
pub(super) fn distinct_features(items: &[Item]) -> Vec<(Feature, &[Item])> {
    let mut features = Vec::with_capacity(2 * items.len());
    each_feature(items, |feature, made_of| features.push((feature, made_of)));
    features.sort_by_key(|entry| entry.0);
    features.dedup_by_key(|entry| entry.0);
    features
}
