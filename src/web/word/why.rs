//! The evidence and the passages that speak for a name or a counterpart.

use crate::{
    names::{Evidence, EvidenceKind, Name, WhyRequest},
    web::{
        parts::{chip, chips, content_note, quotations},
        prelude::*,
    },
};

#[derive(PartialEq, Properties)]
pub struct WhyProps {
    pub term: AttrValue,
    pub other: AttrValue,
    /// What is known of `other` as a name. A counterpart has none of that.
    #[prop_or_default]
    pub name: Option<Name>,
}

#[component]
pub fn Why(WhyProps { term, other, name }: &WhyProps) -> Html {
    let asked = use_answer(Some(WhyRequest { term: term.to_string(), other: other.to_string() }));
    let both = [("term", &quoted(term) as _), ("other", &quoted(other) as _)];
    let verdict = match name {
        None => "word.why.counterpart",
        Some(name) if name.sure => "word.why.sure",
        Some(_) => "word.why.unsure",
    };
    let evidence = |evidence: &Evidence| {
        html! {
            <li><label><meter value={evidence.strength.to_string()} />{evidence_in_words(evidence.kind)}</label></li>
        }
    };
    html! {
        <div class="card stack why">
            <h3 aria-live="polite">{sentence(verdict, &both)}</h3>
            if let Some(name) = name {
                if name.offensive { {content_note()} }
                if let Some(via) = &name.via { <p>{sentence("word.why.via", &[("name", &quoted(via))])}</p> }
                <ul class="evidence">{for name.evidence.iter().map(evidence)}</ul>
            }
            {asked.show(|why| html! {
                <>
                    {quotations(&why.passages, &format!("\"{term}\" \"{other}\""))}
                    {chips(word("word.why.shared"), why.shared.iter().take(8), Route::word)}
                </>
            })}
            <p>{chip("", &Route::word(other), sentence("word.why.follow", &both), "".into())}</p>
        </div>
    }
}

/// What a kind of evidence says, in a sentence.
pub fn evidence_in_words(kind: EvidenceKind) -> AttrValue {
    word(&format!("word.evidence.{kind:?}").to_lowercase())
}
