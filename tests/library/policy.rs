//! Policies: the shared table of cases, and that no way to write a URL changes a verdict.

use std::net::Ipv4Addr;

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;
use whurl::Url;
use whurl::policy::Policy;

use crate::allocations::{allocations, bytes_kept};
use crate::common::generate;
use crate::support::{for_seeds, pick, url};

#[derive(Deserialize)]
struct Table {
    policies: Vec<Cases>,
    mistakes: Vec<(Value, String)>,
    hints: Vec<[String; 4]>,
}

#[derive(Deserialize)]
struct Cases {
    policy: Policy,
    urls: Vec<Vec<String>>,
    #[serde(default)]
    addresses: Vec<Vec<String>>,
    #[serde(default)]
    resolved: Vec<Vec<String>>,
}

fn table() -> Table {
    serde_json::from_str(include_str!("../common/policy_cases.json")).unwrap()
}

#[test]
fn the_table_of_cases_passes() {
    for Cases { policy, urls, addresses, resolved } in table().policies {
        for row in &urls {
            let (input, mut found) = (&*row[0], vec![&*row[0]]);
            if let Err(refusal) = policy.parse(input, Url::options()) {
                found.push(refusal.name());
                let range = refusal.diagnosis().range().filter(|_| row.len() > 2);
                found.extend(range.map(|range| &input[range]));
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
        for row in resolved {
            let refusal = policy.check_resolved(&row[0], row[1].parse().unwrap()).err();
            assert_eq!(refusal.map(|it| it.name()), row.get(2).map(|name| &**name), "{row:?}");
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

fn with_entry(key: &str, entry: &str) -> Result<Policy, whurl::policy::Error> {
    match key {
        "allow" => Policy::new().allow([entry]),
        "deny" => Policy::new().deny([entry]),
        "trusted-hosts" => Policy::new().trusted_hosts([entry]),
        _ => Policy::new().deny_addresses([entry]),
    }
}

/// The entry that the hint of `error` gives.
fn hinted(error: &whurl::policy::Error) -> Option<String> {
    Some(error.diagnosis().hint()?.split('`').nth(1).unwrap().into())
}

#[test]
fn a_hint_gives_an_entry_that_works() {
    for [key, entry, mended, covered] in table().hints {
        let error = with_entry(&key, &entry).expect_err(&entry);
        assert_eq!(hinted(&error), Some(mended.clone()), "{error}");
        let verdict = with_entry(&key, &mended).unwrap().check(&url(&covered));
        assert_eq!(verdict.is_err(), key.starts_with("deny"), "{mended}");
    }
}

#[test]
fn any_entry_loads_or_has_a_place_inside_it_and_a_hint_that_loads() {
    let pieces = "https:// *:// // * *. . , ; a.example bü é 10.1 8.8.8.8 [::1] :: /8 :81 :* :id / /a ? # { } {id} ( ) (a|b) + \\ @ = %2F";
    let (pieces, mut hints) = (Vec::from_iter(pieces.split(' ').chain([" "])), 0);
    for_seeds(|rng| {
        let entry = String::from_iter((0..rng.usize(1..6)).map(|_| pick(rng, &pieces)));
        let key = pick(rng, &["allow", "deny", "trusted-hosts"]);
        let Err(error) = with_entry(key, &entry) else { return };
        assert!(entry.is_char_boundary(error.place().unwrap_or(0)), "{entry}");
        if let Some(mended) = hinted(&error) {
            assert!(with_entry(key, &mended).is_ok(), "{entry}: {error}");
            hints += 1;
        }
    });
    assert!(hints > 200, "{hints}");
    // A hint never makes up a domain or an address.
    for entry in ["example.*", "worker-*:8080", "*.gov", "https://shop-*.com", "a.example:80,443"] {
        assert_eq!(hinted(&with_entry("trusted-hosts", entry).unwrap_err()), None, "{entry}");
    }
}

#[test]
fn a_second_call_adds_to_a_list() {
    let [a, b] = ["https://a.example/", "https://b.example/"].map(url);
    let denying = Policy::new().deny(["a.example"]).unwrap().deny(["b.example"]).unwrap();
    assert!(denying.check(&a).is_err() && denying.check(&b).is_err());
    let allowing = Policy::new().allow(["a.example"]).unwrap().allow(["b.example"]).unwrap();
    assert!(allowing.check(&a).is_ok() && allowing.check(&b).is_ok());
    let ranges = Policy::new().deny_addresses(["8.8.8.8"]).unwrap();
    let ranges = ranges.deny_addresses(["9.9.9.9"]).unwrap();
    assert!(ranges.check_address([8, 8, 8, 8].into()).is_err());
}

#[test]
fn a_message_has_the_real_cause() {
    let refusal = |policy: &Policy, text| {
        policy.parse(text, Url::options().default_scheme("https")).unwrap_err().diagnosis().clone()
    };
    let entries = ["https://*.example.com/api/*", "https://*.example.com/*", "example.org"];
    let policy = Policy::new().allow(entries).unwrap();
    for (text, nearest, why) in [
        ("https://a.example.com:8443/", "https://*.example.com/*", "port"),
        ("http://a.example.com/x", "https://*.example.com/*", "scheme"),
        ("https://example.org:81/", "example.org", "port"),
    ] {
        let end = format!("the nearest entry, `{nearest}`, does not allow its {why}");
        assert!(refusal(&policy, text).message().ends_with(&end), "{}", refusal(&policy, text));
    }

    let slip = refusal(&Policy::new(), "https://https://example.com/a");
    assert_eq!(slip.message(), "this second scheme is read as the host");
    assert_eq!(slip.suggestion(), Some("https://example.com/a"));
    assert_eq!(refusal(&Policy::new(), "https://https://localhost/a").suggestion(), None);
    assert!(refusal(&Policy::new(), "example,com/a").message().ends_with("and not `,`"));

    let hosts = Vec::from_iter((0..900).map(|n| format!("customer-{n}"))).join("|");
    let error = Policy::new().deny([format!("*://({hosts}).example")]).unwrap_err().to_string();
    assert!(error.contains("too large") && !error.contains("back-reference"), "{error}");
}

#[test]
fn a_plain_entry_takes_under_200_bytes() {
    // Just over a power of two, the tables are at their emptiest.
    let entries = Vec::from_iter((0..8200).map(|n| match n % 4 {
        0 => format!(".host-{n}.example.com"),
        1 => format!("https://host-{n}.example.com/"),
        2 => format!("host-{n}:81"),
        _ => format!("9.{}.{}.0/24", n / 256, n % 256),
    }));
    let bytes = bytes_kept(|| Policy::new().deny(&entries).unwrap());
    assert!(bytes < 200 * entries.len(), "{}", bytes / entries.len());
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

fn form_of_host(rng: &mut Rng, host: &str) -> String {
    let mut text = host.to_owned();
    if let Ok(address) = host.parse::<Ipv4Addr>() {
        let ([a, b, c, d], bits) = (address.octets(), address.to_bits());
        text = match rng.u8(..6) {
            0 => return format!("[::FFFF:{address}]"),
            1 => return format!("[64:ff9b::{address}]"),
            3 => format!("{bits:#x}"),
            4 => format!("{a}.{}", bits & 0xFF_FFFF),
            2 => format!("{a:#x}.{b}.{c:#x}.{d}"),
            _ => text,
        };
    }
    text += pick(rng, &["", "."]);
    let text: String =
        text.chars().map(|c| if rng.bool() { c.to_ascii_uppercase() } else { c }).collect();
    with_escapes(rng, &text, "")
}

#[test]
fn no_form_of_a_url_changes_a_verdict() {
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
        let (host, detour) = (form_of_host(rng, host), pick(rng, &["", "/.", "/x/%2E%2e"]));
        let (path, query) = (with_escapes(rng, path, "/"), with_escapes(rng, query, "?="));
        let written = format!("{}://{host}{detour}{path}{query}", scheme.to_uppercase());
        assert_eq!(verdict(&written), plain, "{written}");
        verdicts.insert(plain);
    });
    assert_eq!(verdicts.len(), 6, "{verdicts:?}");
}

#[test]
fn each_way_to_write_a_url_as_a_deny_entry_refuses_each_form_of_it() {
    let hosts = ["evil.example", "a.b_c.example", "bücher.example", "8.8.4.4", "[2606:4700::1]"];
    let pieces = "a Z 1 / / // . - _ ~ ( ) (b) + ++ * : :c ; ;v=1 , = & @ ! $ ' [ ] | %20 %2F %3D %25 é É 日";
    let pieces = Vec::from_iter(pieces.split(' '));
    let mut as_patterns = 0;
    for_seeds(|rng| {
        let text =
            |rng: &mut Rng| String::from_iter((0..rng.usize(..4)).map(|_| pick(rng, &pieces)));
        let (scheme, host) = (pick(rng, &["http", "https", "redis"]), pick(rng, &hosts));
        let (user, port) = (pick(rng, &["", "", "me:pw@"]), pick(rng, &["", "", ":8443"]));
        let path = format!("/{}", text(rng));
        let query = if rng.bool() { format!("?{}", text(rng)) } else { String::new() };
        let fragment = pick(rng, &["", "", "#top"]);
        let itself = url(&format!("{scheme}://{user}{host}{port}{path}{query}{fragment}"));
        let origin = format!("{scheme}://{host}{port}");
        let entry = [
            pick(rng, &[host, &origin, itself.as_str(), itself.as_str()]),
            pick(rng, &["", "/", "/*"]),
        ]
        .concat();

        let open = Policy::new().schemes(["http", "https", "redis"]).unwrap().credentials(true);
        assert!(open.check(&itself).is_ok(), "{itself}");
        let policy = match open.deny([&entry]) {
            Ok(policy) => policy,
            // Text that starts a group as only a pattern would, and is no valid one, is an error and no guess.
            Err(_) if entry.contains("(?") => return as_patterns += 1,
            Err(error) => panic!("{entry}: {error}"),
        };
        assert!(policy.check(&itself).is_err(), "{entry} allows {itself}");

        let host = if host.is_ascii() && !host.starts_with('[') {
            form_of_host(rng, host)
        } else {
            host.into()
        };
        let mut vary = |text: &str, delimiters| match text.contains('%') || !text.is_ascii() {
            true => text.to_uppercase(),
            false => with_escapes(rng, text, delimiters),
        };
        let (path, query) = (vary(itself.path(), "/"), vary(&query, "?&=+"));
        let start = pick(rng, &["", "/", "/.", "/x/..", "/;a"]);
        let end = if query.is_empty() { "" } else { pick(rng, &["", "&", "&z=1"]) };
        let scheme = pick(rng, &["HTTP", "https", "redis"]);
        let written = format!("{scheme}://{host}{port}{start}{path}{query}{end}");
        assert!(policy.check(&url(&written)).is_err(), "{entry} allows {written}");
        assert!(policy.check(&url("https://other.example/")).is_ok(), "{entry}");
    });
    assert!(as_patterns < 20, "{as_patterns}");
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
    let policy = policy.deny_addresses(["8.8.4.0/24"]).unwrap().deny(["evil.example"]).unwrap();
    let policy = policy.trusted_hosts(["n8n:443"]).unwrap();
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
