//! The search parameters of a URL, which write through to its query.

use core::cell::OnceCell;
use core::ops::Deref;

use super::UrlSearchParams;
use crate::error::ParseError;
use crate::form_urlencoded;
use crate::percent::Encoding;
use crate::record::Part;
use crate::url::Url;

impl<S: AsRef<str>> Url<S> {
    /// A copy of the query's names and values.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://example.com/?q=caff%C3%A8+latte")?;
    /// assert_eq!(url.search_params().get("q"), Some("caffè latte"));
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn search_params(&self) -> UrlSearchParams {
        self.query_pairs().collect()
    }
}

impl Url {
    /// An editor for the query that acts as `url.searchParams` does in JavaScript.
    ///
    /// ```
    /// # use whurl::Url;
    /// let mut url = Url::parse("https://example.com/?b=x%20y&a#top")?;
    /// let mut params = url.search_params_mut();
    /// params.append("c", "1")?;
    /// params.sort()?;
    /// assert_eq!(params.get("b"), Some("x y"));
    /// assert_eq!(url.as_str(), "https://example.com/?a=&b=x+y&c=1#top");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn search_params_mut(&mut self) -> UrlSearchParamsMut<'_> {
        UrlSearchParamsMut { url: self, list: OnceCell::new() }
    }
}

/// The search parameters of a URL, from [`Url::search_params_mut`]. It reads as a
/// [`UrlSearchParams`], and each change goes to the URL at once.
///
/// As the standard [says](https://url.spec.whatwg.org/#concept-urlsearchparams-update), a change
/// writes the whole query again in form encoding, and removes it if no pair is left. A change
/// fails, and does nothing, only if the URL would be longer than
/// [`MAX_LENGTH`](crate::MAX_LENGTH).
#[derive(Debug)]
pub struct UrlSearchParamsMut<'a> {
    url: &'a mut Url,
    /// Parsed on first use, since appending has no need of it.
    list: OnceCell<UrlSearchParams>,
}

impl UrlSearchParamsMut<'_> {
    /// See [`UrlSearchParams::append`]. Appends in a row take time linear in their number, also
    /// with a new editor for each.
    pub fn append(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        let record = &mut self.url.record;
        if !record.layout.query_is_serialized_form {
            return self.update(|list| list.append(name, value));
        }
        record.append(Part::Query, |text| {
            form_urlencoded::push_pair(text, name, value, Encoding::default());
        })?;
        record.layout.query_is_serialized_form = true;
        if let Some(list) = self.list.get_mut() {
            list.append(name, value);
        }
        Ok(())
    }

    /// See [`UrlSearchParams::set`].
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        self.update(|list| list.set(name, value))
    }

    /// See [`UrlSearchParams::delete`].
    pub fn delete(&mut self, name: &str) -> Result<(), ParseError> {
        self.update(|list| list.delete(name))
    }

    /// See [`UrlSearchParams::delete_pair`].
    pub fn delete_pair(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        self.update(|list| list.delete_pair(name, value))
    }

    /// See [`UrlSearchParams::sort`].
    pub fn sort(&mut self) -> Result<(), ParseError> {
        self.update(UrlSearchParams::sort)
    }

    fn update(&mut self, change: impl FnOnce(&mut UrlSearchParams)) -> Result<(), ParseError> {
        // If the URL refuses the new query, the changed list is dropped and later parsed again.
        let mut list = self.list.take().unwrap_or_else(|| self.url.search_params());
        change(&mut list);
        let query = form_urlencoded::serialize(list.iter());
        self.url.record.set_query((!query.is_empty()).then_some(&query))?;
        self.url.record.layout.query_is_serialized_form = !query.is_empty();
        self.list = list.into();
        Ok(())
    }
}

impl Deref for UrlSearchParamsMut<'_> {
    type Target = UrlSearchParams;

    fn deref(&self) -> &UrlSearchParams {
        self.list.get_or_init(|| self.url.search_params())
    }
}
