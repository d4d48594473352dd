//! The nouns of a corpus, each with its plural and the phrases that it heads.

use rayon::prelude::*;

use crate::{
    index::{Corpus, Stream, Term, Terms},
    text::Language,
};

/// The fewest uses of a noun that stands in the graphs.
const LEAST_USES: usize = 12;
/// The fewest uses of one that has senses.
const FREQUENT: u32 = 25;
/// A phrase needs one in so many words too.
const PHRASE_IN: u64 = 250_000;
/// A word that is plainly a noun in this share of its uses has senses.
const SOMETIMES_NOUN: f32 = 0.04;
/// From this share on, it can stand in a list and describe a sense.
const MOSTLY_NOUN: f32 = 0.1;

/// The number of a noun: its place in [`Nouns::all`].
pub type NounId = u16;

/// A noun, name or noun phrase.
pub struct Noun {
    /// The term of its singular.
    pub term: u32,
    /// That term, and those of its plurals.
    pub forms: Vec<u32>,
    /// The phrases that it heads, as "current" heads "electric current".
    pub phrases: Vec<u32>,
    pub uses: u32,
    /// The share of its uses in which it is plainly a noun.
    pub share: f32,
    /// The share of its uses in the plural.
    pub plural: f32,
    pub is_name: bool,
    /// Whether it is used enough to have senses.
    pub is_frequent: bool,
}

/// The nouns that are frequent enough, in the order of their terms.
pub struct Nouns {
    pub all: Vec<Noun>,
    /// For each term, the noun that it is or else the noun that heads it, if that is mostly a noun
    /// and not offensive. Only these stand in lists.
    of_term: Vec<Option<NounId>>,
}

impl Noun {
    pub fn is_mostly_noun(&self) -> bool {
        self.is_name || self.share >= MOSTLY_NOUN
    }

    /// Its uses, form by form.
    pub fn places<'a>(&'a self, stream: &'a Stream) -> impl Iterator<Item = &'a [u32]> {
        self.forms.iter().chain(&self.phrases).map(|term| stream.places(*term))
    }
}

impl Nouns {
    pub fn new(corpus: &Corpus, terms: &Terms) -> Nouns {
        let known = terms.at_least(LEAST_USES as u32 / 3) as u32;
        let shares: Vec<f32> =
            (0..known).into_par_iter().map(|term| terms.noun_share(term)).collect();
        let is_noun = |term: u32, least: f32| {
            term < known
                && terms.get(term).is_content
                && (shares[term as usize] >= least || terms.get(term).is_proper())
        };
        let singulars: Vec<u32> = (0..known)
            .into_par_iter()
            .map(|term| {
                singular(corpus.language, terms, term)
                    .filter(|singular| {
                        is_noun(
                            *singular,
                            if is_noun(term, MOSTLY_NOUN) { 0.0 } else { SOMETIMES_NOUN },
                        )
                    })
                    .unwrap_or(term)
            })
            .collect();

        let noun = |term: u32| {
            let is_name = is_name(corpus.language, terms.get(term));
            Noun {
                term,
                forms: vec![term],
                phrases: Vec::new(),
                uses: 0,
                plural: 0.0,
                share: shares[term as usize],
                is_name,
                is_frequent: false,
            }
        };
        let mut all: Vec<Noun> = (0..known).map(noun).collect();
        for term in 0..known {
            if singulars[term as usize] != term {
                all[singulars[term as usize] as usize].forms.push(term);
            }
            if let Some(head) = head(corpus, terms, term, |word| is_noun(word, MOSTLY_NOUN)) {
                all[singulars[head as usize] as usize].phrases.push(term);
            }
        }
        all.retain_mut(|noun| {
            noun.uses = noun.places(&terms.stream).map(|places| places.len() as u32).sum();
            let is_phrase = terms.get(noun.term).words.len() > 1;
            noun.is_frequent = noun.uses >= FREQUENT
                && (!is_phrase || u64::from(noun.uses) * PHRASE_IN >= corpus.calendar.words);
            let count = |form: &u32| terms.get(*form).count as f32;
            let all: f32 = noun.forms.iter().map(count).sum();
            noun.plural = 1.0 - count(&noun.term) / all;
            let pooled: f32 =
                noun.forms.iter().map(|form| shares[*form as usize] * count(form)).sum();
            noun.share = noun.share.max(pooled / all);
            let is_word = terms.get(noun.term).key.chars().nth(1).is_some();
            let is_singular = singulars[noun.term as usize] == noun.term;
            is_singular
                && is_word
                && noun.uses as usize >= LEAST_USES
                && is_noun(noun.term, 0.0)
                && (noun.is_name || noun.share >= SOMETIMES_NOUN)
        });
        // Where there are too many, words are kept before phrases.
        all.sort_by_key(|noun| {
            std::cmp::Reverse(noun.uses / terms.get(noun.term).words.len().pow(2) as u32)
        });
        all.truncate((corpus.calendar.words as usize / 5000).clamp(12_000, 30_000));
        all.sort_by_key(|noun| noun.term);

        let mut of_term = vec![None; terms.all.len()];
        let is_listed = |noun: &Noun| noun.is_mostly_noun() && !terms.get(noun.term).is_offensive;
        let listed = || (0..).zip(&all).filter(|(_, noun)| is_listed(noun));
        let heads = listed().map(|(id, noun)| (id, &noun.phrases));
        for (id, terms) in heads.chain(listed().map(|(id, noun)| (id, &noun.forms))) {
            terms.iter().for_each(|term| of_term[*term as usize] = Some(id));
        }
        Nouns { all, of_term }
    }

    /// The noun that a term is, or that heads it.
    #[inline]
    pub fn of(&self, term: u32) -> Option<NounId> {
        self.of_term[term as usize]
    }

    #[inline]
    pub fn get(&self, id: NounId) -> &Noun {
        &self.all[usize::from(id)]
    }
}

/// German gives every noun a capital, but few names an article.
fn is_name(language: Language, term: &Term) -> bool {
    term.is_proper() && (language != Language::German || term.after_article < 0.1)
}

/// The term of which this one is the plural.
fn singular(language: Language, terms: &Terms, plural: u32) -> Option<u32> {
    let endings: &[(&str, &str)] = match language {
        Language::English => &[
            ("s", ""),
            ("ies", "y"),
            ("es", ""),
            ("men", "man"),
            ("ves", "fe"),
            ("ves", "f"),
            ("ren", ""),
        ],
        Language::German => &[("en", ""), ("n", ""), ("er", ""), ("e", ""), ("es", ""), ("s", "")],
        Language::French => &[("s", ""), ("aux", "al"), ("x", "")],
        Language::Spanish => &[("s", ""), ("es", "")],
        Language::Dutch => &[("en", ""), ("s", "")],
        Language::Italian => &[("i", "o"), ("i", "e"), ("e", "a")],
    };
    let plural = terms.get(plural);
    let mut keys = endings
        .iter()
        .filter_map(|(many, one)| Some(format!("{}{one}", plural.key.strip_suffix(many)?)));
    keys.find_map(|key| {
        let id = terms.id(&key)?;
        let singular = terms.get(id);
        let is_alike = singular.is_proper() == plural.is_proper()
            && language.stem_key(&key) == language.stem_key(&plural.key);
        (is_alike && 20 * singular.count >= plural.count).then_some(id)
    })
}

/// The head of a phrase that is no name: the last noun before any stop word.
fn head(corpus: &Corpus, terms: &Terms, phrase: u32, is_noun: impl Fn(u32) -> bool) -> Option<u32> {
    let phrase = terms.get(phrase);
    if phrase.words.len() < 2 || phrase.is_proper() || phrase.display.contains('-') {
        return None;
    }
    let opening = phrase
        .words
        .iter()
        .take_while(|word| corpus.vocabulary.words[**word as usize].is_content());
    opening.map(|word| terms.of_word[*word as usize]).filter(|word| is_noun(*word)).last()
}
