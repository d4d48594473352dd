//! The components that several views share.

mod controls;
mod excerpt;
mod hit;
mod how;
mod menu;
mod opened;
mod picture;
mod query_box;
mod quotations;
mod settling;
mod status;

pub use controls::{Choice, Slider};
pub use excerpt::{
    captioned, chip, chips, content_note, date_as_written, marked, rounded, title_or_untitled,
    years,
};
pub use hit::{estimated, hit_list};
pub use how::{HowItWorks, Step};
pub use menu::Menu;
pub use opened::Opened;
pub use picture::{Picture, is_web_address};
pub use query_box::QueryBox;
pub use quotations::quotations;
pub use settling::use_settling;
pub use status::{Failure, Fault, Loading, announced, note};
