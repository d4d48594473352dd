//! The components that several views share.

mod controls;
mod excerpt;
mod how;
mod picture;
mod status;

pub use controls::{Choice, Slider};
pub use excerpt::marked;
pub use how::{HowItWorks, Step};
pub use picture::{Picture, is_web_address};
pub use status::{Failure, Fault, Loading, announced, note};
