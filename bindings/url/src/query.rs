//! Lets `form_urlencoded::Serializer` edit the query of a URL.
//!
//! The serializer writes to a `String`, and whurl lends out no buffer that could break a URL. So
//! the new pairs go to a string of their own, and from there to the URL when the serializer ends.

use alloc::string::String;

use form_urlencoded::{Serializer, Target};

use crate::Url;
use crate::error::panic_if_too_long;

/// A placeholder that starts the serializer's string if the URL already has pairs. Copying those
/// pairs instead would make a loop of appends quadratic. The serializer sees that its string is not
/// empty, so it writes an `&` before the next pair, and its `clear` removes the placeholder. It
/// never writes this character itself.
const OLD_PAIRS: char = '\0';

impl Url {
    /// An editor for the pairs of the query. The URL changes when the editor is dropped or
    /// finished, and then always has a query, if only an empty one.
    ///
    /// ```
    /// let mut url = url::Url::parse("https://example.com/?v=1#top")?;
    /// url.query_pairs_mut().append_pair("q", "a & b");
    /// assert_eq!(url.as_str(), "https://example.com/?v=1&q=a+%26+b#top");
    ///
    /// url.query_pairs_mut().clear();
    /// assert_eq!(url.as_str(), "https://example.com/?#top");
    /// # Ok::<(), url::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// When the editor ends, if the URL would be over the [limit](crate#the-limit-on-length).
    pub fn query_pairs_mut(&mut self) -> Serializer<'_, UrlQuery<'_>> {
        // Growing a string costs more than encoding a few pairs, so it starts with room for them.
        let mut pairs = String::with_capacity(120);
        if self.query().is_some_and(|query| !query.is_empty()) {
            pairs.push(OLD_PAIRS);
        }
        Serializer::new(UrlQuery { url: Some(self), pairs })
    }
}

/// What the editor from [`Url::query_pairs_mut`] writes to.
#[derive(Debug)]
pub struct UrlQuery<'a> {
    /// `None` once the pairs have gone to the URL.
    url: Option<&'a mut Url>,
    pairs: String,
}

impl<'a> UrlQuery<'a> {
    fn commit(&mut self) -> Option<&'a mut Url> {
        let url = self.url.take()?;
        panic_if_too_long(match self.pairs.strip_prefix(OLD_PAIRS) {
            Some("") => Ok(()),
            Some(added) => url.inner.append_query(&added["&".len()..]),
            None => url.inner.set_query(Some(&self.pairs)),
        });
        Some(url)
    }
}

impl<'a> Target for UrlQuery<'a> {
    type Finished = &'a mut Url;

    fn as_mut_string(&mut self) -> &mut String {
        &mut self.pairs
    }

    fn finish(mut self) -> &'a mut Url {
        self.commit().expect("only finishing or dropping takes the URL")
    }
}

impl Drop for UrlQuery<'_> {
    fn drop(&mut self) {
        self.commit();
    }
}
