//! A place in a sentence, from which the rules read.

use crate::tagger::{
    lexicon::{Class, Words},
    tokens::{Gap, Token},
};

/// A rule that fails may leave its cursor anywhere: [`Cursor::attempt`] puts it back.
#[derive(Clone, Copy)]
pub(in crate::tagger) struct Cursor<'a> {
    pub tokens: &'a [Token<'a>],
    pub at: usize,
}

impl<'a> Cursor<'a> {
    /// The token so far ahead, or behind if negative.
    pub fn peek(&self, ahead: isize) -> &'a Token<'a> {
        self.tokens.get(self.at.wrapping_add_signed(ahead)).unwrap_or(&Token::EDGE)
    }

    /// Reads any token.
    pub fn read(&mut self) -> &'a Token<'a> {
        self.at += 1;
        self.peek(-1)
    }

    /// Reads one of these words, if it is next.
    pub fn take(&mut self, words: Words) -> bool {
        let found = self.peek(0).is(words);
        self.at += usize::from(found);
        found
    }

    /// Reads one of these words, or fails.
    pub fn need(&mut self, words: Words) -> Option<()> {
        self.take(words).then_some(())
    }

    /// Reads all these words in their order, or none.
    pub fn take_phrase(&mut self, phrase: Words) -> bool {
        if phrase.as_bytes().first() != self.peek(0).word.as_bytes().first() {
            return false;
        }
        let start = self.at;
        let found = phrase.split(' ').all(|word| self.read().word == word);
        if !found {
            self.at = start;
        }
        found
    }

    /// Reads an abbreviation with or without full stops: "bc", "b.c.".
    pub fn take_letters(&mut self, letters: Words) -> bool {
        let dotted = |cursor: &mut Cursor| {
            (0..letters.len()).try_for_each(|place| {
                cursor.need(&letters[place..=place])?;
                cursor.take(".");
                Some(())
            })
        };
        self.take(letters) || self.attempt(dotted).is_some()
    }

    /// Reads the "'s" of a possessive, if it is next.
    pub fn take_possessive(&mut self) -> bool {
        self.take_phrase("' s")
    }

    /// Applies a rule, and stays in place if it fails.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Cursor<'a>) -> Option<T>) -> Option<T> {
        let mut tried = *self;
        let found = rule(&mut tried)?;
        *self = tried;
        Some(found)
    }

    /// Applies the first of these rules that succeeds.
    pub fn first_of<T>(&mut self, rules: &[fn(&mut Cursor) -> Option<T>]) -> Option<T> {
        rules.iter().find_map(|rule| self.attempt(rule))
    }

    /// Whether the token so far ahead is a capitalised word inside the sentence.
    pub fn is_name(&self, ahead: isize) -> bool {
        let token = self.peek(ahead);
        token.capital
            && matches!(token.class, Class::Other | Class::Opener)
            && !self.peek(ahead - 1).is_edge()
    }

    /// Whether the next token continues the one before it, as the parts of "3/4" and "B-52" do.
    pub fn is_stuck(&self) -> bool {
        let (token, after) = (self.peek(0), self.peek(1));
        // Where markup was stripped, a heading's year may run into the next sentence.
        let opens = token.capital && token.word.len() > 1 && self.peek(-1).word.len() == 4;
        token.gap == Gap::None
            && !opens
            && (token.class != Class::Mark
                || token.is("% °")
                || (token.is("/ :") && after.gap == Gap::None && after.class != Class::Mark))
    }
}

/// Succeeds if the condition holds.
pub(super) fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
