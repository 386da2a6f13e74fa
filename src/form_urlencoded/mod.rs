//! [`application/x-www-form-urlencoded`](https://url.spec.whatwg.org/#concept-urlencoded):
//! the format of form bodies, and of most queries.
//!
//! ```
//! use whurl::form_urlencoded;
//!
//! let body = form_urlencoded::serialize([("q", "caffè & tè"), ("page", "2")]);
//! assert_eq!(body, "q=caff%C3%A8+%26+t%C3%A8&page=2");
//!
//! let pairs: Vec<_> = form_urlencoded::parse(&body).collect();
//! assert_eq!(pairs, [("q".into(), "caffè & tè".into()), ("page".into(), "2".into())]);
//! ```

mod parser;
mod serializer;

pub use parser::{Parse, parse};
#[cfg(feature = "encoding")]
pub use serializer::serialize_with_encoding;
pub(crate) use serializer::{Space, check_pair_fits, push_pair};
pub use serializer::{byte_serialize, serialize};
