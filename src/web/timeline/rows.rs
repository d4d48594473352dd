//! Which topics have room at a zoom, and in which row.

use crate::{
    topics::Topic,
    web::charts::{Scale, fitting, term_width},
};

/// The room that is kept free between two topics.
const GAP: f64 = 10.0;
/// For every so much width, one more topic may stand in each row.
const SHARE: f64 = 170.0;

/// A topic in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    /// Its place in the list of topics.
    pub topic: usize,
    pub row: usize,
    pub text: String,
    /// The middle of its text.
    pub x: f64,
    /// The ends of its bar.
    pub bar: (f64, f64),
    /// The ends of all of it.
    pub ends: (f64, f64),
}

impl Placed {
    /// The same, with its text moved along its bar so as to stay between two edges.
    pub fn kept_within(&self, left: f64, right: f64) -> Placed {
        let half = term_width(&self.text, type_of(self.row).0) / 2.0;
        let x = self
            .x
            .max(left + half)
            .min(right - half)
            .min(self.ends.1 - half)
            .max(self.ends.0 + half);
        Placed { x: x.round(), ..self.clone() }
    }
}

/// The size of the type in a row, which `timeline.css` repeats, and the class that gives it.
pub fn type_of(row: usize) -> (f64, &'static str) {
    match row {
        0..=1 => (19.0, "large"),
        2..=5 => (16.0, "medium"),
        _ => (14.0, "small"),
    }
}

/// Places topics, which come weightiest first, along the whole span. So a pan moves none of them.
///
/// A topic stands below every weightier one that it would touch, and no higher than its rank allows,
/// so that a quiet time does not lift a slight topic to the top. No text is wider than `room`.
pub fn place(topics: &[Topic], time: Scale, rows: usize, room: f64) -> Vec<Placed> {
    let (left, right) = time.places;
    let in_a_row = ((right - left) / SHARE).max(2.0);
    // The ends of what stands in each row, from left to right.
    let mut taken = vec![Vec::<(f64, f64)>::new(); rows];
    let put = |(at, topic): (usize, &Topic)| {
        let (start, end) = time.ends(topic.from.hull(topic.to));
        let (middle, half) = (start.midpoint(end), ((end - start) / 2.0).max(2.5));
        let bar = ((middle - half).max(left), (middle + half).min(right));
        let highest = ((at as f64 / in_a_row) as usize).min(rows * 3 / 4);
        let in_row = |row: usize| {
            let size = type_of(row).0;
            // Further terms come as the bar grows long enough to carry them.
            let first = term_width(topic.terms.first()?, size);
            let text = fitting(
                &topic.terms[..topic.terms.len().min(4)],
                size,
                (end - start + 60.0).max(first).min(room),
            );
            let half = (term_width(&text, size) / 2.0).max(22.0);
            let x = middle.min(right - half).max(left + half);
            let ends = (bar.0.min(x - half), bar.1.max(x + half));
            let is_free = |row: &Vec<(f64, f64)>| {
                row.get(row.partition_point(|other| other.1 + GAP <= ends.0))
                    .is_none_or(|next| ends.1 + GAP <= next.0)
            };
            taken[row..].iter().rev().all(is_free).then_some(Placed {
                topic: at,
                row,
                text,
                x,
                bar,
                ends,
            })
        };
        // What does not fit into the lowest row fits into none, and most topics end here.
        in_row(rows - 1)?;
        let placed = (highest..rows).find_map(in_row)?;
        let row = &mut taken[placed.row];
        row.insert(row.partition_point(|other| other.0 < placed.ends.0), placed.ends);
        Some(placed)
    };
    let mut placed: Vec<Placed> = topics.iter().enumerate().filter_map(put).collect();
    for placed in &mut placed {
        lengthen(placed, &topics[placed.topic], &mut taken[placed.row], time.places, room);
    }
    placed
}

/// Gives a topic of one word a second, where its row has room for it.
fn lengthen(
    placed: &mut Placed,
    topic: &Topic,
    row: &mut [(f64, f64)],
    edges: (f64, f64),
    room: f64,
) {
    let Some(terms) = topic.terms.get(..2).filter(|_| !placed.text.contains([' ', '…'])) else {
        return;
    };
    let (text, at) = (terms.join(", "), row.partition_point(|other| other.0 < placed.ends.0));
    let half = term_width(&text, type_of(placed.row).0) / 2.0;
    let left = at.checked_sub(1).map_or(edges.0, |before| row[before].1 + GAP);
    let right = row.get(at + 1).map_or(edges.1, |next| next.0 - GAP);
    if 2.0 * half <= room && left <= placed.x - half && placed.x + half <= right {
        row[at] = (row[at].0.min(placed.x - half), row[at].1.max(placed.x + half));
        (placed.text, placed.ends) = (text, row[at]);
    }
}
