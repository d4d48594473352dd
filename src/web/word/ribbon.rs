//! One band for each name, which swells where the name is used most.

use crate::{
    names::Name,
    time::Interval,
    web::{
        charts::{Drawing, Scale, label_width, path_through, px, rect, series, time_axis},
        parts::{rounded, years},
        prelude::*,
    },
};

const ROW: f64 = 56.0;
/// Half the height of a band at its widest.
const SWELL: f64 = 13.0;

/// Draws names, each with the number of its colour, one under another.
pub fn ribbon(rows: &[(usize, Name)], periods: &[Interval], width: f64) -> Drawing {
    let time = Scale::of_time(periods[0].hull(periods[periods.len() - 1]), (0.0, width));
    let reach = periods.len().div_ceil(60);
    let band = |(row, (colour, name)): (usize, &(usize, Name))| {
        let top = row as f64 * ROW;
        let middle = top + ROW - SWELL - 5.0;
        let used = name.from.zip(name.to).map(|(from, to)| from.hull(to));
        let (start, end) = used.map_or(time.places, |used| time.ends(used));
        let (start, end) = (start.min(width - 6.0), end.max(start + 6.0).min(width));
        let swells = swells(&name.counts, reach);
        let inside = periods
            .iter()
            .zip(&swells)
            .map(|(period, swell)| (time.middle(*period), 1.0 + swell * (SWELL - 1.0)));
        let mut profile: Vec<_> = inside.filter(|(x, _)| (start..end).contains(x)).collect();
        let half_at = |point: Option<&(f64, f64)>| point.map_or(SWELL / 2.0, |(_, half)| *half);
        profile.insert(0, (start, half_at(profile.first())));
        profile.push((end, half_at(profile.last())));
        let upper = profile.iter().map(|(x, half)| (*x, middle - half));
        let outline = upper.chain(profile.iter().rev().map(|(x, half)| (*x, middle + half)));
        let (text, years) = (quoted(&name.term), years(name.from, name.to));
        let text_width = label_width(&text) * 1.15 + label_width(&years) + 8.0;
        let passages = Route::passages(&name.term);
        html! {
            <a class={series(*colour)} href={used.map_or(passages.clone(), |used| passages.during(rounded(used))).href()}>
                {rect("target", (0.0, width), (top, top + ROW))}
                <path class="grid" d={path_through([(0.0, middle), (width, middle)])} />
                <path class={if name.sure { "solid" } else { "unsure" }} d={path_through(outline) + "Z"} />
                <text x={px(start.min(width - text_width).max(0.0))} y={px(top + 18.0)}>
                    <tspan class="term">{text}</tspan>{" "}<tspan class="tick" dx="4">{years}</tspan>
                </text>
            </a>
        }
    };
    let baseline = rows.len() as f64 * ROW + 4.0;
    Drawing {
        height: baseline + 26.0,
        content: html! { <>{for rows.iter().enumerate().map(band)}{time_axis(time, baseline)}</> },
    }
}

/// The counts, blurred over `reach` periods each way, as shares of the greatest.
fn swells(counts: &[f32], reach: usize) -> Vec<f64> {
    let around = |at: usize| {
        let near = counts.iter().enumerate().take(at + reach + 1).skip(at.saturating_sub(reach));
        near.map(|(other, count)| f64::from(*count) * (reach + 1 - at.abs_diff(other)) as f64)
            .sum::<f64>()
            .sqrt()
    };
    let blurred: Vec<f64> = (0..counts.len()).map(around).collect();
    let greatest = blurred.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    blurred.into_iter().map(|swell| swell / greatest).collect()
}
