//! The archive's best stories: renamings, words that changed, and topics.

use crate::{
    names::Renaming,
    senses::Change,
    topics::Headline,
    web::{ask::use_overview, home::is_hidden, parts::rounded, prelude::*},
};

/// The most stories of each kind.
const OF_A_KIND: usize = 6;

/// Something worth stopping for.
#[derive(Clone, PartialEq)]
pub struct Story {
    pub kind: AttrValue,
    pub headline: AttrValue,
    pub text: AttrValue,
    /// The terms that it is about, whose curves are drawn.
    pub terms: Vec<String>,
    /// Where a touch leads.
    pub route: Route,
}

/// The stories that the curator chose or, if they chose none, one of each kind in turn.
#[hook]
pub fn use_stories() -> Vec<Story> {
    let site = use_app().site;
    let Some(overview) = use_overview().answer else { return Vec::new() };
    let kinds: [Vec<Story>; 3] = [
        overview.renamings.iter().map(renaming).collect(),
        overview.changes.iter().map(change).collect(),
        overview.topics.iter().filter_map(topic).collect(),
    ];
    let allowed = |story: &Story| !story.terms.iter().any(|term| is_hidden(&site, term));
    let chosen = |term: &String| {
        let about = |story: &&Story| story.terms.iter().any(|own| own.eq_ignore_ascii_case(term));
        kinds.iter().flatten().find(about).cloned().unwrap_or_else(|| plain(term))
    };
    if !site.kiosk.stories.is_empty() {
        return site.kiosk.stories.iter().map(chosen).filter(allowed).collect();
    }
    let nth_of_each = |index| {
        kinds
            .iter()
            .filter_map(move |stories| stories.iter().filter(|story| allowed(story)).nth(index))
    };
    let stories: Vec<_> = (0..OF_A_KIND).flat_map(nth_of_each).cloned().collect();
    if stories.is_empty() {
        return overview.queries.iter().map(|term| plain(term)).filter(allowed).collect();
    }
    stories
}

fn renaming(Renaming { term, then, from, to }: &Renaming) -> Story {
    let blanks = [
        ("term", term as _),
        ("name", &quoted(then) as _),
        ("years", &date(rounded(from.hull(*to))) as _),
    ];
    Story {
        kind: word("kiosk.renaming.kind"),
        headline: sentence("kiosk.renaming.headline", &blanks),
        text: sentence("kiosk.renaming.text", &blanks),
        terms: vec![term.clone(), then.clone()],
        route: Route::search(term),
    }
}

fn change(Change { term, at, before, after, .. }: &Change) -> Story {
    let blanks = [
        ("before", &listed(before) as _),
        ("year", &at.first.year() as _),
        ("after", &listed(after) as _),
    ];
    Story {
        kind: word("kiosk.changed.kind"),
        headline: quoted(term),
        text: sentence("kiosk.changed.text", &blanks),
        terms: vec![term.clone()],
        route: Route::word(term),
    }
}

fn topic(Headline { rank, terms, from, to }: &Headline) -> Option<Story> {
    let (first, others) = terms.split_first()?;
    Some(Story {
        kind: sentence("kiosk.topic.kind", &[("years", &date(rounded(from.hull(*to))))]),
        headline: quoted(first),
        text: sentence("kiosk.topic.text", &[("terms", &listed(others))]),
        terms: terms.clone(),
        route: Route::to("timeline").with("topic", rank),
    })
}

/// The first few of some terms.
fn listed(terms: &[String]) -> String {
    Vec::from_iter(terms.iter().take(3).map(|term| quoted(term).to_string())).join(", ")
}

fn plain(term: &str) -> Story {
    Story {
        kind: word("kiosk.plain.kind"),
        headline: quoted(term),
        text: word("kiosk.plain.text"),
        terms: vec![term.into()],
        route: Route::word(term),
    }
}
