//! Origins, as an enum whose variants a program can build and match.

use alloc::format;
use alloc::string::{String, ToString};
use core::sync::atomic::{AtomicUsize, Ordering};

use crate::{Host, Url};

/// What the web trusts as one party: a scheme, host and port, or an identity of its own.
///
/// ```
/// use url::{Host, Origin, Url};
///
/// let origin = Url::parse("https://me@bücher.example/a")?.origin();
/// assert_eq!(origin, Origin::Tuple("https".into(), Host::parse("bücher.example")?, 443));
/// assert_eq!(origin.ascii_serialization(), "https://xn--bcher-kva.example");
/// assert_eq!(origin.unicode_serialization(), "https://bücher.example");
/// assert_ne!(Origin::new_opaque(), Origin::new_opaque());
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// An origin that equals only itself and its clones.
    Opaque(OpaqueOrigin),
    /// A scheme, a host and a port. The port is there even if it is the scheme's default.
    Tuple(String, Host<String>, u16),
}

/// The identity of an [`Origin::Opaque`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct OpaqueOrigin(usize);

impl Url {
    /// The URL's origin. It is a tuple for `http:`, `https:`, `ws:`, `wss:` and `ftp:`, and for a
    /// `blob:` URL around `http:` or `https:`. For all others, each call gives a new opaque origin.
    pub fn origin(&self) -> Origin {
        let tuple = |scheme: &str, host: Option<whurl::Host<&str>>, port: Option<u16>| {
            let port = port.or(whurl::default_port(scheme))?;
            Some(Origin::Tuple(scheme.into(), Host::from_whurl(host?)?.to_owned(), port))
        };
        // A scheme with a default port has its own origin, and a `blob:` URL that of the URL inside it.
        let own = whurl::default_port(self.scheme())
            .and_then(|_| tuple(self.scheme(), self.inner.host(), self.port()));
        let inner = || {
            let origin = self.inner.origin();
            tuple(origin.scheme()?, origin.host(), origin.port())
        };
        own.or_else(|| (self.scheme() == "blob").then(inner)?).unwrap_or_else(Origin::new_opaque)
    }
}

impl Origin {
    /// A new opaque origin.
    pub fn new_opaque() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        Self::Opaque(OpaqueOrigin(NEXT.fetch_add(1, Ordering::Relaxed)))
    }

    /// Whether this is an [`Origin::Tuple`].
    pub fn is_tuple(&self) -> bool {
        matches!(self, Self::Tuple(..))
    }

    /// The origin as an `Origin` header has it: without a default port, and `null` if it is opaque.
    pub fn ascii_serialization(&self) -> String {
        match self {
            Self::Opaque(_) => "null".into(),
            Self::Tuple(scheme, Host::Domain(name), port) => serialize(scheme, name, *port),
            Self::Tuple(scheme, host, port) => serialize(scheme, &host.to_string(), *port),
        }
    }

    /// Like [`ascii_serialization`](Self::ascii_serialization), with the domain in Unicode. As in
    /// `url`, U+FFFD marks what is wrong in a label, and the other labels are still decoded.
    pub fn unicode_serialization(&self) -> String {
        match self {
            Self::Tuple(scheme, Host::Domain(name), port) => {
                serialize(scheme, &idna::domain_to_unicode(name).0, *port)
            }
            _ => self.ascii_serialization(),
        }
    }
}

/// A program can put any values into a tuple, so it need not be the origin of a `whurl::Url`.
fn serialize(scheme: &str, host: &str, port: u16) -> String {
    let is_default = whurl::default_port(scheme) == Some(port);
    if is_default { [scheme, "://", host].concat() } else { format!("{scheme}://{host}:{port}") }
}
