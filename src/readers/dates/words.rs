//! The words of dates, in English, German, French, Spanish, Dutch and Italian.

use super::tokens::Token;

const MONTHS: [&str; 12] = [
    "january januar jänner janvier enero januari gennaio",
    "february februar février fevrier febrero februari febbraio",
    "march märz maerz mrz mars marzo maart mrt",
    "april avril abril aprile",
    "may mai mayo mei maggio",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august août aout agosto augustus",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember décembre decembre diciembre dicembre",
];

const UNDATED: &str = "nd nodate undated notdated unknown dateunknown unknowndate na none null nan \
    nat sd sa sf oj od zj zd undatiert ohnedatum unbekannt sansdate nondaté inconnue sinfecha \
    desconocida ongedateerd onbekend senzadata sconosciuta uuuu xxxx xxxxxxxx";

/// Whether a cell says that there is no date.
pub fn says_undated(written: &str) -> bool {
    let letters = written.chars().filter(|letter| letter.is_alphanumeric());
    let plain: String = letters.flat_map(char::to_lowercase).collect();
    plain.bytes().all(|digit| digit == b'0') || UNDATED.split(' ').any(|word| word == plain)
}

/// The month of a name in lower case, whole or contracted as in "Sept", "Octr" and "Jany".
pub fn month(word: &str) -> Option<u32> {
    let stem: String = word.chars().take(3).collect();
    let contracts = |name: &str| {
        let mut letters = name.chars();
        name.starts_with(&stem) && word.chars().all(|wanted| letters.any(|letter| letter == wanted))
    };
    let month = MONTHS.iter().position(|names| names.split(' ').any(contracts))?;
    (stem.chars().count() == 3).then_some(month as u32 + 1)
}

/// What a word in lower case and without full stops means to a date, if anything.
pub fn meaning(word: &str) -> Option<Token> {
    Some(match word {
        "to" | "till" | "until" | "through" | "or" | "and" | "bis" | "oder" | "und" | "à"
        | "au" | "ou" | "et" | "al" | "hasta" | "y" | "tot" | "en" => Token::Dash,
        "before" | "pre" | "ante" | "prior" | "bef" | "vor" | "avant" | "antes" | "voor"
        | "vóór" | "prima" => Token::Before,
        "after" | "post" | "aft" | "nach" | "après" | "después" | "na" | "dopo" => Token::After,
        "not" | "nicht" | "pas" | "niet" | "non" => Token::Not,
        "bc" | "bce" | "vchr" | "ac" | "av" => Token::BeforeChrist,
        "ad" | "ce" | "nchr" | "dc" => Token::AnnoDomini,
        "century" | "centuries" | "cent" | "jahrhundert" | "jahrhunderts" | "jh" | "siècle"
        | "siglo" | "eeuw" | "secolo" | "sec" => Token::Century,
        "early" | "frühes" | "anfang" | "début" | "principios" | "begin" | "inizio" => {
            Token::Third(0)
        }
        "mid" | "middle" | "mitte" | "milieu" | "mediados" | "midden" | "metà" => Token::Third(1),
        "late" | "spätes" | "ende" | "fin" | "finales" | "eind" | "fine" => Token::Third(2),
        "spring" | "frühling" | "printemps" | "primavera" | "lente" => Token::Months(3, 5),
        "summer" | "sommer" | "été" | "verano" | "zomer" | "estate" => Token::Months(6, 8),
        "autumn" | "fall" | "herbst" | "automne" | "otoño" | "herfst" | "autunno" => {
            Token::Months(9, 11)
        }
        "winter" | "hiver" | "invierno" | "inverno" => Token::Months(12, 14),
        "ie" => Token::Correction,
        _ => month(word).map(|month| Token::Months(month, month))?,
    })
}

/// The value of a Roman numeral in lower case.
pub fn roman(word: &str) -> Option<u32> {
    let value = |letter| "ivxlcdm".find(letter).map(|at| [1, 5, 10, 50, 100, 500, 1000][at]);
    let values: Vec<i32> = word.chars().map(value).collect::<Option<_>>()?;
    // Only IV, IX, XL, XC, CD and CM subtract, so that "mid" is no number.
    if values.windows(2).any(|pair| {
        pair[1] > 10 * pair[0] || (pair[1] > pair[0] && matches!(pair[0], 5 | 50 | 500))
    }) {
        return None;
    }
    let signed =
        |at: usize| if values.get(at + 1) > Some(&values[at]) { -values[at] } else { values[at] };
    u32::try_from((0..values.len()).map(signed).sum::<i32>()).ok().filter(|&sum| sum > 0)
}
