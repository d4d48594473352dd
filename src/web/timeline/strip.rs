//! A search, drawn under the topics.

use crate::{
    search::{SearchRequest, TrendRequest},
    time::Interval,
    web::{
        charts::{Scale, label, px, series},
        prelude::*,
    },
};

/// The height of the strip.
pub const STRIP: f64 = 76.0;
/// Neighbouring periods share a bar rather than be narrower than this.
const NARROWEST_BAR: f64 = 7.0;

/// What a search finds in each period, under any name.
pub struct Strip {
    pub legend: AttrValue,
    pub is_offensive: bool,
    /// The key of the words for what is counted.
    unit: &'static str,
    counts: Vec<Vec<f32>>,
}

/// Counts the uses of a query that is a word or a phrase, and otherwise the documents that it finds.
#[hook]
pub fn use_strip(query: String) -> Option<Strip> {
    let search = SearchRequest { query: query.clone(), top: Some(0), ..Default::default() };
    let found = use_answer((!query.is_empty()).then_some(search)).answer;
    let names = found
        .as_ref()
        .map(|found| found.histogram.iter().take(6).map(|name| name.term.clone()).collect());
    let trends = use_answer(names.map(|terms| TrendRequest { terms, ..Default::default() })).answer;
    found.zip(trends).map(|(found, trends)| {
        let uses: Vec<Vec<f32>> = trends.trends.iter().map(|trend| trend.counts.clone()).collect();
        let (unit, counts) = if uses.iter().flatten().sum::<f32>() >= found.total.max(1) as f32 {
            ("senses.graph.uses", uses)
        } else {
            ("home.documents", found.histogram.iter().map(|name| name.counts.clone()).collect())
        };
        let total = counted(unit, counts.iter().flatten().sum::<f32>().round() as usize);
        let legend = sentence(
            "timeline.found",
            &[("query", &quoted(query.trim_matches('"'))), ("total", &total)],
        );
        Strip { legend, is_offensive: found.offensive, unit, counts }
    })
}

impl Strip {
    /// Bars that stand on `baseline`.
    pub fn draw(&self, periods: &[Interval], time: Scale, baseline: f64) -> Html {
        let Some((start, end)) = periods.first().map(|first| time.ends(*first)) else {
            return Html::default();
        };
        let together = (NARROWEST_BAR / (end - start)).ceil().max(1.0) as usize;
        let bar = |(at, run): (usize, &[Interval])| {
            let counts = self
                .counts
                .iter()
                .flat_map(|counts| counts.iter().skip(at * together).take(together));
            (time.ends(run[0].hull(run[run.len() - 1])), f64::from(counts.sum::<f32>()))
        };
        let bars: Vec<_> =
            periods.chunks(together).enumerate().map(bar).filter(|bar| bar.1 > 0.0).collect();
        let Some(most) = bars.iter().map(|bar| bar.1).reduce(f64::max) else {
            return Html::default();
        };
        let outline = |&((start, end), count): &((f64, f64), f64)| {
            let top = baseline - ((STRIP - 24.0) * count / most).max(1.5);
            format!("M{} {}H{}V{}H{0}Z", px(start + 0.5), px(baseline), px(end - 0.5), px(top))
        };
        let d: String = bars
            .iter()
            .filter(|bar| bar.0.1 > 0.0 && bar.0.0 < time.places.1)
            .map(outline)
            .collect();
        let scale =
            sentence("timeline.tallest", &[("count", &counted(self.unit, most.ceil() as usize))]);
        html! { <><path class={classes!("solid", "found", series(1))} {d} />{label("tick halo", (0.0, baseline - STRIP + 18.0), scale)}</> }
    }
}
