//! HTML's `Location` interface, as far as it is about URLs.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::{Dom, DomMut};
use crate::error::ParseError;
use crate::state::StateOverride;
use crate::url::{Origin, ParseOptions, Url};

/// What a [`Location`] needs to know of a document, or of the script that calls it.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Environment<'a> {
    url: &'a Url,
    origin: &'a Origin,
    options: ParseOptions<'a>,
}

impl<'a> Environment<'a> {
    /// A document's URL and origin, or a script's base URL and origin. The origin need not be the
    /// URL's: a sandboxed document has an opaque one, and `about:blank` inherits one.
    pub fn new(url: &'a Url, origin: &'a Origin) -> Self {
        Self { url, origin, options: Url::options().base_url(Some(url)) }
    }

    /// The character encoding, if it is not UTF-8. The script's applies to the query in a new
    /// `href`, and the document's to a new `search`.
    ///
    /// Needs the feature `encoding`.
    #[cfg(feature = "encoding")]
    pub fn encoding(self, encoding: &'static encoding_rs::Encoding) -> Self {
        Self { options: self.options.encoding(encoding), ..self }
    }

    /// Percent-encodes `query` in this environment's encoding, so that a setter leaves it as it is.
    fn encode_query(self, query: &str) -> Option<String> {
        // The setters take no encoding, so this resolves a reference that is only a query. A `#` in
        // it is encoded so that it does not end the query, and the final `#` keeps spaces at the
        // end from being trimmed.
        let url = self.options.parse(&format!("?{}#", query.replace('#', "%23"))).ok()?;
        url.query().map(String::from)
    }
}

/// A document's [`Location`](https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-location-interface),
/// as one script sees it. Make one for each access.
///
/// A setter changes nothing. It returns the URL that the embedder should navigate to, or `None`
/// where HTML stops early. As in HTML, a value that the parser refuses still navigates, to the same
/// URL, except in `href` and `protocol`.
///
/// # Errors
///
/// All but [`set_href`](Self::set_href) fail with [`LocationError::Security`] unless the document
/// and the script are [same origin-domain](Origin::is_same_origin_domain).
///
/// ```
/// use whurl::Url;
/// use whurl::dom::{Environment, Location, LocationError};
///
/// let url = Url::parse("https://example.com/a#top")?;
/// let origin = url.origin();
/// let document = Environment::new(&url, &origin);
///
/// let own = Location::new(document, document);
/// assert_eq!(own.pathname()?, "/a");
/// assert_eq!(own.set_search("q=1")?.unwrap().as_str(), "https://example.com/a?q=1#top");
/// assert_eq!(own.set_hash("#top")?, None);
///
/// let base = Url::parse("https://other.example/")?;
/// let other_origin = base.origin();
/// let foreign = Location::new(document, Environment::new(&base, &other_origin));
/// assert_eq!(foreign.href(), Err(LocationError::Security));
/// assert_eq!(foreign.set_href("b")?.unwrap().as_str(), "https://other.example/b");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Location<'a> {
    /// `None` if there is no document.
    document_and_script: Option<DocumentAndScript<'a>>,
}

#[derive(Clone, Copy, Debug)]
struct DocumentAndScript<'a> {
    document: Environment<'a>,
    script: Environment<'a>,
}

impl<'a> Location<'a> {
    /// The location of `document`, for `script`. HTML calls them the relevant `Document` and the
    /// entry settings object.
    pub fn new(document: Environment<'a>, script: Environment<'a>) -> Self {
        Self { document_and_script: Some(DocumentAndScript { document, script }) }
    }

    /// The location of a window that has lost its browsing context, as that of a removed `iframe`
    /// has. Any script reads it as `about:blank`, and no setter navigates or fails.
    pub fn without_document() -> Self {
        Self { document_and_script: None }
    }

    /// See [`Dom::href`].
    pub fn href(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("about:blank", Dom::href))
    }

    /// See [`Dom::origin`]. It is the origin of the document's URL, and not of the document.
    pub fn origin(&self) -> Result<String, LocationError> {
        Ok(self.getters()?.map_or_else(|| "null".into(), Dom::origin))
    }

    /// See [`Dom::protocol`].
    pub fn protocol(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("about:", Dom::protocol))
    }

    /// See [`Dom::host`].
    pub fn host(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("", Dom::host))
    }

    /// See [`Dom::hostname`].
    pub fn hostname(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("", Dom::hostname))
    }

    /// See [`Dom::port`].
    pub fn port(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("", Dom::port))
    }

    /// See [`Dom::pathname`].
    pub fn pathname(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("blank", Dom::pathname))
    }

    /// See [`Dom::search`].
    pub fn search(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("", Dom::search))
    }

    /// See [`Dom::hash`].
    pub fn hash(&self) -> Result<&'a str, LocationError> {
        Ok(self.getters()?.map_or("", Dom::hash))
    }

    /// Resolves `value` against the script's base URL. A script of any origin may do this.
    ///
    /// # Errors
    ///
    /// [`LocationError::Syntax`] if parsing fails.
    pub fn set_href(&self, value: &str) -> Result<Option<Url>, LocationError> {
        let parsed = self.document_and_script.map(|both| both.script.options.parse(value));
        parsed.transpose().map_err(LocationError::Syntax)
    }

    /// Sets the scheme, and navigates only if the URL is then `http:` or `https:`. That includes an
    /// `http:` URL that [kept its scheme](DomMut::set_protocol) because the new one is not special.
    ///
    /// # Errors
    ///
    /// [`LocationError::Syntax`] if `value`, up to any colon, is not a scheme.
    pub fn set_protocol(&self, value: &str) -> Result<Option<Url>, LocationError> {
        let Some(mut url) = self.copy_of_url()? else { return Ok(None) };
        url.dom_mut()
            .parse_with_override(&format!("{value}:"), StateOverride::SchemeStart)
            .map_err(LocationError::Syntax)?;
        Ok(matches!(url.scheme(), "http" | "https").then_some(url))
    }

    /// As [`DomMut::set_host`]. It does not navigate if the path is opaque.
    pub fn set_host(&self, value: &str) -> Result<Option<Url>, LocationError> {
        self.edit_unless(Url::has_opaque_path, |mut url| url.set_host(value))
    }

    /// As [`DomMut::set_hostname`]. It does not navigate if the path is opaque.
    pub fn set_hostname(&self, value: &str) -> Result<Option<Url>, LocationError> {
        self.edit_unless(Url::has_opaque_path, |mut url| url.set_hostname(value))
    }

    /// As [`DomMut::set_port`]. It does not navigate if the URL cannot have a port.
    pub fn set_port(&self, value: &str) -> Result<Option<Url>, LocationError> {
        let cannot_have_port = |url: &Url| url.view().cannot_have_credentials_or_port();
        self.edit_unless(cannot_have_port, |mut url| url.set_port(value))
    }

    /// As [`DomMut::set_pathname`]. It does not navigate if the path is opaque.
    pub fn set_pathname(&self, value: &str) -> Result<Option<Url>, LocationError> {
        self.edit_unless(Url::has_opaque_path, |mut url| url.set_pathname(value))
    }

    /// As [`DomMut::set_search`], in the document's encoding.
    #[inline]
    pub fn set_search(&self, value: &str) -> Result<Option<Url>, LocationError> {
        let Some(mut url) = self.copy_of_url()? else { return Ok(None) };
        let query = value.strip_prefix('?').unwrap_or(value);
        // The plain setter serves in two cases: an empty value removes the query, and a URL with an
        // opaque path, for which `encode_query` fails, always has its query in UTF-8.
        let both = self.document_and_script.filter(|_| !value.is_empty());
        match both.and_then(|both| both.document.encode_query(query)) {
            Some(encoded) => _ = url.set_query(Some(&encoded)),
            None => url.dom_mut().set_search(value),
        }
        Ok(Some(url))
    }

    /// Sets the fragment, and navigates only if that changes it; none counts as an empty one.
    /// Unlike in [`DomMut::set_hash`], the empty string leaves a `#`.
    pub fn set_hash(&self, value: &str) -> Result<Option<Url>, LocationError> {
        let Some(mut url) = self.copy_of_url()? else { return Ok(None) };
        _ = url.set_fragment(Some(value.strip_prefix('#').unwrap_or(value)));
        Ok((url.dom().hash() != self.hash()?).then_some(url))
    }

    /// The getters of the document's URL, if the script may use them. It is `None` if there is no
    /// document.
    fn getters(&self) -> Result<Option<Dom<'a>>, LocationError> {
        match self.document_and_script {
            Some(DocumentAndScript { document, script })
                if !document.origin.is_same_origin_domain(script.origin) =>
            {
                Err(LocationError::Security)
            }
            both => Ok(both.map(|both| both.document.url.dom())),
        }
    }

    /// The steps that every setter but that of `href` starts with: the check of the script's
    /// origin, and a copy of the document's URL to edit.
    fn copy_of_url(&self) -> Result<Option<Url>, LocationError> {
        self.getters()?;
        Ok(self.document_and_script.map(|both| both.document.url.clone()))
    }

    fn edit_unless(
        &self,
        stops_early: impl FnOnce(&Url) -> bool,
        edit: impl FnOnce(DomMut<'_>),
    ) -> Result<Option<Url>, LocationError> {
        let Some(mut url) = self.copy_of_url()?.filter(|url| !stops_early(url)) else {
            return Ok(None);
        };
        edit(url.dom_mut());
        Ok(Some(url))
    }
}

/// The `DOMException` that an access to a [`Location`] throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LocationError {
    /// A `SecurityError`: the script and the document are not same origin-domain.
    Security,
    /// A `SyntaxError`: the new `href` or `protocol` does not parse.
    Syntax(ParseError),
}

impl LocationError {
    /// The exception's name: `SecurityError` or `SyntaxError`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Security => "SecurityError",
            Self::Syntax(_) => "SyntaxError",
        }
    }
}

impl fmt::Display for LocationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Security => f.write_str("the script and the document are not same origin-domain"),
            Self::Syntax(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for LocationError {}
