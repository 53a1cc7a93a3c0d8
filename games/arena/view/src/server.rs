//! Where a server is, from what a player has typed or from the page's own address.

use arena_rules::protocol::CODE_DIGITS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub secure: bool,
    /// The host, with its port if there is one.
    pub domain: String,
    path: String,
}

impl Server {
    /// With no scheme, an address that has a port is taken to have no TLS.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (domain, path) = rest.split_at(rest.find(['/', '?', '#']).unwrap_or(rest.len()));
        let port = domain.rsplit_once(':').filter(|_| !domain.ends_with(']'));
        let secure = match scheme {
            "ws" | "http" => false,
            "wss" | "https" => true,
            "" => port.is_none(),
            _ => return None,
        };
        let host =
            port.map_or(Some(domain), |(host, port)| port.parse::<u16>().ok().map(|_| host))?;
        let sound = !host.is_empty()
            && host.chars().all(|it| it.is_ascii_alphanumeric() || "-._:[]".contains(it));
        // The address of a page leads to the server at its origin.
        let path = if scheme.starts_with("ws") && path.len() > 1 { path } else { "/ws" };
        (sound && text.len() <= 200).then(|| Self {
            secure,
            domain: domain.to_owned(),
            path: path.to_owned(),
        })
    }

    pub fn socket(&self) -> String {
        format!("ws{}://{}{}", if self.secure { "s" } else { "" }, self.domain, self.path)
    }

    /// The game on the server's own site.
    pub fn page(&self) -> String {
        format!("http{}://{}/arena/play/", if self.secure { "s" } else { "" }, self.domain)
    }

    /// The address that opens a private table: that of this `page`, or of the server's own.
    pub fn link(&self, page: Option<&str>, code: &str) -> String {
        let own = self.page();
        format!("{}?table={code}", page.and_then(|it| it.split(['?', '#']).next()).unwrap_or(&own))
    }
}

/// The code in a link to a table.
pub fn invitation(link: &str) -> Option<String> {
    let code =
        link.split_once('?')?.1.split(['&', '#']).find_map(|it| it.strip_prefix("table="))?.trim();
    (code.len() == CODE_DIGITS && code.bytes().all(|it| it.is_ascii_digit()))
        .then(|| code.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_is_found_however_its_address_is_written() {
        let forms = [
            (" 127.0.0.1:8790 ", "ws://127.0.0.1:8790/ws"),
            ("arena.example", "wss://arena.example/ws"),
            ("https://arena.example/arena/play/?table=123456", "wss://arena.example/ws"),
            ("ws://[::1]:9/games/ws", "ws://[::1]:9/games/ws"),
            ("http://[::1]", "ws://[::1]/ws"),
        ];
        for (typed, socket) in forms {
            assert_eq!(Server::parse(typed).unwrap().socket(), socket);
        }
        for typed in ["", "ftp://a", "a b", "a:99999", "ws://", "é.example", "me@a"] {
            assert_eq!(Server::parse(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_link_gives_its_code_back() {
        let server = Server::parse("arena.example").unwrap();
        for page in [None, Some("https://arena.example/games/arena/play/?table=999999&lang=fr")] {
            assert_eq!(invitation(&server.link(page, "012345")).as_deref(), Some("012345"));
        }
        assert_eq!(invitation("https://arena.example/?table=12"), None);
    }
}
