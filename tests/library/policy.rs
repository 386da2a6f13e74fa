//! Policies: the shared table of cases, and that no spelling changes a verdict.

use std::net::Ipv4Addr;

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;
use whurl::Url;
use whurl::policy::Policy;

use crate::allocations::allocations;
use crate::common::generate;
use crate::support::{for_seeds, pick, url};

#[derive(Deserialize)]
struct Table {
    policies: Vec<Cases>,
    mistakes: Vec<(Value, String)>,
}

#[derive(Deserialize)]
struct Cases {
    policy: Policy,
    urls: Vec<Vec<String>>,
    addresses: Vec<Vec<String>>,
}

fn table() -> Table {
    serde_json::from_str(include_str!("../common/policy_cases.json")).unwrap()
}

#[test]
fn the_table_of_cases_passes() {
    for Cases { policy, urls, addresses } in table().policies {
        for row in &urls {
            let (input, mut found) = (&*row[0], vec![&*row[0]]);
            if let Err(refusal) = policy.parse(input, Url::options()) {
                found.push(refusal.name());
                found.extend(refusal.diagnosis().range().map(|range| &input[range]));
                assert!(!format!("{refusal} {refusal:?}").contains("pw"));
            }
            assert_eq!(found, *row);
            if let Ok(url) = Url::parse(input) {
                assert_eq!(policy.check(&url).err().map(|it| it.name()), found.get(1).copied());
            }
        }
        for row in addresses {
            let refusal = policy.check_address(row[0].parse().unwrap()).err();
            assert_eq!(refusal.map(|it| it.name()), row.get(1).map(|name| &**name), "{row:?}");
        }
    }
}

#[test]
fn a_policy_with_a_mistake_does_not_load_and_its_error_names_the_key() {
    for (policy, key) in table().mistakes {
        let error = serde_json::from_str::<Policy>(&policy.to_string()).unwrap_err().to_string();
        assert!(error.contains(&format!("`{key}`")), "{policy}: {error}");
    }
    for text in ["[]", "null", r#"{"deny": ["/a"], "deny": []}"#] {
        assert!(serde_json::from_str::<Policy>(text).is_err(), "{text}");
    }
}

#[test]
fn a_refusal_has_its_rule_and_a_place_in_what_was_typed() {
    let policy = Policy::new()
        .deny(["https://a.example", "https://me\\:s3cret@b.example"])
        .unwrap()
        .credentials(true);
    let refusal = policy.parse(" A.example/x", Url::options().default_scheme("https")).unwrap_err();
    assert_eq!((refusal.rule(), refusal.entry()), (Some("deny"), Some("https://a.example")));
    assert_eq!(refusal.diagnosis().range(), Some(1..12));
    let refusal = policy.check(&url("https://me:s3cret@b.example")).unwrap_err();
    assert!(
        refusal.name() == "denied" && !format!("{refusal:?}").contains("s3cret"),
        "{refusal:?}"
    );

    let base = url("http://localhost/");
    assert_eq!(
        policy.parse("a", Url::options().base(&base)).unwrap_err().diagnosis().range(),
        None
    );
    for (input, meant) in [
        ("htp://c.example", Some("http://c.example/")),
        ("htpts://c.example", Some("https://c.example/")),
        ("ftp://c.example", None),
        ("httpss://a.example", None),
    ] {
        assert_eq!(
            policy.parse(input, Url::options()).unwrap_err().diagnosis().suggestion(),
            meant
        );
    }
}

/// `text` with escapes in either case for some characters that are not among the `delimiters`.
fn with_escapes(rng: &mut Rng, text: &str, delimiters: &str) -> String {
    let spell = |c: char| match rng.u8(..6) {
        0 if !delimiters.contains(c) => format!("%{:02x}", c as u8),
        1 if !delimiters.contains(c) => format!("%{:02X}", c as u8),
        _ => c.into(),
    };
    text.chars().map(spell).collect()
}

fn spelling_of_host(rng: &mut Rng, host: &str) -> String {
    let mut text = host.to_owned();
    if let Ok(address) = host.parse::<Ipv4Addr>() {
        let ([a, b, c, d], bits) = (address.octets(), address.to_bits());
        text = match rng.u8(..7) {
            0 => return format!("[::FFFF:{address}]"),
            1 => return format!("[64:ff9b::{address}]"),
            2 => return format!("[2002:{:x}:{:x}::{}]", bits >> 16, bits & 0xFFFF, rng.u8(..)),
            3 => format!("{bits:#x}"),
            4 => format!("{a}.{}", bits & 0xFF_FFFF),
            5 => format!("{a:#x}.{b}.{c:#x}.{d}"),
            _ => text,
        };
    }
    text += pick(rng, &["", "."]);
    let text: String =
        text.chars().map(|c| if rng.bool() { c.to_ascii_uppercase() } else { c }).collect();
    with_escapes(rng, &text, "")
}

#[test]
fn no_spelling_changes_a_verdict() {
    let policy: Policy = toml::from_str(
        r#"
        schemes = ["https", "redis"]
        allow = ["*://*.example.com", "*://shop.example/c\\+\\+/(\\d+)", "*://db.internal", "*://(\\d+\\.\\d+\\.\\d+\\.\\d+)"]
        deny = ["*://admin.example.com", "*://a.example.com/@admin/*", "*://a.example.com/*\\?to=/a*", "*://1.1.1.1"]
        allow-addresses = ["10.1.0.0/16"]
        deny-addresses = ["8.8.4.0/24"]"#,
    )
    .unwrap();
    let hosts = "a.example.com admin.example.com shop.example db.internal x.internal localhost 1.1.1.1 8.8.8.8 8.8.4.4 10.1.0.1 10.2.0.1";
    let (hosts, mut verdicts) =
        (Vec::from_iter(hosts.split(' ')), std::collections::BTreeSet::new());
    for_seeds(|rng| {
        let (scheme, host) = (pick(rng, &["https", "redis"]), pick(rng, &hosts));
        let rest = pick(rng, &["/", "/c++/12", "/c++/x", "/@admin/a", "/a?to=/a", "/a?to=/b"]);
        let verdict = |text: &str| policy.parse(text, Url::options()).err().map(|it| it.name());
        let plain = verdict(&format!("{scheme}://{host}{rest}"));
        let (path, query) = rest.split_at(rest.find('?').unwrap_or(rest.len()));
        let (host, detour) = (spelling_of_host(rng, host), pick(rng, &["", "/.", "/x/%2E%2e"]));
        let (path, query) = (with_escapes(rng, path, "/"), with_escapes(rng, query, "?="));
        let spelled = format!("{}://{host}{detour}{path}{query}", scheme.to_uppercase());
        assert_eq!(verdict(&spelled), plain, "{spelled}");
        verdicts.insert(plain);
    });
    assert_eq!(verdicts.len(), 6, "{verdicts:?}");
}

#[test]
fn any_text_gets_a_verdict_with_a_place_inside_it() {
    let policies = table().policies;
    for_seeds(|rng| {
        let input = generate::input(rng);
        for Cases { policy, .. } in &policies {
            let refusal = policy.parse(&input, Url::options().default_scheme("https")).err();
            let range = refusal.and_then(|refusal| refusal.diagnosis().range());
            assert!(input.get(range.unwrap_or_default()).is_some(), "{input:?}");
        }
    });
}

#[test]
fn a_canonical_url_is_allowed_with_no_allocation() {
    let policy = Policy::new().schemes(["https", "redis"]).unwrap().ports([443, 6379]);
    let policy = policy.allow(["*://*:*/a/*"]).unwrap().deny(["https://*:8443/a/b/*"]).unwrap();
    let policy = policy.deny_addresses(["8.8.4.0/24"]).unwrap();
    for text in [
        "https://example.com/a/caf%C3%A9%20b?next=%2f%40#%7e",
        "https://8.8.8.8/a/",
        "https://[2606:4700::1]/a/",
        "redis://db.example.com:6379/a/0",
        "redis://8.8.8.8:6379/a/0",
    ] {
        let url = url(text);
        assert_eq!(allocations(|| policy.check(&url).unwrap()), 0, "{text}");
    }
}
