//! Finds the expressions of a text, sentence by sentence.

use std::ops::Range;

use super::{
    Bound,
    expression::{Date, Expression, Which},
    grammar::{self, Cursor},
    lexicon::Class,
    point::Unit,
    tense::tense_at,
    tokens::{Token, each_sentence},
    value::Tense,
};

/// How many tokens before its first trigger an expression may start.
const LEAD: usize = 5;

/// What reads one expression.
pub(super) type Rule = fn(&mut Cursor) -> Option<Expression>;

/// An expression where it stands.
pub(super) struct Mention {
    pub expression: Expression,
    pub bytes: Range<usize>,
    /// Where the word that gives its [`Bound`] starts, or else where it does.
    pub lead: usize,
    pub sentence: usize,
    pub tense: Tense,
    pub bound: Bound,
    /// Whether a word such as "to" or "and" joins it to the mention before.
    pub joined: bool,
    /// Whether it says AD, or the like.
    pub names_era: bool,
}

/// The expressions of a text, and the bytes of its sentences.
pub(super) fn find(text: &str, rule: Rule) -> (Vec<Mention>, Vec<Range<usize>>) {
    let (mut mentions, mut sentences) = (Vec::new(), Vec::new());
    each_sentence(text, &mut |tokens| {
        let mut scan =
            Scan { rule, tokens, sentence: sentences.len(), free: 0, mentions: &mut mentions };
        let mut untried = 0;
        for trigger in (0..tokens.len()).filter(|&at| tokens[at].class.is_trigger()) {
            for start in untried.max(trigger.saturating_sub(LEAD))..=trigger {
                scan.try_at(start);
            }
            untried = trigger + 1;
        }
        sentences.push(tokens[0].start..tokens[tokens.len() - 1].end);
    });
    share_years(&mut mentions);
    (mentions, sentences)
}

struct Scan<'a> {
    rule: Rule,
    tokens: &'a [Token<'a>],
    sentence: usize,
    /// The first token after the last mention.
    free: usize,
    mentions: &'a mut Vec<Mention>,
}

impl Scan<'_> {
    fn try_at(&mut self, at: usize) {
        let start = Cursor { tokens: self.tokens, at };
        if at < self.free || !may_start(start) {
            return;
        }
        let mut end = start;
        let Some(expression) = (self.rule)(&mut end) else { return };
        let Expression::Date(date) = expression else { return self.push(at..end.at, expression) };
        if let Some((tokens, sibling)) = grammar::shortened_before(start, date) {
            // The number may have been taken for a year of the wrong era.
            let last =
                self.mentions.last().filter(|last| last.bytes.end == self.tokens[tokens.start].end);
            if last.is_some_and(|last| {
                matches!(last.expression, Expression::Date(Date::Number { .. }))
            }) {
                self.mentions.pop();
                self.free = tokens.start;
            }
            if tokens.start >= self.free {
                self.push(tokens, Expression::Date(sibling));
            }
        }
        self.push(at..end.at, expression);
        if let Some((tokens, sibling)) = grammar::shortened_after(end, date) {
            self.push(tokens, Expression::Date(sibling));
        }
    }

    fn push(&mut self, tokens: Range<usize>, expression: Expression) {
        let mut start = Cursor { tokens: self.tokens, at: tokens.start };
        let needs_tense = matches!(
            expression,
            Expression::Date(Date::Part(..)) | Expression::Time(_, Some(Date::Part(..)))
        );
        let tense = if needs_tense { tense_at(start) } else { Tense::Present };
        grammar::take_in_modifiers(&mut start, expression);
        start.at = start.at.max(self.free);
        let connector =
            grammar::connector_before(start).filter(|&(_, end)| end == self.free && end > 0);
        let after_between = self.mentions.last().is_some_and(|last| last.bound == Bound::Between);
        let bound = match (connector, start.peek(-1).word) {
            (Some(("and", _)), _) if after_between => Bound::End,
            (Some(("and" | "or", _)), _) => Bound::None,
            (Some(_), _) => Bound::End,
            (_, "before") => Bound::Before,
            (_, "to") if start.peek(-2).word == "prior" => Bound::Before,
            (_, "until" | "till") => Bound::Until,
            (_, "after") => Bound::After,
            (_, "since") => Bound::Since,
            (_, "between") => Bound::Between,
            _ => Bound::None,
        };
        let led = start.at > self.free
            && start.peek(-1).is("before to until till after since between from in during on");
        self.mentions.push(Mention {
            expression,
            bytes: start.peek(0).start..self.tokens[tokens.end - 1].end,
            lead: start.peek(-isize::from(led)).start,
            sentence: self.sentence,
            tense,
            bound,
            joined: connector.is_some(),
            names_era: self.tokens[tokens.clone()]
                .iter()
                .any(|token| token.capital && token.is("ad ce d e lord domini")),
        });
        self.free = tokens.end;
    }
}

/// Whether it is worth trying the rules here. Most places near a trigger are not.
fn may_start(cursor: Cursor) -> bool {
    let (token, next) = (cursor.peek(0), cursor.peek(1));
    match token.class {
        Class::Other => false,
        Class::Mark => token.word == "'" && next.class.is_trigger(),
        Class::Opener if next.class == Class::Mark => token.is("a valentine patrick"),
        Class::Opener => next.class != Class::Other && token.word != "of",
        Class::Digits(_) | Class::Amount => {
            cursor.peek(-1).word != "$" && !next.is("% million billion")
        }
        _ => true,
    }
}

/// In "from May to July 1942", gives May its year.
fn share_years(mentions: &mut [Mention]) {
    for later in (1..mentions.len()).rev() {
        if mentions[later].joined
            && let Expression::Date(Date::Known(end)) = mentions[later].expression
            && let Expression::Date(Date::Part(part, Which::Unsaid, _)) =
                mentions[later - 1].expression
            && part.cycle() == Unit::Year
            && end.unit < Unit::Year
            && let Some(start) = part.within(end.widen(Unit::Year))
        {
            let wraps = start.first > end.interval().last;
            let start = start.shift(-i32::from(wraps), Unit::Year);
            mentions[later - 1].expression = Expression::Date(Date::Known(start));
        }
    }
}
