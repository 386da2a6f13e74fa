//! Other crates' types and traits, each behind a feature.

#[cfg(feature = "http-1")]
mod http;
#[cfg(feature = "schemars-1")]
mod schemars;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "url-2")]
mod url;

/// Implements a conversion from an owned value by the one from a reference. It takes the name of
/// its feature for the documentation.
#[cfg(any(feature = "http-1", feature = "url-2"))]
macro_rules! by_reference {
    ($feature:literal, $from:ty => $to:ty) => {
        /// As the conversion from a reference.
        ///
        #[doc = concat!("Needs the feature `", $feature, "`.")]
        impl TryFrom<$from> for $to {
            type Error = crate::error::ParseError;

            fn try_from(value: $from) -> Result<Self, Self::Error> {
                Self::try_from(&value)
            }
        }
    };
}
#[cfg(any(feature = "http-1", feature = "url-2"))]
use by_reference;
