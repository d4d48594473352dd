//! Summing by number, many times over, without hashing.

/// Positive sums for the numbers below a bound. Emptying it costs only as much as was added.
#[derive(Clone, Debug)]
pub struct Tally {
    sums: Vec<f32>,
    /// The first `count` have a sum. There is room for one more than can be.
    touched: Vec<u32>,
    count: usize,
}

impl Tally {
    /// An empty tally for the numbers below `bound`.
    pub fn new(bound: usize) -> Tally {
        Tally { sums: vec![0.0; bound], touched: vec![0; bound + 1], count: 0 }
    }

    /// Adds an amount that is not negative to a number's sum. It takes no branch, since none could be
    /// predicted.
    #[inline]
    pub fn add(&mut self, number: u32, amount: f32) {
        let sum = &mut self.sums[number as usize];
        self.touched[self.count] = number;
        self.count += usize::from((*sum == 0.0) & (amount > 0.0));
        *sum += amount;
    }

    /// The sum of a number.
    #[inline]
    pub fn get(&self, number: u32) -> f32 {
        self.sums[number as usize]
    }

    /// Empties the tally, and returns each number with its sum, in the order of their first adding.
    pub fn drain(&mut self) -> Vec<(u32, f32)> {
        self.touched[..std::mem::take(&mut self.count)]
            .iter()
            .map(|&number| (number, std::mem::take(&mut self.sums[number as usize])))
            .collect()
    }

    /// Keeps the `most` entries with the greatest values, greatest first. The lower number wins a tie.
    pub fn keep_best(entries: &mut Vec<(u32, f32)>, most: usize) {
        Tally::keep_any_best(entries, most);
        entries.sort_unstable_by(best_first);
    }

    /// As [`Tally::keep_best`], in no particular order.
    pub fn keep_any_best(entries: &mut Vec<(u32, f32)>, most: usize) {
        if entries.len() > most {
            entries.select_nth_unstable_by(most, best_first);
            entries.truncate(most);
        }
    }
}

#[inline]
fn best_first(one: &(u32, f32), other: &(u32, f32)) -> std::cmp::Ordering {
    other.1.total_cmp(&one.1).then(one.0.cmp(&other.0))
}
