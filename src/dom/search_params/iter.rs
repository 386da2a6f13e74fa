//! The iterators of [`UrlSearchParams`](super::UrlSearchParams).

use alloc::string::String;
use alloc::vec;
use core::fmt;
use core::iter::FusedIterator;
use core::slice;

use crate::secrets::debug_pairs;

/// The names and values of a list, from [`UrlSearchParams::iter`](super::UrlSearchParams::iter).
#[derive(Clone)]
#[must_use]
pub struct UrlSearchParamsIter<'a>(pub(super) slice::Iter<'a, (String, String)>);

/// The names and values that a [`UrlSearchParams`](super::UrlSearchParams) owned.
#[derive(Clone)]
#[must_use]
pub struct UrlSearchParamsIntoIter(pub(super) vec::IntoIter<(String, String)>);

macro_rules! iterator {
    ($(<$lifetime:lifetime>)? for $type:ty, $item:ty, $convert:expr) => {
        impl<$($lifetime)?> Iterator for $type {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.next().map($convert)
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<$item> {
                self.0.nth(n).map($convert)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }
        }

        impl<$($lifetime)?> DoubleEndedIterator for $type {
            #[inline]
            fn next_back(&mut self) -> Option<$item> {
                self.0.next_back().map($convert)
            }
        }

        impl<$($lifetime)?> fmt::Debug for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                debug_pairs(f, "Iter", self.clone())
            }
        }

        impl<$($lifetime)?> ExactSizeIterator for $type {}
        impl<$($lifetime)?> FusedIterator for $type {}
    };
}

iterator!(<'a> for UrlSearchParamsIter<'a>, (&'a str, &'a str), |pair| (&*pair.0, &*pair.1));
iterator!(for UrlSearchParamsIntoIter, (String, String), core::convert::identity);
