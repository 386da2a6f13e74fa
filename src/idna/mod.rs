//! International domain names, by [UTS #46](https://www.unicode.org/reports/tr46/) with the
//! [URL Standard's settings](https://url.spec.whatwg.org/#idna).
//!
//! These take a domain and nothing else. [`Host::parse`](crate::Host::parse) also decodes escapes
//! and knows IP addresses.
//!
//! Beyond the standard, international domains and their labels have [limits](crate#limits), far above
//! those of DNS. Whatever [`to_ascii`] encodes, [`to_unicode`] decodes.
//!
//! The Unicode data is that of the `idna_adapter` in your lock file: see
//! [the crate's page](crate#unicode-data).
//!
//! ```
//! use whurl::idna::{self, Options};
//!
//! assert_eq!(idna::to_ascii("ÖBB.at")?, "xn--bb-eka.at");
//! assert_eq!(idna::to_unicode("xn--bb-eka.at")?, "öbb.at");
//! assert_eq!(idna::map("ﾄﾞﾒｲﾝ．JP")?, "ドメイン.jp");
//!
//! assert!(idna::to_ascii("_dmarc.example").is_ok());
//! assert!(Options::new().strict(true).to_ascii("_dmarc.example").is_err());
//! # Ok::<(), idna::Error>(())
//! ```

pub(crate) mod backend;
pub(crate) mod causes;
pub(crate) mod domain;
mod error;
pub(crate) mod limits;
pub mod punycode;
mod simple;
pub(crate) mod visibility;

use alloc::borrow::Cow;
use alloc::string::String;

pub(crate) use backend::Checks;
use backend::DISALLOWED;
pub use error::{Error, ErrorKind};
pub(crate) use visibility::is_visible;

use crate::output::Output;

/// Converts a domain to ASCII as the URL parser does: the
/// [domain parser](https://url.spec.whatwg.org/#concept-domain-to-ascii) with `beStrict` off.
///
/// A domain that is all ASCII is only lowercased and checked for forbidden characters.
///
/// ```
/// # use whurl::idna::{ErrorKind, to_ascii};
/// assert_eq!(to_ascii("ｔｅｓｔ.com")?, "test.com");
///
/// let error = to_ascii("test＠.com").unwrap_err();
/// assert_eq!((error.kind(), error.place()), (ErrorKind::DisallowedCharacter, Some(4)));
/// # Ok::<(), whurl::idna::Error>(())
/// ```
///
/// # Errors
///
/// If a URL could not have this domain, which includes one over the [limits](crate#limits).
pub fn to_ascii(domain: &str) -> Result<Cow<'_, str>, Error> {
    Options::new().to_ascii(domain)
}

/// Converts a domain, in either form, to Unicode. It does not detect look-alike characters.
///
/// ```
/// # use whurl::idna::to_unicode;
/// assert_eq!(to_unicode("XN--FA-HIA.example")?, "faß.example");
/// assert!(to_unicode("xn--a.example").is_err());
/// # Ok::<(), whurl::idna::Error>(())
/// ```
///
/// # Errors
///
/// As [`to_ascii`], and for an `xn--` label that is bad or over the limit, which that lets through
/// in an ASCII domain. The standard's
/// [domain to Unicode](https://url.spec.whatwg.org/#concept-domain-to-unicode) gives the input back
/// in place of an error.
pub fn to_unicode(domain: &str) -> Result<Cow<'_, str>, Error> {
    let ascii = to_ascii(domain)?;
    if !ascii.contains(domain::ACE_PREFIX) {
        return Ok(ascii);
    }
    if ascii.len() > limits::MAX_ASCII_TO_PROCESS {
        return Err(ErrorKind::TooLong.with_no_place());
    }
    domain::try_to_unicode(domain).ok_or_else(|| Error::from_cause(causes::in_labels(domain)))
}

/// Applies the [mapping](https://www.unicode.org/reports/tr46/#IDNA_Mapping_Table) of UTS #46 and
/// then NFC: it folds case and width, and drops ignored characters.
///
/// It checks no labels and decodes no Punycode, so the result need not be a domain.
///
/// ```
/// assert_eq!(whurl::idna::map("O\u{308}BB。ａｔ")?, "öbb.at");
/// assert_eq!(whurl::idna::map("test＠.com")?, "test@.com");
/// # Ok::<(), whurl::idna::Error>(())
/// ```
///
/// # Errors
///
/// If UTS #46 disallows a character, or the text is over the [limit for a domain](crate#limits).
pub fn map(text: &str) -> Result<String, Error> {
    Options::new().map(text)
}

/// Settings for uses other than URLs. All are off at first.
///
/// ```
/// use whurl::idna::{self, Options};
///
/// assert_eq!(idna::to_ascii("faß.example")?, "xn--fa-hia.example");
/// assert_eq!(Options::new().transitional(true).to_ascii("faß.example")?, "fass.example");
/// # Ok::<(), idna::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    is_strict: bool,
    is_transitional: bool,
}

impl Options {
    /// The settings of the URL parser.
    pub const fn new() -> Self {
        Self { is_strict: false, is_transitional: false }
    }

    /// The standard's `beStrict`, for [`to_ascii`](Self::to_ascii). It checks ASCII domains in full
    /// too, allows no ASCII but letters, digits and well-placed hyphens, and applies the length
    /// limits of DNS, under which a final dot is an empty label.
    pub const fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// First maps the [deviation characters](https://www.unicode.org/reports/tr46/#Deviations) as
    /// IDNA2003 did: `ß` to `ss`, `ς` to `σ`, and the two zero-width joiners to nothing.
    ///
    /// The result can be another owner's domain. Use this only to match what old software stored.
    pub const fn transitional(self, is_transitional: bool) -> Self {
        Self { is_transitional, ..self }
    }

    /// [`to_ascii`] with these settings.
    ///
    /// # Errors
    ///
    /// If the domain is not valid under them, or is over the [limits](crate#limits).
    pub fn to_ascii(self, domain: &str) -> Result<Cow<'_, str>, Error> {
        check_length(domain)?;
        let text = self.map_deviations(domain);
        let ascii = if self.is_strict {
            domain::parse_strictly(text.as_bytes()).map(Cow::Owned)
        } else {
            // The domain parser checks no labels in an ASCII domain. If only the deviations made
            // this one ASCII, its labels still have to be checked.
            let became_ascii = self.is_transitional && text.is_ascii() && !domain.is_ascii();
            let mut out = Output::new(domain);
            let is_valid = domain::parse(text.as_bytes(), &mut out).is_ok()
                && (!became_ascii || domain::try_to_unicode(&text).is_some());
            is_valid.then(|| out.finish())
        };
        ascii.ok_or_else(|| self.why_to_ascii_failed(domain, &text))
    }

    /// `text` is `domain` with its deviations mapped.
    #[cold]
    fn why_to_ascii_failed(self, domain: &str, text: &str) -> Error {
        let checks = if self.is_strict { Checks::Strict } else { Checks::Lenient };
        if text.is_empty() {
            return ErrorKind::Empty.with_no_place();
        }
        if text == domain {
            return Error::from_cause(causes::in_domain(domain, checks));
        }
        // A place in `text` is not one in `domain`, so a label's fault is blamed on the whole.
        Error::from_cause(causes::in_characters(domain, checks).or_else(|| {
            let (cause, _) = causes::in_domain(text, checks).or(causes::in_labels(text))?;
            Some((cause, 0..domain.len()))
        }))
    }

    /// [`map`] with these settings.
    ///
    /// # Errors
    ///
    /// As [`map`].
    pub fn map(self, text: &str) -> Result<String, Error> {
        check_length(text)?;
        let mapped = backend::map(&self.map_deviations(text));
        if mapped.contains(DISALLOWED) {
            return Err(Error::from_cause(causes::first_disallowed(text)));
        }
        Ok(mapped)
    }

    /// Maps the deviation characters, if these settings are transitional.
    fn map_deviations(self, text: &str) -> Cow<'_, str> {
        if !self.is_transitional {
            return Cow::Borrowed(text);
        }
        // The capital `ẞ` is no deviation itself, but UTS #46 would map it to `ß`, which is one.
        let text = text.replace(['ß', 'ẞ'], "ss").replace('ς', "σ");
        Cow::Owned(text.replace(['\u{200C}', '\u{200D}'], ""))
    }
}

fn check_length(domain: &str) -> Result<(), Error> {
    if limits::is_too_long(domain.as_bytes()) {
        return Err(ErrorKind::TooLong.with_no_place());
    }
    Ok(())
}
