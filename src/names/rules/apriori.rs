//! Agrawal and Srikant's Apriori, over items given as sets of transactions.

use super::transactions::{Set, shared};

/// Every set of at most `largest` items that at least `least` transactions hold, smallest first. The
/// items are places in `items`, in order.
pub(super) fn frequent_itemsets(items: &[Set], least: u32, largest: usize) -> Vec<Vec<usize>> {
    let is_frequent = |itemset: &Vec<usize>| {
        shared(&itemset.iter().map(|item| items[*item]).collect::<Vec<_>>()) >= least
    };
    let mut level: Vec<Vec<usize>> =
        (0..items.len()).map(|item| vec![item]).filter(is_frequent).collect();
    let mut frequent = level.clone();
    for size in 2..=largest {
        let mut candidates = Vec::new();
        for (at, one) in level.iter().enumerate() {
            let siblings =
                level[at + 1..].iter().take_while(|other| other[..size - 2] == one[..size - 2]);
            candidates.extend(siblings.map(|other| [one, &other[size - 2..]].concat()));
        }
        let has_frequent_subsets = |itemset: &Vec<usize>| {
            (0..size).all(|left_out| {
                level
                    .binary_search(&[&itemset[..left_out], &itemset[left_out + 1..]].concat())
                    .is_ok()
            })
        };
        level = candidates.into_iter().filter(has_frequent_subsets).filter(is_frequent).collect();
        frequent.extend_from_slice(&level);
    }
    frequent
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn apriori_equals_brute_force() {
        let mut random = fastrand::Rng::with_seed(7);
        for _ in 0..100 {
            let sets: Vec<[u64; 2]> =
                (0..7).map(|_| [random.u64(..), random.u64(..) & random.u64(..)]).collect();
            let items: Vec<Set> = sets.iter().map(|set| &set[..]).collect();
            let least = random.u32(1..40);
            let support = |itemset: &Vec<usize>| {
                (0..128)
                    .filter(|bit| {
                        itemset.iter().all(|item| sets[*item][bit / 64] >> (bit % 64) & 1 == 1)
                    })
                    .count()
            };
            let subsets = (1..128)
                .map(|bits| (0..7).filter(|item| bits >> item & 1 == 1).collect::<Vec<usize>>());
            let mut expected: Vec<_> = subsets
                .filter(|itemset| itemset.len() <= 4 && support(itemset) >= least as usize)
                .collect();
            expected.sort_by_key(|itemset| (itemset.len(), itemset.clone()));
            assert_eq!(frequent_itemsets(&items, least, 4), expected);
        }
    }
}
