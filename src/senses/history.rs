//! The senses of one word, as either method finds them and as the pack keeps them.

use serde::{Deserialize, Serialize};

use super::graph::{Eras, Graphs};
use crate::index::Contrast;

/// What the pack holds for a term.
#[derive(Serialize, Deserialize)]
pub enum Entry {
    /// The term is the plural of this one.
    See(u32),
    Noun(History),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct History {
    /// The word's uses in each era.
    pub uses: Vec<u32>,
    pub strands: Vec<Strand>,
    /// The members of one strand that are listed together, and when. They are counted through all strands.
    pub links: Vec<(u8, u8, Eras)>,
}

/// One sense through time.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Strand {
    /// The nouns of the same kind, with the eras in which each is one. The core terms come first.
    pub members: Vec<(u32, Eras)>,
    pub core: u8,
    /// The terms that it is used among, with their eras.
    pub companions: Vec<(u32, Eras)>,
    /// Its weight in each era, against the other strands. It is empty for a word's only sense.
    pub sizes: Vec<u16>,
    /// The first and the last of the calendar's periods in which it lives.
    pub life: (u16, u16),
    /// Whether it starts after the word does, and whether it ends before.
    pub is_bounded: [bool; 2],
    /// The test that shows its birth.
    pub birth: Option<Contrast>,
    /// The strand that it split from, and the one that it merged into.
    pub kin: [Option<u8>; 2],
    pub is_from_lists: bool,
    /// The documents and passages that show it best.
    pub examples: Vec<(u32, u32)>,
}

impl History {
    /// Notes the links between the members of each strand.
    pub fn link(&mut self, graphs: &Graphs) {
        let mut first = 0;
        for strand in &self.strands {
            let nouns = strand.members.iter().map(|member| graphs.find(member.0));
            let nouns: Vec<_> =
                (first..).zip(nouns).filter_map(|(at, noun)| Some((at, noun?))).collect();
            for (before, &(one, noun)) in nouns.iter().enumerate() {
                let links = nouns[..before]
                    .iter()
                    .map(|&(other, partner)| (other, one, graphs.link(noun, partner)));
                self.links.extend(links.filter(|link| link.2 != 0));
            }
            first += strand.members.len() as u8;
        }
    }
}
