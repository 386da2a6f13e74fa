//! Forms of a URL that are for people to read, and not for parsing.

mod redacted;

pub use redacted::Redacted;
