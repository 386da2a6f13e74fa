//! What a URL must look like to match a pattern, in terms that a trie can hold.
//!
//! A key may let through a URL that the pattern refuses, but never the other way round.

use alloc::vec;
use alloc::vec::Vec;

use crate::pattern::Component::{
    self, Hash, Hostname, Password, Pathname, Port, Protocol, Search, Username,
};
use crate::pattern::UrlPattern;
use crate::pattern::compiled::CompiledComponent;
use crate::pattern::found::INLINE_SLOTS;
use crate::pattern::matcher::stays_in_segment;
use crate::pattern::syntax::part::{Body, Modifier, Part};

/// The most ways through the index for one pattern. Each optional part doubles them.
const MAX_ROUTES: usize = 16;
/// The most edges in a key, which bounds how deep a search recurses.
const MAX_EDGES: usize = 256;
/// The components, with those first that most often tell patterns apart.
const ORDER: [Component; 8] =
    [Hostname, Pathname, Search, Port, Protocol, Hash, Username, Password];

/// How a trie reads a URL: which component, from which end, and whether letter case is ignored.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Reading {
    pub(super) component: Component,
    pub(super) is_backwards: bool,
    pub(super) folds_case: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    Byte(u8),
    /// One or more bytes, up to the next delimiter or the end.
    Segment,
}

/// What a component must start with, or end with if it is read backwards. The key of `/users/:id`
/// is the bytes of `/users/` and then one segment.
#[derive(Clone)]
pub(super) struct Key {
    pub(super) reading: Reading,
    pub(super) edges: Vec<Edge>,
    /// Whether any text may follow the edges. If not, the component ends with them.
    pub(super) is_open: bool,
}

/// Keys that a URL must fit, one after the other.
#[derive(Clone)]
pub(super) struct Route {
    pub(super) keys: Vec<Key>,
    /// Whether a URL that fits the keys is sure to match, so that the pattern need not be run. The
    /// groups are then the pieces of the pathname that the search passed: one for each
    /// [`Edge::Segment`], and the rest of the text if the key is open.
    pub(super) is_proof: bool,
}

/// Every URL that matches `pattern` fits at least one of these.
pub(super) fn routes_of(pattern: &UrlPattern) -> Vec<Route> {
    let groups = pattern.groups();
    let is_proof = 2 * groups.len() <= INLINE_SLOTS && groups.iter().all(|(c, _)| *c == Pathname);
    let mut routes = vec![Route { keys: Vec::new(), is_proof }];
    for component in ORDER {
        let compiled = pattern.component(component);
        if compiled.matches_anything() {
            continue;
        }
        let shapes = shapes_of(compiled, MAX_ROUTES / routes.len());
        let pairs = routes.iter().flat_map(|route| shapes.iter().map(move |shape| (route, shape)));
        routes = pairs.map(|(route, shape)| route.extended(component, compiled, shape)).collect();
    }
    // The index does not know whether an input is a request, so the pattern has to judge it.
    if let Some(for_requests) = &pattern.for_requests {
        routes.extend(routes_of(for_requests));
        routes.iter_mut().for_each(|route| route.is_proof = false);
    }
    routes
}

/// A piece of what a component looks like.
#[derive(Clone, Copy, PartialEq)]
enum Atom {
    Byte(u8),
    /// One or more bytes that are not the delimiter.
    InSegment,
    /// A plain `*`.
    Anything,
    /// Text that only the pattern itself can judge.
    Unknown,
}

/// Lists the sequences of atoms that the component can match. `/a/:b?` has two, one with the group
/// and one without. Each optional part multiplies the number, so a part that would take it over
/// `most` becomes [`Atom::Unknown`].
fn shapes_of(compiled: &CompiledComponent, most: usize) -> Vec<Vec<Atom>> {
    let mut shapes = vec![Vec::new()];
    for part in &compiled.parts {
        let mut looks = looks_of(part, compiled);
        if looks.len() * shapes.len() > most {
            looks = vec![vec![Atom::Unknown]];
        }
        let before = shapes.len();
        (1..looks.len()).for_each(|_| shapes.extend_from_within(..before));
        for (shapes, look) in shapes.chunks_mut(before).zip(&looks) {
            shapes.iter_mut().for_each(|shape| shape.extend(look));
        }
    }
    shapes
}

/// Lists the sequences of atoms that one part can match. An optional part also has the empty one.
fn looks_of(part: &Part, compiled: &CompiledComponent) -> Vec<Vec<Atom>> {
    let (before, after, modifier) = match part {
        Part::Text(text, modifier) => (text.as_str(), "", *modifier),
        Part::Group(group) => (group.prefix.as_str(), group.suffix.as_str(), group.modifier),
    };
    let bodies: &[&[Atom]] =
        match (part.as_group().map(|it| &it.body), compiled.division.delimiter()) {
            _ if modifier.allows_many() => &[&[Atom::Unknown]],
            (None, _) => &[&[]],
            (Some(Body::SegmentWildcard), Some(_)) => &[&[Atom::InSegment]],
            (Some(Body::FullWildcard), _) => &[&[Atom::Anything]],
            // Unlike a segment wildcard, a regular expression may match nothing.
            (Some(Body::Regexp(source, _)), Some(delimiter))
                if stays_in_segment(source, delimiter) =>
            {
                &[&[Atom::InSegment], &[]]
            }
            _ => &[&[Atom::Unknown]],
        };
    let atom =
        |byte: u8| Atom::Byte(if compiled.folds_case { byte.to_ascii_lowercase() } else { byte });
    let look = |body: &&[Atom]| {
        before
            .bytes()
            .map(atom)
            .chain(body.iter().copied())
            .chain(after.bytes().map(atom))
            .collect()
    };
    bodies.iter().map(look).chain(modifier.allows_none().then(Vec::new)).collect()
}

impl Route {
    /// This route, and then the keys of one shape of a component.
    fn extended(&self, component: Component, compiled: &CompiledComponent, shape: &[Atom]) -> Self {
        let key_of = |is_backwards| {
            let reading = Reading { component, is_backwards, folds_case: compiled.folds_case };
            let mut atoms = shape.to_vec();
            if is_backwards {
                atoms.reverse();
            }
            Key::of(&atoms, reading, compiled.division.delimiter())
        };
        // A host has its wildcard at the start and its fixed text at the end, so it is read backwards.
        let (key, is_exact) = key_of(component == Hostname);
        let from_other_end = (!is_exact).then(|| key_of(component != Hostname).0);
        let says_something = |key: &Key| !key.edges.is_empty() || !key.is_open || is_exact;

        let mut route = self.clone();
        route.keys.extend([key].into_iter().chain(from_other_end).filter(says_something));
        // A search numbers the groups as it passes them, which is wrong if one can be left out.
        route.is_proof &= is_exact && !compiled.has_regexp_groups();
        route.is_proof &= compiled.groups().all(|it| it.modifier == Modifier::None);
        route.is_proof &= compiled.groups().next().is_none() || !has_optional_text(compiled);
        route
    }
}

/// Whether the component has text such as `{/a}?`. With groups, a URL could then fit two shapes, and
/// only the pattern knows which it prefers.
fn has_optional_text(compiled: &CompiledComponent) -> bool {
    compiled.parts.iter().any(|part| matches!(part, Part::Text(_, it) if *it != Modifier::None))
}

impl Key {
    /// Makes a key from as many of the first `atoms` as a trie can hold. Also returns whether the
    /// key is exact, which means that all text that fits it also fits the atoms.
    fn of(mut atoms: &[Atom], reading: Reading, delimiter: Option<u8>) -> (Self, bool) {
        let (mut edges, mut is_exact) = (Vec::new(), true);
        let ends_segment = |atom: &Atom| match atom {
            Atom::Byte(byte) => Some(*byte) == delimiter,
            Atom::InSegment => false,
            Atom::Anything | Atom::Unknown => true,
        };
        while edges.len() < MAX_EDGES {
            match atoms {
                [Atom::Byte(byte), rest @ ..] => {
                    edges.push(Edge::Byte(*byte));
                    atoms = rest;
                }
                [Atom::InSegment, rest @ ..] => {
                    // The edge takes the whole segment, whatever else the pattern wants in it.
                    edges.push(Edge::Segment);
                    atoms = &rest[rest.iter().position(ends_segment).unwrap_or(rest.len())..];
                    is_exact &= atoms.len() == rest.len() && atoms.first() != Some(&Atom::Anything);
                }
                _ => break,
            }
        }
        is_exact &= matches!(atoms, [] | [Atom::Anything]);
        (Self { reading, edges, is_open: !atoms.is_empty() }, is_exact)
    }
}
