//! A URL without the parts that tend to hold secrets.

use alloc::string::String;
use core::fmt;

use crate::record::{Part, RecordView};
use crate::syntax::password::MASK;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// The URL for a log, with `***` in place of the parts that tend to hold secrets: the
    /// credentials, the values in the query, the fragment, and an opaque path.
    ///
    /// A query pair with no value is hidden whole, since it may be a bare token. The host, the
    /// path and the other names in the query are shown, so a secret in those stays visible.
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

impl Redacted<'_> {
    fn text(self) -> String {
        let url = self.0;
        let mut out = String::with_capacity(url.as_str().len());
        if url.includes_credentials() {
            let rest = url.parts(Part::Host, Part::Path);
            out.extend([url.part(Part::Scheme), "//", MASK, "@", rest]);
        } else if url.has_opaque_path() {
            // An opaque path can hold a password, as in `jdbc:mysql://user:secret@host`.
            out.extend([url.part(Part::Scheme), hide(url.part(Part::Path))]);
        } else {
            out.push_str(url.parts(Part::Scheme, Part::Path));
        }
        for (index, pair) in url.query().iter().flat_map(|query| query.split('&')).enumerate() {
            out.push(if index == 0 { '?' } else { '&' });
            // A bare token in Base64 may end in `=`, and must not be shown as if it were a name.
            match pair.trim_end_matches('=').split_once('=') {
                Some((name, _)) => out.extend([name, "=", MASK]),
                None => out.push_str(hide(pair)),
            }
        }
        if let Some(fragment) = url.fragment() {
            out.extend(["#", hide(fragment)]);
        }
        out
    }
}

fn hide(text: &str) -> &'static str {
    if text.is_empty() { "" } else { MASK }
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
