//! What is asked and answered about the date of a text.

use serde::{Deserialize, Serialize};

use crate::{tagger::TaggedTime, time::Interval};

/// Asks when a text was written, judging by the archive.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DateRequest {
    /// The text.
    pub text: String,
    /// When it is said to have been written. The answer then names what does not fit.
    pub claimed: Option<Interval>,
    /// Which method to use.
    #[serde(default)]
    pub method: Method,
    /// For the published method: the weight of the whole archive in each partition's language model,
    /// above 0 and below 1. The default is 0.7.
    pub smoothing: Option<f32>,
    /// For the published method: the archive's periods in each partition. The default gives about 40
    /// partitions.
    pub granularity: Option<u32>,
    /// For the published method: how its terms are chosen.
    #[serde(default)]
    pub selection: Selection,
    /// For the published method: how many terms are chosen. The default is 50.
    pub terms: Option<u32>,
}

/// A way to date a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Words and pairs, smoothed over time, with stated dates and a calibrated range.
    #[default]
    Default,
    /// The normalised log-likelihood ratio of de Jong, Rode and Hiemstra (2005). Its range is the best
    /// partition, and is not calibrated.
    Published,
}

/// How the published method chooses terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    /// Every word that the archive knows.
    #[default]
    All,
    /// Those that the text uses often and few partitions use.
    TfIdf,
    /// Those whose uses gather in few partitions.
    Entropy,
    /// Those whose presence says most about the partition.
    InformationGain,
}

/// Why a text cannot be dated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// The archive has too few dated texts.
    Archive,
    /// The text is too short.
    Short,
    /// It is in another language, or unlike the archive.
    Unlike,
    /// It states a date that lies well outside the archive's years.
    Outside,
    /// Its words fit many times.
    Vague,
}

/// When a text was probably written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DateAnswer {
    /// The best guess.
    pub year: i32,
    /// The first and the last year of a range that is right 90% of the time.
    pub range: [i32; 2],
    /// The method that gave it.
    pub method: Method,
    /// False for "cannot tell". The range is then wide.
    pub sure: bool,
    /// Why not, if it is not sure.
    pub doubt: Option<Doubt>,
    /// The best guess as a period, which in an archive of few years is finer than a year.
    pub date: Interval,
    /// The start of the range, as such a period.
    pub from: Interval,
    /// The end of the range, as such a period.
    pub to: Interval,
    /// The range starts where the archive does, so the text may be older still.
    pub or_earlier: bool,
    /// The range ends where the archive does, so the text may be later still.
    pub or_later: bool,
    /// The periods of the curve.
    pub periods: Vec<Interval>,
    /// The probability of each period or, by the published method, its score.
    pub curve: Vec<f32>,
    /// The words that pull the guess earlier, strongest first.
    pub earlier: Vec<Pull>,
    /// The words that pull it later, strongest first.
    pub later: Vec<Pull>,
    /// The first 50 dates whose years the text states. Offsets count code points.
    pub mentions: Vec<TaggedTime>,
    /// How many words the text has.
    pub words: u32,
    /// By the published method, the binary logarithm of the best score over the second best.
    pub confidence: Option<f32>,
    /// How well the default method dates this archive's own passages.
    pub accuracy: Vec<Accuracy>,
    /// How the claimed time fits, if one was claimed.
    pub claim: Option<Claim>,
}

/// A word or pair that moves the guess.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pull {
    /// As the text writes it.
    pub term: String,
    /// How hard it pulls. Only the ratio to other pulls has a meaning.
    pub strength: f32,
    /// The period in which the archive favours it most.
    pub peak: Interval,
}

/// How well passages of one length are dated when their own period is left out of the archive.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Accuracy {
    /// About how many words they have.
    pub words: u32,
    /// The mean error in years.
    pub error: f32,
    /// The share of them whose range holds their true time.
    pub covered: f32,
    /// The mean width of the range in years.
    pub width: f32,
}

/// How a text fits the time that is claimed for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Claim {
    /// Whether that time lies in the range. It is absent if the archive cannot judge.
    pub fits: Option<bool>,
    /// The words and dates that do not belong to it, the surest first.
    pub anachronisms: Vec<Anachronism>,
}

/// Something in a text that is out of its claimed time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Anachronism {
    /// As the text writes it.
    pub term: String,
    /// The archive's first use of it, or the date that it states.
    pub from: Interval,
    /// The archive's last use of it, or the date that it states.
    pub to: Interval,
    /// How many of the archive's passages use it. It is 0 for a stated date.
    pub passages: u32,
}
