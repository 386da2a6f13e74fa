//! Reports every flaw in a URL, with its cause. A plain parse reports only the one that makes it fail.

mod diagnose;
pub(crate) mod hints;
mod host_notes;
pub(crate) mod notes;
mod recorder;
mod report;
mod setter;
pub(crate) mod suggestions;
mod url_string;
mod warnings;

pub use diagnose::diagnose;
pub use host_notes::explain_host;
pub use report::{NO_BASE, TraceStep, Validation, ValidationError, validate};
pub use setter::{SetterAccount, explain_setter};
pub use url_string::is_valid_url_string;
