//! A URL without the parts that tend to hold secrets.

use alloc::borrow::Cow;
use core::fmt;

use crate::record::{Part, RecordView};
use crate::secrets::redacted;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// The URL for a log, with `***` in place of the parts that tend to hold secrets: the
    /// credentials, the values in the query, the fragment, and an opaque path.
    ///
    /// It also hides all that [`find_secrets`](crate::find_secrets) finds. A query pair with no value is hidden
    /// whole, since it may be a bare token. The host, the rest of the path and the other names in the query are
    /// shown, so a secret in those stays visible.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://me:secret@example.com/feed?token=abc&page=2#key")?;
    /// assert_eq!(url.redacted().to_string(), "https://***@example.com/feed?token=***&page=***#***");
    /// assert_eq!(Url::parse("mailto:me@example.com")?.redacted().to_string(), "mailto:***");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn redacted(&self) -> Redacted<'_> {
        Redacted(self.view())
    }
}

/// Prints a URL for a log. See [`Url::redacted`].
#[derive(Clone, Copy)]
pub struct Redacted<'a>(RecordView<'a>);

impl<'a> Redacted<'a> {
    fn text(self) -> Cow<'a, str> {
        redacted(self.0.as_str(), self.0.end(Part::Scheme), self.0.has_opaque_path())
    }
}

impl fmt::Display for Redacted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text())
    }
}

impl fmt::Debug for Redacted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}
