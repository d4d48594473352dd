//! Answering a request to date a text.

use std::ops::Range;

use super::{
    Claim, DateAnswer, DateRequest, Doubt, Method,
    model::{MOST_STRETCHES, Model, Reading, stretches},
    posterior::Posterior,
    published,
    rows::LoadedText,
    stated::Stated,
    telling,
};
use crate::{
    index::Index,
    pack::Result,
    text::{self, Word},
    time::{Interval, Periods},
};

/// A text with fewer words is too short to date.
pub(super) const FEWEST_WORDS: usize = 12;
/// A range over more than this share of the archive's time says nothing.
const WIDEST_SHARE: f32 = 0.6;
/// A text may look this many years past the archive's end and still be of its time.
const FORESIGHT: i32 = 40;
const MOST_MENTIONS: usize = 50;

/// What a method concludes.
pub(super) struct Verdict {
    pub periods: Vec<Interval>,
    pub curve: Vec<f32>,
    pub date: Interval,
    pub range: Interval,
    pub doubt: Option<Doubt>,
}

/// Dates a text.
pub fn date(index: &Index, request: &DateRequest) -> Result<DateAnswer> {
    date_without(index, request, None)
}

/// Dates a text as if the archive held nothing from some time.
pub(super) fn date_without(
    index: &Index,
    request: &DateRequest,
    unseen: Option<Interval>,
) -> Result<DateAnswer> {
    let model = Model::load(index)?;
    let words: Vec<Word> = text::words(&request.text).collect();
    let read = stretches(&words, MOST_STRETCHES);
    let Some(model) = &*model else {
        let stated = Stated::of(&request.text, index.language);
        let span = index.calendar.span.unwrap_or(Interval::ALWAYS);
        let verdict = Verdict::unknown(span, Doubt::Archive, &stated);
        return Ok(verdict.answer(span, &request.text, &words, &stated));
    };
    let needs_rows = request.method == Method::Default || request.claimed.is_some();
    let loaded = LoadedText::load(index, if needs_rows { &read } else { &[] });
    let published = (request.method == Method::Published)
        .then(|| published::date(index, request, &read.concat()));
    let (loaded, published) = (loaded?, published.transpose()?);

    let (periods, stated) = (model.counts.periods, Stated::of(&request.text, index.language));
    let span = whole(periods, 0..periods.len());
    let mut answer = if let Some(found) = published {
        let answer = found.verdict.answer(span, &request.text, &words, &stated);
        DateAnswer {
            earlier: found.earlier,
            later: found.later,
            confidence: found.confidence,
            method: Method::Published,
            ..answer
        }
    } else {
        let held_out = unseen.map_or(0..0, |time| periods.touching(time));
        let verdict = model
            .read(&loaded.lexicon, &loaded.stretches, held_out.clone())
            .verdict(periods, &stated);
        let (earlier, later) = telling::pulls(model, &loaded, &verdict, held_out);
        DateAnswer { earlier, later, ..verdict.answer(span, &request.text, &words, &stated) }
    };
    answer.accuracy = model.accuracy.clone();
    answer.claim = request.claimed.map(|claimed| {
        let is_beyond = (answer.or_earlier && claimed.last < span.first)
            || (answer.or_later && claimed.first > span.last);
        Claim {
            fits: (answer.sure && !is_beyond)
                .then(|| claimed.overlap(answer.from.hull(answer.to)).is_some()),
            anachronisms: telling::anachronisms(&model.counts, &loaded, &answer.mentions, claimed),
        }
    });
    Ok(answer)
}

/// The days of a run of periods.
pub(super) fn whole(periods: Periods, run: Range<usize>) -> Interval {
    periods.interval(run.start).hull(periods.interval(run.end.saturating_sub(1)))
}

impl Reading {
    /// Joins what the words say with what the stated dates say.
    pub(super) fn verdict(self, periods: Periods, stated: &Stated) -> Verdict {
        let span = whole(periods, 0..periods.len());
        let is_far = |date: &&Interval| date.first.year() > span.last.year() + FORESIGHT;
        let outside = stated.dateline.filter(|date| date.overlap(span).is_none()).or(stated
            .dates
            .first()
            .filter(is_far)
            .copied());
        let doubt = match outside {
            Some(_) => Some(Doubt::Outside),
            None if self.words < FEWEST_WORDS => Some(Doubt::Short),
            None => self.is_foreign.then_some(Doubt::Unlike),
        };
        if let Some(doubt) = doubt {
            return Verdict::unknown(span, doubt, stated);
        }
        let posterior: Posterior =
            self.posterior.given(|period| stated.likelihood(periods.interval(period)));
        let range = posterior.range();
        let is_vague = range.clone().count() as f32 > WIDEST_SHARE * periods.len() as f32;
        Verdict {
            periods: periods.intervals().collect(),
            date: periods.interval(posterior.median()),
            range: whole(periods, *range.start()..range.end() + 1),
            curve: posterior.0,
            doubt: is_vague.then_some(Doubt::Vague),
        }
    }
}

impl Verdict {
    /// "Cannot tell": all the archive's time, and any later time that the text states.
    pub fn unknown(span: Interval, doubt: Doubt, stated: &Stated) -> Verdict {
        let date = stated
            .dateline
            .or(stated.dates.first().copied())
            .filter(|date| doubt == Doubt::Outside || date.last >= span.first);
        let date = date.unwrap_or(Interval::year(span.middle().year()));
        Verdict {
            periods: Vec::new(),
            curve: Vec::new(),
            date,
            range: span.hull(date),
            doubt: Some(doubt),
        }
    }

    fn answer(self, span: Interval, text: &str, words: &[Word], stated: &Stated) -> DateAnswer {
        let (from, to) = self.range.ends();
        let listed = stated
            .tagged
            .iter()
            .flat_map(|tagged| tagged.listed(text).into_iter().zip(&tagged.timexes));
        let mentions = listed
            .filter(|(listed, timex)| timex.stated && listed.date.is_some())
            .map(|(listed, _)| listed);
        DateAnswer {
            year: self.date.middle().year(),
            range: [from.first.year(), to.last.year()],
            method: Method::Default,
            sure: self.doubt.is_none(),
            doubt: self.doubt,
            date: self.date,
            from,
            to,
            or_earlier: from.first <= span.first,
            or_later: to.last >= span.last,
            periods: self.periods,
            curve: self.curve.into_iter().map(|value| (value * 1e5).round() / 1e5).collect(),
            earlier: Vec::new(),
            later: Vec::new(),
            mentions: mentions.take(MOST_MENTIONS).collect(),
            words: words.len() as u32,
            confidence: None,
            accuracy: Vec::new(),
            claim: None,
        }
    }
}
