//! Which capability serves this request, and in what order is a pack built?
//!
//! Invariant: an [`Archive`] does no I/O. It answers, or says which pieces it lacks.
//!
//! ```
//! use erstwhile::{archive::{self, Archive}, document::Document, pack::MemorySink};
//!
//! let letter = Document { text: "We reached Ceylon on Tuesday.".into(), ..Document::default() };
//! let sink = MemorySink::default();
//! let built = archive::build(vec![letter], &archive::Options::default(), &sink, &())?;
//! let pieces = sink.into_pieces();
//!
//! let request = serde_json::from_str(r#"{"op": "search", "query": "sri lanka"}"#)?;
//! let answer = Archive::open(built.manifest)?.ask_loading(&request, |id| Ok(pieces[&id].clone()));
//! assert_eq!(serde_json::to_value(answer)?["also"][0]["term"], "Ceylon");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod overview;
mod protocol;

pub use build::{BuildError, Built, Options, Progress, Stage, Summary, build};
pub use overview::{OverviewAnswer, OverviewRequest};
pub use protocol::{Answer, Ask, Failure, FirstAnswer, FirstRequest, Request};

use crate::pack::{self, Error, Manifest, Pack, PieceId};

/// The bytes of pieces that stay loaded between requests.
const CACHE_BUDGET: usize = 96 << 20;

/// A pack that answers requests.
pub struct Archive {
    /// There is none where only requests that need no site are asked.
    pack: Option<Pack>,
}

/// What comes of a request.
#[derive(Debug)]
pub enum Reply<A = Answer> {
    /// The answer, which may be a [`Failure`].
    Answer(A),
    /// [`Archive::supply`] these pieces, and ask again.
    Lacking(Vec<PieceId>),
}

impl<A> Reply<A> {
    /// The same reply, with any answer in another form.
    pub fn try_map<B, E>(self, convert: impl FnOnce(A) -> Result<B, E>) -> Result<Reply<B>, E> {
        match self {
            Reply::Answer(answer) => convert(answer).map(Reply::Answer),
            Reply::Lacking(pieces) => Ok(Reply::Lacking(pieces)),
        }
    }
}

impl Archive {
    /// The archive with this manifest, with no piece loaded.
    pub fn open(manifest: Manifest) -> pack::Result<Archive> {
        Ok(Archive { pack: Some(Pack::open(manifest)?) })
    }

    /// An archive that answers only the requests that need no site.
    pub fn without_pack() -> Archive {
        Archive { pack: None }
    }

    /// Loads a piece, if these are its bytes.
    pub fn supply(&mut self, id: PieceId, bytes: &[u8]) -> pack::Result<()> {
        self.pack.as_mut().map_or(Ok(()), |pack| pack.supply(id, bytes))
    }

    /// Answers any request.
    pub fn ask(&mut self, request: &Request) -> Reply {
        self.reply(protocol::answer(self.pack.as_ref(), request), Answer::Failure)
    }

    /// Answers only what a first search asks, so that a program which calls nothing else
    /// stays small.
    pub fn ask_search(&mut self, request: &FirstRequest) -> Reply<FirstAnswer> {
        self.reply(protocol::answer_first(self.pack.as_ref(), request), FirstAnswer::Failure)
    }

    /// Answers any request, and loads the pieces that it needs on the way.
    pub fn ask_loading(
        &mut self,
        request: &Request,
        load: impl Fn(PieceId) -> std::io::Result<Vec<u8>>,
    ) -> Answer {
        loop {
            let lacking = match self.ask(request) {
                Reply::Answer(answer) => return answer,
                Reply::Lacking(lacking) => lacking,
            };
            for id in lacking {
                let bytes =
                    load(id).map_err(|cause| format!("{} cannot be read: {cause}", id.path()));
                if let Err(error) = bytes
                    .and_then(|bytes| self.supply(id, &bytes).map_err(|error| error.to_string()))
                {
                    return Answer::Failure(Failure { error });
                }
            }
        }
    }

    fn reply<A>(&mut self, outcome: pack::Result<A>, failed: fn(Failure) -> A) -> Reply<A> {
        let lacking = self.pack.as_ref().map(Pack::take_lacking).unwrap_or_default();
        if matches!(outcome, Err(Error::Lacking)) && !lacking.is_empty() {
            return Reply::Lacking(lacking);
        }
        if let Some(pack) = &mut self.pack {
            pack.trim(CACHE_BUDGET);
        }
        Reply::Answer(outcome.unwrap_or_else(|error| failed(Failure { error: error.to_string() })))
    }
}
