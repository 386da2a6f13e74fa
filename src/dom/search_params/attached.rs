//! The search parameters of a URL, which write through to its query.

use core::cell::OnceCell;
use core::ops::Deref;

use super::UrlSearchParams;
use crate::error::ParseError;
use crate::form_urlencoded::{self, Parse, Space, check_pair_fits, push_pair};
use crate::percent::Encoding;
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
        Parse::of_text(self.query().unwrap_or_default()).collect()
    }
}

impl Url {
    /// An editor for the query that acts as
    /// [`url.searchParams`](https://url.spec.whatwg.org/#dom-url-searchparams) does in JavaScript.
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
    /// The pairs of the query. They are parsed on first use, because appending does not need them.
    list: OnceCell<UrlSearchParams>,
}

impl UrlSearchParamsMut<'_> {
    /// See [`UrlSearchParams::append`]. Appends in a row take time linear in their number, also
    /// with a new editor for each.
    pub fn append(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        check_pair_fits(name, value, Space::AsPlus)?;
        let record = &mut self.url.record;
        // A query in any other form has to be written again, once, before pairs can follow it.
        if !record.view().query_is_serialized_form() {
            return self.update(|list| list.append(name, value));
        }
        record.append_to_query(name.len() + value.len(), |text| {
            text.push('&');
            push_pair(text, name, Some(value), Space::AsPlus, Encoding::default());
        })?;
        record.mark_query_as_serialized_form();
        if let Some(list) = self.list.get_mut() {
            list.append(name, value);
        }
        Ok(())
    }

    /// See [`UrlSearchParams::set`].
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), ParseError> {
        check_pair_fits(name, value, Space::AsPlus)?;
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
    #[inline]
    pub fn sort(&mut self) -> Result<(), ParseError> {
        self.update(UrlSearchParams::sort)
    }

    fn update(&mut self, change: impl FnOnce(&mut UrlSearchParams)) -> Result<(), ParseError> {
        // If the URL refuses the new query, the changed list is dropped and later parsed again.
        let mut list = self.list.take().unwrap_or_else(|| self.url.search_params());
        change(&mut list);
        let query = form_urlencoded::serialize(list.iter());
        self.url.record.set_query((!query.is_empty()).then_some(&query))?;
        self.url.record.mark_query_as_serialized_form();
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
