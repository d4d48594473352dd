//! Testing a year that the visitor claims for the text.

use super::Dated;
use crate::{
    dating::Anachronism,
    time::Interval,
    web::{
        parts::{Menu, chip},
        prelude::*,
    },
};

#[component]
pub(super) fn Claim(Dated { answer }: &Dated) -> Html {
    let app = use_app();
    let claimed = app.route.get::<Interval>("claimed");
    let mut times: Vec<Interval> = answer.periods.iter().map(|period| period.ends().0).collect();
    times.extend(claimed.filter(|claimed| !times.contains(claimed)));
    let none = (String::new(), word("search.choose"));
    let options: Rc<[_]> = [none]
        .into_iter()
        .chain(times.iter().map(|time| (time.to_string(), date(*time))))
        .collect();
    let value = claimed.map(|time| time.to_string()).unwrap_or_default();
    let on_pick = move |time: String| app.adjust(&app.route.with("claimed", time));
    let judged = claimed.zip(answer.claim.as_ref()).map(|(claimed, claim)| {
        let fit = match claim.fits {
            Some(true) => "date.claim.fits",
            Some(false) => "date.claim.misfits",
            None => "date.claim.unknown",
        };
        let odd = if claim.anachronisms.is_empty() { "date.claim.none" } else { "date.claim.some" };
        html! {
            <>
                <p>{sentence(fit, &[("date", &date(claimed))])}{" "}{word(odd)}</p>
                <div class="row">{for claim.anachronisms.iter().map(|found| anachronism(found, claimed))}</div>
            </>
        }
    });
    html! {
        <section class="stack claim">
            <h2>{word("date.claim.title")}</h2>
            <Menu label={word("date.claim.label")} {options} {value} {on_pick} />
            <div class="stack" role="status">{judged}</div>
        </section>
    }
}

fn anachronism(found: &Anachronism, claimed: Interval) -> Html {
    let (key, when) = match found.passages {
        0 => ("date.claim.stated", found.from),
        _ if found.from.first > claimed.last => ("date.claim.first_used", found.from),
        _ => ("date.claim.last_used", found.to),
    };
    chip(
        "",
        &Route::passages(&found.term),
        found.term.clone(),
        sentence(key, &[("date", &date(when))]),
    )
}
