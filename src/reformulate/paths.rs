//! The best paths through a lattice: Viterbi forward, then A* backward.

use std::{cmp::Ordering, collections::BinaryHeap};

use super::Column;

/// The logarithm of the probability of each step: by column, then state, then the state before. The
/// first column has one state before it, the start.
pub(super) struct Model(Vec<Vec<Vec<f64>>>);

/// The end of a path, from some column on.
struct Tail {
    /// Its states, last first.
    states: Vec<u32>,
    /// The steps after its first state.
    behind: f64,
    /// The best whole path that ends so.
    promise: f64,
}

impl Model {
    /// A state's step is its popularity, times its coherence with the state before, times its similarity.
    pub fn of(lattice: &[Column]) -> Model {
        let steps = |state: &super::State| {
            let coherence = if state.coherence.is_empty() { &[1.0] } else { &state.coherence[..] };
            let step = |coherence: &f32| {
                libm::log(
                    f64::from(state.popularity)
                        * f64::from(*coherence)
                        * f64::from(state.similarity),
                )
            };
            coherence.iter().map(step).collect()
        };
        Model(lattice.iter().map(|column| column.states.iter().map(steps).collect()).collect())
    }

    /// For the start and then each column, the paths to each state, joined by `join`.
    fn forward(&self, join: fn(f64, f64) -> f64) -> Vec<Vec<f64>> {
        let mut reached = vec![vec![0.0]];
        for (before, column) in self.0.iter().enumerate() {
            let state = |steps: &Vec<f64>| {
                steps
                    .iter()
                    .zip(&reached[before])
                    .map(|(step, so_far)| step + so_far)
                    .reduce(join)
                    .unwrap_or(f64::MIN)
            };
            reached.push(column.iter().map(state).collect());
        }
        reached
    }

    /// The logarithm of the probability of all paths together.
    pub fn total(&self) -> f64 {
        let sum =
            |one: f64, other: f64| one.max(other) + libm::log1p(libm::exp(-(one - other).abs()));
        self.forward(sum).pop().into_iter().flatten().reduce(sum).unwrap_or(0.0)
    }

    /// The `k` best paths, best first, each with the logarithm of its probability. Viterbi's scores
    /// are the exact cost of completing a tail, so whole paths leave the queue in order.
    pub fn best(&self, k: usize) -> Vec<(Vec<u32>, f64)> {
        let viterbi = self.forward(f64::max);
        let mut queue = BinaryHeap::from([Tail { states: Vec::new(), behind: 0.0, promise: 0.0 }]);
        let mut best = Vec::new();
        while let Some(tail) = queue.pop().filter(|_| best.len() < k) {
            let column = self.0.len() - tail.states.len();
            if column == 0 {
                best.push((tail.states.into_iter().rev().collect(), tail.promise));
                continue;
            }
            for (state, so_far) in viterbi[column].iter().enumerate() {
                let behind = tail.behind
                    + tail.states.last().map_or(0.0, |next| self.0[column][*next as usize][state]);
                queue.push(Tail {
                    states: [&tail.states[..], &[state as u32]].concat(),
                    behind,
                    promise: so_far + behind,
                });
            }
        }
        best
    }
}

/// Of equal promises the longer tail goes first, so that ties do not widen the search.
impl Ord for Tail {
    fn cmp(&self, other: &Tail) -> Ordering {
        let rank = |tail: &Tail| ((tail.promise * 1e9).round() as i64, tail.states.len());
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Tail {
    fn partial_cmp(&self, other: &Tail) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Tail {
    fn eq(&self, other: &Tail) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Tail {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every path, best first.
    fn brute_force(model: &Model) -> Vec<(Vec<u32>, f64)> {
        let mut paths = vec![(Vec::<u32>::new(), 0.0)];
        for column in &model.0 {
            let extend = |(path, sum): &(Vec<u32>, f64)| {
                let before = path.last().map_or(0, |state| *state as usize);
                (0..)
                    .zip(column)
                    .map(|(state, steps)| ([&path[..], &[state]].concat(), sum + steps[before]))
                    .collect::<Vec<_>>()
            };
            paths = paths.iter().flat_map(extend).collect();
        }
        paths.sort_by(|one, other| other.1.total_cmp(&one.1));
        paths
    }

    #[test]
    fn viterbi_and_a_star_equal_brute_force() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..300 {
            let widths: Vec<usize> =
                [1].into_iter().chain((0..random.usize(..6)).map(|_| random.usize(1..5))).collect();
            let mut column = |pair: &[usize]| {
                (0..pair[1]).map(|_| (0..pair[0]).map(|_| -9.0 * random.f64()).collect()).collect()
            };
            let model = Model(widths.windows(2).map(&mut column).collect());
            let (all, best) = (brute_force(&model), model.best(12));
            assert_eq!(best.len(), all.len().min(12));
            assert!(
                best.iter().zip(&all).all(|(found, expected)| found.0 == expected.0
                    && (found.1 - expected.1).abs() < 1e-9)
            );
            assert!(
                (all.iter().map(|path| path.1.exp()).sum::<f64>().ln() - model.total()).abs()
                    < 1e-9
            );
        }
    }

    #[test]
    fn a_lattice_of_ties_is_searched_at_once() {
        let column = |before: usize| vec![vec![-0.1; before]; 5];
        let model = Model((0..30).map(|at| column(if at == 0 { 1 } else { 5 })).collect());
        assert_eq!(model.best(3).len(), 3);
    }
}
