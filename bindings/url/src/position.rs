//! Slicing a URL between its components.

use core::ops::{Index, Range, RangeFrom, RangeFull, RangeTo};

use crate::Url;

macro_rules! positions {
    ($($name:ident)*) => {
        /// A place in a URL's text, for slicing it. From before a component to after it is that
        /// component without its delimiters, which is empty if the URL does not have it.
        ///
        /// ```
        /// use url::{Position, Url};
        ///
        /// let url = Url::parse("https://example.com:8080/a?b#c")?;
        /// assert_eq!(&url[Position::BeforeHost..Position::AfterPort], "example.com:8080");
        /// assert_eq!(&url[Position::BeforePath..Position::AfterQuery], "/a?b");
        /// # Ok::<(), url::ParseError>(())
        /// ```
        #[derive(Clone, Copy, Debug)]
        pub enum Position {
            $(#[doc = concat!("See [`whurl::Position::", stringify!($name), "`].")] $name,)*
        }

        impl Position {
            #[inline]
            fn to_whurl(self) -> whurl::Position {
                match self {
                    $(Self::$name => whurl::Position::$name,)*
                }
            }
        }
    };
}

positions! {
    BeforeScheme AfterScheme
    BeforeUsername AfterUsername
    BeforePassword AfterPassword
    BeforeHost AfterHost
    BeforePort AfterPort
    BeforePath AfterPath
    BeforeQuery AfterQuery
    BeforeFragment AfterFragment
}

impl Index<Range<Position>> for Url {
    type Output = str;

    #[inline]
    fn index(&self, range: Range<Position>) -> &str {
        &self.inner[range.start.to_whurl()..range.end.to_whurl()]
    }
}

impl Index<RangeFrom<Position>> for Url {
    type Output = str;

    #[inline]
    fn index(&self, range: RangeFrom<Position>) -> &str {
        &self.inner[range.start.to_whurl()..]
    }
}

impl Index<RangeTo<Position>> for Url {
    type Output = str;

    #[inline]
    fn index(&self, range: RangeTo<Position>) -> &str {
        &self.inner[..range.end.to_whurl()]
    }
}

impl Index<RangeFull> for Url {
    type Output = str;

    #[inline]
    fn index(&self, _: RangeFull) -> &str {
        self.as_str()
    }
}
