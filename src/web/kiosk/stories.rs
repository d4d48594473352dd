//! The archive's best stories: renamings, words that changed, and topics.

use crate::{
    names::Renaming,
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
    let overview = use_overview().answer;
    let kinds: [Vec<Story>; 1] =
        [overview.iter().flat_map(|overview| &overview.renamings).map(renaming).collect()];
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
        return overview
            .iter()
            .flat_map(|overview| &overview.queries)
            .map(|term| plain(term))
            .filter(allowed)
            .collect();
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

fn plain(term: &str) -> Story {
    Story {
        kind: word("kiosk.plain.kind"),
        headline: quoted(term),
        text: word("kiosk.plain.text"),
        terms: vec![term.into()],
        route: Route::word(term),
    }
}
