//! Everything that is wrong with a URL, where parsing tells only of the one thing that stops it.

mod recorder;
mod report;
mod url_string;

pub use report::{TraceStep, Validation, ValidationError, validate};
pub use url_string::is_valid_url_string;
