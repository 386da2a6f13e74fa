//! Forms of a URL that are for people to read, and not for parsing.

mod readable;
mod redacted;

pub use readable::Readable;
pub use redacted::Redacted;
