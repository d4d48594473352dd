//! Answering requests about senses.

use super::{
    GRAPHS_TABLE, TABLE,
    graph::{Eras, Graphs},
    history::{Entry, History, Strand},
    published,
    request::*,
};
use crate::{
    index::{Calendar, Index},
    pack::{Error, Result, all, number_key},
    text,
    time::Interval,
};

/// Finds the senses of a noun, and how they came and went.
pub fn senses(index: &Index, request: &SensesRequest) -> Result<SensesAnswer> {
    let coefficient = request.coefficient.unwrap_or(0.5);
    if !(0.0..=1.0).contains(&coefficient) {
        return Err(Error::Refused(format!(
            "the coefficient is {coefficient}, and must be from 0 to 1"
        )));
    }
    let is_published = request
        .method
        .map_or(request.coefficient.is_some(), |method| method == SensesMethod::Published);
    let graphs = is_published.then(|| index.pack.record::<Graphs>(GRAPHS_TABLE));
    let periods: Vec<Interval> = index.calendar.eras.intervals().collect();
    let Some((term, mut history)) = look_up(index, &request.term)? else {
        let uses = vec![0; periods.len()];
        return Ok(SensesAnswer {
            term: request.term.clone(),
            periods,
            uses,
            ..SensesAnswer::default()
        });
    };
    if let Some(graphs) = graphs {
        let least = (coefficient * 100.0).round() as u8;
        history = published::history(&*graphs?, &index.calendar, term, history.uses, least);
    }

    let own = index.label(term);
    let strands = || (0..).zip(&history.strands);
    let members = strands()
        .flat_map(|(sense, strand)| strand.members.iter().map(move |term| (term, sense, false)));
    let companions = strands()
        .flat_map(|(sense, strand)| strand.companions.iter().map(move |term| (term, sense, true)));
    let nodes = all(members.chain(companions).map(|(&(term, eras), sense, companion)| {
        Ok(SenseNode { term: index.label(term)?.display, sense, companion, periods: listed(eras) })
    }))?;
    let link = |&(one, other, eras): &(u8, u8, Eras)| SenseLink {
        one: one.into(),
        other: other.into(),
        periods: listed(eras),
    };
    let senses = strands().map(|(at, strand)| {
        sense(&index.calendar, &history, strand, nodes.iter().filter(|node| node.sense == at))
    });
    let (senses, links) = (senses.collect(), history.links.iter().map(link).collect());
    Ok(SensesAnswer { term: own?.display, senses, periods, uses: history.uses, nodes, links })
}

/// Opens one sense of a word.
pub fn passages(index: &Index, request: &SenseRequest) -> Result<SenseAnswer> {
    let history = look_up(index, &request.term)?.unwrap_or_default().1;
    let strand = history.strands.get(request.sense as usize);
    let strand = strand.ok_or_else(|| {
        Error::Refused(format!("\"{}\" has no sense {}", request.term, request.sense))
    })?;
    let quote =
        |&(document, passage): &(u32, u32)| index.quote(document, passage, &[&request.term]);
    Ok(SenseAnswer { passages: all(strand.examples.iter().map(quote))? })
}

/// The singular of a term, and its history by the default method.
fn look_up(index: &Index, term: &str) -> Result<Option<(u32, History)>> {
    let entry = |term: u32| index.pack.table(TABLE).get::<Entry>(&number_key(term));
    let Some(mut term) = index.term(&text::key(term))? else { return Ok(None) };
    let mut found = entry(term)?;
    if let Some(Entry::See(singular)) = found {
        (term, found) = (singular, entry(singular)?);
    }
    Ok(if let Some(Entry::Noun(history)) = found { Some((term, history)) } else { None })
}

fn listed(eras: Eras) -> Vec<u32> {
    (0..Eras::BITS).filter(|era| eras >> era & 1 == 1).collect()
}

fn sense<'a>(
    calendar: &Calendar,
    history: &History,
    strand: &Strand,
    nodes: impl Iterator<Item = &'a SenseNode> + Clone,
) -> Sense {
    let size = |strand: &Strand, era: usize| {
        strand.sizes.get(era).map_or(f32::from(history.uses[era] > 0), |size| f32::from(*size))
    };
    let share = |era| {
        size(strand, era)
            / history.strands.iter().map(|other| size(other, era)).sum::<f32>().max(1.0)
    };
    let shares: Vec<f32> = (0..history.uses.len()).map(share).collect();
    let [first, last] =
        [strand.life.0, strand.life.1].map(|period| calendar.periods.interval(period.into()));
    let (from, to) = (first.ends().0, last.ends().1);

    let bound = |end: usize, at: Interval, kinds: [SenseEventKind; 2]| {
        let other = strand.kin[end].map(u32::from);
        strand.is_bounded[end].then_some(SenseEvent {
            kind: kinds[usize::from(other.is_some())],
            at,
            other,
        })
    };
    // The era of a birth is partly before it, and so no measure of the sense.
    let skipped = calendar.eras.nearest(first.first) + usize::from(strand.birth.is_some());
    let mut eras =
        (skipped..shares.len()).filter(|era| shares[*era] > 0.0 && history.uses[*era] >= 30);
    let grown = eras.next().and_then(|start| {
        eras.find(|era| shares[*era] >= (2.0 * shares[start]).max(shares[start] + 0.3))
    });
    let growth = grown.map(|era| SenseEvent {
        kind: SenseEventKind::Growth,
        at: calendar.eras.interval(era).ends().0,
        other: None,
    });
    let events = [
        bound(0, from, [SenseEventKind::Birth, SenseEventKind::Split]),
        growth,
        bound(1, to, [SenseEventKind::Death, SenseEventKind::Merge]),
    ];
    let terms = |companion: bool| {
        nodes
            .clone()
            .filter(|node| node.companion == companion)
            .map(|node| node.term.clone())
            .collect()
    };
    Sense {
        terms: terms(false),
        core: strand.core.into(),
        companions: terms(true),
        from,
        to,
        shares,
        events: events.into_iter().flatten().collect(),
        birth: strand.birth,
        from_lists: strand.is_from_lists,
    }
}
