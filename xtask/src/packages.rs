//! System packages: installed on Debian and Ubuntu, named elsewhere.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure as require};

use crate::process::{Run, command, on_path, root};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Build,
    /// Showing the game, in software where there is no GPU.
    Window,
    /// A display and a keyboard for tests.
    Xvfb,
    /// Real C, with which the C machine is compared.
    C,
    /// PostgreSQL and Redis, of which the tests start their own.
    Databases,
    Node,
    Browser,
    Fonts,
    Pictures,
    Brotli,
}

/// How to tell that a package, or something as good, is here.
enum Sign {
    Program(&'static [&'static str]),
    Headers(&'static str),
    Library(&'static str),
    File(&'static str),
    /// Debian keeps its programs off the path, in a folder for each version.
    Postgres,
}

pub const NOTO: &str = "/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc";

/// By their names on Debian.
const PACKAGES: &[(Need, &str, Sign)] = &[
    (Need::Build, "pkg-config", Sign::Program(&["pkg-config"])),
    (Need::Build, "libasound2-dev", Sign::Headers("alsa")),
    (Need::Build, "libudev-dev", Sign::Headers("libudev")),
    (Need::Window, "libxkbcommon-x11-0", Sign::Library("libxkbcommon-x11.so.0")),
    (Need::Window, "libx11-xcb1", Sign::Library("libX11-xcb.so.1")),
    (Need::Window, "libxi6", Sign::Library("libXi.so.6")),
    (Need::Window, "libxcursor1", Sign::Library("libXcursor.so.1")),
    (Need::Window, "libvulkan1", Sign::Library("libvulkan.so.1")),
    (Need::Window, "mesa-vulkan-drivers", Sign::Library("libvulkan_lvp.so")),
    (Need::Xvfb, "xvfb", Sign::Program(&["Xvfb"])),
    (Need::Xvfb, "xdotool", Sign::Program(&["xdotool"])),
    (Need::C, "gcc", Sign::Program(&["gcc"])),
    (Need::C, "valgrind", Sign::Program(&["valgrind"])),
    (Need::Databases, "postgresql", Sign::Postgres),
    (Need::Databases, "redis-server", Sign::Program(&["redis-server"])),
    (Need::Node, "nodejs", Sign::Program(&["node"])),
    (Need::Node, "npm", Sign::Program(&["npm"])),
    (Need::Browser, "chromium", Sign::Program(&["chromium", "chromium-browser", "google-chrome"])),
    (Need::Pictures, "imagemagick", Sign::Program(&["convert"])),
    (Need::Brotli, "brotli", Sign::Program(&["brotli"])),
    (Need::Fonts, "fonts-noto-cjk", Sign::File(NOTO)),
    (Need::Fonts, "python3-fonttools", Sign::File("/usr/lib/python3/dist-packages/fontTools")),
];

impl Sign {
    fn is_seen(&self, libraries: Option<&str>) -> bool {
        let linux = cfg!(target_os = "linux");
        match self {
            Self::Program(["pkg-config"]) if !linux => true,
            Self::Program(names) => names.iter().any(|name| on_path(name)),
            Self::Headers(name) => {
                !linux || command("pkg-config", "--exists").arg(name).read().is_some()
            }
            // A system with no list of its libraries gets the benefit of the doubt.
            Self::Library(name) => !linux || libraries.is_none_or(|list| list.contains(name)),
            Self::Postgres => {
                let mut versions =
                    std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
                on_path("initdb") || versions.any(|it| it.path().join("bin/initdb").exists())
            }
            Self::File(path) => Path::new(path).exists(),
        }
    }
}

fn missing(needs: &[Need]) -> Vec<&'static str> {
    let libraries = ["ldconfig", "/sbin/ldconfig"].iter().find_map(|it| command(it, "-p").read());
    let absent = PACKAGES
        .iter()
        .filter(|(need, _, sign)| needs.contains(need) && !sign.is_seen(libraries.as_deref()));
    absent.map(|(_, name, _)| *name).collect()
}

fn is_debian_like(os_release: &str) -> bool {
    let ids = os_release
        .lines()
        .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")));
    ids.flat_map(|ids| ids.trim_matches('"').split(' ')).any(|id| id == "debian" || id == "ubuntu")
}

/// Installs whatever `needs` lack, saying what first.
pub fn ensure(needs: &[Need]) -> Result<()> {
    let missing = missing(needs);
    if missing.is_empty() {
        return Ok(());
    }
    let (list, system) =
        (missing.join(" "), std::fs::read_to_string("/etc/os-release").unwrap_or_default());
    if !is_debian_like(&system) {
        // A machine with a driver of its own runs the game without these; it says so if it cannot.
        if self::missing(&[Need::Window]) == missing {
            eprintln!(
                "If no window opens, install your system's version of these Debian packages: {list}"
            );
            return Ok(());
        }
        bail!("install your system's version of these Debian packages, then try again: {list}");
    }
    eprintln!("Installing missing packages: {list}");
    let is_root = command("id", "-u").read().as_deref() == Some("0");
    let apt = |arguments: &str| {
        let line = format!(
            "DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 {arguments}"
        );
        if is_root {
            command("env", &line).run()
        } else {
            command("sudo", &format!("env {line}")).run()
        }
    };
    // One unreachable source fails the update, though the packages may well be had from the rest.
    if let Err(error) = apt("update -qq") {
        eprintln!("{error:#}");
    }
    apt(&format!("install -y -qq --no-install-recommends {list}"))
        .with_context(|| format!("install these yourself: {list}"))
}

/// `npm` in `web/`, with that folder's packages installed.
pub fn npm(arguments: &str) -> Result<Command> {
    ensure(&[Need::Node])?;
    let version = command("node", "--version").read().unwrap_or_default();
    let major = version
        .trim_start_matches('v')
        .split('.')
        .next()
        .and_then(|major| major.parse::<u32>().ok());
    require!(
        major >= Some(20),
        "the browser checks need Node.js 20 or newer, and this is `{version}`"
    );
    let web = root().join("web");
    let npm = |arguments: &str| {
        let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
        npm.current_dir(&web);
        npm
    };
    let changed = |path: &str| web.join(path).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        eprintln!("Installing the packages in web/package.json");
        npm("ci --ignore-scripts --no-audit --no-fund").run()?;
    }
    Ok(npm(arguments))
}

/// Forge, on Arena's contract.
pub fn forge(arguments: &str) -> Result<Command> {
    npm(&format!("exec -- node chain/forge.js {arguments}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_debian_and_its_family_get_packages_installed() {
        assert!(is_debian_like("NAME=\"Debian\"\nID=debian\n"));
        assert!(is_debian_like("ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n"));
        assert!(!is_debian_like("ID=fedora\nVARIANT_ID=debian\n"));
        assert!(!is_debian_like(""));
    }
}
