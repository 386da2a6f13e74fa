//! Scheme syntax, and the [special schemes](https://url.spec.whatwg.org/#special-scheme).

use crate::base::error::{ErrorKind, ParseError};
use crate::scan::ByteSet;

/// The characters of a scheme. The first one must also be a letter.
pub(crate) const CHARACTERS: &ByteSet =
    &ByteSet::of(b"+-.").with_range(b'0', b'9').with_range(b'A', b'Z').with_range(b'a', b'z');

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

    /// <https://url.spec.whatwg.org/#is-special>
    #[inline]
    pub(crate) fn is_special(self) -> bool {
        self != Self::NotSpecial
    }

    #[inline]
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
    len_of_scheme_made_of(CHARACTERS, bytes)
}

/// Like [`scheme_len`], but stops at an upper-case letter.
#[inline]
pub(crate) fn lower_case_scheme_len(bytes: &[u8]) -> usize {
    len_of_scheme_made_of(const { &CHARACTERS.without(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ") }, bytes)
}

#[inline(always)]
fn len_of_scheme_made_of(characters: &ByteSet, bytes: &[u8]) -> usize {
    if !bytes.first().is_some_and(u8::is_ascii_alphabetic) {
        return 0;
    }
    bytes.iter().take_while(|&&byte| characters.contains(byte)).count()
}

/// Whether all of `bytes` is a scheme as the serializer writes it.
#[inline]
pub(crate) fn is_lower_case_scheme(bytes: &[u8]) -> bool {
    !bytes.is_empty() && lower_case_scheme_len(bytes) == bytes.len()
}

/// Checks that all of `text` is a scheme, in any letter case and with an optional colon. Gives the
/// scheme without that colon, and its kind.
pub(crate) fn classify_scheme(text: &str) -> Result<(&str, SchemeKind), ParseError> {
    let (scheme, rest) = text.split_at(scheme_len(text.as_bytes()));
    if scheme.is_empty() || !matches!(rest, "" | ":") {
        return Err(ParseError::new(ErrorKind::SchemeInvalid, scheme.len()));
    }
    Ok((scheme, SchemeKind::of(&scheme.to_ascii_lowercase())))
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
