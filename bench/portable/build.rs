fn main() {
    println!("cargo::rustc-cfg=whurl_backend=\"portable\"");
}
