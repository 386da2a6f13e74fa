//! Writing a [`Url`] for a parser that follows RFC 3986.

use alloc::borrow::Cow;

use percent_encoding::percent_encode_byte;

use super::characters::{self, first_disallowed};
use super::{Error, ErrorKind};
use crate::host::HostKind;
use crate::output::Output;
use crate::record::Part;
use crate::scan::ByteSet;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// The URL as a string that a strict [RFC 3986](crate::rfc3986) parser accepts.
    ///
    /// The URL Standard leaves some characters as they are that the RFC forbids, such as `|`, `[`,
    /// a second `#`, or a `%` that starts no escape. This percent-encodes them, so each part still
    /// decodes to the same bytes. If there are none, it borrows.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://example.com/a|b?100%#x#y")?;
    /// assert_eq!(url.to_rfc3986()?, "https://example.com/a%7Cb?100%25#x%23y");
    /// assert!(Url::parse("https://{name}.example/")?.to_rfc3986().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the host has such a character, because the RFC keeps escapes in a host for text that is
    /// not ASCII. The offset is into [`as_str`](Self::as_str).
    pub fn to_rfc3986(&self) -> Result<Cow<'_, str>, Error> {
        let url = self.view();
        if url.host_kind() != Some(HostKind::Ipv6)
            && let Some(at) = first_disallowed(url.part(Part::Host), characters::REG_NAME)
        {
            return Err(ErrorKind::UnrepresentableHost.at(url.start(Part::Host) + at));
        }

        let mut out = Output::new(url.as_str());
        // Neighbouring parts can share one set of allowed characters. The parser has encoded any
        // delimiter inside a part, so those that are left separate the parts and must stay.
        push_escaped(url.parts(Part::Scheme, Part::Password), characters::PATH, &mut out);
        out.push_str(url.parts(Part::Host, Part::Port));
        push_escaped(url.parts(Part::Path, Part::Query), characters::QUERY_OR_FRAGMENT, &mut out);
        if let Some(fragment) = url.fragment() {
            out.push(b'#');
            push_escaped(fragment, characters::QUERY_OR_FRAGMENT, &mut out);
        }
        Ok(out.finish())
    }
}

fn push_escaped(mut ascii: &str, allowed: &ByteSet, out: &mut Output<'_>) {
    while let Some(at) = first_disallowed(ascii, allowed) {
        out.push_str(&ascii[..at]);
        out.push_str(percent_encode_byte(ascii.as_bytes()[at]));
        ascii = &ascii[at + 1..];
    }
    out.push_str(ascii);
}
