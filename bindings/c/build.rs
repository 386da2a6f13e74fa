//! Names the shared library. Otherwise a program that is linked with its path, as CMake does it, keeps that path.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libwhurl_c.so");
    }
}
