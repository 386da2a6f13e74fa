//! Scheme syntax, and the [special schemes](https://url.spec.whatwg.org/#special-scheme).

use crate::error::{ErrorKind, ParseError};
use crate::scan::ByteSet;

/// The characters of a scheme. The first one must also be a letter.
pub(crate) const CHARACTERS: &ByteSet =
    &ByteSet::of(b"+-.").with_range(b'0', b'9').with_range(b'A', b'Z').with_range(b'a', b'z');

pub(crate) const NOT_CHARACTERS: &ByteSet = &CHARACTERS.complement();

/// Which special scheme a scheme is, if any. The parser treats all other schemes alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SchemeKind {
    #[default]
    NotSpecial,
    File,
    Ftp,
    Http,
    Https,
    Ws,
    Wss,
}

impl SchemeKind {
    /// Classifies a lower-case scheme.
    #[inline]
    pub(crate) fn of(scheme: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        match scheme.as_ref() {
            b"https" => Self::Https,
            b"http" => Self::Http,
            b"file" => Self::File,
            b"ftp" => Self::Ftp,
            b"wss" => Self::Wss,
            b"ws" => Self::Ws,
            _ => Self::NotSpecial,
        }
    }

    /// Classifies a scheme in any letter case.
    #[inline]
    pub(crate) fn of_any_case(scheme: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        let (scheme, mut buffer) = (scheme.as_ref(), [0; "https".len()]);
        buffer.iter_mut().zip(scheme).for_each(|(slot, byte)| *slot = byte.to_ascii_lowercase());
        buffer.get(..scheme.len()).map_or(Self::NotSpecial, Self::of)
    }

    /// <https://url.spec.whatwg.org/#is-special>
    pub(crate) fn is_special(self) -> bool {
        self != Self::NotSpecial
    }

    pub(crate) fn is_file(self) -> bool {
        self == Self::File
    }

    /// <https://url.spec.whatwg.org/#default-port>
    #[inline]
    pub(crate) fn default_port(self) -> Option<u16> {
        match self {
            Self::Ftp => Some(21),
            Self::Http | Self::Ws => Some(80),
            Self::Https | Self::Wss => Some(443),
            Self::File | Self::NotSpecial => None,
        }
    }
}

/// The length of the [scheme](https://url.spec.whatwg.org/#url-scheme-string) that `bytes` starts
/// with, whatever follows it. It is 0 if there is none.
#[inline]
pub(crate) fn scheme_len(bytes: &[u8]) -> usize {
    if !bytes.first().is_some_and(u8::is_ascii_alphabetic) {
        return 0;
    }
    bytes.iter().take_while(|&&byte| CHARACTERS.contains(byte)).count()
}

/// Whether all of `bytes` is a scheme as the serializer writes it.
#[inline]
pub(crate) fn is_lower_case_scheme(bytes: &[u8]) -> bool {
    const LOWER_CASE: &ByteSet = &CHARACTERS.without(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    bytes.first().is_some_and(u8::is_ascii_lowercase)
        && bytes.iter().all(|&byte| LOWER_CASE.contains(byte))
}

/// Checks that all of `text` is a scheme, in any letter case and with an optional colon. Gives the
/// scheme without that colon, and its kind.
pub(crate) fn classify_scheme(text: &str) -> Result<(&str, SchemeKind), ParseError> {
    let (scheme, rest) = text.split_at(scheme_len(text.as_bytes()));
    if scheme.is_empty() || !matches!(rest, "" | ":") {
        return Err(ParseError::new(ErrorKind::SchemeInvalid, scheme.len()));
    }
    Ok((scheme, SchemeKind::of_any_case(scheme)))
}

/// The [default port](https://url.spec.whatwg.org/#default-port) of a scheme, which is given as
/// [`Url::scheme`](crate::Url::scheme) has it: in lower case and without its colon.
///
/// ```
/// assert_eq!(whurl::default_port("https"), Some(443));
/// assert_eq!(whurl::default_port("postgres"), None);
/// ```
pub fn default_port(scheme: &str) -> Option<u16> {
    SchemeKind::of(scheme).default_port()
}

/// Whether `scheme`, in any letter case, is a well-known one whose URLs name no host to connect to.
pub(crate) fn never_has_a_host(scheme: &str) -> bool {
    let known =
        "about callto cid data facetime fax geo javascript magnet mailto mid sms tel urn vbscript";
    known.split(' ').any(|known| known.eq_ignore_ascii_case(scheme))
}

/// Whether `scheme` is one that [never has a host](never_has_a_host), or one that names a package or an account,
/// as in `npm:react@18.2.0`. The second kind is apart, since `npm:4873` may well be a host and its port.
pub(crate) fn is_known_without_host(scheme: &str) -> bool {
    never_has_a_host(scheme)
        || ["acct", "jsr", "npm", "pkg", "xmpp"]
            .iter()
            .any(|known| known.eq_ignore_ascii_case(scheme))
}
