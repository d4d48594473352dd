//! What the dates in a text say of the time of its writing.

use super::math::exp;
use crate::{
    tagger::{self, Tagged},
    text::Language,
    time::Interval,
};

/// A day that is named within so many bytes of either end, with no sentence around it, is a dateline.
const DATELINE_BYTES: usize = 120;

/// The dates of a text whose years it states.
pub(super) struct Stated {
    pub tagged: Option<Tagged>,
    /// The distinct years, months and days, latest first.
    pub dates: Vec<Interval>,
    pub dateline: Option<Interval>,
}

impl Stated {
    pub fn of(text: &str, language: Language) -> Stated {
        let tagged = (language == Language::English).then(|| tagger::tag(text, None));
        let (mut dates, mut dateline) = (Vec::new(), None);
        for timex in tagged.iter().flat_map(|tagged| &tagged.timexes).filter(|timex| timex.stated) {
            let Some(date) = timex.interval().filter(|date| date.days() <= 366) else { continue };
            let (before, after) = (&text[..timex.bytes.start], &text[timex.bytes.end..]);
            let is_outer = before.len().min(after.len()) < DATELINE_BYTES;
            let opens = !before.trim_end_matches(' ').ends_with(char::is_alphabetic);
            let closes = !after.trim_start_matches([' ', ',']).starts_with(char::is_lowercase);
            dateline =
                dateline.or((date.days() == 1 && is_outer && opens && closes).then_some(date));
            dates.push(date);
        }
        dates.sort_unstable_by(|one, other| other.cmp(one));
        dates.dedup();
        Stated { tagged, dates, dateline }
    }

    /// How likely a text of this period is to state these dates, up to a factor. Writers mostly name
    /// recent years, often old ones, and seldom years to come; so it is the latest that tells.
    pub fn likelihood(&self, period: Interval) -> f32 {
        let since = |date: Interval| {
            let days =
                (period.first.0 - date.last.0).max(0) + (period.last.0 - date.first.0).min(0);
            days as f32 / 365.25
        };
        let mention = |date: &Interval| match since(*date) {
            ahead @ ..0.0 => 1e-5 + 0.03 * exp(ahead / 2.0) + 0.001 * exp(ahead / 12.0),
            back => 0.0005 + 0.2 * exp(-back / 2.0) + 0.01 * exp(-back / 30.0),
        };
        let dateline =
            self.dateline.map_or(1.0, |date| if since(date) == 0.0 { 1.0 } else { 0.001 });
        dateline * self.dates.first().map_or(1.0, mention)
    }
}
