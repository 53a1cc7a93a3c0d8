//! Which screen is showing, and what leads from one to the next.

mod online;
mod staked;

use std::time::Duration;

use arena_rules::protocol::{Lobby, Rematch, Request, Ticket};
use arena_rules::{Address, Bytes, Input, Pace, Phase, SecretKey, Setup};
use quintette_shell::fx::Transition;
use quintette_shell::saves::Format;
use quintette_shell::{Cx, Launch, Msg, Start, View};
use quintette_sim::{AnySession, Loaded, Playback, Session};
use serde_json::{Value, json};

use crate::art::hands::Hands;
use crate::art::stage;
use crate::bout::{Bout, Driver};
use crate::line::Line;
use crate::profile::Profile;
use crate::screens::{self, Ask, Sheet};
use crate::server::{self, Server};
use crate::stakes::{Ledger, Purse};
use crate::{scenes, sounds};

const RESIGN: Msg = Msg("arena-resign");

pub enum Screen {
    Title,
    Lobby,
    /// The wallet, the stake, and all that is the player's.
    Vault,
    /// For an opponent: what was asked for, and how many seconds ago.
    Waiting(Request, f32),
    Bout(Box<Bout>),
}

pub struct Arena {
    pub pace: Loaded<Pace>,
    pub profile: Profile,
    /// The one that is played under: the guest's, or a wallet's.
    pub address: Address,
    guest: Address,
    pub purse: Purse,
    pub line: Line,
    /// As the server last gave them.
    pub lobby: Lobby,
    pub ticket: Option<Ticket>,
    pub rematch: Rematch,
    pub screen: Screen,
    pub sheet: Option<Sheet>,
    pub hands: Hands,
    /// Nothing in a picture or a replay, which neither dial nor save.
    key: Option<SecretKey>,
    seed: Option<u64>,
    greeted: bool,
    watching: bool,
    /// The player has chosen to go, though a stake is exposed.
    leaving: bool,
    clock: Duration,
    wipe: Transition<Ask>,
}

/// The guest's, which is made the first time.
fn key(cx: &mut Cx, profile: &mut Profile) -> SecretKey {
    loop {
        if let Some(key) = profile.key.and_then(SecretKey::new) {
            return key;
        }
        let fresh = Some(Bytes(cx.fresh_secret())).filter(|it| SecretKey::new(*it).is_some());
        *profile = cx.saves.update(|it: &mut Profile| it.key = it.key.or(fresh));
    }
}

pub fn open(launch: Launch, cx: &mut Cx) -> Result<Box<dyn View>, String> {
    let mut arena = Arena {
        pace: Loaded::new(launch.content).map_err(|error| error.to_string())?,
        profile: Profile::default(),
        address: Address::ZERO,
        guest: Address::ZERO,
        purse: Purse::default(),
        line: Line::to(None),
        lobby: Lobby::default(),
        ticket: None,
        rematch: Rematch::Gone,
        screen: Screen::Title,
        sheet: None,
        hands: Hands::default(),
        key: None,
        seed: launch.seed,
        greeted: false,
        watching: false,
        leaving: false,
        clock: cx.now(),
        wipe: Transition::default(),
    };
    let unusable = |text: &String| {
        format!("`{text}` is not a server's address, such as ws://127.0.0.1:8790/ws")
    };
    let given = launch
        .server
        .map(|text| Server::parse(&text).ok_or_else(|| unusable(&text)))
        .transpose()?;
    match launch.start {
        Start::Scene(name) => scenes::stage(&name, &mut arena)?,
        Start::Replay(bytes) => {
            let started = Playback::open(&bytes, launch.from);
            let (playback, session) = started.map_err(|error| error.to_string())?;
            let mut bout = Bout::new(session, Driver::Replay(Box::new(playback)));
            bout.age = launch.from as f32;
            arena.screen = Screen::Bout(Box::new(bout));
        }
        Start::Menu => {
            arena.profile = cx.saves.load();
            let (key, page) = (key(cx, &mut arena.profile), cx.page_address());
            (arena.address, arena.guest, arena.key) = (key.address(), key.address(), Some(key));
            let known = page.as_ref().or(arena.profile.server.as_ref());
            arena.line = Line::to(given.or_else(|| Server::parse(known?.split('?').next()?)));
            if let Some(code) = page.as_deref().and_then(server::invitation) {
                arena.screen = Screen::Waiting(Request::Join { code }, 0.0);
            } else if page.is_some_and(|it| it.split(['?', '&']).skip(1).any(|it| it == "stakes")) {
                arena.screen = Screen::Vault;
            }
            if cx.wallets().is_some() {
                arena.purse.ledger = cx.saves.load();
                let unfinished =
                    arena.purse.ledger.stakes.iter().find(|it| it.is_open()).map(|it| it.id);
                unfinished.into_iter().for_each(|id| arena.follow(id));
            }
        }
    }
    Ok(Box::new(arena))
}

impl Arena {
    pub fn bout(&self) -> Option<&Bout> {
        if let Screen::Bout(bout) = &self.screen { Some(bout) } else { None }
    }

    /// Gives up any ticket, and any rematch.
    fn stand_down(&mut self) {
        self.line.send(&Request::Cancel);
        (self.ticket, self.rematch) = (None, Rematch::Gone);
    }

    fn obey(&mut self, cx: &mut Cx, ask: Ask) {
        match ask {
            Ask::Title | Ask::Lobby if self.key.is_none() => {
                cx.request(quintette_shell::Request::Launcher)
            }
            Ask::Title => self.screen = Screen::Title,
            Ask::Lobby => {
                self.stand_down();
                self.screen = Screen::Lobby;
            }
            Ask::Ai => {
                self.stand_down();
                // A given seed moves on with each match, or the AI would always play the same sign.
                let seed = self.seed.unwrap_or_else(|| cx.fresh_seed());
                self.seed = self.seed.map(|it| it.wrapping_add(1));
                if let Ok(session) =
                    Session::start(&self.pace, Setup::Ai { player: self.address }, seed)
                {
                    self.screen = Screen::Bout(Box::new(Bout::new(session, Driver::Player)));
                }
            }
            Ask::Watch => {
                self.bout().iter().for_each(|it| cx.watch(it.session.recording().to_json(), 0))
            }
            Ask::Vault => self.open_vault(cx),
            Ask::Amount(amount) => {
                (self.purse.amount, self.sheet) = (amount, None);
                self.open_vault(cx);
            }
            Ask::Connect(wallet) => self.connect(cx, wallet),
            Ask::Disconnect => self.purse.disconnect(cx),
            Ask::Run(errand) => self.purse.run(cx, errand),
            Ask::Follow(id) => self.follow(id),
            Ask::ExportSecrets => {
                let file = cx.saves.export(&[Format::of::<Ledger>()]);
                cx.offer_file("arena-secrets", "json", file.map_err(|error| error.to_string()));
            }
            Ask::Leave(request) => {
                self.leaving = true;
                cx.request(request);
            }
            Ask::Seek(Request::Stake { stake }) if !self.can_stake(cx, stake) => {}
            Ask::Seek(Request::Rematch) => self.line.send(&Request::Rematch),
            Ask::Seek(request) => {
                self.line.send(&request);
                (self.screen, self.sheet, self.ticket) =
                    (Screen::Waiting(request, 0.0), None, None);
            }
            Ask::Sheet(sheet) => self.sheet = sheet,
            Ask::Dial(server) => {
                (self.line, self.sheet, self.lobby) = (Line::to(server), None, Lobby::default())
            }
            Ask::Choose(sign) => {
                if let Screen::Bout(bout) = &mut self.screen {
                    bout.choose(cx, &mut self.profile, sign);
                }
            }
            Ask::Resign if self.bout().is_some_and(Bout::is_staked) => {
                if let Some(id) =
                    self.bout().map(|it| it.seen().id).filter(|id| self.call_off(cx, *id))
                {
                    self.line.send(&Request::Resign { id });
                }
            }
            Ask::Resign => {
                self.sheet = None;
                if let Screen::Bout(bout) = &mut self.screen {
                    _ = bout.session.apply(Input::Resign);
                    // With no server to hear it, the match is left to its deadline, and resumed later.
                    if bout.is_online() && self.line.state != crate::line::State::Online {
                        self.screen = Screen::Lobby;
                    }
                }
            }
        }
    }

    /// Serves the socket and moves the match on, whether or not anything is drawn.
    fn advance(&mut self, cx: &mut Cx, shown: bool) {
        // A hidden page's frames are far apart, and the server's deadlines do not wait.
        let real = cx
            .now()
            .saturating_sub(std::mem::replace(&mut self.clock, cx.now()))
            .as_secs_f32()
            .min(60.0);
        let seconds = if real > 0.25 { real } else { cx.dt };
        if self.key.is_some() {
            self.follow_chain(cx, seconds);
        }
        // Whom to sign in as depends on whether the site has stakes.
        if self.purse.pinned {
            self.listen(cx, [seconds, real]);
        }
        let dt = if shown && !cx.paused { cx.dt } else { 0.0 };
        match &mut self.screen {
            Screen::Waiting(_, age) if self.key.is_some() => *age += seconds,
            Screen::Bout(bout) if !matches!(bout.driver, Driver::Still) => {
                let seconds = if bout.is_online() { seconds } else { dt };
                bout.advance(cx, &mut self.profile, &mut self.line, [seconds, dt]);
            }
            _ => {}
        }
    }
}

impl View for Arena {
    fn world(&mut self, cx: &mut Cx) {
        self.wipe.advance(cx.dt);
        if let Some(ask) = self.wipe.take() {
            self.obey(cx, ask);
        }
        self.advance(cx, true);
        let phase = self.bout().map(|it| it.seen().phase);
        cx.audio.music(match phase {
            None => Some(&sounds::DRONE),
            Some(_) if self.bout().is_some_and(Bout::is_in_escrow) => Some(&sounds::PULSE),
            Some(Phase::Choosing | Phase::Waiting) => Some(&sounds::PULSE),
            Some(Phase::Over) if self.bout().is_some_and(|it| it.over > 3.5) => {
                Some(&sounds::DRONE)
            }
            Some(_) => None,
        });
        match &self.screen {
            Screen::Title => screens::title::world(cx, &mut self.hands, self.address),
            Screen::Lobby | Screen::Vault => {
                stage::draw(&cx.gui, stage::Camera::still(&cx.gui), 0.0)
            }
            Screen::Waiting(..) => screens::waiting::world(cx, self.address),
            Screen::Bout(bout) => screens::ring::world(cx, &mut self.hands, bout),
        }
    }

    fn interface(&mut self, cx: &mut Cx) {
        match screens::show(cx, self).filter(|_| !self.wipe.is_leaving()) {
            Some(ask @ (Ask::Title | Ask::Lobby | Ask::Ai | Ask::Follow(_))) => {
                self.wipe.start(ask)
            }
            Some(Ask::Vault) if cx.wallets().is_some() => self.wipe.start(Ask::Vault),
            Some(ask) => self.obey(cx, ask),
            None => {}
        }
        self.wipe.draw(&cx.gui);
    }

    fn unseen(&mut self, cx: &mut Cx) {
        self.advance(cx, false);
    }

    fn in_play(&self) -> bool {
        self.sheet.is_none()
            && self.bout().is_some_and(|it| !it.is_online() && it.seen().phase != Phase::Over)
    }

    fn is_live(&self) -> bool {
        matches!(self.screen, Screen::Waiting(..)) || self.bout().is_some_and(Bout::is_online)
    }

    fn session(&self) -> Option<&dyn AnySession> {
        Some(&self.bout()?.session)
    }

    fn pause_entries(&self) -> &'static [Msg] {
        if self.bout().is_some_and(Bout::is_played) { &[RESIGN] } else { &[] }
    }

    fn pause_entry_chosen(&mut self, _: Msg, cx: &mut Cx) {
        self.obey(cx, Ask::Resign);
    }

    fn guards_leaving(&self) -> bool {
        !self.leaving && self.purse.ledger.stakes.iter().any(|it| self.purse.is_exposed(it))
    }

    fn ask_to_leave(&mut self, request: quintette_shell::Request) {
        self.sheet = Some(Sheet::Leave(request));
    }

    fn status(&self) -> Value {
        let bout = self.bout().map(|bout| {
            let seen = bout.seen();
            json!({
                "id": seen.id,
                "phase": seen.phase,
                "players": seen.players,
                "commitments": seen.commitments,
                "acknowledged": seen.acknowledged,
                "outcome": seen.outcome,
                "reason": seen.reason,
                "hash": bout.session.hash(),
                "ready": if seen.phase == Phase::Over { bout.gate.is_open() } else { bout.age > crate::bout::ENTRANCE },
            })
        });
        json!({
            "settled": self.wipe.is_clear(),
            "address": self.address,
            "line": format!("{:?}", self.line.state),
            "ticket": self.ticket,
            "tables": self.lobby.tables.len(),
            "rematch": self.rematch,
            "bout": bout,
            "stakes": {
                "account": self.purse.account(),
                "amount": self.purse.amount,
                "credit": self.purse.funds().first().map(|it| it.1.credit),
                "trouble": self.purse.trouble(),
                "stage": self.purse.ledger.stakes.first().map(|it| self.purse.stage(it.id)),
                "ended": self.purse.ledger.stakes.first().map(|it| it.ended.map(|it| it.settlement)),
            },
        })
    }
}
