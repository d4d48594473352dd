//! The dates in a document, marked where they stand and listed in the order of time.

use crate::{
    search::DocumentAnswer,
    tagger::{Moment, TaggedTime},
    text::Part,
    web::{parts::marked, prelude::*},
};

/// The characters of a moment that its row shows.
const SHOWN: usize = 110;

/// Each passage, with its matches and its dates marked.
pub fn dated_passages(document: &DocumentAnswer) -> Vec<Html> {
    let mut dates = document.times.timexes.iter().filter(|time| time.date.is_some()).peekable();
    let mut at = 0;
    let mut cut = |part: &Part| {
        let (mut rest, mut pieces) = (part.text.as_str(), Vec::new());
        while !rest.is_empty() {
            while dates.next_if(|time| time.end <= at).is_some() {}
            let within = dates.peek().copied().filter(|time| time.start <= at);
            let end = within.map(|time| time.end).or(dates.peek().map(|time| time.start));
            let bytes = end
                .and_then(|end| rest.char_indices().nth(end - at))
                .map_or(rest.len(), |(byte, _)| byte);
            let (text, after) = rest.split_at(bytes);
            pieces
                .push(in_time(within, marked(&[Part { text: text.to_owned(), mark: part.mark }])));
            (at, rest) = (at + text.chars().count(), after);
        }
        pieces
    };
    document.passages.iter().map(|parts| parts.iter().flat_map(&mut cut).collect()).collect()
}

fn in_time(time: Option<&TaggedTime>, text: Html) -> Html {
    let Some((time, days)) = time.and_then(|time| Some((time, time.date?))) else { return text };
    // In the passage in hand, "June last" shows what it means.
    let is_relative = !time.text.contains(time.value.get(..3).unwrap_or_default());
    html! {
        <time class={is_relative.then_some("relative")} datetime={days.ends().0.to_string()} title={date(days)}>{text}</time>
    }
}

#[derive(PartialEq, Properties)]
pub struct ChronologyProps {
    pub document: Rc<DocumentAnswer>,
}

/// What the document tells of, earliest first. Each row leads to its passage.
#[component]
pub fn Chronology(ChronologyProps { document }: &ChronologyProps) -> Html {
    let app = use_app();
    let open = use_state(|| false);
    let Some(about) = document.times.content_time else { return Html::default() };
    let rows = || {
        let letters = |parts: &Vec<Part>| {
            parts.iter().flat_map(|part| part.text.chars()).collect::<Vec<char>>()
        };
        let (mut text, mut starts) = (Vec::new(), Vec::new());
        for passage in &document.passages {
            starts.push(text.len());
            text.extend(letters(passage));
        }
        let row = |moment: &Moment| {
            // A row shows the words around the date, if the run has one.
            let timexes = &document.times.timexes;
            let later = &timexes[timexes.partition_point(|time| time.start < moment.start)..];
            let named = later
                .iter()
                .take_while(|time| time.start < moment.end)
                .find(|time| time.date == Some(moment.date));
            let place = named.map_or(moment.start, |time| time.start);
            let start = place.saturating_sub(SHOWN / 2).max(moment.start);
            let shown: String =
                text.get(start..moment.end.min(start + SHOWN)).unwrap_or_default().iter().collect();
            let shown = if start > moment.start {
                format!("… {}", shown.split_once(' ').map_or(&*shown, |cut| cut.1))
            } else {
                shown
            };
            let shown = if start + SHOWN < moment.end {
                format!("{} …", shown.rsplit_once(' ').map_or(&*shown, |cut| cut.0))
            } else {
                shown
            };
            let before = document.first_passage as usize - 1;
            let to =
                app.route.with("passage", before + starts.partition_point(|start| *start <= place));
            html! { <li><a href={to.href()}><b>{date(moment.date)}</b><span>{shown}</span></a></li> }
        };
        html! { <ol>{for document.times.chronology.iter().map(row)}</ol> }
    };
    let is_whole = document.passages.len() == document.total_passages as usize;
    let (is_open, key) = (*open, if is_whole { "read.about" } else { "read.part_about" });
    html! {
        <section class="stack chronology">
            <div class="row">
                <span class="note">{sentence(key, &[("time", &date(about))])}</span>
                <button aria-expanded={is_open.to_string()} onclick={move |_| open.set(!is_open)}>{word("read.chronology")}</button>
            </div>
            if is_open { {rows()} }
        </section>
    }
}
