//! The distinct words of a corpus, and the tokens that stand for them.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::text::{self, Case, Gap, Language, Roles};

/// One occurrence of a word in a [`Corpus`](super::Corpus), or of a term in a
/// [`Stream`](super::Stream): its number, and how it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token(u32);

impl Token {
    /// The most numbers that a token can tell apart.
    pub const LIMIT: usize = 1 << 25;
    const POSSESSIVE: u32 = 1 << 6;

    pub(super) fn new(id: u32, case: Case, possessive: bool) -> Token {
        Token(id << 7 | if possessive { Self::POSSESSIVE } else { 0 } | (case as u32) << 4)
    }

    pub(super) fn with_gap(self, gap: Gap) -> Token {
        Token(self.0 & !15 | gap as u32)
    }

    pub(super) fn with_id(self, id: u32) -> Token {
        Token::in_manner(id, self.manner())
    }

    /// How it was written, without its number.
    pub(super) fn manner(self) -> u8 {
        self.0 as u8 & 127
    }

    pub(super) fn in_manner(id: u32, manner: u8) -> Token {
        Token(id << 7 | u32::from(manner))
    }

    /// The number of the word or term.
    #[inline]
    pub fn id(self) -> u32 {
        self.0 >> 7
    }

    /// What lies before it.
    #[inline]
    pub fn gap(self) -> Gap {
        Gap::ALL[(self.0 as usize & 15).min(Gap::Paragraph as usize)]
    }

    /// How it is capitalised here.
    #[inline]
    pub fn case(self) -> Case {
        [Case::Lower, Case::Capital, Case::Upper, Case::Upper][(self.0 >> 4 & 3) as usize]
    }

    /// Whether it ends in 's here.
    #[inline]
    pub fn is_possessive(self) -> bool {
        self.0 & Self::POSSESSIVE != 0
    }
}

/// A distinct folded word.
#[derive(Clone, Debug)]
pub struct WordEntry {
    /// The folded word.
    pub key: String,
    /// The number of its stem.
    pub stem: u32,
    /// The lists of the language that it is in.
    pub roles: Roles,
    /// Whether it starts with a digit.
    pub is_number: bool,
    /// How often it occurs in the texts.
    pub count: u32,
    /// How likely it is to have a capital where grammar asks for none.
    pub capitals: f32,
    /// The share of its uses that follow an article. Nouns have a high one.
    pub after_article: f32,
    /// Its commonest spelling, with the uses of that, in each [`Case`].
    spellings: [(Box<str>, u32); 3],
}

impl WordEntry {
    /// Whether it is neither a stop word nor a number.
    #[inline]
    pub fn is_content(&self) -> bool {
        !self.roles.is_stop() && !self.is_number
    }

    /// The word as it is mostly written in this case.
    pub fn spelling(&self, case: Case) -> &str {
        let spelling = &self.spellings[case as usize].0;
        if spelling.is_empty() { &self.key } else { spelling }
    }

    /// The word as it is mostly written.
    pub fn display(&self) -> &str {
        let uses = |case: Case| self.spellings[case as usize].1;
        let capital =
            if uses(Case::Upper) > 2 * uses(Case::Capital) { Case::Upper } else { Case::Capital };
        self.spelling(if self.capitals > 0.62 { capital } else { Case::Lower })
    }
}

/// The distinct words of a corpus, numbered in the order of their first use.
#[derive(Debug, Default)]
pub struct Vocabulary {
    /// The words.
    pub words: Vec<WordEntry>,
    /// Their distinct stems.
    pub stems: Vec<String>,
    ids: FxHashMap<String, u32>,
    /// The token and the uses of each spelling.
    spellings: FxHashMap<Box<str>, (Token, u32)>,
}

impl Vocabulary {
    /// The number of a folded word.
    pub fn id(&self, key: &str) -> Option<u32> {
        self.ids.get(key).copied()
    }

    /// The word that a token of the corpus stands for.
    #[inline]
    pub fn of(&self, token: Token) -> &WordEntry {
        &self.words[token.id() as usize]
    }

    /// Notes so many uses of a spelling, and returns its token.
    pub(super) fn add(&mut self, spelling: &str, uses: u32, language: Language) -> Token {
        if let Some((token, known_uses)) = self.spellings.get_mut(spelling) {
            *known_uses += uses;
            return *token;
        }
        let id = *self.ids.entry(text::fold(spelling)).or_insert_with_key(|key| {
            self.words.push(WordEntry {
                key: key.clone(),
                stem: 0,
                roles: language.roles(key),
                is_number: key.starts_with(char::is_numeric),
                count: 0,
                capitals: 0.0,
                after_article: 0.0,
                spellings: Default::default(),
            });
            self.words.len() as u32 - 1
        });
        let token = Token::new(id, Case::of(spelling), text::bare(spelling) != spelling);
        self.spellings.insert(spelling.into(), (token, uses));
        token
    }

    /// Settles the stems and spellings, once every word is added.
    pub(super) fn close(&mut self, language: Language) {
        for (spelling, (token, uses)) in std::mem::take(&mut self.spellings) {
            let best = &mut self.words[token.id() as usize].spellings[token.case() as usize];
            if (uses, text::bare(&spelling)) > (best.1, &best.0) {
                *best = (text::bare(&spelling).into(), uses);
            }
        }
        let stems: Vec<String> =
            self.words.par_iter().map(|word| language.stem(&word.key)).collect();
        let mut numbers = FxHashMap::default();
        for (word, stem) in self.words.iter_mut().zip(&stems) {
            word.stem = *numbers.entry(stem).or_insert_with(|| {
                self.stems.push(stem.clone());
                self.stems.len() as u32 - 1
            });
        }
    }
}
