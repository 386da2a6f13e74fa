//! [`UriRef`] and its parts.

use alloc::borrow::Cow;
use core::fmt;
use core::net::{Ipv4Addr, Ipv6Addr};
use core::ops::Range;

use super::Error;
use super::parser::{Parser, ZONE_DELIMITER, offset_in};
use crate::secrets::without_secrets;

/// A [URI or a relative reference](https://www.rfc-editor.org/rfc/rfc3986#section-4.1), which
/// borrows its text and allocates nothing.
///
/// Each part is as it was written, without its delimiters. An absent part is `None` and an empty
/// one `Some("")`. References are equal if their texts are. `Debug` hides the password; `Display`
/// does not.
///
/// ```
/// use whurl::rfc3986::{Host, UriRef};
///
/// let uri = UriRef::parse("http://user:password@example.com:8080/a/b?date=1#top")?;
/// assert_eq!(uri.scheme(), Some("http"));
/// assert_eq!(uri.authority(), Some("user:password@example.com:8080"));
/// assert_eq!(uri.userinfo(), Some("user:password"));
/// assert_eq!(uri.host(), Some(Host::RegisteredName("example.com")));
/// assert_eq!(uri.port(), Some("8080"));
/// assert_eq!(uri.path(), "/a/b");
/// assert_eq!(uri.query(), Some("date=1"));
/// assert_eq!(uri.fragment(), Some("top"));
///
/// let relative = UriRef::parse("../a?")?;
/// assert_eq!((relative.scheme(), relative.path(), relative.query()), (None, "../a", Some("")));
/// # Ok::<(), whurl::rfc3986::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct UriRef<'a> {
    pub(super) text: &'a str,
    pub(super) scheme: Option<&'a str>,
    pub(super) authority: Option<Authority<'a>>,
    pub(super) path: &'a str,
    pub(super) query: Option<&'a str>,
    pub(super) fragment: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Authority<'a> {
    pub(super) text: &'a str,
    pub(super) userinfo: Option<&'a str>,
    pub(super) host_text: &'a str,
    pub(super) host: Host<'a>,
    pub(super) zone: Option<&'a str>,
    pub(super) port: Option<&'a str>,
}

/// The forms of a [host](https://www.rfc-editor.org/rfc/rfc3986#section-3.2.2) in RFC 3986.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Host<'a> {
    /// A name, which may be empty or have escapes. `0x7f.1` and `127.1` are names here, though
    /// browsers and most resolvers take them for addresses.
    RegisteredName(&'a str),
    /// Four decimal numbers with no leading zeros.
    Ipv4(Ipv4Addr),
    /// An IPv6 address. Its zone, if any, is [`UriRef::zone`].
    Ipv6(Ipv6Addr),
    /// An address in a format yet to come, such as `[v1.fe80::a_en1]`.
    IpvFuture {
        /// The hex digits after the `v`.
        version: &'a str,
        /// What follows the first dot.
        address: &'a str,
    },
}

impl<'a> UriRef<'a> {
    /// Parses a URI or a relative reference. To accept only URIs, ask for a
    /// [`scheme`](Self::scheme).
    ///
    /// # Errors
    ///
    /// If the grammar does not match all of `input`. The error is the leftmost one.
    #[inline]
    pub fn parse(input: &'a str) -> Result<Self, Error> {
        Parser { input, allows_zone: false }.reference()
    }

    /// Like [`parse`](Self::parse), and also accepts a zone after an IPv6 address, in the syntax
    /// of [RFC 6874](https://www.rfc-editor.org/rfc/rfc6874#section-2).
    ///
    /// A zone names an interface of one machine, so send only the reference
    /// [without it](Self::without_zone).
    ///
    /// [RFC 9844](https://www.rfc-editor.org/rfc/rfc9844#section-3) has made RFC 6874 obsolete, and
    /// taken zones out of the syntax of URIs again: a program is to ask its user for the zone
    /// separately, or as in `fe80::a%en1`. Use this to read what older software wrote.
    ///
    /// ```
    /// # use whurl::rfc3986::UriRef;
    /// let text = "http://[fe80::a%25en1]:8080/";
    /// assert!(UriRef::parse(text).is_err());
    ///
    /// let uri = UriRef::parse_with_zone(text)?;
    /// assert_eq!(uri.zone(), Some("en1"));
    /// assert_eq!(uri.without_zone(), "http://[fe80::a]:8080/");
    /// # Ok::<(), whurl::rfc3986::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`parse`](Self::parse), and for a zone that is empty, follows a bare `%`, or is on an
    /// address that is neither link-local nor multicast with less than global scope.
    #[inline]
    pub fn parse_with_zone(input: &'a str) -> Result<Self, Error> {
        Parser { input, allows_zone: true }.reference()
    }

    /// The whole reference.
    pub fn as_str(&self) -> &'a str {
        self.text
    }

    /// The scheme. Only a relative reference has none.
    pub fn scheme(&self) -> Option<&'a str> {
        self.scheme
    }

    /// The userinfo, host and port, with the delimiters between them.
    pub fn authority(&self) -> Option<&'a str> {
        Some(self.authority?.text)
    }

    /// All that comes before the `@`, a password included.
    pub fn userinfo(&self) -> Option<&'a str> {
        self.authority?.userinfo
    }

    /// The host. Every authority has one, if only the empty name.
    pub fn host(&self) -> Option<Host<'a>> {
        Some(self.authority?.host)
    }

    /// The text of the [host](Self::host), with any brackets and zone.
    pub fn host_str(&self) -> Option<&'a str> {
        Some(self.authority?.host_text)
    }

    /// The zone of an IPv6 address, still percent-encoded. See
    /// [`parse_with_zone`](Self::parse_with_zone).
    pub fn zone(&self) -> Option<&'a str> {
        self.authority?.zone
    }

    /// The port's digits, also if it is the scheme's default. The RFC allows any number of them.
    pub fn port(&self) -> Option<&'a str> {
        self.authority?.port
    }

    /// The path, which every reference has, if only an empty one.
    pub fn path(&self) -> &'a str {
        self.path
    }

    /// The query.
    pub fn query(&self) -> Option<&'a str> {
        self.query
    }

    /// The fragment.
    pub fn fragment(&self) -> Option<&'a str> {
        self.fragment
    }

    /// The reference without its zone, which [`parse`](Self::parse) always accepts.
    pub fn without_zone(&self) -> Cow<'a, str> {
        let Some(Range { start, end }) = self.zone().map(|zone| self.range_of(zone)) else {
            return Cow::Borrowed(self.text);
        };
        Cow::Owned([&self.text[..start - ZONE_DELIMITER.len()], &self.text[end..]].concat())
    }

    fn range_of(&self, part: &str) -> Range<usize> {
        let start = offset_in(self.text, part);
        start..start + part.len()
    }
}

impl fmt::Display for UriRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text)
    }
}

impl fmt::Debug for UriRef<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("UriRef").field(&without_secrets(self.text)).finish()
    }
}
