//! Every name and address here leads to a server that the test has started on loopback.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use whurl::policy::Refusal;

use super::*;

const ALLOWED: &str = "127.0.0.1";
const REFUSED: &str = "127.0.0.2";

/// Starts a server that counts its requests, and redirects `/?URL` to that URL. It answers a `Referer`
/// with status 400. It takes one request on each connection, so that the client has to resolve its name again.
fn serve(ip: &str) -> (SocketAddr, Arc<AtomicUsize>) {
    let server = tiny_http::Server::http((ip, 0)).unwrap();
    let (address, requests) =
        (server.server_addr().to_ip().unwrap(), Arc::new(AtomicUsize::new(0)));
    let counter = requests.clone();
    thread::spawn(move || {
        for request in server.incoming_requests() {
            counter.fetch_add(1, SeqCst);
            let status = match request.url().split_once('?') {
                _ if request.headers().iter().any(|it| it.field.equiv("Referer")) => {
                    "400 Bad Request".into()
                }
                Some((_, target)) => format!("302 Found\r\nLocation: {target}"),
                None => "200 OK".into(),
            };
            let mut out = request.into_writer();
            write!(out, "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
                .unwrap();
            out.flush().unwrap();
        }
    });
    (address, requests)
}

/// Gives its answers in turn, for any name.
struct StandIn(Vec<Vec<SocketAddr>>, AtomicUsize);

impl Resolve for StandIn {
    fn resolve(&self, _: Name) -> Resolving {
        let answer = self.0[self.1.fetch_add(1, SeqCst)].clone();
        Box::pin(async move { Ok(Box::new(answer.into_iter()) as Addrs) })
    }
}

/// The status or the name of the refusal, for each of `urls` in turn.
async fn outcomes(policy: &str, answers: &[&[SocketAddr]], urls: &[&str]) -> Vec<String> {
    let resolver = StandIn(answers.iter().map(|answer| answer.to_vec()).collect(), 0.into());
    let (guard, mut outcomes) =
        (Guard::new(toml::from_str(policy).unwrap(), resolver).unwrap(), Vec::new());
    for url in urls {
        outcomes.push(match guard.get(url).await {
            Ok(response) => response.status().as_str().into(),
            Err(error) => {
                root_cause(&*error).downcast_ref::<Refusal>().expect("a refusal").name().into()
            }
        });
    }
    outcomes
}

#[tokio::test]
#[cfg_attr(target_vendor = "apple", ignore = "needs a second address on loopback")]
async fn no_request_reaches_a_refused_address() {
    const NOT_PUBLIC: &str = "address-not-public";
    let ((good, _), (bad, bad_requests)) = (serve(ALLOWED), serve(REFUSED));
    let policy = &format!("allow-addresses = ['{ALLOWED}']\ndeny = ['/admin']");
    let (name, literal) = ("http://hook.example/", &*format!("http://{bad}/"));

    // A name that resolves to a refused address, alone or beside an allowed one, and that address itself.
    assert_eq!(
        outcomes(policy, &[&[bad], &[good, bad]], &[name, name, literal]).await,
        [NOT_PUBLIC; 3]
    );
    // An answer that changes between calls.
    assert_eq!(outcomes(policy, &[&[good], &[bad]], &[name, name]).await, ["200", NOT_PUBLIC]);
    // Redirects to an allowed place, and to a refused address, name and path.
    let redirects =
        ["/ok", literal, name, "/%61dmin"].map(|target| format!("http://{good}/?{target}"));
    let found = outcomes(policy, &[&[bad]], &redirects.each_ref().map(|url| &**url)).await;
    assert_eq!(found, ["200", NOT_PUBLIC, NOT_PUBLIC, "denied"]);
    // Only the trusted host may have the private address, and only on its port. No host gets a `Referer`.
    let trusting = "trusted-hosts = ['n8n', 'other.internal']";
    let urls = [
        "http://n8n/secret?http://other.internal/",
        "http://n8n/?http://hook.example/",
        "http://n8n:81/",
    ];
    let found = outcomes(trusting, &[&[good], &[good], &[good], &[bad]], &urls).await;
    assert_eq!(found, ["200", NOT_PUBLIC, "local-name"]);
    assert_eq!(bad_requests.load(SeqCst), 0);

    // The refused server does answer a client that is allowed to ask.
    assert_eq!(
        outcomes(&format!("allow-addresses = ['{REFUSED}']"), &[&[bad]], &[name]).await,
        ["200"]
    );
    assert_eq!(bad_requests.load(SeqCst), 1);
}

#[test]
fn the_policy_of_the_example_loads() {
    let policy: Policy = toml::from_str(include_str!("../policy.toml")).unwrap();
    assert_eq!(
        policy.parse("ws://admin.example.com", Url::options()).unwrap_err().rule(),
        Some("schemes")
    );
    assert_eq!(
        policy.parse("http://admin.example.com:8443", Url::options()).unwrap_err().rule(),
        Some("deny")
    );
}
