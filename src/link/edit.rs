//! Edits of a link. Each replaces one part of the text, and parses the result again.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::Link;
use super::join::dots;
use crate::error::cause::Rule;
use crate::error::limit::check_length;
use crate::error::{ErrorKind, ParseError};
use crate::parser::places::LinkPart::{
    self, Credentials, Fragment, Host, Path, Port, Query, Scheme, Slashes,
};
use crate::parser::{self, Causes, Context, FromParsed, without_tabs_and_newlines};
use crate::record::{ANY_HTTPS_BASE, Part};
use crate::url::Url;
use crate::url::query::QueryPairsMut;

type Outcome = Result<(), ParseError>;

const BASE_REQUIRED: Outcome = Err(ParseError::without_place(ErrorKind::BaseRequired));

/// Each setter takes the same arguments as the one of [`Url`]. It writes the value as you give it,
/// and encodes only a character that would end the component, such as a `#` in a query.
impl Link<'_> {
    /// As [`Url::set_scheme`]. It makes a link such as `//h:443/a` absolute, and keeps its port.
    ///
    /// # Errors
    ///
    /// Where the setter of `Url` fails, and if the link is relative and has no authority.
    #[inline]
    pub fn set_scheme(&mut self, scheme: &str) -> Outcome {
        // The edit is made on the link as resolved against an `https:` base, which drops the `:443`
        // of `//h:443` as a default port. So the port is set again.
        let own_port = self.port().filter(|_| self.scheme().is_none());
        let own_port = own_port.and_then(|port| without_tabs_and_newlines(port).parse().ok());
        let url = self.with_authority_edited(|url| {
            url.set_scheme(scheme)?;
            own_port.map_or(Ok(()), |port| url.set_port(Some(port)))
        })?;
        self.write_authority(&url, &[(Scheme, Scheme, &[scheme.trim_end_matches(':'), ":"])])
    }

    /// As [`Url::set_username`].
    ///
    /// # Errors
    ///
    /// Where the setter of `Url` fails, and if the link is relative and has no authority.
    #[inline]
    pub fn set_username(&mut self, username: &str) -> Outcome {
        let url = self.with_authority_edited(|url| url.set_username(username))?;
        self.write_credentials(&url, url.username(), self.password().map(String::from).as_deref())
    }

    /// As [`Url::set_password`].
    ///
    /// # Errors
    ///
    /// Where the setter of `Url` fails, and if the link is relative and has no authority.
    #[inline]
    pub fn set_password(&mut self, password: Option<&str>) -> Outcome {
        let url = self.with_authority_edited(|url| url.set_password(password))?;
        self.write_credentials(&url, &String::from(self.username()), url.password())
    }

    /// As [`Url::set_host`].
    ///
    /// ```
    /// let mut link = whurl::Link::parse("//old.example:443/a/../b")?;
    /// link.set_host(Some("new.example"))?;
    /// assert_eq!(link.as_str(), "//new.example:443/a/../b");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Where the setter of `Url` fails, and if the link is relative and has no authority.
    #[inline]
    pub fn set_host(&mut self, host: Option<&str>) -> Outcome {
        let url = self.with_authority_edited(|url| url.set_host(host))?;
        self.write_authority(&url, &[(Host, Host, &[host.unwrap_or_default()])])
    }

    /// As [`Url::set_host_and_port`].
    ///
    /// # Errors
    ///
    /// Where the setter of `Url` fails, and if the link is relative and has no authority.
    #[inline]
    pub fn set_host_and_port(&mut self, host_and_port: &str) -> Outcome {
        let url = self.with_authority_edited(|url| url.set_host_and_port(host_and_port))?;
        self.write_authority(
            &url,
            &[(Host, Host, &[host_and_port]), (Host, Port, &[host_and_port])],
        )
    }

    /// As [`Url::set_port`]. A default port is written too.
    ///
    /// # Errors
    ///
    /// Where the setter of `Url` fails, and if the link is relative and has no authority.
    #[inline]
    pub fn set_port(&mut self, port: Option<u16>) -> Outcome {
        let url = self.with_authority_edited(|url| url.set_port(port))?;
        self.write_authority(
            &url,
            &[(Port, Port, &[&port.map(|it| format!(":{it}")).unwrap_or_default()])],
        )
    }

    /// As [`Url::set_path`], so the path starts at the root. A path of `//a` is written `/.//a` where it would
    /// become a host.
    ///
    /// # Errors
    ///
    /// - If the link has an opaque path, as `mailto:a` does.
    /// - If the link has no host of its own, and `path` starts with `./` or `../`. Use
    ///   [`set_relative_path`](Self::set_relative_path) for that.
    /// - If the link has neither a path nor a query, like `#top`. It leads to the page's own query,
    ///   and with a path it no longer would.
    #[inline]
    pub fn set_path(&mut self, path: &str) -> Outcome {
        check_length(path.len())?;
        if self.places.is_relative
            && !self.places.has_authority
            && dots(&without_tabs_and_newlines(path)).is_some()
        {
            return Err(
                ParseError::new(ErrorKind::DotSegment, 0).because(Rule::RelativePathForRoot)
            );
        }
        if self.takes_query_from_base() {
            return BASE_REQUIRED;
        }
        self.write_path(path, true)
    }

    /// Like [`set_path`](Self::set_path), but a link with no authority can get a relative path. A path of `a:b`
    /// is written `./a:b`, so that it does not become a scheme. A [`Url`] has no such edit.
    ///
    /// ```
    /// let mut link = whurl::Link::parse("../img/logo.png?v=1")?;
    /// link.set_relative_path(&link.path().replace(".png", ".webp"))?;
    /// assert_eq!(link.as_str(), "../img/logo.webp?v=1");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the path is opaque.
    #[inline]
    pub fn set_relative_path(&mut self, path: &str) -> Outcome {
        self.write_path(path, self.places.has_authority || !self.places.is_relative)
    }

    /// As [`Url::append_path`].
    ///
    /// # Errors
    ///
    /// Where that method fails, and if the link has no path of its own to append to, like `?a=1`.
    #[inline]
    pub fn append_path(&mut self, path: &str) -> Outcome {
        let mut url = resolved(&self.text)?;
        let kept = url.path().strip_suffix('/').unwrap_or(url.path()).len();
        url.append_path(path)?;
        if path.is_empty() {
            return Ok(());
        } else if self.takes_path_from_base() {
            return BASE_REQUIRED;
        }
        let own = self.path().trim_end_matches(['\t', '\n', '\r']);
        let own = own.strip_suffix(|c| self.is_slash(c)).unwrap_or(own);
        let path = [own, &url.path()[kept..]].concat();
        self.replace(Path, Path, &[self.guard_for(&path), &path])
    }

    /// As [`Url::set_query`]. Removing the query of `?a=1` leaves `?`, since an empty link would
    /// keep the page's query. Removing the query of `#top` changes nothing.
    ///
    /// # Errors
    ///
    /// Only if the link would be too long.
    #[inline]
    pub fn set_query(&mut self, query: Option<&str>) -> Outcome {
        match query {
            Some(query) => self.replace(Query, Query, &["?", &encoded(query, &['#'])?]),
            None if self.takes_query_from_base() => Ok(()),
            None => {
                self.replace(Query, Query, &[if self.takes_path_from_base() { "?" } else { "" }])
            }
        }
    }

    /// Lets `edit` use the editor of [`Url::query_pairs_mut`]. The pairs that it leaves stay as they were
    /// written. Each call takes time linear in the link, so make many edits in one.
    ///
    /// ```
    /// let mut link = whurl::Link::parse("search?q=café au lait&page=1")?;
    /// link.edit_query(|pairs| pairs.set("page", "2").append_pair("sort", "new"))?;
    /// assert_eq!(link.as_str(), "search?q=café au lait&page=2&sort=new");
    /// # Ok::<(), whurl::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a pair is added to a link such as `#top`, whose query is that of its base. Removing pairs from it
    /// changes nothing, and is no error. Also if the link would be too long.
    pub fn edit_query(
        &mut self,
        edit: impl for<'p, 'u> FnOnce(&'p mut QueryPairsMut<'u>) -> &'p mut QueryPairsMut<'u>,
    ) -> Outcome {
        let before = resolved(&self.text)?;
        let mut after = before.clone();
        edit(&mut after.query_pairs_mut()).finish()?;
        if self.takes_query_from_base() {
            return if after.query().is_none_or(str::is_empty) { Ok(()) } else { BASE_REQUIRED };
        }
        self.write_query(&before, &after)
    }

    /// As [`Url::set_fragment`].
    ///
    /// # Errors
    ///
    /// Only if the link would be too long.
    #[inline]
    pub fn set_fragment(&mut self, fragment: Option<&str>) -> Outcome {
        match fragment {
            Some(fragment) => self.replace(Fragment, Fragment, &["#", &encoded(fragment, &[])?]),
            None => self.replace(Fragment, Fragment, &[]),
        }
    }

    fn takes_path_from_base(&self) -> bool {
        self.places.is_relative && !self.places.has_authority && self.path().is_empty()
    }

    fn takes_query_from_base(&self) -> bool {
        self.takes_path_from_base() && self.query().is_none()
    }

    pub(super) fn is_slash(&self, c: char) -> bool {
        c == '/' || c == '\\' && self.places.scheme.is_special()
    }

    /// The prefix that `path` needs in this link to be read as a path. `//a` needs `/.`, or it
    /// would be a host. `a:b` needs `./`, or it would have a scheme, and so does a path that starts
    /// with a space, which would be trimmed.
    #[inline]
    pub(super) fn guard_for(&self, path: &str) -> &'static str {
        let path = without_tabs_and_newlines(path);
        let slashes = path.chars().take(2).take_while(|&c| self.is_slash(c)).count();
        let first_segment = path.split(|c| self.is_slash(c)).next().unwrap_or_default();
        match slashes {
            _ if self.places.has_authority => "",
            2 => "/.",
            0 if self.places.is_relative
                && (first_segment.contains(':') || path.starts_with(|c| c <= ' ')) =>
            {
                "./"
            }
            _ => "",
        }
    }

    #[inline]
    fn write_path(&mut self, path: &str, is_from_root: bool) -> Outcome {
        if !self.places.scheme.is_special()
            && !self.places.has_authority
            && !self.path().starts_with('/')
        {
            return Err(ParseError::without_place(ErrorKind::OpaquePath));
        }
        let mut path = encoded(path, &['?', '#'])?;
        if is_from_root
            && !path.starts_with(|c| self.is_slash(c))
            && !(path.is_empty() && self.places.has_authority)
        {
            path.insert(0, '/');
        }
        self.replace(Path, Path, &[self.guard_for(&path), &path])
    }

    /// Gives the link the query of `after`. `before` is what the link resolved to before the edit.
    /// A pair that both have is written as the link had it, so `q=café` does not become
    /// `q=caf%C3%A9`.
    #[inline]
    fn write_query(&mut self, before: &Url, after: &Url) -> Outcome {
        if after.query() == before.query() {
            return Ok(());
        }
        let Some(query) = after.query() else { return self.set_query(None) };
        let mut as_written = BTreeMap::<_, VecDeque<_>>::new();
        // Encoding neither adds nor removes an `&`, so the pairs of the two line up.
        for (pair, written) in before
            .query()
            .unwrap_or_default()
            .split('&')
            .zip(self.query().unwrap_or_default().split('&'))
        {
            as_written.entry(pair).or_default().push_back(written);
        }
        let pairs = query
            .split('&')
            .map(|pair| as_written.get_mut(pair).and_then(VecDeque::pop_front).unwrap_or(pair));
        let query = Vec::from_iter(pairs).join("&");
        self.replace(Query, Query, &["?", &query])
    }

    /// Resolves the link, and lets `edit` change the scheme or the authority of that URL. In this
    /// way the setters of `Url` check the value. The caller then changes the link's text to match.
    fn with_authority_edited(
        &self,
        edit: impl FnOnce(&mut Url) -> Outcome,
    ) -> Result<Url, ParseError> {
        if self.places.is_relative && !self.places.has_authority {
            BASE_REQUIRED?;
        }
        let mut url = resolved(&self.text)?;
        edit(&mut url).map(|()| url)
    }

    #[inline]
    fn write_credentials(&mut self, url: &Url, username: &str, password: Option<&str>) -> Outcome {
        let (colon, password) = password.map_or(("", ""), |password| (":", password));
        let at = if url.view().includes_credentials() {
            [username, colon, password, "@"]
        } else {
            [""; 4]
        };
        self.write_authority(url, &[(Credentials, Credentials, &at)])
    }

    /// Changes the link's text so that it resolves to `url`, and changes as little as it can. Each
    /// of the `attempts` is a first and a last part to replace, and their new text. The first
    /// attempt that resolves to `url` is used.
    ///
    /// Some edits change more than their own part. If `https://h:443` gets the scheme `http`, the
    /// `:443` has to go. So if no attempt works, ever more of the text is taken from `url`: the
    /// port, then the whole authority, then the path too, and at last everything.
    #[inline]
    fn write_authority(
        &mut self,
        url: &Url,
        attempts: &[(LinkPart, LinkPart, &[&str])],
    ) -> Outcome {
        let view = url.view();
        let scheme = view.part(Part::Scheme);
        let wider: [(_, _, &[&str]); 4] = [
            (Scheme, Port, &[scheme, self.parts(Slashes, Host), view.part(Part::Port)]),
            (Scheme, Port, &[view.parts(Part::Scheme, Part::Port)]),
            (Scheme, Path, &[view.parts(Part::Scheme, Part::Path)]),
            (Scheme, Fragment, &[url.as_str()]),
        ];
        *self = (attempts.iter().chain(&wider))
            .filter_map(|&(first, last, pieces)| self.with(first, last, pieces).ok())
            .find(|link| resolved(&link.text).is_ok_and(|it| it == *url))
            .ok_or(ParseError::without_place(ErrorKind::TooLong))?;
        Ok(())
    }

    #[inline]
    fn replace(&mut self, first: LinkPart, last: LinkPart, pieces: &[&str]) -> Outcome {
        self.with(first, last, pieces).map(|link| *self = link)
    }

    /// This link with `pieces` in place of the parts from `first` to `last`.
    #[inline]
    fn with(
        &self,
        first: LinkPart,
        last: LinkPart,
        pieces: &[&str],
    ) -> Result<Link<'static>, ParseError> {
        let (old, end) = (self.places.of(first, last), self.places.of(Scheme, Fragment).end);
        let pieces = [&[&self.text[..old.start]], pieces, &[&self.text[old.end..end]]].concat();
        Link::of_pieces(&pieces, self.places.of(Scheme, Scheme).start, &self.text[end..])
    }

    /// Makes a link from `pieces` and then `trailing`, which is the white space after the link. The
    /// first `leading` bytes of the pieces are the white space before it.
    #[inline]
    pub(super) fn of_pieces(
        pieces: &[&str],
        leading: usize,
        trailing: &str,
    ) -> Result<Link<'static>, ParseError> {
        check_length(pieces.iter().map(|piece| piece.len()).sum::<usize>() + trailing.len())?;
        let mut text = pieces.concat();
        // Removing the fragment of `a #top` leaves a space at the end, which the parser would trim.
        // So a final space or control character is percent-encoded.
        let end = leading + text[leading..].trim_end_matches(['\t', '\n', '\r']).len();
        if let Some(&last @ ..=b' ') = text.as_bytes()[leading..end].last() {
            text.replace_range(end - 1..end, &format!("%{last:02X}"));
        }
        text += trailing;
        let Link { places, normalized_scheme, .. } = Link::parse(&text)?;
        Ok(Link { text: text.into(), places, normalized_scheme })
    }
}

/// What `text` resolves to against some `https:` base.
pub(super) fn resolved(text: &str) -> Result<Url, ParseError> {
    let context = &Context { base: Some(ANY_HTTPS_BASE.view()), ..Context::NONE };
    parser::parse_compactly(text, context, Causes::NONE).map(Url::from_parsed)
}

/// `value` without its tabs and newlines, and with the `delimiters` encoded.
fn encoded(value: &str, delimiters: &[char]) -> Result<String, ParseError> {
    check_length(value.len())?;
    check_length(value.len() + 2 * value.matches(delimiters).count())?;
    let value = without_tabs_and_newlines(value).into_owned();
    Ok(delimiters.iter().fold(value, |value, &it| value.replace(it, &format!("%{:02X}", it as u8))))
}
