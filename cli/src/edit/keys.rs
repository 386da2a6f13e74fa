//! The keys that `--remove-query` and `--keep-query` name.

use std::cell::Cell;

use whurl::{ParseError, Url};

pub struct Keys {
    text: String,
    /// The pieces between commas, as patterns for [`whurl::QueryPairsMut::remove_matching`].
    /// There are none if they would only remove what the whole text does.
    patterns: Vec<String>,
    has_removed: Cell<bool>,
    has_spared_keys: Cell<bool>,
}

impl Keys {
    pub fn new(text: &str) -> Self {
        let mut patterns: Vec<String> = Vec::new();
        for piece in text.split(',') {
            match patterns.last_mut().filter(|last| ends_with_an_escape(last)) {
                Some(last) => last.replace_range(last.len() - 1.., &[",", piece].concat()),
                None => patterns.push(piece.into()),
            }
        }
        if !text.contains([',', '\\']) && !text.strip_suffix('*').unwrap_or(text).contains('*') {
            patterns.clear();
        } else if patterns.len() > 1 {
            patterns = patterns
                .iter()
                .map(|key| key.trim().into())
                .filter(|key: &String| !key.is_empty())
                .collect();
        }
        Self {
            text: text.into(),
            patterns,
            has_removed: false.into(),
            has_spared_keys: false.into(),
        }
    }

    /// Why the user may not have got what they meant, once all URLs have been edited.
    pub fn doubt(&self) -> Option<&'static str> {
        let has_other_syntax = self.text.contains(['?', '=', '&', '%', ' ', ';', '|', '^', '$'])
            || self.text.contains(".*");
        if self.has_spared_keys.get() {
            Some(
                "a URL has the whole value of --remove-query as a key, so only that key was removed there; repeat the option to name each key",
            )
        } else if has_other_syntax && !self.has_removed.get() {
            Some(
                "--remove-query removed nothing; it takes the decoded names of keys, with commas between them and `*` for any text",
            )
        } else {
            None
        }
    }

    /// A key can itself contain a comma or a star. So if the URL has the whole argument as one key,
    /// only that key is removed: `a,b` turns `?a,b=1&a=2` into `?a=2`. A star at the end of the
    /// argument is still a wildcard then.
    pub fn remove_from(&self, url: &mut Url) -> Result<(), ParseError> {
        let prefix = self.text.strip_suffix('*');
        let is_whole_text =
            |name: &str| prefix.map_or(name == self.text, |start| name.starts_with(start));
        let length = url.as_str().len();
        url.query_pairs_mut().retain(|name, _| !is_whole_text(name)).finish()?;
        if url.as_str().len() == length {
            self.remove_patterns(url)?;
        } else if !self.patterns.is_empty() && self.remove_patterns(&mut url.clone())? {
            self.has_spared_keys.set(true);
        }
        self.has_removed.set(self.has_removed.get() || url.as_str().len() < length);
        Ok(())
    }

    /// Removes all other keys. The whole text is a key too, since a key can have a comma in it.
    pub fn keep_in(&self, url: &mut Url) -> Result<(), ParseError> {
        url.query_pairs_mut()
            .retain_matching(self.patterns.iter().chain([&self.text]))
            .finish()
            .map(drop)
    }

    /// Says whether it removed anything.
    fn remove_patterns(&self, url: &mut Url) -> Result<bool, ParseError> {
        let length = url.as_str().len();
        for pattern in &self.patterns {
            url.query_pairs_mut().remove_matching(pattern).finish()?;
        }
        Ok(url.as_str().len() < length)
    }
}

fn ends_with_an_escape(text: &str) -> bool {
    text.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}
