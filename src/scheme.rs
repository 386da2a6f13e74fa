//! Scheme syntax, and the [special schemes](https://url.spec.whatwg.org/#special-scheme).

use crate::scan::ByteSet;

/// What the parser needs to know of a scheme.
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
    pub(crate) fn of(scheme: &str) -> Self {
        match scheme {
            "https" => Self::Https,
            "http" => Self::Http,
            "file" => Self::File,
            "ftp" => Self::Ftp,
            "wss" => Self::Wss,
            "ws" => Self::Ws,
            _ => Self::NotSpecial,
        }
    }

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
/// with, whatever follows it; 0 if there is none.
#[inline]
pub(crate) fn scheme_len(bytes: &[u8]) -> usize {
    const SCHEME: &ByteSet =
        &ByteSet::of(b"+-.").with_range(b'0', b'9').with_range(b'A', b'Z').with_range(b'a', b'z');
    if !bytes.first().is_some_and(u8::is_ascii_alphabetic) {
        return 0;
    }
    bytes.iter().take_while(|&&byte| SCHEME.contains(byte)).count()
}
