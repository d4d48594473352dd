//! Curvature clustering (Dorow and others), for the clusters that hold one noun.
//!
//! The nodes below a curvature are removed, each connected part that remains is a cluster, and each
//! cluster gets its removed neighbours. Only the parts beside the noun are explored.

use rustc_hash::FxHashSet;

use super::{
    graph::{Graphs, Slice},
    nouns::NounId,
};

/// Nouns that are listed with one another in one slice.
#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    /// The members, ascending, each with the strictest curvature at which it is still clustered.
    pub members: Vec<(NounId, u8)>,
    /// The links that hold it together, ascending, each with its lower end first.
    pub links: Vec<[NounId; 2]>,
}

/// The clusters that hold a noun, at a curvature in hundredths.
pub fn clusters(graphs: &Graphs, noun: NounId, slice: Slice, least: u8) -> Vec<Cluster> {
    let remains = |noun: &NounId| graphs.curvature(*noun, slice) >= least.max(1);
    let (mut clusters, mut seen) = (Vec::new(), FxHashSet::default());
    for start in std::iter::once(noun).chain(graphs.neighbours(noun, slice)).filter(remains) {
        let (mut members, mut links) = (Vec::new(), Vec::new());
        let mut open = Vec::from_iter(seen.insert(start).then_some(start));
        while let Some(node) = open.pop() {
            let curvature = graphs.curvature(node, slice);
            members.push((node, curvature));
            for next in graphs.neighbours(node, slice) {
                members.push((next, curvature));
                links.push([node.min(next), node.max(next)]);
                open.extend((remains(&next) && seen.insert(next)).then_some(next));
            }
        }
        members.sort_unstable_by_key(|member| (member.0, u8::MAX - member.1));
        members.dedup_by_key(|member| member.0);
        links.sort_unstable();
        links.dedup();
        clusters.extend((!members.is_empty()).then_some(Cluster { members, links }));
    }
    clusters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(lists: &str, noun: u8, least: u8) -> Vec<String> {
        let found = clusters(&Graphs::of_letters(&[lists]), noun.into(), Slice::era(0), least);
        let letters = |cluster: &Cluster| {
            cluster.members.iter().map(|member| char::from(member.0 as u8)).collect()
        };
        found.iter().map(letters).collect()
    }

    #[test]
    fn an_ambiguous_word_is_removed_and_then_joins_both_clusters() {
        assert_eq!(of("abcx defx", b'x', 50), ["abcx", "defx"]);
        assert_eq!(of("abcx defx", b'a', 50), ["abcx"]);
    }

    #[test]
    fn a_lower_curvature_lets_the_word_tie_them_together() {
        assert_eq!(of("abcx defx", b'x', 30), ["abcdefx"]);
    }

    #[test]
    fn links_that_close_no_triangle_make_no_cluster() {
        assert_eq!(of("ax bx cx", b'x', 30), [""; 0]);
    }
}
