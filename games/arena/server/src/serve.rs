//! `serve`: its options, its routes, and its start and stop.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use arena_rules::protocol::MOST_BYTES;
use arena_rules::{Duel, Limits, Pace};
use axum::Router;
use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use quintette_sim::{Content, Files, Rules};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{mpsc, watch};
use tower_http::services::ServeDir;

use crate::chain::{self, Chain};
use crate::gateway::Gateway;
use crate::leader::{Leader, QUEUE, Wiring};
use crate::store::{Store, is_postgres};
use crate::{json, relay, socket};

#[derive(clap::Parser)]
pub struct Options {
    /// Port 0 takes any that is free
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8790")]
    listen: SocketAddr,
    /// Also serve the built site in this folder
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// `sqlite://FILE` or `postgres://…`; by default, arena.sqlite in the data folder
    #[arg(long, value_name = "URL", env = "QUINTETTE_DATABASE", hide_env_values = true)]
    database: Option<String>,
    /// `redis://…`, to run as one of several nodes
    #[arg(long, value_name = "URL", env = "QUINTETTE_REDIS", hide_env_values = true)]
    redis: Option<String>,
    /// Take only sign-ins that name this host, with its port if players give one; may be repeated
    #[arg(long = "domain", value_name = "HOST")]
    domains: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 19_900)]
    max_connections: usize,
    /// From one IPv4 address or IPv6 /64, loopback aside
    #[arg(long, value_name = "N", default_value_t = 64)]
    max_per_address: usize,
    /// To commit [default: the game's own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=600))]
    choose_seconds: Option<u32>,
    /// To reveal, the suspense included [default: the game's own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=600))]
    reveal_seconds: Option<u32>,
    #[command(flatten)]
    chain: chain::Options,
}

pub struct Server {
    listener: TcpListener,
    database: String,
    redis: Option<redis::Client>,
    chain: Option<Chain>,
    options: Options,
}

fn sqlite_url(path: &str) -> String {
    format!(
        "sqlite://{}?mode=rwc",
        path.replace('%', "%25").replace('?', "%3F").replace('#', "%23")
    )
}

fn database_url(given: Option<&str>) -> Result<String> {
    let Some(url) = given else {
        let chosen =
            std::env::var_os("QUINTETTE_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
        let standard =
            || Some(directories::ProjectDirs::from("", "", "Quintette")?.data_dir().to_owned());
        let folder =
            chosen.or_else(standard).context("there is no data folder; give --database")?;
        std::fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
        return Ok(sqlite_url(&folder.join("arena.sqlite").to_string_lossy()));
    };
    ensure!(
        is_postgres(url) || url.starts_with("sqlite:"),
        "--database takes sqlite://FILE or postgres://…"
    );
    Ok(if is_postgres(url) || url.contains('?') {
        url.to_owned()
    } else {
        format!("{url}?mode=rwc")
    })
}

async fn connect(
    State(gateway): State<Arc<Gateway>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    upgrade: WebSocketUpgrade,
) -> Response {
    match gateway.admit(peer.ip()) {
        // The default buffers would cost 136 KB a socket.
        Ok(seat) => upgrade
            .read_buffer_size(MOST_BYTES)
            .write_buffer_size(0)
            .max_frame_size(MOST_BYTES)
            .max_message_size(MOST_BYTES)
            .on_upgrade(|socket| socket::run(socket, seat)),
        Err(why) => {
            gateway.metrics.turned_away.add(1);
            (StatusCode::SERVICE_UNAVAILABLE, why).into_response()
        }
    }
}

async fn health(State(gateway): State<Arc<Gateway>>) -> impl IntoResponse {
    if gateway.is_open() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "no hub\n")
    }
}

async fn metrics(State(gateway): State<Arc<Gateway>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], gateway.metrics.text())
}

/// Ctrl+C, or SIGTERM where there is one.
pub async fn signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    _ = tokio::signal::ctrl_c().await;
}

impl Server {
    /// Refuses whatever would never work, before it takes a player.
    pub async fn bind(options: Options) -> Result<Self> {
        let database = database_url(options.database.as_deref())?;
        ensure!(
            options.redis.is_none() || is_postgres(&database),
            "--redis needs --database postgres://…, which all nodes share"
        );
        let redis = options
            .redis
            .as_deref()
            .map(redis::Client::open)
            .transpose()
            .context("--redis takes redis://…")?;
        if let Some(web) = &options.web {
            ensure!(
                web.join("index.html").is_file(),
                "{} holds no index.html; build the site with `cargo xtask web`",
                web.display()
            );
        }
        let chain = options.chain.open()?;
        let mut store = Store::connect(&database).await?;
        if store.try_to_lead().await? {
            store.migrate().await?;
        }
        let listen = || {
            let socket =
                if options.listen.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(options.listen)?;
            socket.listen(4096)
        };
        let listener = listen().with_context(|| format!("cannot listen on {}", options.listen))?;
        Ok(Self { listener, database, redis, chain, options })
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.listener.local_addr()?)
    }

    /// Until `stop`, and then until the matches under way have ended.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<()> {
        tracing::info!(address = %self.address()?, "listening");
        let Self { listener, database, redis, chain, options } = self;
        let Limits { choose_ms, reveal_ms } = Pace::load(&Files::embedded(Duel::CONTENT))?.limits;
        let limits = Limits {
            choose_ms: options.choose_seconds.map_or(choose_ms, |it| 1000 * it),
            reveal_ms: options.reveal_seconds.map_or(reveal_ms, |it| 1000 * it),
        };
        let ((up, sent_up), (stop_now, stopping)) = (mpsc::channel(QUEUE), watch::channel(false));
        let gateway = Arc::new(Gateway {
            up,
            metrics: Arc::default(),
            domains: options.domains,
            chain: chain.as_ref().map(|it| it.bank.chain),
            most_sockets: options.max_connections,
            most_from_one: options.max_per_address,
            sockets: Default::default(),
        });
        let mut tasks = tokio::task::JoinSet::new();
        let wiring = match redis {
            None => Wiring::Direct(sent_up),
            Some(client) => {
                tasks.spawn(relay::for_gateway(client.clone(), gateway.clone(), sent_up));
                Wiring::Redis(client)
            }
        };
        let pinned = json(&chain.as_ref().map(|it| &it.bank));
        let mut leader = tokio::spawn(
            Leader { database, limits, chain, gateway: gateway.clone(), wiring, stopping }.run(),
        );
        let mut routes = Router::new()
            .route("/ws", get(connect))
            .route("/healthz", get(health))
            .route("/metrics", get(metrics));
        if let Some(web) = options.web {
            let headers =
                [(header::CONTENT_TYPE, "application/json"), (header::CACHE_CONTROL, "no-cache")];
            routes = routes
                .route("/arena/stakes.json", get((headers, pinned)))
                .fallback_service(ServeDir::new(web).precompressed_br());
        }
        let service =
            routes.with_state(gateway.clone()).into_make_service_with_connect_info::<SocketAddr>();
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        tasks.spawn(async { _ = axum::serve(listener, service).await });

        tokio::select! {
            () = stop => tracing::info!("stopping"),
            // It ends by itself only in a panic, which must not leave a server that plays no matches.
            ended = &mut leader => return Ok(ended?),
        }
        _ = stop_now.send(true);
        leader.await?;
        tasks.abort_all();
        gateway.reset(None);
        let closed = async {
            while !gateway.is_empty() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        _ = tokio::time::timeout(Duration::from_secs(2), closed).await;
        Ok(())
    }
}
