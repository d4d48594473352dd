//! The words that time expressions are made of.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{point::Unit, value::DayPart};

/// What a token can be in a time expression.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Class {
    /// Digits alone.
    Digits(u32),
    /// Digits with a separator, or stuck to letters: "1,500", "3.5", "B52".
    Amount,
    /// "1880s", "sixties".
    Tens(u32),
    /// A number as a word.
    Cardinal(u32),
    /// "4th", "fourth".
    Ordinal(u32),
    /// From 1 for January.
    Month(u32),
    /// From 0 for Monday.
    Weekday(u32),
    /// From 0 for spring.
    Season(u32),
    Unit(Unit),
    Units(Unit),
    /// "daily".
    Every(Unit),
    DayPart(DayPart),
    /// Another word that can be the heart of an expression.
    Head,
    Mark,
    Other,
}

impl Class {
    /// Whether it is worth looking for an expression around such a token.
    pub fn is_trigger(self) -> bool {
        match self {
            Class::Cardinal(number) => matches!(number, 16..=20 | 1000),
            Class::Amount | Class::Ordinal(_) | Class::Mark | Class::Other => false,
            _ => true,
        }
    }
}

const MONTHS: &str = "january,jan,jany february,feb,feby march,mar april,apr may june,jun july,jul \
    august,aug september,sept,sep october,oct,octr november,nov,novr december,dec,decr";
const WEEKDAYS: &str = "monday,mon tuesday,tue,tues wednesday,wed thursday,thu,thur,thurs friday,fri saturday,sat sunday,sun";
const SEASONS: &str = "spring,springtime summer,summertime autumn,fall winter,wintertime";
const ONES: &str = "one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety hundred";
const FIRSTS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";
const DECADES: &str = "twenties thirties forties fifties sixties seventies eighties nineties";
const HEADS: &str = "today yesterday tomorrow morrow tonight now nowadays currently presently current present \
    recently recent lately past future former noon midday midnight clock \
    fortnight instant inst ultimo ult proximo prox date moment period time christmas xmas easter \
    thanksgiving halloween pentecost whitsunday michaelmas midsummer candlemas eve mondays \
    tuesdays wednesdays thursdays fridays saturdays sundays half yearend fy bc bce";
const UNITS: [(Unit, &str); 12] = [
    (Unit::Second, "_ seconds _"),
    (Unit::Minute, "minute minutes _"),
    (Unit::Hour, "hour hours hourly"),
    (Unit::Day, "day days daily"),
    (Unit::Weekend, "weekend weekends _"),
    (Unit::Week, "week weeks weekly"),
    (Unit::Month, "month months monthly"),
    (Unit::Quarter, "quarter quarters quarterly"),
    (Unit::Year, "year years yearly,annually"),
    (Unit::Decade, "decade decades _"),
    (Unit::Century, "century centuries _"),
    (Unit::Millennium, "millennium millennia _"),
];

static WORDS: LazyLock<FxHashMap<&str, Class>> = LazyLock::new(|| {
    use DayPart::*;
    let mut words = FxHashMap::default();
    // Spaces part the entries of a list, and commas the spellings of an entry.
    let mut add = |list: &'static str, class: &dyn Fn(u32) -> Class| {
        for (place, spellings) in (0..).zip(list.split(' ')) {
            for word in spellings.split(',').filter(|word| *word != "_") {
                words.insert(word, class(place));
            }
        }
    };
    add(MONTHS, &|place| Class::Month(place + 1));
    add(WEEKDAYS, &Class::Weekday);
    add(SEASONS, &Class::Season);
    add(ONES, &|place| Class::Cardinal(place + 1));
    add(TENS, &|place| Class::Cardinal(place * 10 + 20));
    add("thousand", &|_| Class::Cardinal(1000));
    add(FIRSTS, &|place| Class::Ordinal(place + 1));
    add("thirtieth", &|_| Class::Ordinal(30));
    add(DECADES, &|place| Class::Tens(place * 10 + 20));
    add(HEADS, &|_| Class::Head);
    add("morning,forenoon afternoon evening night", &|place| {
        Class::DayPart([Morning, Afternoon, Evening, Night][place as usize])
    });
    for (unit, forms) in UNITS {
        add(forms, &|place| [Class::Unit, Class::Units, Class::Every][place as usize](unit));
    }
    words
});

/// The usual spelling of a word in lower case.
pub(super) fn in_full(word: &str) -> &str {
    match word {
        "2day" => "today",
        "tmr" | "tmrw" | "2moro" | "2morrow" => "tomorrow",
        "tonite" | "2nite" | "2night" => "tonight",
        "nite" => "night",
        "wknd" => "weekend",
        "wk" => "week",
        "wks" => "weeks",
        "yr" => "year",
        "yrs" => "years",
        "mins" => "minutes",
        "hrs" => "hours",
        _ => word,
    }
}

/// The class of a word in lower case.
pub(super) fn classify(word: &str) -> Class {
    WORDS.get(word).copied().unwrap_or(Class::Other)
}

/// Words to choose from, parted by spaces.
pub(super) type Words = &'static str;

/// Whether a word is one of these.
pub(super) fn among(word: &str, words: Words) -> bool {
    let (word, mut rest) = (word.as_bytes(), words.as_bytes());
    loop {
        let end = rest.iter().position(|&byte| byte == b' ').unwrap_or(rest.len());
        if end == word.len() && rest[..end] == *word {
            return true;
        }
        match rest.get(end + 1..) {
            Some(further) => rest = further,
            None => return false,
        }
    }
}
