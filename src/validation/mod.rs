//! The standard's [validation errors](https://url.spec.whatwg.org/#validation-error), and its grammar for authors.
//! A plain parse reports only the error that makes it fail.

pub(crate) mod causes;
mod recorder;
mod report;
mod url_string;

pub use report::{NO_BASE, TraceStep, Validation, ValidationError, validate};
pub use url_string::is_valid_url_string;
