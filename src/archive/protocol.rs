//! Every request, with its answer and the function that gives it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::overview;
use crate::{
    dating,
    index::Index,
    names,
    pack::{Error, Pack, Result},
    reformulate, search, senses, tagger, topics,
};

/// A request of one kind.
pub trait Ask: Serialize + Into<Request> {
    /// Its `op` in JSON.
    const OP: &'static str;
    /// What it is answered with.
    type Answer: DeserializeOwned;
}

/// The answer to a request that failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Failure {
    /// The cause, in plain words.
    pub error: String,
}

/// Declares the protocol from rows of `"op" Variant(Request) -> Answer = function;`.
///
/// A function in `first` or `later` takes the index and the request. One in `alone` takes only the
/// request, and needs no site.
macro_rules! protocol {
    (
        first { $($first_op:literal $first:ident($first_request:ty) -> $first_answer:ty = $first_fn:path;)* }
        later { $($later_op:literal $later:ident($later_request:ty) -> $later_answer:ty = $later_fn:path;)* }
        alone { $($alone_op:literal $alone:ident($alone_request:ty) -> $alone_answer:ty = $alone_fn:path;)* }
    ) => {
        protocol!(@enums "Anything that can be asked of an archive. In JSON, `op` tells which request it is." Request(tag = "op") Answer
            $($first_op $first $first_request, $first_answer;)*
            $($later_op $later $later_request, $later_answer;)*
            $($alone_op $alone $alone_request, $alone_answer;)*
        );
        protocol!(@enums "What a first search asks. It stands under its `op` as a key, which takes far less code to read." FirstRequest() FirstAnswer
            $($first_op $first $first_request, $first_answer;)*
        );
        $(protocol!(@ask $first_op $first $first_request, $first_answer);)*
        $(protocol!(@ask $later_op $later $later_request, $later_answer);)*
        $(protocol!(@ask $alone_op $alone $alone_request, $alone_answer);)*

        pub(super) fn answer_first(pack: Option<&Pack>, request: &FirstRequest) -> Result<FirstAnswer> {
            match request {
                $(FirstRequest::$first(request) => $first_fn(&index(pack)?, request).map(FirstAnswer::$first),)*
            }
        }

        pub(super) fn answer(pack: Option<&Pack>, request: &Request) -> Result<Answer> {
            match request {
                $(Request::$first(request) => $first_fn(&index(pack)?, request).map(Answer::$first),)*
                $(Request::$later(request) => $later_fn(&index(pack)?, request).map(Answer::$later),)*
                $(Request::$alone(request) => $alone_fn(request).map(Answer::$alone),)*
            }
        }
    };
    (@enums $what:literal $requests:ident($($tagging:tt)*) $answers:ident $($op:literal $variant:ident $request:ty, $answer:ty;)*) => {
        #[doc = $what]
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde($($tagging)*)]
        pub enum $requests {
            $(#[doc = concat!("The `", $op, "` request.")] #[serde(rename = $op)] $variant($request),)*
        }

        #[doc = concat!("The answer to a `", stringify!($requests), "`.")]
        #[derive(Clone, Debug, PartialEq, Serialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(untagged)]
        pub enum $answers {
            $(#[doc = concat!("The answer to `", $op, "`.")] $variant($answer),)*
            /// The request failed.
            Failure(Failure),
        }
    };
    (@ask $op:literal $variant:ident $request:ty, $answer:ty) => {
        impl Ask for $request {
            const OP: &'static str = $op;
            type Answer = $answer;
        }

        impl From<$request> for Request {
            fn from(request: $request) -> Request {
                Request::$variant(request)
            }
        }
    };
}

protocol! {
    first {
        "overview" Overview(overview::OverviewRequest) -> overview::OverviewAnswer = overview::overview;
        "search" Search(search::SearchRequest) -> search::SearchAnswer = search::search;
        "complete" Complete(search::CompleteRequest) -> search::CompleteAnswer = search::complete;
        "facets" Facets(search::FacetsRequest) -> search::FacetsAnswer = search::facets;
    }
    later {
        "document" Document(search::DocumentRequest) -> search::DocumentAnswer = search::document;
        "trend" Trend(search::TrendRequest) -> search::TrendAnswer = search::trend;
        "refine" Refine(search::RefineRequest) -> search::RefineAnswer = search::refine;
        "date" Date(dating::DateRequest) -> dating::DateAnswer = dating::date;
        "riddle" Riddle(dating::RiddleRequest) -> dating::RiddleAnswer = dating::riddle;
        "names" Names(names::NamesRequest) -> names::NamesAnswer = names::names;
        "counterparts" Counterparts(names::CounterpartsRequest) -> names::CounterpartsAnswer = names::counterparts;
        "nearest" Nearest(names::NearestRequest) -> names::NearestAnswer = names::nearest;
        "why" Why(names::WhyRequest) -> names::WhyAnswer = names::why;
        "rules" Rules(names::RulesRequest) -> names::RulesAnswer = names::rules;
        "decisions" Decisions(names::DecisionsRequest) -> names::DecisionsAnswer = names::decisions;
        "reformulate" Reformulate(reformulate::ReformulateRequest) -> reformulate::ReformulateAnswer = reformulate::reformulate;
        "senses" Senses(senses::SensesRequest) -> senses::SensesAnswer = senses::senses;
        "sense" Sense(senses::SenseRequest) -> senses::SenseAnswer = senses::passages;
        "changes" Changes(senses::ChangesRequest) -> senses::ChangesAnswer = senses::changes;
        "topics" Topics(topics::TopicsRequest) -> topics::TopicsAnswer = topics::topics;
        "topic" Topic(topics::TopicRequest) -> topics::TopicAnswer = topics::topic;
    }
    alone {
        "tag" Tag(tagger::TagRequest) -> tagger::TagAnswer = tagger::times;
    }
}

fn index(pack: Option<&Pack>) -> Result<Index<'_>> {
    Index::open(pack.ok_or_else(|| Error::Refused("this request needs a site".into()))?)
}
