//! The keys that `--remove-query` names.

use whurl::{ParseError, Url};

pub struct Keys {
    text: String,
    /// The pieces between commas, as patterns for [`whurl::QueryPairsMut::remove_matching`].
    patterns: Vec<String>,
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
        if patterns.len() > 1 {
            patterns = patterns
                .iter()
                .map(|key| key.trim().into())
                .filter(|key: &String| !key.is_empty())
                .collect();
        }
        Self { text: text.into(), patterns }
    }

    /// Whether the text looks like a piece of a query, and not like the decoded names of keys.
    pub fn looks_like_a_query(&self) -> bool {
        self.text.starts_with('?')
            || self.text.contains(['=', '&'])
            || *whurl::percent::decode(&self.text) != *self.text.as_bytes()
    }

    /// A key can itself have a comma or a star. So if the URL has the whole text as a key, with a
    /// final star for any ending, only that key goes.
    pub fn remove_from(&self, url: &mut Url) -> Result<(), ParseError> {
        let prefix = self.text.strip_suffix('*');
        let is_whole_text =
            |name: &str| prefix.map_or(name == self.text, |start| name.starts_with(start));
        let length = url.as_str().len();
        if url.query_pairs_mut().retain(|name, _| !is_whole_text(name)).finish()?.as_str().len()
            == length
        {
            for pattern in &self.patterns {
                url.query_pairs_mut().remove_matching(pattern).finish()?;
            }
        }
        Ok(())
    }
}

fn ends_with_an_escape(text: &str) -> bool {
    text.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}
