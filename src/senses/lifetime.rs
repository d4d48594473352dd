//! When a sense was in use. A birth or death is claimed only where chance cannot explain it.

use std::ops::Range;

use crate::index::Contrast;

/// A sense lives where its share of the uses is at least this part of its usual share.
const ALIVE: f32 = 0.4;
/// After its birth a sense has at least so many times the share that it seems to have before.
const BORN: u32 = 4;
/// Before its death it has so many times the share that it seems to have after. That is more, as
/// an old sense tends to linger.
const DEAD: u32 = 8;
/// The chi-square of a birth or death. It is high since the best date of many is tested.
const CERTAIN: f32 = 9.0;

/// When a sense lives.
pub struct Life {
    pub periods: Range<usize>,
    /// The contrast that shows its birth, if it has one.
    pub birth: Option<Contrast>,
}

/// The clear uses of a word in one period: those of one sense, and all.
pub type Evidence = [f32; 2];

/// The life that the evidence of each period shows.
pub fn lifetime(evidence: &[Evidence]) -> Life {
    let sum = |periods: Range<usize>| {
        evidence[periods].iter().fold([0.0; 2], |sum, next| [sum[0] + next[0], sum[1] + next[1]])
    };
    let mut life = 0..evidence.len();
    for _ in 0..4 {
        let [own, all] = sum(life.clone());
        let bar = ALIVE * own / all.max(1e-6);
        life = best_run(evidence.iter().map(|[own, all]| own - bar * all));
    }
    let end = |beyond: Range<usize>, times: u32| {
        let ([inside, inside_of], [outside, outside_of]) =
            (sum(life.clone()).map(whole), sum(beyond).map(whole));
        let contrast = Contrast { inside, inside_of, outside, outside_of };
        (contrast.exceeds(times) && contrast.chi_square() >= CERTAIN).then_some(contrast)
    };
    let (birth, death) = (end(0..life.start, BORN), end(life.end..evidence.len(), DEAD));
    Life {
        periods: birth.map_or(0, |_| life.start)..death.map_or(evidence.len(), |_| life.end),
        birth,
    }
}

/// Stretches lives until one of them covers each period: a word in use has some sense.
pub fn close_gaps(lives: &mut [Life], used: &Range<usize>) {
    let mut lives: Vec<&mut Life> = lives.iter_mut().collect();
    lives.sort_by_key(|life| life.periods.start);
    let Some(first) = lives.first_mut() else { return };
    (first.periods.start, first.birth) = (used.start, None);
    let mut furthest = 0;
    for next in 1..lives.len() {
        let Range { start, end } = lives[next].periods;
        lives[furthest].periods.end = lives[furthest].periods.end.max(start);
        furthest = if end > lives[furthest].periods.end { next } else { furthest };
    }
    lives[furthest].periods.end = used.end;
}

fn whole(count: f32) -> u32 {
    count.round() as u32
}

/// The run with the greatest sum, by Kadane's algorithm.
fn best_run(gains: impl Iterator<Item = f32>) -> Range<usize> {
    let (mut best, mut open) = ((0.0, 0..0), (0.0, 0));
    for (at, gain) in gains.enumerate() {
        open = if open.0 > 0.0 { (open.0 + gain, open.1) } else { (gain, at) };
        if open.0 > best.0 {
            best = (open.0, open.1..at + 1);
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn life(shares: impl Iterator<Item = f32>, uses: f32) -> Range<usize> {
        lifetime(&shares.map(|share| [share * uses, uses]).collect::<Vec<_>>()).periods
    }

    #[test]
    fn a_sense_is_dated_through_the_noise_of_misread_uses() {
        let shares = (0..30).map(|period| if (12..20).contains(&period) { 0.5 } else { 0.04 });
        assert_eq!(life(shares.clone(), 20.0), 12..20);
        assert_eq!(life(shares, 0.5), 0..30, "too few uses to tell");
    }

    #[test]
    fn chance_seldom_looks_like_a_birth_or_death() {
        let mut random = fastrand::Rng::with_seed(2);
        let mut is_changed =
            |_: &u32| life((0..60).map(|_| f32::from(random.u8(..5) == 0)), 1.0) != (0..60);
        assert!((0..1000).filter(&mut is_changed).count() < 20);
    }

    #[test]
    fn every_period_has_a_sense() {
        let mut lives = [6..8, 1..3, 2..4].map(|periods| Life { periods, birth: None });
        close_gaps(&mut lives, &(0..10));
        assert_eq!(lives.map(|life| life.periods), [6..10, 0..3, 2..6]);
    }
}
