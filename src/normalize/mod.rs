//! Gives URLs that mean the same one normal form, so that they can be compared and de-duplicated.

pub(crate) mod escapes;

use alloc::string::String;
use alloc::vec::Vec;

use escapes::Decoded;

use crate::host::Host;
use crate::url::Url;
use crate::url::query::name_pattern::NamePattern;

impl<S: AsRef<str>> Url<S> {
    /// This URL with its escapes in the normal form of
    /// [RFC 3986](https://www.rfc-editor.org/rfc/rfc3986#section-6.2.2), which keeps its meaning.
    /// Letters, digits, `-`, `.`, `_` and `~` are decoded, and other escapes are put in upper case.
    /// [`Normalizer`] has further steps. An opaque host keeps its letter case, which some schemes need.
    ///
    /// Every component decodes to the same bytes as before. An escape stays where decoding it would
    /// make something new: another escape, a dot segment, a drive letter, the origin of a `blob:`
    /// URL, the media type of a `data:` URL, or the syntax of a text fragment such as
    /// `#:~:text=well%2Dknown`.
    ///
    /// ```
    /// # use whurl::Url;
    /// let url = Url::parse("https://example.com/%7Eme/a%2fb?q=%c3%a9")?;
    /// assert_eq!(url.normalized().as_str(), "https://example.com/~me/a%2Fb?q=%C3%A9");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn normalized(&self) -> Url {
        Url { record: escapes::normalize(self.view(), &Decoded::UNRESERVED) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum Fragments {
    #[default]
    None,
    /// All but the routes of single-page applications, which start with `#/` or `#!`.
    Anchors,
    All,
}

/// Defines [`Normalizer`] with a field and a method for each step that is on or off.
macro_rules! steps {
    ($(#[$docs:meta])* { $($(#[$step_docs:meta])* $step:ident($is_on:ident),)* }) => {
        $(#[$docs])*
        #[derive(Clone, Debug, Default)]
        #[must_use]
        pub struct Normalizer {
            key_patterns: Vec<NamePattern>,
            dropped_fragments: Fragments,
            $($step: bool,)*
        }

        impl Normalizer {
            $($(#[$step_docs])*
            pub fn $step(self, $is_on: bool) -> Self {
                Self { $step: $is_on, ..self }
            })*
        }

        /// Reads a map with the methods' names as its keys, with `-` for `_`. `loose = true` starts from
        /// that preset. Any other key is an error.
        ///
        /// Needs the feature `serde`.
        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for Normalizer {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(Default, serde::Deserialize)]
                #[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a map of steps")]
                struct Steps {
                    loose: bool,
                    drop_keys: Vec<String>,
                    drop_fragment: Option<bool>,
                    $($step: Option<bool>,)*
                }
                let steps = Steps::deserialize(deserializer)?;
                let start = if steps.loose { Self::loose() } else { Self::new() };
                let start = steps.drop_fragment.into_iter().fold(start, Self::drop_fragment);
                Ok(Self { $($step: steps.$step.unwrap_or(start.$step),)* ..start }.drop_keys(steps.drop_keys))
            }
        }
    };
}

steps! {
    /// [`Url::normalized`], and those further steps that you ask for. Each of them can make a URL that
    /// a server answers differently, so use the result as a key, unless you know the server.
    ///
    /// Normalizing a result again changes nothing. No step merges `%2F` with `/`, or `%2B` with `+`.
    ///
    /// ```
    /// use whurl::{Normalizer, Url};
    ///
    /// let normalizer = Normalizer::new().drop_keys(["utm_*", "fbclid"]).sort_query(true);
    /// let url = Url::parse("https://example.com/%7Eme?utm_source=mail&q=%ff&hot#top")?;
    /// assert_eq!(normalizer.normalize(&url).as_str(), "https://example.com/~me?hot&q=%FF#top");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    {
        /// Whether to [sort](crate::QueryPairsMut::sort) the pairs of the query by name.
        sort_query(sorts_query),
        /// Whether to remove a `?` that has nothing after it.
        drop_empty_query(drops_empty_query),
        /// Whether to remove the dot at the end of a host such as `example.com.`. A host that ends in
        /// two dots is no name in the DNS, and stays as it is.
        drop_final_dot(drops_final_dot),
        /// Whether to also decode characters such as `|`, `(` and `[` where they are no delimiters, so
        /// that `?ids%5B%5D=1` becomes `?ids[]=1`. An escape of `;` stays, and so do those in an opaque path.
        decode_non_delimiters(decodes),
        /// Whether to write `%20` in the query as `+`.
        space_as_plus(as_plus),
        /// Whether to remove each `&` that is not between two pairs.
        drop_stray_ampersands(drops_ampersands),
        /// Whether to remove the slash at the end of a path such as `/docs/`. A path that ends in two
        /// slashes stays as it is.
        drop_final_slash(drops_final_slash),
        /// Whether to remove `www.` from the start of a host, if that leaves two labels or more.
        drop_www(drops_www),
        /// Whether to remove the username and the password.
        drop_credentials(drops_credentials),
        /// Whether to put an [opaque](Host::Opaque) host in lower case, as all others are.
        lowercase_host(lowercases_host),
        /// Whether to write the scheme `http` as `https`, so that the two count as the same.
        http_as_https(as_https),
    }
}

impl Normalizer {
    /// A normalizer with no further step.
    pub fn new() -> Self {
        Self::default()
    }

    /// A normalizer for finding duplicates among links. It takes every step but
    /// [`sort_query`](Self::sort_query), [`drop_keys`](Self::drop_keys) and [`http_as_https`](Self::http_as_https).
    /// It keeps a fragment that starts with `#/` or `#!`, since that names a page of an application.
    ///
    /// ```
    /// let url = whurl::Url::parse("https://me@www.example.com./docs/?ids%5B%5D=a%20b&#top")?;
    /// assert_eq!(whurl::Normalizer::loose().normalize(&url).as_str(), "https://example.com/docs?ids[]=a+b");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    pub fn loose() -> Self {
        Self {
            key_patterns: Vec::new(),
            sort_query: false,
            drop_empty_query: true,
            dropped_fragments: Fragments::Anchors,
            drop_final_dot: true,
            decode_non_delimiters: true,
            space_as_plus: true,
            drop_stray_ampersands: true,
            drop_final_slash: true,
            drop_www: true,
            drop_credentials: true,
            lowercase_host: true,
            http_as_https: false,
        }
    }

    /// Whether to remove the fragment, even if it is a route such as `#/inbox`.
    pub fn drop_fragment(self, drops_fragment: bool) -> Self {
        let dropped_fragments = if drops_fragment { Fragments::All } else { Fragments::None };
        Self { dropped_fragments, ..self }
    }

    /// Also removes the pairs whose names [match](crate::QueryPairsMut::remove_matching) one of
    /// these patterns, in which `*` stands for any text.
    pub fn drop_keys(mut self, patterns: impl IntoIterator<Item: AsRef<str>>) -> Self {
        self.key_patterns
            .extend(patterns.into_iter().map(|pattern| NamePattern::new(pattern.as_ref())));
        self
    }

    /// The normal form of `url`. It is never longer than `url`, but for the `s` of `https`.
    pub fn normalize(&self, url: &Url<impl AsRef<str>>) -> Url {
        let decoded = if self.decode_non_delimiters {
            &Decoded::NON_DELIMITERS
        } else {
            &Decoded::UNRESERVED
        };
        self.take_further_steps(Url { record: escapes::normalize(url.view(), decoded) })
    }

    // An edit fails only if it makes the URL too long, and the step is then left out.
    #[inline]
    fn take_further_steps(&self, mut url: Url) -> Url {
        match (self.dropped_fragments, url.fragment().map(str::as_bytes)) {
            (Fragments::None, _) | (Fragments::Anchors, Some([b'/' | b'!', ..])) => {}
            _ => _ = url.record.set_fragment(None),
        }
        self.normalize_query(&mut url);
        if self.drop_final_slash {
            drop_final_slash(&mut url);
        }
        if self.drop_credentials && url.view().includes_credentials() {
            _ = url.set_password(None).and_then(|()| url.set_username(""));
        }
        self.normalize_host(&mut url);
        if self.http_as_https && url.scheme() == "http" {
            _ = url.set_scheme("https");
        }
        url
    }

    #[inline]
    fn normalize_query(&self, url: &mut Url) {
        if !self.key_patterns.is_empty() {
            let is_dropped = |name: &str| self.key_patterns.iter().any(|key| key.matches(name));
            url.query_pairs_mut().retain(|name, _| !is_dropped(name));
        }
        if self.sort_query {
            url.query_pairs_mut().sort();
        }
        if let Some(query) = url.query().filter(|it| self.space_as_plus && it.contains("%20")) {
            _ = url.record.set_query(Some(&query.replace("%20", "+")));
        }
        if let Some(query) = url.query().filter(|it| self.drop_stray_ampersands && it.contains('&'))
        {
            let pairs = Vec::from_iter(query.split('&').filter(|pair| !pair.is_empty()));
            _ = url.record.set_query(Some(&pairs.join("&")));
        }
        if self.drop_empty_query && url.query() == Some("") {
            _ = url.record.set_query(None);
        }
    }

    #[inline]
    fn normalize_host(&self, url: &mut Url) {
        let Some(host @ (Host::Domain(written) | Host::Opaque(written))) = url.host() else {
            return;
        };
        let (mut name, mut lower_case) = (written, String::new());
        if self.lowercase_host && matches!(host, Host::Opaque(_)) {
            escapes::push(&name.to_ascii_lowercase(), escapes::NOTHING, &mut lower_case);
            name = &lower_case;
        }
        if self.drop_final_dot {
            name = name
                .strip_suffix('.')
                .filter(|it| !it.is_empty() && !it.ends_with('.'))
                .unwrap_or(name);
        }
        let has_two_labels = |name: &&str| {
            name.split_once('.')
                .is_some_and(|(first, rest)| !first.is_empty() && rest.starts_with(|c| c != '.'))
        };
        while let Some(rest) =
            name.strip_prefix("www.").filter(|it| self.drop_www && has_two_labels(it))
        {
            name = rest;
        }
        if name != written {
            // The setter knows that a `file:` URL has no host named `localhost`.
            _ = url.set_host(Some(&String::from(name)));
        }
    }
}

fn drop_final_slash(url: &mut Url) {
    let Some(path) = url.path().strip_suffix('/').filter(|path| !path.ends_with('/')) else {
        return;
    };
    // With no host, an empty path would be opaque. In a special URL, the setter keeps the root.
    if !url.has_opaque_path() && (url.has_authority() || !path.is_empty()) {
        _ = url.set_path(&String::from(path));
    }
}
