//! URI references by the strict grammar of [RFC 3986](https://www.rfc-editor.org/rfc/rfc3986).
//!
//! Where [`Url`](crate::Url) mends and normalizes as a browser does, [`UriRef`] accepts or refuses,
//! and gives each part as it was written. The two can read one text differently, so never check
//! a text with one and then use it with the other.
//!
//! ```
//! use whurl::Url;
//! use whurl::rfc3986::{ErrorKind, UriRef};
//!
//! let uri = UriRef::parse("HTTPS://Example.com:443/a/../b")?;
//! assert_eq!((uri.scheme(), uri.port(), uri.path()), (Some("HTTPS"), Some("443"), "/a/../b"));
//!
//! let text = "https://example.com/?ids[]=1";
//! let error = UriRef::parse(text).unwrap_err();
//! assert_eq!((error.kind(), error.place()), (ErrorKind::InvalidCharacter, Some(24)));
//! assert_eq!(Url::parse(text)?.to_rfc3986()?, "https://example.com/?ids%5B%5D=1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod characters;
mod from_url;
mod parser;
mod reference;
mod resolve;

pub use reference::{Host, UriRef};

use crate::error::other_types::error_type;

error_type! {
    /// Why a text is not a URI reference, or cannot be a base, or why a URL cannot be written as one.
    kinds {
        InvalidScheme "invalid-scheme"
            "what comes before the first colon must be a scheme; in a relative path, write `./` before it"
        InvalidCharacter "invalid-character"
            "RFC 3986 does not allow this character here; remove or percent-encode it"
        InvalidEscape "invalid-escape"
            "a `%` must be followed by two hex digits; write `%25` for the sign itself"
        InvalidIpLiteral "invalid-IP-literal"
            "a host in brackets must be an IPv6 or IPvFuture address, and end with `]`"
        UnexpectedZone "unexpected-zone"
            "RFC 3986 has no IPv6 zones"
        InvalidZone "invalid-zone"
            "a zone is `%25`, then one or more letters, digits, `-`, `.`, `_`, `~` or escapes"
        InvalidPort "invalid-port"
            "only a colon and digits can follow the host"
        UnrepresentableHost "unrepresentable-host"
            "RFC 3986 has no way to write this character in a host"
        ZoneOnUnscopedAddress "zone-on-unscoped-address"
            "only a link-local address or a scoped multicast address can have a zone"
        RelativeBase "relative-base"
            "a base must be a URI, and so start with a scheme"
    }
}
