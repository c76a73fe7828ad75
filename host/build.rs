//! Gives the Windows program the icon and name that Explorer and the firewall's prompt show.

fn main() {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon("assets/icon.ico").set("ProductName", "House Rules").set("FileDescription", "House Rules");
    // A check from another system has no resource compiler, and needs none.
    if let Err(failure) = resource.compile() {
        println!("cargo::warning=the program will have no icon: {failure}");
    }
}
