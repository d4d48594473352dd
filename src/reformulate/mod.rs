//! How was this query worded then?
//!
//! Berberich's hidden Markov model: the states are terms of the other time, and the query is what
//! they emit. The [`lattice`] holds their similarity, popularity and coherence, and [`paths`] finds
//! the best wordings through it exactly.

mod lattice;
mod paths;
mod request;
mod similarity;
mod terms;

pub use request::{Column, ReformulateAnswer, ReformulateRequest, State, Wording};

use crate::{index::Index, pack::Result};

/// The most wordings in one answer.
const MOST_WORDINGS: u32 = 100;

/// Words a query as it would have been worded at another time.
pub fn reformulate(index: &Index, request: &ReformulateRequest) -> Result<ReformulateAnswer> {
    let (spans, lattice): (Vec<_>, Vec<Column>) =
        lattice::build(index, request)?.into_iter().unzip();
    let model = paths::Model::of(&lattice);
    let total = model.total();
    let wording = |(path, probability): (Vec<u32>, f64)| {
        let mut text = request.query.clone();
        for ((span, column), state) in spans.iter().zip(&lattice).zip(&path).rev() {
            text.replace_range(span.clone(), &column.states[*state as usize].term);
        }
        Wording { text, probability: libm::exp(probability - total) as f32, path }
    };
    let best = model.best(request.top.unwrap_or(5).min(MOST_WORDINGS) as usize);
    Ok(ReformulateAnswer { queries: best.into_iter().map(wording).collect(), lattice })
}
