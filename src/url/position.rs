//! Slicing a URL between its components.

use core::ops::{Index, Range, RangeFrom, RangeFull, RangeTo};

use super::Url;
use crate::record::Part;

/// A place in a URL's serialization, for slicing it.
///
/// From before a component to after it is that component without its delimiters. An absent
/// component is an empty slice at the place where it would be. As with any slice, a range that
/// ends before it starts panics.
///
/// ```
/// use whurl::{Position, Url};
///
/// let url = Url::parse("https://me@example.com:8080/a?b#c")?;
/// assert_eq!(&url[Position::BeforeHost..Position::AfterPort], "example.com:8080");
/// assert_eq!(&url[Position::BeforePath..Position::AfterQuery], "/a?b");
/// assert_eq!(&url[..Position::BeforePath], "https://me@example.com:8080");
/// # Ok::<(), whurl::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Position {
    /// The start of the URL.
    BeforeScheme,
    /// Before the `:`.
    AfterScheme,
    /// After the `//`, or the scheme's `:` if there is no host.
    BeforeUsername,
    /// Before the `:` or `@` that follows a username.
    AfterUsername,
    /// After the `:`, if there is a password.
    BeforePassword,
    /// Before the `@`, if there are credentials.
    AfterPassword,
    /// After the `@`, if there are credentials.
    BeforeHost,
    /// Before the `:`, if there is a port.
    AfterHost,
    /// After the `:`, if there is a port.
    BeforePort,
    /// The end of the authority.
    AfterPort,
    /// Before the path's first slash, if it has one.
    BeforePath,
    /// Before the `?` or `#`, if there is one.
    AfterPath,
    /// After the `?`, if there is a query.
    BeforeQuery,
    /// Before the `#`, if there is a fragment.
    AfterQuery,
    /// After the `#`, if there is a fragment.
    BeforeFragment,
    /// The end of the URL.
    AfterFragment,
}

impl<S: AsRef<str>> Url<S> {
    #[inline]
    pub(super) fn offset_of(&self, position: Position) -> usize {
        let url = self.view();
        // In a URL with no host, `Part::Port` holds the `/.` that may precede the path.
        let port_part = if url.port().is_some() { url.part(Part::Port) } else { "" };
        let password_end = url.end(Part::Password) - usize::from(url.includes_credentials());
        match position {
            Position::BeforeScheme => 0,
            Position::AfterScheme => url.scheme().len(),
            Position::BeforeUsername => url.end(Part::Username) - url.username().len(),
            Position::AfterUsername => url.end(Part::Username),
            Position::BeforePassword => password_end - url.password().len(),
            Position::AfterPassword => password_end,
            Position::BeforeHost => url.end(Part::Password),
            Position::AfterHost => url.end(Part::Host),
            Position::BeforePort => url.end(Part::Host) + port_part.len().min(1),
            Position::AfterPort => url.end(Part::Host) + port_part.len(),
            Position::BeforePath => url.end(Part::Port),
            Position::AfterPath => url.end(Part::Path),
            Position::BeforeQuery => url.end(Part::Query) - url.query().map_or(0, str::len),
            Position::AfterQuery => url.end(Part::Query),
            Position::BeforeFragment => url.as_str().len() - url.fragment().map_or(0, str::len),
            Position::AfterFragment => url.as_str().len(),
        }
    }
}

impl<S: AsRef<str>> Index<Range<Position>> for Url<S> {
    type Output = str;

    #[inline]
    fn index(&self, range: Range<Position>) -> &str {
        let (start, end) = (self.offset_of(range.start), self.offset_of(range.end));
        // Indexing the `str` directly would panic with a message that shows the URL's password.
        self.as_str().get(start..end).expect("the range ends before it starts")
    }
}

impl<S: AsRef<str>> Index<RangeFrom<Position>> for Url<S> {
    type Output = str;

    fn index(&self, range: RangeFrom<Position>) -> &str {
        &self[range.start..Position::AfterFragment]
    }
}

impl<S: AsRef<str>> Index<RangeTo<Position>> for Url<S> {
    type Output = str;

    fn index(&self, range: RangeTo<Position>) -> &str {
        &self[Position::BeforeScheme..range.end]
    }
}

impl<S: AsRef<str>> Index<RangeFull> for Url<S> {
    type Output = str;

    fn index(&self, _: RangeFull) -> &str {
        self.as_str()
    }
}
