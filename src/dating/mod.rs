//! When was this written?
//!
//! The default method counts each word and each pair of words in every period ([`counting`]). A text's
//! [`evidence`] is how much likelier its words are in each period, smoothed over time at four widths.
//! At build time, [`training`] weighs the kinds of evidence and [`calibration`] widens the range, both
//! on passages whose own period is held out. [`published`] is the method of de Jong et al. (2005).
//!
//! Invariant: the default method uses only [`math`] and exactly rounded operations, so that native
//! code and wasm learn the same weights.

mod answer;
mod build;
mod calibration;
mod counting;
mod estimates;
mod evidence;
mod features;
mod math;
mod model;
mod posterior;
mod published;
mod request;
mod riddles;
mod rows;
mod stated;
mod telling;
mod training;

pub use answer::date;
pub use build::build;
pub use estimates::{Estimate, estimate};
pub use published::{USUAL_PARTITIONS, USUAL_SMOOTHING, USUAL_TERMS};
pub use request::{
    Accuracy, Anachronism, Claim, DateAnswer, DateRequest, Doubt, Method, Pull, Selection,
};
pub use riddles::{RiddleAnswer, RiddleRequest, choose_riddles, riddle};
