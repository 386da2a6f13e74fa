//! The [URL Pattern Standard](https://urlpattern.spec.whatwg.org/), with matching in linear time.
//!
//! Needs the feature `pattern`.
//!
//! ```
//! use whurl::Url;
//! use whurl::pattern::UrlPattern;
//!
//! let route = UrlPattern::from_pathname("/users/:id")?;
//! let url = Url::parse("https://example.com/users/42")?;
//! assert_eq!(route.find(&url).unwrap().get("id"), Some("42"));
//! assert_eq!(route.fill_pathname([("id", "a/b")])?, "/users/a%2Fb");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Match a URL, and read its groups | [`UrlPattern`], [`Match`] |
//! | Find the first of many routes or allowed hosts | [`UrlPatternSet`] |
//! | Match a request target, with no base | [`UrlParts`] |
//! | Make a path or a URL from values | [`UrlPattern::fill`] |
//! | Turn a match into another URL | [`Rewrite`] |
//! | Learn that a pattern means something else than it seems to | [`Options::diagnose`] |
//!
//! # Syntax
//!
//! | Pattern | Matches |
//! |---|---|
//! | `:name` | One or more characters, up to the next `/` of a path or `.` of a host |
//! | `*` | Any text |
//! | `(\d+)`, `:name(\d+)` | A regular expression of ECMAScript, with the `v` flag |
//! | `{text}`, `{text:name}` | The text and the group, as one part |
//! | `?`, `+` or `*` after a group or a `}` | It is optional, repeated, or both. In a path that includes the `/` before a group |
//! | `\:` | The character itself |
//!
//! # Time and limits
//!
//! Matching takes time proportional to the length of the URL times that of the pattern, at worst.
//! That holds with regular expressions too, apart from the few that are not
//! [linear](UrlPattern::is_linear). [`Options::require_linear`] refuses those.
//!
//! A pattern string can have 16 KiB, and so can each component, as it is written and once normalized.

mod compiled;
mod component;
mod constructor_string;
mod error;
mod fill;
mod found;
mod init;
mod input;
#[cfg(feature = "policy")]
pub(crate) mod inspect;
mod matcher;
mod options;
mod request;
mod rewrite;
#[cfg(feature = "serde")]
mod serde;
mod set;
mod syntax;
mod text;
mod url_pattern;
mod warnings;

pub use component::Component;
pub use error::{Error, ErrorKind};
pub use found::Match;
pub use init::Init;
pub use input::{Input, UrlParts};
pub use options::Options;
pub use rewrite::Rewrite;
pub use set::UrlPatternSet;
pub use url_pattern::UrlPattern;
