fn main() {
    // `include_dir!` alone misses files that are added to the page.
    println!("cargo::rerun-if-changed=../phone");
}
