//! Why a policy does not load.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use crate::error::diagnosis::Diagnosis;
use crate::error::other_types::error_kind_type;

/// A mistake in an entry of a policy's list.
///
/// ```
/// let error = whurl::policy::Policy::new().deny_addresses(["8.8.4.0/24", "8.8.8/24"]).unwrap_err();
/// assert_eq!((error.key(), error.index()), ("deny-addresses", 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    key: &'static str,
    index: usize,
    diagnosis: Box<Diagnosis>,
}

impl Error {
    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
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
        self.diagnosis.range().map(|range| range.start)
    }

    /// The error's name, message, place and hint. For an invalid pattern, the name is that of the
    /// pattern's own error. A hint always ends with a corrected entry between backticks, and that
    /// entry loads.
    pub fn diagnosis(&self) -> Diagnosis {
        let message =
            format!("in entry {} of `{}`: {}", self.index + 1, self.key, self.diagnosis.message);
        Diagnosis { message, ..Diagnosis::clone(&self.diagnosis) }
    }
}

error_kind_type! {
    InvalidScheme "invalid-scheme"
        "this is not a scheme such as `https`"
    InvalidPattern "invalid-pattern"
        "this pattern is not valid, has a warning, or has no bound on time"
    InvalidRange "invalid-range"
        "this is neither a range such as `10.1.0.0/16` nor an IP address"
    InvalidHost "invalid-host"
        "this is not one name or one address, with an optional port"
    MatchesNothing "matches-nothing"
        "no URL that a policy can allow matches this entry"
    ReachesOtherSites "reaches-other-sites"
        "a wildcard here also matches other people's sites; write each site in full, as in example.com or *.example.com"
}

/// What is wrong with an entry, whichever list it is in.
pub(super) struct Mistake {
    pub(super) kind: ErrorKind,
    pub(super) diagnosis: Box<Diagnosis>,
    /// The first words of the hint, such as "for a range, write", and the entry with this one
    /// mistake corrected.
    pub(super) mended: Option<(&'static str, String)>,
}

impl Mistake {
    pub(super) fn mended(self, words: &'static str, entry: impl Into<Option<String>>) -> Self {
        Self { mended: entry.into().map(|entry| (words, entry)), ..self }
    }

    pub(super) fn map_place(mut self, map: impl FnOnce(usize) -> Option<usize>) -> Self {
        let place = self.diagnosis.range().and_then(|range| map(range.start));
        self.diagnosis.range = place.map(|at| at..at);
        self
    }
}

impl ErrorKind {
    pub(super) fn at(self, place: Option<usize>) -> Mistake {
        self.with(Diagnosis::error(self.name(), self.message().into(), place))
    }

    pub(super) fn because(self, message: &str) -> Mistake {
        self.with(Diagnosis::error(self.name(), message.into(), None))
    }

    pub(super) fn with(self, diagnosis: Diagnosis) -> Mistake {
        Mistake {
            kind: self,
            diagnosis: Diagnosis { hint: None, ..diagnosis }.into(),
            mended: None,
        }
    }
}

/// Calls `add` with each entry of the list under `key`, and stops at the first mistake.
pub(super) fn add_each<T: Default>(
    key: &'static str,
    entries: impl IntoIterator<Item: AsRef<str>>,
    list: &mut T,
    add: impl Fn(&mut T, &str) -> Result<(), Mistake>,
) -> Result<(), Error> {
    entries.into_iter().enumerate().try_for_each(|(index, entry)| {
        add(list, entry.as_ref()).map_err(|Mistake { kind, mut diagnosis, mended }| {
            diagnosis.hint = hint(mended, &|entry| add(&mut T::default(), entry));
            Error { kind, key, index, diagnosis }
        })
    })
}

/// Makes the hint for a mistake. If the corrected entry has a further mistake, this corrects that
/// too, so that following a hint never leads to another error.
fn hint(
    mended: Option<(&'static str, String)>,
    load: &dyn Fn(&str) -> Result<(), Mistake>,
) -> Option<String> {
    const MOST_MISTAKES: usize = 16;
    let (words, mut entry) = mended?;
    for _ in 0..MOST_MISTAKES {
        let quoted = super::entry::quoted(&entry)?;
        match load(&entry) {
            Ok(()) => return Some(format!("{words} {quoted}")),
            Err(mistake) => entry = mistake.mended?.1,
        }
    }
    None
}
