//! The published method, for one word at query time.

use std::cmp::Reverse;

use super::{
    concepts::{Concept, concepts_of},
    graph::Graphs,
    history::{History, Strand},
};
use crate::index::Calendar;

/// A common word is in hundreds of small clusters. So many of its largest concepts are kept.
const MOST_CONCEPTS: usize = 10;
/// The members that are kept of each.
const MEMBERS: usize = 10;

/// The history of a term with these `uses`, at a curvature in hundredths.
pub fn history(
    graphs: &Graphs,
    calendar: &Calendar,
    term: u32,
    uses: Vec<u32>,
    least: u8,
) -> History {
    let eras = calendar.eras.len().min(16);
    let concepts =
        graphs.find(term).map(|noun| concepts_of(graphs, noun, eras, least)).unwrap_or_default();
    let living =
        |concept: &Concept| (0..eras).filter(|era| concept.sizes[*era] > 0).collect::<Vec<_>>();
    let mut kept: Vec<usize> = (0..concepts.len()).collect();
    kept.sort_by_cached_key(|at| {
        Reverse((living(&concepts[*at]).len(), concepts[*at].members.len()))
    });
    kept.truncate(MOST_CONCEPTS);
    kept.sort_unstable();

    let is_used = |eras: &[u32]| eras.iter().any(|uses| *uses > 0);
    let strand = |at: &usize| {
        let (concept, living) = (&concepts[*at], living(&concepts[*at]));
        let (first, last) = (*living.first()?, *living.last()?);
        let periods = calendar
            .periods
            .touching(calendar.eras.interval(first).hull(calendar.eras.interval(last)));
        let members = concept.members.iter().take(MEMBERS);
        Some(Strand {
            members: members.map(|&(noun, eras)| (graphs.node(noun).term, eras)).collect(),
            core: concept.core.clamp(1, MEMBERS) as u8,
            sizes: concept.sizes.iter().map(|size| *size as u16).collect(),
            life: (periods.start as u16, periods.end.saturating_sub(1) as u16),
            is_bounded: [is_used(uses.get(..first)?), is_used(uses.get(last + 1..)?)],
            kin: concept.kin.map(|other| kept.binary_search(&other?).ok().map(|at| at as u8)),
            is_from_lists: true,
            ..Strand::default()
        })
    };
    let strands = kept.iter().filter_map(strand).collect();
    let mut history = History { uses, strands, links: Vec::new() };
    history.link(graphs);
    history
}
