//! The graphs of nouns that stand in lists together: one for each era, laid over one another.

use std::mem::replace;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::nouns::NounId;

/// A set of eras, one bit each.
pub type Eras = u16;

/// The graph of one era, or the union of those of an era and the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slice(u32);

impl Slice {
    const COUNT: usize = 2 * Eras::BITS as usize;

    pub fn era(era: usize) -> Slice {
        Slice(era as u32)
    }

    pub fn joint(era: usize) -> Slice {
        Slice(era as u32 + Eras::BITS)
    }

    /// The slices, one bit each, that have a link of these eras.
    fn all_with(eras: Eras) -> u32 {
        u32::from(eras) | u32::from(eras | eras >> 1) << Eras::BITS
    }
}

/// A noun in the graphs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub term: u32,
    /// Its neighbours, ascending, each with the eras of the link.
    pub links: Vec<(NounId, Eras)>,
    /// Its curvature in each slice, in hundredths. It is empty where all are 0.
    curvatures: Vec<u8>,
}

/// The graphs of all eras.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Graphs {
    /// The nouns, in the order of their terms.
    nodes: Vec<Node>,
}

/// The graphs as the pack keeps them: for each noun the step from the term before, and its links to
/// earlier nouns, as steps too.
type Stored = Vec<(u32, Vec<NounId>, Vec<Eras>)>;

impl From<Graphs> for Stored {
    fn from(graphs: Graphs) -> Stored {
        let mut term = 0;
        let store = |(id, node): (NounId, &Node)| {
            let (mut before, earlier) = (0, node.links.iter().take_while(|link| link.0 < id));
            let (steps, eras) =
                earlier.map(|&(other, eras)| (other - replace(&mut before, other), eras)).unzip();
            (node.term - replace(&mut term, node.term), steps, eras)
        };
        (0..).zip(&graphs.nodes).map(store).collect()
    }
}

impl From<Stored> for Graphs {
    fn from(stored: Stored) -> Graphs {
        let (mut nodes, mut term) = (Vec::<Node>::new(), 0_u32);
        for (id, (step, steps, eras)) in (0..NounId::MAX).zip(stored) {
            let (mut links, mut other) = (Vec::new(), 0_u16);
            for (step, eras) in steps.into_iter().zip(eras) {
                other = other.saturating_add(step);
                if let Some(node) = nodes.get_mut(usize::from(other)) {
                    node.links.push((id, eras));
                    links.push((other, eras));
                }
            }
            term = term.saturating_add(step);
            nodes.push(Node { term, links, curvatures: Vec::new() });
        }
        Graphs::curved(nodes)
    }
}

/// The least count that makes a link in an era of so many words. Chance pairs grow with the text.
pub fn least_count(words: usize) -> u32 {
    (words as f32 / 400_000.0).sqrt().round().max(1.0) as u32
}

impl Graphs {
    /// The graphs over the nouns with these terms, from the links of each era.
    pub fn new(terms: impl Iterator<Item = u32>, eras: &[Vec<[NounId; 2]>]) -> Graphs {
        let mut nodes: Vec<Node> = terms.map(|term| Node { term, ..Node::default() }).collect();
        for (era, links) in eras.iter().enumerate() {
            for &[one, other] in links {
                nodes[usize::from(one)].links.push((other, 1 << era));
                nodes[usize::from(other)].links.push((one, 1 << era));
            }
        }
        for node in &mut nodes {
            node.links.sort_unstable();
            let runs = node.links.chunk_by(|one, other| one.0 == other.0);
            node.links = runs
                .map(|run| (run[0].0, run.iter().fold(0, |eras, link| eras | link.1)))
                .collect();
        }
        Graphs::curved(nodes)
    }

    fn curved(mut nodes: Vec<Node>) -> Graphs {
        let scratch = || vec![0; nodes.len()];
        let curvatures: Vec<_> = nodes
            .par_iter()
            .map_init(scratch, |near, node| curvatures(&nodes, node, near))
            .collect();
        nodes
            .iter_mut()
            .zip(curvatures)
            .for_each(|(node, curvatures)| node.curvatures = curvatures);
        Graphs { nodes }
    }

    /// The noun that this term is.
    pub fn find(&self, term: u32) -> Option<NounId> {
        self.nodes.binary_search_by_key(&term, |node| node.term).ok().map(|at| at as NounId)
    }

    pub fn node(&self, noun: NounId) -> &Node {
        static NONE: Node = Node { term: 0, links: Vec::new(), curvatures: Vec::new() };
        self.nodes.get(usize::from(noun)).unwrap_or(&NONE)
    }

    /// The eras in which two nouns are linked.
    pub fn link(&self, one: NounId, other: NounId) -> Eras {
        let links = &self.node(one).links;
        links.binary_search_by_key(&other, |link| link.0).map_or(0, |at| links[at].1)
    }

    pub fn neighbours(&self, noun: NounId, slice: Slice) -> impl Iterator<Item = NounId> {
        let links = self.node(noun).links.iter();
        links.filter(move |link| Slice::all_with(link.1) >> slice.0 & 1 == 1).map(|link| link.0)
    }

    /// The share of pairs of a noun's neighbours that are linked, in whole hundredths.
    pub fn curvature(&self, noun: NounId, slice: Slice) -> u8 {
        self.node(noun).curvatures.get(slice.0 as usize).copied().unwrap_or(0)
    }
}

/// The curvatures of a node in all slices at once. `near` is all 0 before and after.
fn curvatures(nodes: &[Node], node: &Node, near: &mut [u32]) -> Vec<u8> {
    let count = |counts: &mut [u64; Slice::COUNT], mut slices: u32| {
        while slices != 0 {
            counts[slices.trailing_zeros() as usize] += 1;
            slices &= slices - 1;
        }
    };
    let (mut degrees, mut triangles) = ([0; Slice::COUNT], [0; Slice::COUNT]);
    for &(one, eras) in &node.links {
        let slices = Slice::all_with(eras);
        for &(other, eras) in nodes[usize::from(one)].links.iter().take_while(|link| link.0 < one) {
            count(&mut triangles, slices & near[usize::from(other)] & Slice::all_with(eras));
        }
        near[usize::from(one)] = slices;
        count(&mut degrees, slices);
    }
    node.links.iter().for_each(|link| near[usize::from(link.0)] = 0);
    if triangles == [0; Slice::COUNT] {
        return Vec::new();
    }
    let share = |(triangles, degree): (u64, u64)| {
        (200 * triangles / (degree * degree - degree).max(1)) as u8
    };
    triangles.into_iter().zip(degrees).map(share).collect()
}

#[cfg(test)]
impl Graphs {
    /// Graphs over the letters, from each era's lists: "abc cd" is a triangle with a tail.
    pub fn of_letters(eras: &[&str]) -> Graphs {
        let links = |lists: &&str| {
            let pairs = lists.split_whitespace().flat_map(|list| {
                list.bytes().flat_map(move |one| {
                    list.bytes().map(move |other| [one, other].map(NounId::from))
                })
            });
            pairs.filter(|pair| pair[0] < pair[1]).collect()
        };
        Graphs::new(0..128, &eras.iter().map(links).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn curvature_is_the_share_of_linked_pairs_of_neighbours() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..20 {
            let pairs = || (0..12).flat_map(|one| (0..one).map(move |other| [other, one]));
            let eras: Vec<Vec<_>> =
                (0..3).map(|_| pairs().filter(|_| random.u8(..3) == 0).collect()).collect();
            let graphs = Graphs::new(0..12, &eras);
            assert_eq!(Graphs::from(Stored::from(graphs.clone())), graphs);
            for (slice, within) in [(Slice::era(1), 0b010), (Slice::joint(1), 0b110)] {
                for noun in 0..12 {
                    let is_linked = |one, other| graphs.link(one, other) & within != 0;
                    let near: Vec<_> = pairs()
                        .filter(|pair| pair.iter().all(|end| is_linked(noun, *end)))
                        .collect();
                    let linked = near.iter().filter(|pair| is_linked(pair[0], pair[1])).count();
                    assert_eq!(
                        usize::from(graphs.curvature(noun, slice)),
                        100 * linked / near.len().max(1)
                    );
                }
            }
        }
    }
}
