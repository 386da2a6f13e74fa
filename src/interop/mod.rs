//! Other crates' types and traits, each behind a feature that is named for its major version.

#[cfg(feature = "http-1")]
mod http;
#[cfg(feature = "schemars-1")]
mod schemars;
#[cfg(feature = "url-2")]
mod url;

/// Implements a conversion from an owned value by the one from a reference.
#[cfg(any(feature = "http-1", feature = "url-2"))]
macro_rules! by_reference {
    ($from:ty => $to:ty) => {
        /// As the conversion from a reference.
        impl TryFrom<$from> for $to {
            type Error = crate::ParseError;

            fn try_from(value: $from) -> Result<Self, Self::Error> {
                Self::try_from(&value)
            }
        }
    };
}
#[cfg(any(feature = "http-1", feature = "url-2"))]
use by_reference;
