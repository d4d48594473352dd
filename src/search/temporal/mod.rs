//! Time in a search: the times that passages mention, the time of a query, and ranking by both.

pub(super) mod bursts;
pub(super) mod explicit;
pub(super) mod groups;
pub(super) mod implicit;
pub(super) mod log;
pub(super) mod mentions;
pub(super) mod ranking;
pub(super) mod refine;
pub(super) mod request;
pub(super) mod validity;
