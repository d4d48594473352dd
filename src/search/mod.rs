//! Which passages, in which order?
//!
//! A [`query`] becomes a [`plan`]: the things that it needs, and the routes by which each can be
//! met, such as a word's stem or an older name. The routes' postings are [`gather`]ed, documents
//! are [`rank`]ed by their best passage's [`score`], and the best are shown with their [`marks`].
//! A time that the query states or implies ranks them again: see [`temporal`].

mod complete;
mod gather;
mod histogram;
mod marks;
mod phrase;
mod plan;
mod query;
mod rank;
mod reader;
mod request;
mod results;
mod score;
mod spelling;
mod temporal;
mod trend;

pub use complete::{
    CompleteAnswer, CompleteRequest, Completion, FacetsAnswer, FacetsRequest, complete, facets,
};
pub use reader::{DocumentAnswer, DocumentRequest, document};
pub use request::{Filter, Hit, HitsOverTime, OtherName, SearchAnswer, SearchRequest};
pub use results::search;
pub use temporal::{
    log::write_query_log,
    mentions::MentionWriter,
    refine::{BurstTerm, RefineAnswer, RefineRequest, refine},
    request::{Dimension, Group, HitVersion, ImplicitTime, QueryTime, Ranking, TimeSource},
};
pub use trend::{Trend, TrendAnswer, TrendRequest, trend};
