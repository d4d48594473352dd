//! The term concept graph (Tahmasebi): which terms expressed which concepts, and when.

use rayon::prelude::*;

use super::{
    graph::{Eras, Graphs, least_count},
    lists::Lists,
    nouns::{NounId, Nouns},
    tracking::{Track, tracks},
};
use crate::index::{Corpus, Terms};

/// Members that stay clustered at this much above the curvature asked for are core terms.
const STRICTER: u8 = 20;

/// The clusters of successive eras that are one concept, merged.
#[derive(Clone, Debug, PartialEq)]
pub struct Concept {
    /// The way back to the terms: each noun that expressed the concept, with its eras. The core
    /// terms come first, and the noun that was asked about is left out.
    pub members: Vec<(NounId, Eras)>,
    /// How many of the members are core terms.
    pub core: usize,
    /// How many members it has in each era.
    pub sizes: Vec<u32>,
    /// The concept that it split from, and the one that it merged into.
    pub kin: [Option<usize>; 2],
}

/// The concepts that a noun is attached to, at a curvature in hundredths.
pub fn concepts_of(graphs: &Graphs, noun: NounId, eras: usize, least: u8) -> Vec<Concept> {
    let merge = |track: &Track| {
        let (mut sizes, mut seen) = (vec![0; eras], Vec::new());
        for (era, cluster) in (track.first_era..).zip(&track.clusters) {
            let others = cluster.members.iter().filter(|member| member.0 != noun);
            seen.extend(others.map(|&(member, curvature)| (member, 1 << era, curvature)));
            sizes[era] = cluster.members.len() as u32 - 1;
        }
        seen.sort_unstable();
        let member = |run: &[(NounId, Eras, u8)]| {
            let eras = run.iter().fold(0, |eras, entry| eras | entry.1);
            let stays = run
                .iter()
                .filter(|entry| entry.2 >= least.saturating_add(STRICTER).min(100))
                .count();
            let beside = graphs.link(noun, run[0].0).count_ones();
            (std::cmp::Reverse((2 * stays >= run.len(), beside, run.len())), run[0].0, eras)
        };
        let mut members: Vec<_> =
            seen.chunk_by(|one, other| one.0 == other.0).map(member).collect();
        members.sort_unstable();
        let core = members.iter().filter(|member| member.0.0.0).count();
        let members = members.into_iter().map(|(_, member, eras)| (member, eras)).collect();
        Concept { members, core, sizes, kin: [track.parent, track.heir] }
    };
    tracks(graphs, noun, eras, least).iter().map(merge).collect()
}

/// The nouns of a corpus and the graphs of their lists, at build time.
pub struct Concepts {
    pub(super) nouns: Nouns,
    pub(super) graphs: Graphs,
    /// For each noun, those that are ever listed with it, ascending, and how often.
    pub(super) partners: Vec<Vec<(NounId, u32)>>,
}

impl Concepts {
    /// Reads the lists of a corpus.
    pub fn new(corpus: &Corpus, terms: &Terms) -> Concepts {
        let (calendar, nouns) = (&corpus.calendar, Nouns::new(corpus, terms));
        let spans: Vec<_> = calendar
            .eras
            .intervals()
            .map(|era| terms.stream.span(calendar.documents_in(era)))
            .collect();
        let lists = Lists { terms, nouns: &nouns };
        let pairs: Vec<_> = spans.par_iter().map(|span| lists.pairs(span.clone())).collect();
        let (mut links, mut partners) = (Vec::new(), vec![Vec::new(); nouns.all.len()]);
        for (span, pairs) in spans.iter().zip(pairs) {
            for &([one, other], count) in &pairs {
                partners[usize::from(one)].push((other, count));
                partners[usize::from(other)].push((one, count));
            }
            let frequent = pairs.into_iter().filter(|pair| pair.1 >= least_count(span.len()));
            links.push(frequent.map(|pair| pair.0).collect());
        }
        partners.par_iter_mut().for_each(|partners: &mut Vec<(NounId, u32)>| {
            partners.sort_unstable();
            let runs = partners.chunk_by(|one, other| one.0 == other.0);
            *partners = runs.map(|run| (run[0].0, run.iter().map(|entry| entry.1).sum())).collect();
        });
        let graphs = Graphs::new(nouns.all.iter().map(|noun| noun.term), &links);
        Concepts { nouns, graphs, partners }
    }

    /// How far two terms expressed one concept at different times, from 0 to 1. It takes about a
    /// microsecond, and is 0 for a term that is too rare or no noun.
    pub fn shared(&self, term: u32, other: u32) -> f32 {
        let nouns = self.nouns.of(term).zip(self.nouns.of(other));
        nouns.map_or(0.0, |(one, other)| shared(&self.graphs, one, other))
    }
}

/// The share of two nouns' neighbours that make a concept to which they are attached in turn.
///
/// Tahmasebi warns that two husbands of one woman are linked to the same node at different times.
/// So one neighbour is no concept: it takes several that are linked to one another. And nouns that
/// are listed in the same eras live side by side, and are not one thing's two names.
fn shared(graphs: &Graphs, one: NounId, other: NounId) -> f32 {
    let links = [one, other].map(|noun| &graphs.node(noun).links);
    let (few, hub) =
        if links[0].len() < links[1].len() { (links[0], other) } else { (links[1], one) };
    let in_turn = |&(third, eras): &(NounId, Eras)| {
        let later = graphs.link(hub, third);
        (later != 0 && 2 * (eras & later).count_ones() < (eras | later).count_ones())
            .then_some(third)
    };
    let common: Vec<NounId> = few.iter().filter_map(in_turn).take(64).collect();
    let is_in_concept =
        |third: &&NounId| common.iter().any(|fourth| graphs.link(**third, *fourth) != 0);
    let concept = common.iter().filter(is_in_concept).count() as f32;
    let [early, late] = links.map(|links| links.iter().fold(0, |eras, link| eras | link.1));
    let side_by_side = (early & late).count_ones().saturating_sub(1) as f32;
    let apart = 1.0 - side_by_side / (early.count_ones().min(late.count_ones()).max(2) - 1) as f32;
    apart * concept / (links[0].len() as f32 * links[1].len() as f32).sqrt().max(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shared_by_x_and_y(eras: &[&str]) -> f32 {
        shared(&Graphs::of_letters(eras), b'x'.into(), b'y'.into())
    }

    #[test]
    fn a_name_that_takes_the_place_of_another_in_a_concept_shares_it() {
        assert_eq!(shared_by_x_and_y(&["abcx", "abcx", "abcy", "abcy"]), 1.0);
    }

    #[test]
    fn two_people_linked_to_the_same_third_at_different_times_are_not_one() {
        assert_eq!(shared_by_x_and_y(&["mx", "mx", "my", "my"]), 0.0);
        // Nor are they when each joins a whole family in turn, and both go on being named elsewhere.
        assert_eq!(shared_by_x_and_y(&["mlx yq", "mlx yq", "mly xp", "mly xp"]), 0.0);
    }

    #[test]
    fn a_concept_leads_back_to_its_terms_and_their_eras() {
        let graphs = Graphs::of_letters(&["abcx", "abcy"]);
        let [concept] = &concepts_of(&graphs, b'a'.into(), 2, 50)[..] else { panic!() };
        let members = [(b'b', 0b11), (b'c', 0b11), (b'x', 0b01), (b'y', 0b10)];
        assert_eq!(concept.members, members.map(|(letter, eras)| (letter.into(), eras)));
    }

    #[test]
    fn core_terms_stay_as_the_clustering_gets_stricter() {
        // The curvature of c is 0.6. So t, which hangs on c alone, drops out at 0.7.
        let graphs = Graphs::of_letters(&["abcdx ct"]);
        let [concept] = &concepts_of(&graphs, b'x'.into(), 1, 50)[..] else { panic!() };
        assert_eq!((concept.core, concept.members[4].0), (4, b't'.into()));
    }
}
