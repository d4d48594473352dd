//! Following clusters from era to era (Palla, Barabási and Vicsek).
//!
//! The union of two successive graphs is clustered. Clusters of the two eras whose links fall in the
//! same joint cluster are matched by their overlap, largest first. So two clusters with the same
//! members but other links are not taken for one.

use super::{
    curvature::{Cluster, clusters},
    graph::{Graphs, Slice},
    nouns::NounId,
};

/// A cluster through successive eras.
#[derive(Clone, Debug)]
pub struct Track {
    pub first_era: usize,
    /// The cluster in each era from the first on.
    pub clusters: Vec<Cluster>,
    /// The track that it split from.
    pub parent: Option<usize>,
    /// The track that it merged into.
    pub heir: Option<usize>,
}

/// The tracks of the clusters that hold a noun, in the order of their births.
pub fn tracks(graphs: &Graphs, noun: NounId, eras: usize, least: u8) -> Vec<Track> {
    let (mut tracks, mut living) = (Vec::<Track>::new(), Vec::new());
    for era in 0..eras {
        let now = clusters(graphs, noun, Slice::era(era), least);
        let kin = if living.is_empty() || now.is_empty() {
            Vec::new()
        } else {
            let before: Vec<&Cluster> =
                living.iter().filter_map(|track: &usize| tracks[*track].clusters.last()).collect();
            kin(&before, &now, &clusters(graphs, noun, Slice::joint(era - 1), least))
        };
        let (mut continued, mut goes_on) = (vec![None; now.len()], vec![false; living.len()]);
        for &(old, new) in &kin {
            if !goes_on[old] && continued[new].is_none() {
                (continued[new], goes_on[old]) = (Some(living[old]), true);
            }
        }
        let mut place = |(new, cluster): (usize, Cluster)| {
            let track = continued[new].unwrap_or_else(|| {
                let parent = kin.iter().find(|pair| pair.1 == new).map(|pair| living[pair.0]);
                tracks.push(Track { first_era: era, clusters: Vec::new(), parent, heir: None });
                tracks.len() - 1
            });
            tracks[track].clusters.push(cluster);
            track
        };
        let next: Vec<usize> = now.into_iter().enumerate().map(&mut place).collect();
        for &(old, new) in kin.iter().filter(|pair| !goes_on[pair.0]) {
            tracks[living[old]].heir.get_or_insert(next[new]);
        }
        living = next;
    }
    tracks
}

/// The pairs of an earlier and a later cluster in the same joint one, by their overlap, largest first.
fn kin(before: &[&Cluster], now: &[Cluster], joints: &[Cluster]) -> Vec<(usize, usize)> {
    let mut owners: Vec<([NounId; 2], usize)> = Vec::new();
    for (at, joint) in joints.iter().enumerate() {
        owners.extend(joint.links.iter().map(|link| (*link, at)));
    }
    owners.sort_unstable();
    let home = |cluster: &Cluster| {
        let owner = |link: &[NounId; 2]| owners.binary_search_by_key(link, |owner| owner.0).ok();
        let mut homes: Vec<usize> =
            cluster.links.iter().filter_map(owner).map(|at| owners[at].1).collect();
        homes.sort_unstable();
        homes.chunk_by(|one, other| one == other).max_by_key(|run| run.len()).map(|run| run[0])
    };
    let homes: Vec<_> = now.iter().map(home).collect();
    let mut pairs = Vec::new();
    for (old, cluster) in before.iter().enumerate() {
        let own = home(cluster);
        for new in (0..now.len()).filter(|new| own.is_some() && homes[*new] == own) {
            let (one, other) = (&cluster.members, &now[new].members);
            let is_shared = |member: &&(NounId, u8)| {
                other.binary_search_by_key(&member.0, |other| other.0).is_ok()
            };
            let shared = one.iter().filter(is_shared).count();
            // All of them hold the noun itself.
            pairs
                .extend((shared > 1).then(|| {
                    (1000 - 1000 * shared / (one.len() + other.len() - shared), old, new)
                }));
        }
    }
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, old, new)| (old, new)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each track of x: its first era, its length, its parent and its heir.
    fn of(eras: &[&str]) -> Vec<(usize, usize, Option<usize>, Option<usize>)> {
        let found = tracks(&Graphs::of_letters(eras), b'x'.into(), eras.len(), 50);
        found
            .iter()
            .map(|track| (track.first_era, track.clusters.len(), track.parent, track.heir))
            .collect()
    }

    #[test]
    fn clusters_are_born_grow_and_die() {
        assert_eq!(of(&["abx", "abcx defx", "defx"]), [(0, 2, None, None), (1, 2, None, None)]);
    }

    #[test]
    fn a_cluster_splits_and_merges_again() {
        let found = of(&["abcdefgx", "abcdx efgx", "abcdefgx"]);
        assert_eq!(found, [(0, 3, None, None), (1, 1, Some(0), Some(0))]);
    }

    #[test]
    fn shared_members_without_shared_links_are_another_concept() {
        let found = of(&["abcx", "adex"]);
        assert_eq!(found.len(), 1, "a is the hinge of one joint cluster");
        let found = of(&["abcx ap aq ar", "adex ap aq ar xs xt"]);
        assert_eq!(found, [(0, 1, None, None), (1, 1, None, None)]);
    }
}
