//! From the tokens of a date to its days.
//!
//! A date is a list of parts. Each part borrows what it leaves unsaid from its neighbours, as in
//! "18-20 January 1954", and the date spans them all.

use super::{DateError, tokens::Token};
use crate::time::{Day, Interval};

#[derive(Clone, Copy, Default, PartialEq)]
struct Part {
    days: Option<Interval>,
    year: Option<i32>,
    months: Option<(u32, u32)>,
    /// A number of one or two digits: a day, unless the date counts centuries or ancient years.
    small: Option<u32>,
    third: Option<u32>,
    before_christ: Option<bool>,
}

pub fn parse(tokens: &[Token]) -> Result<Interval, DateError> {
    let tokens = tokens.rsplit(|token| *token == Token::Correction).next().unwrap_or_default();
    let has = |token| tokens.contains(&token);
    let mut parts = parts(tokens);
    borrow_from_neighbours(&mut parts);
    let mut spans = parts.iter().map(|part| part.span(has(Token::Century)));
    let first = spans.next().ok_or(DateError::NotUnderstood)??;
    let days = spans.try_fold(first, |all, span| Ok(all.hull(span?)))?;
    if parts.len() == 2 && has(Token::Dash) && days.first < first.first && days.days() > 3660 {
        return Err(DateError::Backwards);
    }
    let Interval { first: dawn, last: doom } = Interval::ALWAYS;
    Ok(match (has(Token::Not), has(Token::Before), has(Token::After)) {
        (false, true, false) => Interval::new(dawn, days.first.plus(-1)),
        (false, false, true) => Interval::new(days.last.plus(1), doom),
        (true, true, false) => Interval::new(days.first, doom),
        (true, false, true) => Interval::new(dawn, days.last),
        _ if parts.len() == 1 && tokens.last() == Some(&Token::Dash) => {
            Interval::new(days.first, doom)
        }
        _ => days,
    })
}

fn parts(tokens: &[Token]) -> Vec<Part> {
    let (mut parts, mut part) = (Vec::new(), Part::default());
    let mut close = |part: &mut Part| {
        if part.days.is_some()
            || part.year.is_some()
            || part.months.is_some()
            || part.small.is_some()
        {
            parts.push(std::mem::take(part));
        }
    };
    for (at, &token) in tokens.iter().enumerate() {
        let is_repeated = match token {
            Token::Dash | Token::Slash => {
                !is_within_date(tokens, at) && short_year(tokens, at + 1).is_none()
            }
            Token::Days(_) | Token::Number(_, 3..) => part.year.is_some() || part.days.is_some(),
            Token::Number(..) => part.small.is_some() && short_year(tokens, at).is_none(),
            Token::Months(..) => part.months.is_some(),
            _ => false,
        };
        if is_repeated {
            close(&mut part);
        }
        match (token, short_year(tokens, at)) {
            // 11 February 1731/2 is one day, in a year that began in March. Winter 1914-15 is one winter.
            (_, Some(year)) if part.year == Some(year - 1) && part.months == Some((12, 14)) => {}
            (_, Some(year))
                if part.year == Some(year - 1) && is_old_style(part, tokens[at - 1]) =>
            {
                part.year = Some(year);
            }
            (_, Some(year)) => {
                close(&mut part);
                part.year = Some(year);
            }
            (Token::Days(days), _) => part.days = Some(days),
            (Token::Number(year, 3..), _) => part.year = Some(year as i32),
            (Token::Number(small, _), _) => part.small = Some(small),
            (Token::Months(first, last), _) => part.months = Some((first, last)),
            (Token::Third(third), _) => part.third = Some(third),
            (Token::BeforeChrist, _) => part.before_christ = Some(true),
            (Token::AnnoDomini, _) => part.before_christ = Some(false),
            _ => {}
        }
    }
    close(&mut part);
    parts
}

fn is_old_style(part: Part, separator: Token) -> bool {
    separator == Token::Slash && part.months.is_some_and(|(month, _)| month <= 3)
}

/// Whether the dash at this place is one of those in 10-Jun-2003 or Jun-2003.
fn is_within_date(tokens: &[Token], at: usize) -> bool {
    use Token::{Dash, Months, Number, Slash};
    matches!(
        (&tokens[..at], &tokens[at + 1..]),
        ([.., Number(..)], [Months(..), Dash | Slash, Number(..), ..])
            | ([.., Number(..), Dash | Slash, Months(..)], [Number(..), ..])
            | ([.., Months(..)], [Number(_, 4), ..])
    )
}

/// The year that the number at this place ends, as in 1914-18 and 1750/1.
fn short_year(tokens: &[Token], at: usize) -> Option<i32> {
    use Token::{Dash, Months, Number, Slash};
    match (tokens.get(..at)?, tokens.get(at..)?) {
        (_, [_, Months(..), ..]) => None,
        ([.., Number(year, 4), Dash | Slash], [Number(end, digits @ 1..=2), ..]) => {
            let modulus = 10_u32.pow(*digits as u32);
            Some((year + (end + modulus - year % modulus) % modulus) as i32)
        }
        _ => None,
    }
}

fn borrow_from_neighbours(parts: &mut [Part]) {
    let backwards = (1..parts.len()).rev().map(|at| (at - 1, at));
    let loans = backwards.chain((1..parts.len()).map(|at| (at, at - 1)));
    for (at, lender) in loans.clone() {
        let (lends_back, lender, part) = (at < lender, parts[lender], &mut parts[at]);
        if lends_back {
            part.before_christ = part.before_christ.or(lender.before_christ);
        }
        if part.small.is_some() && lender.small.is_some() {
            part.months = part.months.or(lender.months);
        }
    }
    for (at, lender) in loans {
        let (lends_back, lender, part) = (at < lender, parts[lender], &mut parts[at]);
        if let (None, Some(year), Some(own), Some(lent)) =
            (part.year, lender.year, part.months, lender.months)
        {
            // December-January 1955 begins in 1954.
            let shift = if lends_back { -i32::from(own > lent) } else { i32::from(own < lent) };
            part.year = Some(year + shift);
        }
    }
}

impl Part {
    fn span(&self, counts_centuries: bool) -> Result<Interval, DateError> {
        let in_era = |year: i32| if self.before_christ == Some(true) { 1 - year } else { year };
        let days = match (self.days, self.year.map(in_era), self.months, self.small) {
            (Some(days), None, None, None) => days,
            (None, None, None, Some(century @ 1..)) if counts_centuries => {
                let first = if self.before_christ == Some(true) {
                    1 - 100 * century as i32
                } else {
                    100 * (century as i32 - 1)
                };
                Interval::years(first, first + 99)
            }
            (None, None, None, Some(year)) if self.before_christ.is_some() => {
                Interval::year(in_era(year as i32))
            }
            (None, Some(year), None, None) => Interval::year(year),
            (None, Some(year), Some((first, last)), None) => {
                Interval::month(year, first).hull(Interval::month(year, last))
            }
            (None, Some(year), Some((month, _)), Some(day)) => {
                Interval::day(Day::new(year, month, day).ok_or(DateError::NoSuchDay)?)
            }
            (None, None, _, Some(_)) => return Err(DateError::NoCentury),
            _ => return Err(DateError::NotUnderstood),
        };
        Ok(self.third.map_or(days, |third| third_of(days, third as i32)))
    }
}

/// The early, middle or late years of a decade or century. Shorter spans stay whole.
fn third_of(days: Interval, third: i32) -> Interval {
    let (first, years) = (days.first.year(), days.last.year() - days.first.year() + 1);
    if years < 10 {
        return days;
    }
    Interval::years(first + years * third / 3, first + (years * (third + 1) - 1) / 3)
}
