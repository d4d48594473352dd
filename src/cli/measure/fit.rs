//! Fitting weights so that, in each set of choices, the right ones get the most probability.

/// How strongly weights are drawn towards 0.
const SHRINKAGE: f64 = 0.15;
const STEPS: usize = 600;
/// The cases are dealt into so many parts, and each is judged by weights fitted to the others.
const FOLDS: usize = 5;

/// The features of each choice, and whether it is right. A yes-or-no case is two choices, one of
/// them all zeros.
pub(super) type Choices = Vec<(Vec<f32>, bool)>;

pub(super) fn score(weights: &[f64], features: &[f32]) -> f64 {
    weights.iter().zip(features).map(|(weight, feature)| weight * f64::from(*feature)).sum()
}

/// Maximises the likelihood of a softmax, by gradient ascent with steps that adapt to each weight.
pub(super) fn fit(cases: &[&Choices], features: usize) -> Vec<f64> {
    let (mut weights, mut steps, mut before) =
        (vec![0.0; features], vec![0.1; features], vec![0.0; features]);
    for _ in 0..STEPS {
        let mut slopes: Vec<f64> = weights.iter().map(|weight| -SHRINKAGE * weight).collect();
        for choices in cases.iter().filter(|choices| choices.iter().any(|choice| choice.1)) {
            let odds: Vec<f64> =
                choices.iter().map(|choice| score(&weights, &choice.0).exp()).collect();
            let (all, right): (f64, f64) = (
                odds.iter().sum(),
                odds.iter()
                    .zip(*choices)
                    .filter(|(_, choice)| choice.1)
                    .map(|(odds, _)| odds)
                    .sum(),
            );
            for (odds, (features, is_right)) in odds.iter().zip(*choices) {
                let surprise = f64::from(*is_right) * odds / right - odds / all;
                slopes
                    .iter_mut()
                    .zip(features)
                    .for_each(|(slope, feature)| *slope += surprise * f64::from(*feature));
            }
        }
        for (at, slope) in slopes.into_iter().enumerate() {
            steps[at] =
                f64::min(0.3, steps[at] * if slope * before[at] < 0.0 { 0.5 } else { 1.15 });
            weights[at] += if slope == 0.0 { 0.0 } else { steps[at].copysign(slope) };
            before[at] = slope;
        }
    }
    weights
}

/// The scores of each case's choices, by weights that were not fitted to any case of its group.
pub(super) fn cross_validate(
    cases: &[Choices],
    groups: &[usize],
    features: usize,
) -> Vec<Vec<f64>> {
    let without = |fold: usize| {
        cases
            .iter()
            .zip(groups)
            .filter(|(_, group)| *group % FOLDS != fold)
            .map(|(case, _)| case)
            .collect::<Vec<_>>()
    };
    let weights: Vec<Vec<f64>> = (0..FOLDS).map(|fold| fit(&without(fold), features)).collect();
    let scores = |(choices, group): (&Choices, &usize)| {
        choices.iter().map(|choice| score(&weights[group % FOLDS], &choice.0)).collect()
    };
    cases.iter().zip(groups).map(scores).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_odds_of_a_biased_coin() {
        let tosses: Vec<Choices> = (0..1000)
            .map(|toss| vec![(vec![1.0], toss % 4 != 0), (vec![0.0], toss % 4 == 0)])
            .collect();
        assert!((fit(&tosses.iter().collect::<Vec<_>>(), 1)[0] - 3f64.ln()).abs() < 0.01);
    }
}
