//! [`Url`], the public form of the URL record, with its [`Origin`] and the editors of its path and its query.

// The page for `Url` lists its methods in the order of these modules. The blank lines keep rustfmt
// from sorting them.
mod parse;

mod getters;

mod authority;

mod origin;

mod setters;

pub(crate) mod path;
pub(crate) mod query;
mod relative;

mod builder;
mod literal;
mod options;
mod position;
mod scheme_change;
mod traits;
pub(crate) mod typed;

use alloc::borrow::Cow;
use alloc::string::String;

pub use builder::UrlBuilder;
pub use options::ParseOptions;
pub use origin::Origin;
pub use path::PathSegmentsMut;
pub use position::Position;
pub use query::QueryPairsMut;

use crate::record::{Record, RecordView};

/// A parsed [URL](https://url.spec.whatwg.org/#concept-url).
///
/// It is stored as its serialization and a few offsets, so getters only slice. `S` holds that
/// text: a `String`, or a `Cow<str>` after [`Url::parse_borrowed`].
///
/// URLs compare, sort and hash by their serializations, which is the standard's
/// [equivalence](https://url.spec.whatwg.org/#url-equivalence). `Debug` hides the password, and
/// `Display` does not. A `Url` is `Borrow<str>`, so a set of URLs can be searched with a `&str`.
/// Because of that, the compiler may ask you to name the type that `url.borrow()` should give.
///
/// ```
/// use whurl::Url;
///
/// let mut url = Url::parse("HTTPS://Example.com:443/a/../b c?q#top")?;
/// assert_eq!(url.as_str(), "https://example.com/b%20c?q#top");
/// assert_eq!(url.host_str(), Some("example.com"));
///
/// url.set_port(Some(8080))?;
/// assert_eq!(url.join("d")?.as_str(), "https://example.com:8080/d");
/// # Ok::<(), whurl::ParseError>(())
/// ```
///
/// # Unlike the `url` crate
///
/// | Call | `url` | whurl |
/// |---|---|---|
/// | `set_host(Some("a:81"))` | Ignores the port | An error |
/// | `set_host(None)` on `a://u@h:1/` | Also drops the credentials and port | An error |
/// | `set_host(None)` on `a:///b` | Unchanged | `a:/b` |
/// | `set_host(Some(""))` on `file://h/a` | An error | `file:///a` |
/// | `set_path("//b")` on `a:/` | `a://b`, which has a host | `a:/.//b` |
/// | `set_path("")` on `a:/b` | `a:`, whose path is opaque | `a:/` |
/// | `set_path` on `mailto:a` | Replaces the opaque path | An error. Use `set_opaque_path` |
/// | `set_scheme("file")` on `http://localhost/a` | An error | `file:///a` |
/// | Removing a port or credentials that the URL cannot have | An error | Succeeds |
#[derive(Clone)]
pub struct Url<S = String> {
    pub(crate) record: Record<S>,
}

const _: () = assert!(size_of::<Url>() <= 64 && size_of::<Url<Cow<'_, str>>>() <= 64);

impl<S: AsRef<str>> Url<S> {
    pub(crate) fn view(&self) -> RecordView<'_> {
        self.record.view()
    }
}
