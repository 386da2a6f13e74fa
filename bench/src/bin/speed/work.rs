//! Each kind of work, as one entry per parser.

use whurl::dom::Setter;

use crate::parsers::{AdaCrate, AdaDirect, Editor, Facade, Parser, Portable, UrlCrate, Whurl};
use crate::timing::{Entry, entry};

/// The order of the entries. Work that edits has no entry for Ada in C++.
pub const PARSERS: [&str; 5] = ["whurl", "portable", "url", "ada-url", "Ada C++"];

pub enum Work {
    Parse(Vec<String>),
    ParseBorrowed(Vec<String>),
    CanParse(Vec<String>),
    /// A base and a link.
    Join(Vec<(String, String)>),
    /// One setter, on a URL that has just been parsed.
    Set(Vec<(String, Setter, String)>),
    ReadPairs(Vec<String>),
    /// A URL with no query, and the pairs to give it.
    BuildPairs(Vec<(String, Vec<(String, String)>)>),
    /// No parsing: the least that returning an owned URL can cost.
    Copy(Vec<String>),
}

impl Work {
    pub fn inputs(&self) -> Vec<&str> {
        match self {
            Self::Parse(all)
            | Self::ParseBorrowed(all)
            | Self::CanParse(all)
            | Self::ReadPairs(all)
            | Self::Copy(all) => all.iter().map(String::as_str).collect(),
            Self::Join(all) => all.iter().map(|(_, link)| link.as_str()).collect(),
            Self::Set(all) => all.iter().map(|(url, ..)| url.as_str()).collect(),
            Self::BuildPairs(all) => all.iter().map(|(url, _)| url.as_str()).collect(),
        }
    }

    pub fn entries(&self) -> Vec<Box<dyn Entry + '_>> {
        if let Self::Copy(all) = self {
            return vec![entry(
                |n| Some(all[n].as_str()),
                |text, sink| sink.see(&String::from(*text)),
            )];
        }
        let entries = [
            self.editing::<Whurl>(),
            self.editing::<Portable>(),
            self.editing::<UrlCrate>(),
            self.editing::<AdaCrate>(),
            self.parsing::<AdaDirect>(),
        ];
        entries.into_iter().flatten().collect()
    }

    /// The facade and the `url` crate, if this is work that the facade has a row for.
    pub fn facade_entries(&self) -> Option<[Box<dyn Entry + '_>; 2]> {
        if !matches!(self, Self::Parse(_) | Self::Join(_)) {
            return None;
        }
        Some([self.parsing::<Facade>()?, self.parsing::<UrlCrate>()?])
    }

    fn parsing<P: Parser + 'static>(&self) -> Option<Box<dyn Entry + '_>> {
        Some(match self {
            Self::Parse(all) => entry(|n| Some(all[n].as_str()), |text, sink| P::parse(text, sink)),
            Self::ParseBorrowed(all) => {
                entry(|n| Some(all[n].as_str()), |text, sink| P::parse_borrowed(text, sink))
            }
            Self::CanParse(all) => {
                entry(|n| Some(all[n].as_str()), |text, sink| sink.see_flag(P::can_parse(text)))
            }
            Self::Join(all) => entry(
                |n| Some((P::new_url(&all[n].0)?, all[n].1.as_str())),
                |(base, link), sink| P::join(base, link, sink),
            ),
            _ => return None,
        })
    }

    fn editing<P: Editor + 'static>(&self) -> Option<Box<dyn Entry + '_>> {
        Some(match self {
            Self::Set(all) => entry(
                |n| Some((P::new_url(&all[n].0)?, all[n].1, all[n].2.as_str())),
                |(url, setter, value), sink| {
                    P::set(url, *setter, value);
                    sink.see(url.as_ref());
                },
            ),
            Self::ReadPairs(all) => {
                entry(|n| P::new_url(&all[n]), |url, sink| P::read_pairs(url, sink))
            }
            Self::BuildPairs(all) => entry(
                |n| Some((P::new_url(&all[n].0)?, all[n].1.as_slice())),
                |(url, pairs), sink| {
                    P::append_pairs(url, pairs);
                    sink.see(url.as_ref());
                },
            ),
            _ => return self.parsing::<P>(),
        })
    }
}
