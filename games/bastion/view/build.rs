fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=fonts");
}
