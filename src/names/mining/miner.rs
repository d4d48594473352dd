//! Gathering a term's candidates, and all the evidence on each.

use super::{
    contexts::{Contexts, Reader},
    handover::{Course, Handover},
    neighbours::{Neighbours, Sums},
    spelling::{self, Spelling},
    stated::{Said, Statements},
    subject::{self, Subject},
    vector::{Dense, Vector},
};
use crate::{
    index::{Corpus, Term, Terms, warm},
    names::{Sources, rules::Items},
};

/// All that is known of the terms, ready for comparing them. Subjects go by their place in `subjects`.
pub(in crate::names) struct Miner<'a> {
    pub corpus: &'a Corpus,
    pub terms: &'a Terms,
    pub subjects: Vec<Subject<'a>>,
    pub items: Items,
    sources: Sources<'a>,
    of_term: Vec<Option<u32>>,
    features: usize,
    contexts: Vec<Contexts>,
    neighbours: Neighbours,
    courses: Vec<Course>,
    statements: Statements,
    spellings: Vec<Spelling>,
    /// The numbers of the stems of each subject's words, stop words aside.
    stems: Vec<Vec<u32>>,
    /// The first four letters of its key, if it has as many.
    starts: Vec<Option<[u8; 4]>>,
    near_spellings: Vec<Vec<u32>>,
}

/// The evidence on one candidate for one term.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::names) struct Comparison {
    /// The candidate's place among the subjects.
    pub other: u32,
    /// The cosines of their [`Contexts`]. `near` compares the last uses of the earlier term with the
    /// first of the later one.
    pub frame: f32,
    pub topic: f32,
    pub near: f32,
    pub speakers: f32,
    pub handover: Handover,
    pub said: Said,
    /// How alike they are spelt, from 0 to 1.
    pub spelling: f32,
    /// How many of these they share: a word, the last word, the first four letters.
    pub shared_parts: f32,
    /// The lesser confidence of the association rules between them.
    pub rule: f32,
    /// How far they express one concept at different times, from 0 to 1.
    pub senses: f32,
}

/// Room for one thread to compare in.
pub(in crate::names) struct Desk {
    sums: Sums,
    /// A subject's frame, topic and speakers, then the topic of its first and of its last uses.
    dense: [Dense; 3],
}

impl<'a> Miner<'a> {
    pub fn new(corpus: &'a Corpus, terms: &'a Terms, sources: Sources<'a>) -> Miner<'a> {
        let subjects = subject::subjects(corpus, terms);
        let reader = Reader::new(corpus, terms);
        let (contexts, features) = (reader.read(&subjects), reader.features());
        let mut of_term = vec![None; terms.at_least(subject::least_uses(corpus) as u32)];
        (0..)
            .zip(&subjects)
            .for_each(|(number, subject)| of_term[subject.term as usize] = Some(number));
        let own_terms = || subjects.iter().map(|subject| terms.get(subject.term));
        let spellings: Vec<_> = own_terms().map(|term| Spelling::of(&term.key)).collect();
        let stems = |term: &Term| {
            let words = term.words.iter().map(|word| &corpus.vocabulary.words[*word as usize]);
            words.filter(|word| !word.roles.is_stop()).map(|word| word.stem).collect()
        };
        let places: Vec<&[u32]> = subjects.iter().map(|subject| &subject.places[..]).collect();
        let courses: Vec<_> =
            subjects.iter().map(|subject| Course::new(&subject.bins, subject.documents)).collect();
        Miner {
            items: Items::new(corpus, terms, &places, sources.query_log),
            neighbours: Neighbours::new(&subjects, &contexts, &courses, features),
            courses,
            statements: Statements::read(terms, &subjects, &of_term),
            stems: own_terms().map(stems).collect(),
            starts: own_terms().map(|term| term.key.as_bytes().first_chunk().copied()).collect(),
            near_spellings: spelling::near_spellings(&spellings, |at| {
                terms.get(subjects[at].term).is_proper()
            }),
            corpus,
            terms,
            subjects,
            sources,
            of_term,
            features,
            contexts,
            spellings,
        }
    }

    pub fn desk(&self) -> Desk {
        Desk {
            sums: self.neighbours.sums(),
            dense: std::array::from_fn(|_| Dense::new(self.features)),
        }
    }

    /// The subject that a term is, if it is one.
    pub fn subject_of(&self, term: u32) -> Option<u32> {
        *self.of_term.get(term as usize)?
    }

    /// The term that a subject is.
    pub fn term(&self, subject: u32) -> &'a Term {
        self.terms.get(self.subjects[subject as usize].term)
    }

    /// The evidence on each of a subject's candidates.
    pub fn compare_candidates(&self, subject: u32, desk: &mut Desk) -> Vec<Comparison> {
        let candidates = self.candidates(subject, &mut desk.sums);
        self.compare(subject, &candidates, desk)
    }

    /// The evidence on each of these others.
    pub fn compare(&self, subject: u32, others: &[u32], desk: &mut Desk) -> Vec<Comparison> {
        let spread = |[whole, first, last]: &mut [Dense; 3], is_wanted: bool| {
            let own = &self.contexts[subject as usize];
            [&own.frame, &own.topic, &own.speakers]
                .iter()
                .for_each(|vector| whole.spread(vector, is_wanted));
            first.spread(&own.ends[0], is_wanted);
            last.spread(&own.ends[1], is_wanted);
        };
        spread(&mut desk.dense, true);
        let mut compared = Vec::with_capacity(others.len());
        for others in others.chunks(8) {
            warm(others.iter().map(|other| self.touch(*other)));
            compared
                .extend(others.iter().map(|other| self.compare_one(subject, *other, &desk.dense)));
        }
        spread(&mut desk.dense, false);
        compared
    }

    /// Terms with like contexts at other times, terms that are spelt alike, and terms that a text
    /// says are the same. A plural is no other name of its singular.
    fn candidates(&self, number: u32, sums: &mut Sums) -> Vec<u32> {
        let (subject, contexts) =
            (&self.subjects[number as usize], &self.contexts[number as usize]);
        let is_stated = |other: &u32| self.said(number, *other).share() > 0.1;
        let mut candidates =
            self.neighbours.of(number as usize, subject, contexts, &self.courses, sums);
        candidates.extend(&self.near_spellings[number as usize]);
        candidates.extend(self.statements.equals(number).filter(is_stated));
        candidates.sort_unstable();
        candidates.dedup();
        candidates.retain(|other| *other != number && !self.is_inflection(number, *other));
        candidates
    }

    /// Whether a subject is a rare slip for a term with the same letters: "SriLanka", "Kam-puchea".
    pub fn is_slip(&self, subject: u32) -> bool {
        self.near_spellings[subject as usize].iter().any(|other| {
            self.spellings[*other as usize].letters == self.spellings[subject as usize].letters
                && self.term(*other).count > 20 * self.term(subject).count
        })
    }

    /// How far apart the times of use of two subjects are, from 0 to 1.
    pub fn apart(&self, one: u32, other: u32) -> f32 {
        self.courses[one as usize].apart(&self.courses[other as usize])
    }

    /// Whether two subjects are spelt alike but for vowels and letters of one sound.
    pub fn sound_alike(&self, one: u32, other: u32) -> bool {
        let [one, other] =
            [one, other].map(|at| spelling::sounds(&self.spellings[at as usize].letters));
        one.eq(other)
    }

    /// Whether the key of one subject holds that of the other: "Southern Rhodesia", "Iraqi".
    pub fn is_form(&self, one: u32, other: u32) -> bool {
        let (one, other) = (&self.term(one).key, &self.term(other).key);
        one.contains(other) || other.contains(one)
    }

    /// Whether two subjects have a stem in common, stop words aside.
    pub fn share_a_word(&self, one: u32, other: u32) -> bool {
        self.stems[one as usize].iter().any(|stem| self.stems[other as usize].contains(stem))
    }

    /// What is said of two subjects. "Faraday (Michael)" says nothing, since the two mostly stand
    /// together as one name.
    fn said(&self, one: u32, other: u32) -> Said {
        let said = self.statements.of(one, other);
        let are_parts = |(first, second): (u32, u32)| {
            let [first, second] =
                [first, second].map(|at| (self.term(at), self.subjects[at as usize].places.len()));
            let whole = self.terms.id(&format!("{} {}", first.0.key, second.0.key));
            whole.is_some_and(|whole| {
                3 * self.terms.get(whole).count as usize > first.1.min(second.1)
            })
        };
        let is_void =
            said.for_identity() > 0.0 && [(one, other), (other, one)].into_iter().any(are_parts);
        if is_void { said.only_against() } else { said }
    }

    fn is_inflection(&self, one: u32, other: u32) -> bool {
        let is_plural = |long: u32, short: u32| {
            matches!(self.term(long).key.strip_prefix(&self.term(short).key), Some("s" | "es"))
        };
        self.stems[one as usize].iter().eq(&self.stems[other as usize])
            && (is_plural(one, other) || is_plural(other, one))
    }

    /// Reads what [`Miner::compare_one`] will need of a subject.
    fn touch(&self, subject: u32) -> u32 {
        let Contexts { frame, topic, ends: [first, last], speakers } =
            &self.contexts[subject as usize];
        let vectors = [frame, topic, first, last, speakers].map(Vector::touch);
        let at = subject as usize;
        let others = [
            self.subjects[at].term,
            self.courses[at].touch(),
            self.spellings[at].letters.first().map_or(0, |letter| u32::from(*letter)),
            self.stems[at].first().copied().unwrap_or(0),
        ];
        vectors.into_iter().chain(others).fold(0, |sum, read| sum ^ read)
    }

    fn compare_one(
        &self,
        subject: u32,
        other: u32,
        [whole, first, last]: &[Dense; 3],
    ) -> Comparison {
        let (own, at) = (subject as usize, other as usize);
        let (contexts, handover) =
            (&self.contexts[at], self.courses[at].handover(&self.courses[own]));
        let shared_parts = [
            self.share_a_word(subject, other),
            self.stems[own].last() == self.stems[at].last(),
            self.starts[own].is_some() && self.starts[own] == self.starts[at],
        ];
        let ids = (self.subjects[own].term, self.subjects[at].term);
        Comparison {
            other,
            frame: contexts.frame.cosine(whole),
            topic: contexts.topic.cosine(whole),
            near: if handover.is_earlier {
                contexts.ends[1].cosine(first)
            } else {
                contexts.ends[0].cosine(last)
            },
            speakers: contexts.speakers.cosine(whole),
            handover,
            said: self.said(subject, other),
            spelling: spelling::likeness(&self.spellings[own], &self.spellings[at]),
            shared_parts: shared_parts.into_iter().map(f32::from).sum(),
            rule: self.items.mutual_confidence(subject, other),
            senses: (self.sources.shared_senses)(ids.0, ids.1),
        }
    }
}

impl Comparison {
    /// The likeness of the spellings, without what unrelated words reach by chance.
    pub fn spelt_alike(&self) -> f32 {
        let unlike = (2.0 - 2.0 * self.spelling).min(1.0);
        1.0 - unlike * unlike
    }

    /// The likeness of the contexts, from 0 to 1.
    pub fn context(&self) -> f32 {
        (self.frame + self.topic + self.near) / 3.0
    }
}
