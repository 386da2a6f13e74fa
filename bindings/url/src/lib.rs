//! The API of the `url` crate, version 2.5.9, on top of [`whurl`].
//!
//! With this in the root `Cargo.toml`, every crate in a build that depends on `url` gets whurl's
//! parser, with no change to its source:
//!
//! ```toml
//! [patch.crates-io]
//! url = { git = "URL-OF-WHURL" }
//! ```
//!
//! Then run `cargo update`, since a lock file can keep the real crate.
//!
//! ```
//! use url::{Host, ParseError, Url};
//!
//! let mut url = Url::parse("postgres://app@db.example/sales")?;
//! assert_eq!(url.host(), Some(Host::Domain("db.example")));
//!
//! url.query_pairs_mut().append_pair("sslmode", "require");
//! assert_eq!(url.as_str(), "postgres://app@db.example/sales?sslmode=require");
//! assert_eq!(Url::parse("/sales"), Err(ParseError::RelativeUrlWithoutBase));
//!
//! // A `whurl::Url` is inside, so converting parses nothing.
//! assert_eq!(url.as_whurl().redacted().to_string(), "postgres://***@db.example/sales?sslmode=***");
//! let url: whurl::Url = url.into();
//! # Ok::<(), ParseError>(())
//! ```
//!
//! Where the URL Standard leaves a choice, this crate makes the one that `url` makes. It departs
//! where `url` disagrees with the standard, or builds a URL that would parse as another. whurl's
//! `docs/migrating.md` lists each kind of departure.
//!
//! # The limit on length
//!
//! A URL can have [`whurl::MAX_LENGTH`] bytes, where `url` allows 4 GiB, and a host that is not
//! ASCII has [a lower limit](whurl#limits). Beyond one, a call fails with [`ParseError::Overflow`] or
//! `Err(())`. A call that cannot return an error panics, as it does in `url`. The URL is then unchanged.
//!
//! # Features
//!
//! | Feature | Gives |
//! |---|---|
//! | `std`, on by default | File paths and `socket_addrs`. Without it, the crate needs only `alloc` |
//! | `serde` | `Serialize` and `Deserialize` for [`Url`] and [`Host`], and `serialize_internal` |
//! | `expose_internals` | The offsets in `quirks::internal_components` |
//! | `debugger_visualizer` | A Natvis file for Microsoft's debuggers |

#![no_std]
#![cfg_attr(feature = "debugger_visualizer", debugger_visualizer(natvis_file = "../url.natvis"))]
#![allow(clippy::result_unit_err)] // The signatures are those of `url`.

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// The page for `Url` lists its methods in the order of these modules. The blank lines keep rustfmt
// from sorting them.
mod parse;

mod getters;

mod setters;

mod compare;
mod convert;
mod error;
mod host;
#[cfg(any(feature = "serde", feature = "expose_internals"))]
mod offsets;
mod origin;
mod path_segments;
mod position;
mod query;
#[doc(hidden)]
pub mod quirks;
mod relative;
#[cfg(feature = "serde")]
mod stored;
#[cfg(all(
    feature = "std",
    any(unix, windows, target_os = "redox", target_os = "wasi", target_os = "hermit")
))]
mod system;
mod violation;

pub use error::ParseError;
pub use form_urlencoded;
pub use form_urlencoded::EncodingOverride;
pub use host::Host;
pub use origin::{OpaqueOrigin, Origin};
pub use parse::ParseOptions;
pub use path_segments::PathSegmentsMut;
pub use position::Position;
pub use query::UrlQuery;
pub use violation::SyntaxViolation;

/// A parsed URL. URLs compare, sort and hash by their text.
///
/// `Debug` shows every component as `url` does, with `***` in place of a password or [another secret](whurl::find_secrets).
///
/// ```
/// let url = url::Url::parse("HTTPS://Example.com:443/a/../b")?;
/// assert_eq!(url.as_str(), "https://example.com/b");
/// # Ok::<(), url::ParseError>(())
/// ```
#[derive(Clone)]
pub struct Url {
    inner: whurl::Url,
}
