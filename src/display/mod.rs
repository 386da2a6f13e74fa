//! Forms of a URL that are for people to read, and not for parsing.

mod masked;
mod readable;
mod redacted;

pub(crate) use masked::{masked, password_in_opaque_path};
pub use readable::Readable;
pub use redacted::Redacted;
