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
    /// A word that can only lead up to one.
    Opener,
    Mark,
    Other,
}

impl Class {
    /// Whether it is worth looking for an expression around such a token.
    pub fn is_trigger(self) -> bool {
        match self {
            Class::Cardinal(number) => matches!(number, 16..=20 | 1000),
            Class::Amount | Class::Ordinal(_) | Class::Opener | Class::Mark | Class::Other => false,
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

/// Words of no class that may be the first or second of an expression, or name a holiday.
const OPENERS: &str = "a an the that this these last next past coming upcoming previous preceding \
    prior following ensuing succeeding same final latter latest fiscal few several many some couple \
    dozen number every each per once twice times right to anno ad q h boxing new valentine patrick \
    lady anzac independence bastille all armistice veterans ash palm good memorial labor \
    saints domini of full calendar financial other more whole long short consecutive straight further score";
/// Words in their usual spelling, each followed by its informal ones.
const INFORMAL: &str = "today,2day tomorrow,tmr,tmrw,2moro,2morrow tonight,tonite,2nite,2night \
    night,nite weekend,wknd week,wk weeks,wks year,yr years,yrs minutes,mins hours,hrs";

/// The usual spelling and the class of each word.
pub(super) struct Lexicon {
    words: FxHashMap<&'static str, (&'static str, Class)>,
    /// Whether any word has this [`outline`]. It spares looking most of a text's words up.
    outlines: Vec<bool>,
}

pub(super) static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    use DayPart::*;
    let mut words = FxHashMap::default();
    // Spaces part the entries of a list, and commas the spellings of an entry.
    let mut add = |list: &'static str, class: &dyn Fn(u32) -> Class| {
        for (place, spellings) in (0..).zip(list.split(' ')) {
            for word in spellings.split(',').filter(|word| *word != "_") {
                words.insert(word, (word, class(place)));
            }
        }
    };
    add(OPENERS, &|_| Class::Opener);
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
    for (usual, informal) in INFORMAL.split(' ').filter_map(|spellings| spellings.split_once(',')) {
        let entry = words[usual];
        words.extend(informal.split(',').map(|word| (word, entry)));
    }
    let mut outlines = vec![false; 1 << 14];
    words.keys().for_each(|word| outlines[outline(word.as_bytes())] = true);
    Lexicon { words, outlines }
});

impl Lexicon {
    /// The usual spelling and the class of a word in lower case, which is not empty.
    #[inline(always)]
    pub fn entry<'a>(&self, word: &'a str) -> (&'a str, Class) {
        let known =
            if self.outlines[outline(word.as_bytes())] { self.words.get(word) } else { None };
        known.copied().unwrap_or((word, Class::Other))
    }
}

/// A word's first letter, last letter and length, in 14 bits.
#[inline(always)]
fn outline(word: &[u8]) -> usize {
    usize::from(word[0] % 32) << 9 | usize::from(word[word.len() - 1] % 32) << 4 | (word.len() % 16)
}

/// Words to choose from, parted by spaces.
pub(super) type Words = &'static str;

/// Whether a word is one of these. The grammar spends much of its time here.
pub(super) fn among(word: &str, words: Words) -> bool {
    let (word, words) = (word.as_bytes(), words.as_bytes());
    let (Some(first), Some(last)) = (word.first(), word.last()) else { return false };
    // Without a branch, many letters are compared at once. Few words get past this.
    let ends = words.iter().zip(words.get(word.len() - 1..).unwrap_or_default());
    ends.fold(false, |fits, ends| fits | (ends.0 == first) & (ends.1 == last))
        && words.split(|letter| *letter == b' ').any(|listed| listed == word)
}
