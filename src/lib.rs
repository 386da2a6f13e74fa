//! The [WHATWG URL Standard](https://url.spec.whatwg.org/): URLs as browsers parse them, with
//! errors that say what is wrong and where.
//!
//! ```
//! use whurl::Url;
//!
//! let mut url = Url::parse("HTTPS://Bücher.example:443/old/../api?q=1")?;
//! assert_eq!(url.as_str(), "https://xn--bcher-kva.example/api?q=1");
//!
//! url.path_segments_mut()?.push("AC/DC")?;
//! url.query_pairs_mut().set("q", "back & forth");
//! assert_eq!((url.path(), url.query()), ("/api/AC%2FDC", Some("q=back+%26+forth")));
//! assert_eq!(url.join("../about")?.path(), "/about");
//!
//! let error = Url::parse("https://example.com:70000/").unwrap_err();
//! assert_eq!((error.kind().name(), error.place()), ("port-out-of-range", Some(20)));
//! # Ok::<(), whurl::ParseError>(())
//! ```
//!
//! # Where to start
//!
//! Most programs need only [`Url`], whose methods have the names of the `url` crate's. The rest falls
//! into five groups.
//!
//! **Build and edit.** [`Url::path_segments_mut`] and [`Url::query_pairs_mut`] put any value into a URL
//! safely, and [`Url::builder`] makes one from nothing. Of the three query editors, start with
//! [`query_pairs_mut`](Url::query_pairs_mut), which leaves the other pairs as they were written.
//! [`Url::search_params_mut`] rewrites them all as a browser does, and [`UrlSearchParams`] is such a list
//! with no URL. To read a query, use [`Url::query_value`] or [`Url::query_pairs`]. A [`Link`] is edited with
//! no base, and stays as it was written.
//!
//! **Check.** Of the four ways, start with [`diagnose`], which tells a person what is wrong and how to
//! mend it. [`Url::can_parse`] only says whether a text parses, [`validate`] gives the standard's list of
//! validation errors, and [`is_valid_url_string`] holds text to the grammar for authors. [`rfc3986`] and
//! [`dns`] have other grammars.
//!
//! **Compare, trust and show.** [`Url::normalized`] finds duplicates, [`Url::origin`] says whom a URL
//! belongs to, and [`Scope`] where a request would go. [`Url::redacted`] is for logs, and [`Url::readable`]
//! for people.
//!
//! **Use a piece by itself.** [`Host`], [`HostPort`], [`idna`], [`percent`] and [`form_urlencoded`] need no
//! URL. The crate `whurl-macros` has `url!` for constants.
//!
//! **Implement the web platform.** [`dom`] has the getters and setters of JavaScript's `URL`, and HTML's
//! `Location`. [`dom::DomMut::parse_with_override`] runs the parser with a [`StateOverride`], [`validate`] traces
//! the [`State`]s that it goes through, and [`Origin`] compares origins and sites.
//!
//! The `Error` of each module has the `kind`, `place` and `diagnosis` that a [`ParseError`] has.
//!
//! # Features
//!
//! Only `std` is on by default; without it the crate needs only `alloc`. No feature changes how a
//! URL parses.
//!
//! | Feature | Gives |
//! |---|---|
//! | `std` | Conversions with `Path`, `socket_addrs`, and detection of AVX2 at run time |
//! | `serde` | `Serialize` and `Deserialize` for [`Url`], [`Host`], [`Origin`], [`HostPort`], [`Scope`] and patterns. `Deserialize` for a [`Normalizer`] and a policy |
//! | `serde-query` | A struct to and from a query |
//! | `pattern` | The URL Pattern Standard, for routes and allow-lists, in the module `pattern` |
//! | `policy` | Rules for URLs from strangers and for the addresses that they lead to, in the module `policy` |
//! | `psl` | Public suffixes, registrable domains and sites |
//! | `encoding` | Legacy encodings for queries and forms, with `encoding_rs` 0.8 |
//! | `url-2`, `http-1` | `TryFrom` both ways with `url::Url` and `http::Uri` |
//! | `schemars-1` | `JsonSchema` for [`Url`] |
//!
//! With the `url` crate patched to whurl's facade, leave `url-2` off: the facade has the conversions.
//!
//! # Unicode data
//!
//! All data for international domains comes through the `idna_adapter` crate, and a program can choose
//! less of it with `cargo update idna_adapter --precise VERSION`. The parser and [`idna`] always agree.
//!
//! | Version | Data | Cost |
//! |---|---|---|
//! | 1.2, the default | ICU4X | The most crates, and the longest build |
//! | 1.1.0 | unicode-rs | A larger program, slower international hosts, and perhaps an older Unicode |
//! | 1.0.0 | None | Every domain that is not ASCII is refused, and Punycode labels are not checked |
//!
//! # Limits
//!
//! The standard has no limits on size. These are whurl's, and what is over one is refused at once:
//!
//! | What | Limit |
//! |---|---|
//! | An input, and the URL that results from a parse or an edit | [`MAX_LENGTH`], which is 256 MiB |
//! | A domain that is not all ASCII, also after percent-decoding | 64 KiB as it is written, since it needs up to a hundred times that in memory. Its ASCII form, to be decoded, can have 1 MiB |
//! | A label of such a domain | 1,000 characters in Unicode, since Punycode takes quadratic time |
//!
//! Also mind:
//!
//! - Nothing here guards against look-alike domains. [`diagnose`] names only the common look-alike letters.
//! - `Display` prints a URL's credentials. `Debug` hides them and [other secrets](find_secrets), and a [`ParseError`] never holds them.

#![no_std]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

// The layers, from the lowest to the highest. Each uses only those that are declared before it, and
// `cargo xtask layers` checks that. The blank lines keep rustfmt from sorting them.

// What all parsers are written with.
mod scan;

mod state;

mod error;

mod output;

// The URL Standard, in about the order of its chapters.
pub mod percent;

mod syntax;

// This one is whurl's own. It stands here because `Debug` hides secrets for every type above it.
mod secrets;

pub mod form_urlencoded;

pub mod idna;

mod host;

mod record;

mod parser;

mod url;

pub mod dom;

mod validation;

// What whurl builds on the standard.
mod diagnose;

pub mod rfc3986;

mod normalize;

mod net;

mod display;

mod file_path;

mod link;

mod interop;

#[cfg(feature = "pattern")]
pub mod pattern;

#[cfg(feature = "policy")]
pub mod policy;

// What the other packages of this repository need.
#[cfg(whurl_npm)]
mod npm;

#[doc(hidden)]
pub mod internal;

pub use diagnose::{SetterAccount, diagnose, explain_host, explain_setter};
pub use display::{Readable, Redacted};
pub use dom::search_params::{UrlSearchParams, UrlSearchParamsMut};
/// The crate whose `Encoding` the `encoding` feature takes. This feature stays on its version 0.8.
#[cfg(feature = "encoding")]
pub use encoding_rs;
pub use error::diagnosis::{Diagnosis, Severity};
pub use error::limit::MAX_LENGTH;
pub use error::{ErrorKind, ParseError};
pub use host::Host;
pub use link::{Link, LinkKind};
pub use net::dns;
pub use net::host_port::{AltAuthority, HostPort};
pub use net::scope::Scope;
pub use normalize::Normalizer;
pub use secrets::find_secrets;
pub use state::{State, StateOverride};
pub use syntax::scheme::default_port;
#[cfg(feature = "serde-query")]
pub use url::query::structs::QueryError;
pub use url::{Origin, ParseOptions, PathSegmentsMut, Position, QueryPairsMut, Url, UrlBuilder};
pub use validation::{
    NO_BASE, TraceStep, Validation, ValidationError, is_valid_url_string, validate,
};

#[cfg(doctest)]
#[doc = include_str!("../docs/guide.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../docs/validation.md")]
struct ValidationPage;

#[cfg(all(doctest, feature = "pattern"))]
#[doc = include_str!("../docs/patterns.md")]
struct PatternsPage;

#[cfg(all(doctest, feature = "policy", feature = "serde"))]
#[doc = include_str!("../docs/policy.md")]
struct PolicyPage;

#[cfg(all(doctest, feature = "psl"))]
#[doc = include_str!("../docs/web-platform.md")]
struct WebPlatformPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/crates-io.md")]
struct PackageReadme;
