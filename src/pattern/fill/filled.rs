//! A component whose groups have been filled, and the checks that it means what was written.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::error::ErrorKind as UrlErrorKind;
use crate::error::limit::check_length;
use crate::pattern::compiled::CompiledComponent;
use crate::pattern::matcher::{ABSENT, Matcher, Slot};
use crate::pattern::syntax::part::{Body, Division, Group, Part};
use crate::pattern::{Error, ErrorKind};
use crate::syntax::dot_segment::is_dot_segment;
use crate::url::Url;

/// The text of a component, and where in it each group was written.
#[derive(Default)]
pub(super) struct Filled<'a> {
    pub(super) text: String,
    groups: Vec<(&'a Group, Option<Range<usize>>)>,
}

impl<'a> Filled<'a> {
    /// Writes a group with its encoded values, or notes that it is left out.
    pub(super) fn push_group(
        &mut self,
        group: &'a Group,
        mut values: impl Iterator<Item = Result<String, ErrorKind>>,
        division: Division,
    ) -> Result<(), ErrorKind> {
        let Some(first) = values.next() else {
            self.groups.push((group, None));
            return if group.modifier.allows_none() {
                Ok(())
            } else {
                Err(ErrorKind::MissingValue)
            };
        };
        let separator = match division.delimiter() {
            _ if group.modifier.allows_many() && group.has_affix() => {
                Some([&*group.suffix, &group.prefix].concat())
            }
            Some(delimiter) if group.body != Body::SegmentWildcard => {
                Some(char::from(delimiter).into())
            }
            _ => None,
        };
        self.text += &group.prefix;
        let start = self.text.len();
        self.text += &first?;
        for value in values {
            self.text.extend([separator.as_deref().ok_or(ErrorKind::TooManyValues)?, &value?]);
            check_length(self.text.len()).map_err(|_| ErrorKind::TooLong)?;
        }
        self.groups.push((group, Some(start..self.text.len())));
        self.text += &group.suffix;
        check_length(self.text.len()).map_err(|_| ErrorKind::TooLong)
    }

    pub(super) fn first_written(&self) -> Option<&Group> {
        self.groups.iter().find(|(_, range)| range.is_some()).map(|(group, _)| *group)
    }

    /// Refuses a path from which the parser would remove a segment.
    pub(super) fn check_for_dot_segments(&self) -> Result<(), Error> {
        let mut start = 0;
        for segment in self.text.split('/') {
            let end = start + segment.len();
            if is_dot_segment(segment.as_bytes()) {
                let is_inside = |range: &Range<usize>| range.start < end && start < range.end;
                let culprit = self.groups.iter().find(|(_, at)| at.as_ref().is_some_and(is_inside));
                // Otherwise, leaving a group out has brought the pattern's own dots together.
                return Err(match culprit.or(self.groups.iter().find(|(_, at)| at.is_none())) {
                    Some((group, _)) => ErrorKind::DotSegment.for_group(&group.name),
                    None => ErrorKind::NotAUrl.with_no_place(),
                });
            }
            start = end + "/".len();
        }
        Ok(())
    }

    /// Turns an empty path into `/`, as the parser does for `https://a`. It is an error if the
    /// pattern does not match `/` with all of its groups absent.
    pub(super) fn make_root_if_empty(&mut self, compiled: &CompiledComponent) -> Result<(), Error> {
        if !self.text.is_empty() {
            return Ok(());
        }
        self.text.push('/');
        self.check_against(compiled).map_err(|_| self.blame_start())
    }

    /// Refuses text that, as a link, does not lead to just this path on the same site.
    pub(super) fn check_stays_on_its_site(&self) -> Result<(), Error> {
        let resolved = Url::parse("https://site/").and_then(|site| site.join(&self.text));
        match resolved {
            Ok(url) if url.host_str() == Some("site") && url.path() == self.text => Ok(()),
            Err(error) if error.kind() == UrlErrorKind::TooLong => {
                Err(ErrorKind::TooLong.with_no_place())
            }
            _ => Err(self.blame_start()),
        }
    }

    /// The error for a path that does not start with exactly one slash. If the first group was left
    /// out, the error names it: without `lang`, the pattern `/:lang?` loses its slash too.
    fn blame_start(&self) -> Error {
        match self.groups.first() {
            Some((group, None)) => ErrorKind::MissingValue.for_group(&group.name),
            _ => ErrorKind::NotAPath.with_no_place(),
        }
    }

    /// Refuses a value that became Punycode but fills only part of a label, as `ü` would in
    /// `shop-:name.example`. Punycode works only on whole labels.
    pub(super) fn check_labels_are_whole(
        &self,
        is_punycode: impl Fn(&'a Group) -> bool,
    ) -> Result<(), Error> {
        for (group, range) in &self.groups {
            let Some(range) = range.as_ref().filter(|_| is_punycode(group)) else { continue };
            let neighbours =
                [self.text[..range.start].chars().last(), self.text[range.end..].chars().next()];
            if neighbours.into_iter().flatten().any(|c| c != '.') {
                return Err(ErrorKind::UnfitValue.for_group(&group.name));
            }
        }
        Ok(())
    }

    /// Refuses text in which the pattern does not find just the groups that were written.
    pub(super) fn check_against(&self, compiled: &CompiledComponent) -> Result<(), Error> {
        let unfit = |group: &Group| ErrorKind::UnfitValue.for_group(&group.name);
        let mut slots = vec![ABSENT; 2 * self.groups.len()];
        if compiled.matches_anything() {
            return Ok(());
        }
        if !compiled.matcher.matches(&self.text, &mut slots) {
            let culprit = self.first_refused(compiled);
            return Err(culprit.map_or(ErrorKind::NotAUrl.with_no_place(), unfit));
        }
        // No value is empty, so an empty group is as good as an absent one.
        let range =
            |pair: &[Slot]| Some(pair[0] as usize..pair[1] as usize).filter(|it| !it.is_empty());
        let pairs = self.groups.iter().zip(slots.chunks_exact(2).map(range));
        let misread =
            pairs.filter(|((_, written), found)| written != found).map(|(group, _)| group);
        // A group that was given a value is the one to blame, if there is a choice.
        misread
            .min_by_key(|(_, written)| written.is_none())
            .map_or(Ok(()), |(it, _)| Err(unfit(it)))
    }

    /// The first group that does not match its own value.
    fn first_refused(&self, compiled: &CompiledComponent) -> Option<&Group> {
        let is_refused = |(group, range): &&(&Group, Option<Range<usize>>)| {
            range.clone().is_some_and(|range| {
                let text =
                    &self.text[range.start - group.prefix.len()..range.end + group.suffix.len()];
                let alone = [Part::Group((*group).clone())];
                Matcher::new(&alone, compiled.division, compiled.folds_case)
                    .is_ok_and(|matcher| !matcher.matches(text, &mut []))
            })
        };
        self.groups.iter().find(is_refused).map(|(group, _)| *group).or(self.first_written())
    }
}
