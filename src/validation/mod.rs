//! Reports every flaw in a URL. A plain parse reports only the one that makes it fail.

mod recorder;
mod report;
mod url_string;

pub use report::{TraceStep, Validation, ValidationError, validate};
pub use url_string::is_valid_url_string;
