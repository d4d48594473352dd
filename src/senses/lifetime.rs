//! When a sense was in use. A birth or death is claimed only where chance cannot explain it.

use std::ops::Range;

use crate::index::Contrast;

/// A sense lives where its share of the uses is at least this part of its usual share.
const ALIVE: f32 = 0.4;
/// While it lives, it has at least so many times the share that it seems to have otherwise.
const TIMES: u32 = 4;
/// The chi-square of a birth or death. It is high since the best date of many is tested.
const CERTAIN: f32 = 10.0;

/// The clear uses of a word in one period: those of one sense, and all.
pub type Evidence = [f32; 2];

/// The periods in which a sense lives, and the contrast that shows its birth, if it has one.
pub fn lifetime(evidence: &[Evidence]) -> (Range<usize>, Option<Contrast>) {
    let sum = |periods: Range<usize>| {
        evidence[periods].iter().fold([0.0; 2], |sum, next| [sum[0] + next[0], sum[1] + next[1]])
    };
    let mut life = 0..evidence.len();
    for _ in 0..4 {
        let [own, all] = sum(life.clone());
        let bar = ALIVE * own / all.max(1e-6);
        life = best_run(evidence.iter().map(|[own, all]| own - bar * all));
    }
    let end = |beyond: Range<usize>| {
        let ([inside, inside_of], [outside, outside_of]) =
            (sum(life.clone()).map(whole), sum(beyond).map(whole));
        let contrast = Contrast { inside, inside_of, outside, outside_of };
        (contrast.exceeds(TIMES) && contrast.chi_square() >= CERTAIN).then_some(contrast)
    };
    let (birth, death) = (end(0..life.start), end(life.end..evidence.len()));
    (birth.map_or(0, |_| life.start)..death.map_or(evidence.len(), |_| life.end), birth)
}

/// Stretches lives until one of them covers each period: a word in use has some sense.
pub fn close_gaps(lives: &mut [Range<usize>], periods: usize) {
    let Some(first) = lives.iter_mut().min_by_key(|life| life.start) else { return };
    first.start = 0;
    let mut order: Vec<usize> = (0..lives.len()).collect();
    order.sort_by_key(|sense| lives[*sense].start);
    let mut furthest = order[0];
    for next in order {
        lives[furthest].end = lives[furthest].end.max(lives[next].start);
        furthest = if lives[next].end > lives[furthest].end { next } else { furthest };
    }
    lives[furthest].end = periods;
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
        lifetime(&shares.map(|share| [share * uses, uses]).collect::<Vec<_>>()).0
    }

    #[test]
    fn a_sense_is_dated_through_the_noise_of_misread_uses() {
        let shares = (0..30).map(|period| if (12..20).contains(&period) { 0.5 } else { 0.05 });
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
        let mut lives = [6..8, 1..3, 2..4];
        close_gaps(&mut lives, 10);
        assert_eq!(lives, [6..10, 0..3, 2..6]);
    }
}
