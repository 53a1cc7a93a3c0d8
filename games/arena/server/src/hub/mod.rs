//! Who is here, what each is waiting for, and the matches under way. It does no input or output:
//! whatever it wants said or stored waits in its outboxes.

mod matches;
mod tickets;
mod wagers;

use std::collections::{BTreeMap, HashMap, HashSet};

use arena_rules::protocol::{Denial, Farewell, Lobby, Rematch, Reply, Request, Table, Ticket};
use arena_rules::{Address, Hash, Limits, Referee};
pub use wagers::Stakes;

use crate::json;
use crate::mail::{Deed, Down, Link, Node, Up};
use crate::store::Job;

/// A player who has gone keeps their ticket for this long, in milliseconds.
const AWAY_MS: u64 = 300_000;
/// The tables, and the matches, that the lobby lists.
const LISTED: usize = 12;

#[derive(Default)]
struct Player {
    link: Option<Link>,
    wallet: bool,
    /// With its number, which orders tickets by age.
    ticket: Option<(u64, Ticket)>,
    playing: Option<Hash>,
    /// The last opponent, until either does something else.
    rival: Option<Address>,
}

pub struct Hub {
    /// In milliseconds, on a clock that stops while no player can be reached.
    pub now: u64,
    /// No more matches are started.
    pub draining: bool,
    pub mail: Vec<(Link, Down)>,
    pub jobs: Vec<Job>,
    pub stakes: Stakes,
    limits: Limits,
    players: HashMap<Address, Player>,
    /// Since when each player with no link has had none.
    away: HashMap<Address, u64>,
    tickets_issued: u64,
    /// By number, the tickets that anyone may take up, of players who are here.
    open: BTreeMap<u64, Address>,
    codes: HashMap<String, Address>,
    /// One that is over stays until its result is stored.
    matches: HashMap<Hash, Referee>,
    watchers: HashSet<Address>,
    /// The lobby as it was last sent, and when it may be again.
    lobby: (Lobby, u64),
}

impl Hub {
    pub fn new(limits: Limits, stakes: Stakes) -> Self {
        let (mail, jobs, players, away, open, codes, matches, watchers, lobby) = Default::default();
        Self {
            now: 0,
            draining: false,
            mail,
            jobs,
            stakes,
            limits,
            players,
            away,
            tickets_issued: 0,
            open,
            codes,
            matches,
            watchers,
            lobby,
        }
    }

    pub fn live(&self) -> usize {
        self.matches.len()
    }

    fn post(&mut self, address: Address, text: String) {
        if let Some(link) = self.players.get(&address).and_then(|it| it.link) {
            self.mail.push((link, Down::Text(text)));
        }
    }

    fn player(&mut self, address: Address) -> &mut Player {
        self.players.entry(address).or_default()
    }

    /// The last opponent, if they are here and have done nothing since.
    fn rival(&self, address: Address) -> Option<(Address, &Player)> {
        let rival = self.players.get(&address)?.rival?;
        let other =
            self.players.get(&rival).filter(|it| it.rival == Some(address) && it.link.is_some());
        Some((rival, other?))
    }

    /// Sends a player their whole state.
    fn brief(&mut self, address: Address) {
        let Some(player) = self.players.get(&address) else { return };
        let reply = match player.playing.and_then(|id| self.matches.get(&id)) {
            // Its result follows as soon as it is stored.
            Some(referee) if referee.is_over() => return,
            Some(referee) => Reply::Match(Box::new(referee.snapshot(self.now))),
            None => Reply::Status {
                ticket: player.ticket.clone().map(|(_, ticket)| ticket),
                rematch: match self.rival(address).map(|(_, it)| &it.ticket) {
                    Some(Some((_, Ticket::Rematch))) => Rematch::Offered,
                    Some(_) => Rematch::Possible,
                    None => Rematch::Gone,
                },
            },
        };
        self.post(address, json(&reply));
    }

    pub fn hear(&mut self, Up { link, player: address, deed }: Up) {
        let current = self.players.get(&address).and_then(|it| it.link);
        match deed {
            Deed::Join { resume, wallet } => {
                self.player(address).wallet = wallet;
                self.mail.extend(current.map(|old| (old, Down::Close(Farewell::Replaced))));
                self.join(address, link, resume);
            }
            // What an old socket says, its closing included, counts for nothing.
            _ if current != Some(link) => {}
            Deed::Leave => self.leave(address),
            Deed::Say(request) => {
                if let Err(reason) = self.obey(address, request) {
                    self.post(address, json(&Reply::Refused { reason }));
                }
            }
        }
    }

    fn join(&mut self, address: Address, link: Link, resume: Option<Hash>) {
        self.away.remove(&address);
        self.watchers.remove(&address);
        let player = self.player(address);
        player.link = Some(link);
        let resume = resume.filter(|_| player.playing.is_none());
        self.offer(address);
        self.brief(address);
        if let Some(id) = resume {
            match self.stakes.cases.get(&id).filter(|it| it.wager.terms.seat(address).is_some()) {
                Some(case) => {
                    self.post(address, json(&Reply::Match(Box::new(case.wager.snapshot()))))
                }
                None => self.jobs.push(Job::Find { link, player: address, id }),
            }
        }
        if let Some((rival, _)) = self.rival(address) {
            self.brief(rival);
        }
    }

    fn leave(&mut self, address: Address) {
        let rival = self.rival(address).map(|(rival, _)| rival);
        self.player(address).link = None;
        self.withdraw(address);
        self.watchers.remove(&address);
        self.away.insert(address, self.now);
        rival.into_iter().for_each(|rival| self.disappoint(rival));
        let player = self.player(address);
        if player.ticket.is_none() && player.playing.is_none() && player.rival.is_none() {
            self.players.remove(&address);
            self.away.remove(&address);
        }
    }

    /// For the players of one node, or of all.
    pub fn lose(&mut self, node: Option<Node>) {
        let cut =
            |player: &Player| player.link.is_some_and(|link| node.is_none_or(|it| it == link.node));
        let lost = Vec::from_iter(
            self.players.iter().filter(|(_, it)| cut(it)).map(|(address, _)| *address),
        );
        lost.into_iter().for_each(|address| self.leave(address));
    }

    fn obey(&mut self, address: Address, request: Request) -> Result<(), Denial> {
        match request {
            Request::Hello { .. } | Request::Ping => {}
            Request::Watch { on: false } => _ = self.watchers.remove(&address),
            Request::Watch { on: true } => {
                self.watchers.insert(address);
                self.post(address, json(&Reply::Lobby(self.survey())));
            }
            Request::Commit { id, commitment } => {
                self.act(address, id, |it, now| it.commit(address, commitment, now))?
            }
            Request::Reveal { id, opening } => match self.stakes.cases.get(&id) {
                Some(case) => self.take_opening(*case, opening)?,
                None => self.act(address, id, |it, now| it.reveal(address, opening, now))?,
            },
            Request::Resign { id } => match self.stakes.cases.get(&id) {
                Some(case) => self.decline(address, case.wager.terms, id)?,
                None => self.act(address, id, |it, now| it.resign(address, now))?,
            },
            _ if self.player(address).playing.is_some() => return Err(Denial::InMatch),
            Request::Cancel => self.take_ticket(address, None),
            _ if self.draining => return Err(Denial::ShuttingDown),
            Request::Quick => self.take_ticket(address, Some(Ticket::Quick)),
            Request::Stake { stake } => self.queue_for(address, stake)?,
            Request::Host { private } => self.host(address, private),
            Request::Join { code } => self.sit_down(address, &code)?,
            Request::Rematch => self.rematch(address)?,
        }
        Ok(())
    }

    fn survey(&self) -> Lobby {
        let tables = self.open.values().filter_map(|host| match &self.players.get(host)?.ticket {
            Some((_, Ticket::Table { code, .. })) => {
                Some(Table { code: code.clone(), host: *host })
            }
            _ => None,
        });
        Lobby {
            online: (self.players.len() - self.away.len()) as u32,
            tables: tables.take(LISTED).collect(),
            matches: self.matches.values().take(LISTED).map(Referee::players).collect(),
            stakes: self.stakes.queues.keys().take(LISTED).copied().collect(),
        }
    }

    /// Does what time has made due.
    pub fn tick(&mut self) {
        self.expire();
        if self.now < self.lobby.1 {
            return;
        }
        let long_gone = self.away.iter().filter(|(_, since)| self.now - **since > AWAY_MS);
        for address in Vec::from_iter(long_gone.map(|(address, _)| *address)) {
            if self.player(address).playing.is_none() {
                self.tear_up(address);
                self.players.remove(&address);
                self.away.remove(&address);
            }
        }
        // The more are watching, the less often each is told: 2,000 a second at most.
        let (lobby, next) = (self.survey(), self.now + 500 + self.watchers.len() as u64 / 2);
        if std::mem::replace(&mut self.lobby, (lobby.clone(), next)).0 != lobby {
            let text = json(&Reply::Lobby(lobby));
            Vec::from_iter(self.watchers.iter().copied())
                .into_iter()
                .for_each(|it| self.post(it, text.clone()));
        }
    }
}
