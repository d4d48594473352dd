//! Telling names and noun phrases from words that merely meet often.

use rayon::prelude::*;

use super::{
    Occurrence, Phrase,
    growth::{Cut, Runs, least_count},
};
use crate::{
    index::{Corpus, Text, Token},
    text::{Case, Gap, Role},
};

/// How a run of words is used. Each number counts occurrences.
#[derive(Clone, Default)]
struct Usage<'a> {
    /// In a text whose capitals tell something.
    telling: u32,
    /// Of those, with capitals on the first and the last word.
    capitalised: u32,
    /// With capitals, and with no further capitalised word on either side.
    whole_name: u32,
    after_article: u32,
    /// After an article, a preposition or a conjunction, as a noun phrase starts.
    opened: u32,
    /// Before punctuation or a stop word, as a noun phrase ends.
    closed: u32,
    /// The writing that leads a majority vote, and its lead.
    writing: (&'a [Token], u32),
}

/// For each run, the phrase that it is, if it is one.
pub(super) fn judge(
    corpus: &Corpus,
    runs: &Runs,
    occurrences: &[Vec<Occurrence>],
) -> Vec<Option<Phrase>> {
    let mut usages = vec![Usage::default(); runs.runs.len()];
    let share = runs.runs.len().div_ceil(rayon::current_num_threads()).max(1);
    usages.par_chunks_mut(share).enumerate().for_each(|(turn, usages)| {
        for (text, found) in corpus.texts.iter().zip(occurrences) {
            for found in found {
                let own = usages.get_mut((found.phrase as usize).wrapping_sub(turn * share));
                own.into_iter().for_each(|usage| usage.note(corpus, text, *found));
            }
        }
    });
    let judged = runs.runs.par_iter().zip(usages).map(|(run, usage)| {
        let case = Candidate { corpus, count: run.count as f32, cuts: runs.cuts(run), usage };
        (case.is_hyphenated() || case.is_name() || case.is_noun_phrase()).then(|| Phrase {
            tokens: case.usage.writing.0.to_vec(),
            count: run.count,
            capitals: case.capitals(),
            after_article: case.share(case.usage.after_article),
        })
    });
    judged.collect()
}

impl<'a> Usage<'a> {
    fn note(&mut self, corpus: &Corpus, text: &'a Text, found: Occurrence) {
        let tokens = &text.tokens[found.span()];
        let roles = |token: Token| corpus.vocabulary.of(token).roles;
        let before =
            text.tokens[..found.span().start].last().copied().filter(|_| tokens[0].gap().joins());
        let after = text.tokens.get(found.span().end).copied().filter(|next| next.gap().joins());
        // "Ban Ki-moon" ends with a capitalised word, and "Soviet-made" does not.
        let last = tokens[1..].iter().rfind(|token| token.gap() != Gap::Hyphen);
        let capitalised = corpus.is_capitalised(tokens[0])
            && last.unwrap_or(&tokens[tokens.len() - 1]).case() != Case::Lower;
        let continues_name = |token: Token| corpus.is_capitalised(token) && !roles(token).is_stop();
        let continued_before = before.is_some_and(|token| {
            continues_name(token) && !roles(token).has(Role::Title) && !token.is_possessive()
        });
        let is_bound =
            tokens[0].gap() == Gap::Hyphen || after.is_some_and(|next| next.gap() == Gap::Hyphen);
        let opens = |token| {
            [Role::Article, Role::Preposition, Role::And, Role::Or]
                .iter()
                .any(|role| roles(token).has(*role))
        };
        self.telling += u32::from(text.has_telling_capitals);
        self.capitalised += u32::from(text.has_telling_capitals && capitalised);
        self.whole_name += u32::from(
            capitalised && !is_bound && !continued_before && !after.is_some_and(continues_name),
        );
        self.after_article +=
            u32::from(before.is_some_and(|token| roles(token).has(Role::Article)));
        self.opened += u32::from(!is_bound && before.is_none_or(opens));
        self.closed += u32::from(!is_bound && after.is_none_or(|next| roles(next).is_stop()));
        match &mut self.writing {
            (leader, lead @ 1..)
                if leader[0].case() == tokens[0].case() && leader[1..] == tokens[1..] =>
            {
                *lead += 1
            }
            (_, lead @ 1..) => *lead -= 1,
            writing => *writing = (tokens, 1),
        }
    }
}

/// A run, with all that is known of it.
struct Candidate<'a> {
    corpus: &'a Corpus,
    count: f32,
    cuts: Vec<Cut>,
    usage: Usage<'a>,
}

impl Candidate<'_> {
    fn share(&self, occurrences: u32) -> f32 {
        occurrences as f32 / self.count
    }

    fn capitals(&self) -> f32 {
        let prior = self
            .tokens()
            .iter()
            .map(|token| self.corpus.vocabulary.of(*token).capitals)
            .fold(0.0, f32::max);
        (self.usage.capitalised as f32 + prior / 4.0) / (self.usage.telling as f32 + 0.25)
    }

    fn tokens(&self) -> &[Token] {
        self.usage.writing.0
    }

    fn has_role(&self, token: Token, role: Role) -> bool {
        self.corpus.vocabulary.of(token).roles.has(role)
    }

    /// The share of the rarer side's uses that the whole run accounts for.
    fn cohesion(&self, cut: &Cut) -> f32 {
        self.count / cut.sides[0].min(cut.sides[1]) as f32
    }

    /// "Co-operation", "Viet-Nam".
    fn is_hyphenated(&self) -> bool {
        let is_whole = self.cuts.len() == 1 || self.cuts.iter().all(|cut| self.cohesion(cut) > 0.3);
        is_whole && self.tokens()[1..].iter().all(|token| token.gap() == Gap::Hyphen)
    }

    /// "South West Africa" and "Organization of African Unity", but neither "President Kennedy" nor
    /// "Government of Ceylon".
    fn is_name(&self) -> bool {
        let tokens = self.tokens();
        let stands_whole = self.usage.whole_name >= least_count(self.corpus)
            && self.share(self.usage.whole_name) > 0.08;
        let has_title = tokens.windows(2).enumerate().any(|(at, pair)| {
            let names_an_office = at == 0 && self.share(self.usage.after_article) > 0.6;
            let is_followed_by_name =
                !self.has_role(pair[1], Role::Title) && pair[1].case() != Case::Lower;
            self.has_role(pair[0], Role::Title) && is_followed_by_name && !names_an_office
        });
        let least_cohesion = match () {
            () if tokens.iter().any(|token| self.has_role(*token, Role::And)) => 0.5,
            () if tokens.iter().any(|token| self.corpus.vocabulary.of(*token).roles.is_stop()) => {
                0.25
            }
            () => 0.0,
        };
        // In "Department of Defense" the last word owes its capital to the name.
        let last = self.corpus.vocabulary.of(tokens[tokens.len() - 1]).capitals.max(0.1);
        let holds_together = self.cuts.iter().all(|cut| {
            let rarer = (cut.sides[0] as f32).min(last * cut.sides[1] as f32);
            !cut.is_linked || self.count >= least_cohesion * rarer
        });
        self.capitals() > 0.65 && stands_whole && holds_together && !has_title
    }

    /// "Fixed air", "spirit of wine".
    fn is_noun_phrase(&self) -> bool {
        let least_cohesion = if self.cuts.len() == 1 { 0.025 } else { 0.15 };
        let holds_together = self.cuts.iter().all(|cut| {
            let by_chance =
                cut.sides[0] as f32 * cut.sides[1] as f32 / self.corpus.calendar.words as f32;
            self.count > 25.0 * by_chance && self.cohesion(cut) >= least_cohesion
        });
        let words = || self.tokens().iter().map(|token| self.corpus.vocabulary.of(*token));
        self.count >= 2.0 * least_count(self.corpus) as f32
            && holds_together
            && self.capitals() <= 0.65
            && !words().any(|word| word.capitals > 0.9 && word.count as f32 > 4.0 * self.count)
            && self.share(self.usage.opened) > 0.45
            && self.share(self.usage.closed) > 0.5
    }
}
