//! The web's view of a URL: the attributes of JavaScript's
//! [`URL`](https://url.spec.whatwg.org/#url-class) and [`Location`], to the letter of the standards.
//!
//! Use this to implement a DOM. In other code the setters of [`Url`](crate::Url) serve better,
//! because these ignore a bad value without a word.
//!
//! ```
//! use whurl::Url;
//!
//! let mut url = Url::parse("https://example.com:8080/a?b#c")?;
//! assert_eq!(url.dom().protocol(), "https:");
//! assert_eq!(url.dom().host(), "example.com:8080");
//! assert_eq!(url.dom().search(), "?b");
//!
//! url.dom_mut().set_host("example.org");
//! url.dom_mut().set_port("not a port");
//! url.dom_mut().set_hash("");
//! assert_eq!(url.dom().href(), "https://example.org:8080/a?b");
//! # Ok::<(), whurl::ParseError>(())
//! ```

mod getters;
mod location;
pub(crate) mod search_params;
mod setters;

pub use getters::Dom;
pub use location::{Environment, Location, LocationError};
pub(crate) use setters::try_setter;
pub use setters::{DomMut, Setter};
