//! Why a policy does not load.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::base::diagnosis::Diagnosis;
use crate::base::error_type::error_kind_type;

/// A mistake in an entry of a policy's list.
///
/// ```
/// let error = whurl::policy::Policy::new().deny_addresses(["8.8.4.0/24", "8.8.8/24"]).unwrap_err();
/// assert_eq!((error.key(), error.index()), ("deny-addresses", 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    key: &'static str,
    index: usize,
    mistake: Mistake,
}

/// What is wrong with an entry, wherever that stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Mistake(pub(super) ErrorKind, pub(super) Box<Diagnosis>);

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.mistake.0
    }

    /// The list's key in a policy file, such as `allow-addresses`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The entry's position in that list, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The place, as a byte offset into the entry.
    pub fn place(&self) -> Option<usize> {
        self.mistake.1.range().map(|range| range.start)
    }

    /// The error in the form that all of whurl's errors share. For a pattern, the name is that of the
    /// pattern's own error.
    pub fn diagnosis(&self) -> Diagnosis {
        let message =
            format!("in entry {} of `{}`: {}", self.index + 1, self.key, self.mistake.1.message);
        Diagnosis { message, ..Diagnosis::clone(&self.mistake.1) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnosis().fmt(f)
    }
}

impl core::error::Error for Error {}

error_kind_type! {
    InvalidScheme "invalid-scheme"
        "this is not a scheme such as `https`"
    InvalidPattern "invalid-pattern"
        "this pattern is not valid, has a warning, or has no bound on time"
    InvalidRange "invalid-range"
        "this is neither a range such as `10.1.0.0/16` nor an IP address"
}

impl ErrorKind {
    pub(super) fn at(self, place: Option<usize>) -> Mistake {
        Mistake(self, Diagnosis::error(self.name(), self.message().into(), place).into())
    }

    pub(super) fn because(self, message: &str, hint: String) -> Mistake {
        Mistake(
            self,
            Diagnosis { hint: Some(hint), ..Diagnosis::error(self.name(), message.into(), None) }
                .into(),
        )
    }
}

/// Reads each entry of the list under `key`, and stops at the first mistake.
pub(super) fn read_each<T>(
    key: &'static str,
    entries: impl IntoIterator<Item: AsRef<str>>,
    mut read: impl FnMut(&str) -> Result<T, Mistake>,
) -> Result<Vec<T>, Error> {
    let entries = entries.into_iter().enumerate();
    entries
        .map(|(index, it)| read(it.as_ref()).map_err(|mistake| Error { key, index, mistake }))
        .collect()
}
