//! The [WHATWG URL Standard](https://url.spec.whatwg.org/): URLs as browsers parse them.
//!
//! ```
//! use whurl::Url;
//!
//! let mut url = Url::parse("HTTPS://Bücher.example:443/a/../b c?q=1")?;
//! assert_eq!(url.as_str(), "https://xn--bcher-kva.example/b%20c?q=1");
//!
//! url.set_fragment(Some("top"))?;
//! assert_eq!(url.join("../x")?.path(), "/x");
//!
//! let error = Url::parse("https://example.com:70000/").unwrap_err();
//! assert_eq!((error.kind().name(), error.offset()), ("port-out-of-range", 20));
//! # Ok::<(), whurl::ParseError>(())
//! ```

#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

pub mod dns;
pub mod dom;
pub mod form_urlencoded;
pub mod idna;
pub mod percent;
pub mod rfc3986;

mod builder;
mod display;
mod error;
mod file_path;
mod host;
mod host_port;
mod interop;
mod limit;
mod observer;
mod origin;
mod output;
mod parser;
mod path;
mod query;
mod record;
mod relative;
mod scan;
mod scheme;
mod search_params;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "psl")]
mod site;
mod state;
mod url;
mod validation;

pub use builder::UrlBuilder;
pub use display::{Readable, Redacted};
pub use error::{ErrorKind, ParseError};
pub use host::Host;
pub use host_port::{AltAuthority, HostPort};
pub use limit::MAX_LENGTH;
pub use origin::Origin;
pub use path::PathSegmentsMut;
#[cfg(feature = "serde-query")]
pub use query::QueryError;
pub use query::QueryPairsMut;
pub use search_params::{UrlSearchParams, UrlSearchParamsMut};
pub use state::{State, StateOverride};
pub use url::{ParseOptions, Position, Url};
pub use validation::{TraceStep, Validation, ValidationError, is_valid_url_string, validate};

#[cfg(doctest)]
#[doc = include_str!("../docs/guide.md")]
struct Guide;
