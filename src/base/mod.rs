//! What every parser in the crate is built with: its errors, its limit, the names of its states,
//! the observer that it reports to, and the buffer that it writes to.

pub(crate) mod cause;
pub(crate) mod character;
pub(crate) mod diagnosis;
pub(crate) mod error;
mod error_kind;
pub(crate) mod error_type;
pub(crate) mod limit;
#[cfg(whurl_npm)]
pub(crate) mod npm;
pub(crate) mod observer;
pub(crate) mod output;
pub(crate) mod state;
