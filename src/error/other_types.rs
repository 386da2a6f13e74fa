//! Gives `rfc3986` and `dns` each an error type of its own that works as `ParseError` does.

/// Defines `Error` and `ErrorKind`, from each kind's variant, name and message.
macro_rules! error_type {
    ($(#[$docs:meta])* kinds { $($kind:ident $name:literal $message:literal)* }) => {
        $(#[$docs])*
        ///
        /// It never holds or prints the input.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Error {
            kind: ErrorKind,
            place: Option<usize>,
        }

        impl Error {
            /// What went wrong.
            pub const fn kind(&self) -> ErrorKind {
                self.kind
            }

            /// Where it went wrong, as a byte offset into the input, on a character boundary. It
            /// is `None` if the error is about no one place.
            pub const fn place(&self) -> Option<usize> {
                self.place
            }

            /// The [place](Self::place), or 0 if there is none.
            pub const fn offset(&self) -> usize {
                match self.place {
                    Some(offset) => offset,
                    None => 0,
                }
            }

            /// The error in the form that all of whurl's errors share.
            #[inline]
            pub fn diagnosis(&self) -> crate::error::diagnosis::Diagnosis {
                crate::error::diagnosis::Diagnosis::error(self.kind.name(), self.kind.message().into(), self.place)
            }
        }

        impl ErrorKind {
            const fn at(self, offset: usize) -> Error {
                Error { kind: self, place: Some(offset) }
            }
        }

        crate::error::other_types::error_kind_type! { $($kind $name $message)* }
    };
}

/// Defines `ErrorKind`, and the traits of an `Error` that has a `diagnosis`.
macro_rules! error_kind_type {
    ($($kind:ident $name:literal $message:literal)*) => {
        impl core::fmt::Display for Error {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                self.diagnosis().fmt(f)
            }
        }

        impl core::error::Error for Error {}

        /// The rule that an [`Error`] is about.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorKind {
            $(#[doc = concat!("`", $name, "`: ", $message, ".")] $kind,)*
        }

        impl ErrorKind {
            #[allow(dead_code, reason = "only the names that the command can print are asked for")]
            pub(crate) const NAMES: &[&str] = &[$($name,)*];

            /// A name for programs and logs, which does not change.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }

            /// One line that tells a person what to mend. The wording may change.
            pub const fn message(self) -> &'static str {
                match self {
                    $(Self::$kind => $message,)*
                }
            }
        }

        /// Prints the [name](Self::name).
        impl core::fmt::Display for ErrorKind {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pub(crate) use {error_kind_type, error_type};
