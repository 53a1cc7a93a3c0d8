//! The game that is being played or watched: who drives it, and when it is saved and recorded.

use quintette_shell::Cx;
use quintette_shell::saves::{Key, Saves};
use quintette_sim::{Loaded, Playback, Session};
use vigilant_rules::campaign::{Deed, Ledger, Order};
use vigilant_rules::{Command, Denial, Known, News, Sea, Setup, Vigilant};

use crate::shelf::list::Named;
use crate::shelf::{Keeper, Kind};

pub enum Driver {
    Player(Keeper),
    Replay(Box<Playback<Vigilant>>),
    /// A replay that has reached its end.
    Ended,
    /// Time stands still, for a picture.
    Still,
}

pub struct Expedition {
    pub session: Session<Vigilant>,
    driver: Driver,
    news: Vec<News>,
    /// The ship has moved since the last save.
    unsaved: bool,
    /// Where the recording is stored, and the hash that it ends on.
    stored: (Option<Key>, String),
    /// The tick of the last launch.
    launched: u32,
    /// The recording of the game that was won, until the next launch.
    won: Option<String>,
}

pub fn resume(sea: &Loaded<Sea>, ledger: Ledger) -> Result<Session<Vigilant>, String> {
    Session::<Vigilant>::start(sea, Setup::Campaign(Box::new(ledger)), 0)
        .map_err(|it| it.to_string())
}

impl Expedition {
    pub fn new(session: Session<Vigilant>, driver: Driver) -> Self {
        Self {
            session,
            driver,
            news: Vec::new(),
            unsaved: false,
            stored: Default::default(),
            launched: 0,
            won: None,
        }
    }

    pub fn known(&self) -> Known<'_> {
        self.session.seen()
    }

    pub fn is_played(&self) -> bool {
        matches!(self.driver, Driver::Player(_))
    }

    pub fn is_watched(&self) -> bool {
        matches!(self.driver, Driver::Replay(_) | Driver::Ended)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.driver, Driver::Ended)
            || (self.is_watched() && self.session.outcome().is_some())
    }

    /// What has happened since the last call.
    pub fn take_news(&mut self) -> Vec<News> {
        self.news.extend(self.session.take_events());
        std::mem::take(&mut self.news)
    }

    pub fn send(&mut self, cx: &mut Cx, command: Command) -> Result<(), Denial> {
        let launching = matches!(command, Command::Order(Order::Launch(_)));
        let before = launching.then(|| self.known().ledger().cloned()).flatten();
        self.session.apply(command)?;
        if launching {
            (self.launched, self.won) = (self.session.ticks(), None);
        }
        self.note(cx, before);
        Ok(())
    }

    pub fn tick(&mut self, cx: &mut Cx) {
        match &mut self.driver {
            Driver::Player(_) => self.session.tick(),
            Driver::Replay(playback) => {
                if !matches!(playback.step(&mut self.session), Ok(true)) {
                    self.driver = Driver::Ended;
                }
            }
            Driver::Ended | Driver::Still => {}
        }
        self.note(cx, None);
    }

    /// Saves whatever the latest news calls for. `launched` is the ledger from before a launch.
    fn note(&mut self, cx: &mut Cx, launched: Option<Ledger>) {
        for news in self.session.take_events() {
            let kind = match news {
                News::Below(_) | News::Above(Deed::Surveyed(_)) => None,
                News::Above(Deed::Done(
                    Order::Sail(..) | Order::Steer(_) | Order::Stop | Order::Home,
                )) => {
                    self.unsaved = true;
                    None
                }
                News::Above(Deed::Done(Order::Launch(_))) => Some(Kind::BeforeDive),
                News::Above(Deed::Settled) => Some(Kind::AfterDive),
                News::Above(Deed::Done(_) | Deed::Arrived) => Some(Kind::Progress),
            };
            if let (Some(kind), Driver::Player(keeper)) = (kind, &mut self.driver) {
                keeper.now = cx.now();
                self.keep(&mut cx.saves, kind, launched.as_ref());
            }
            if kind == Some(Kind::AfterDive) {
                self.record(&mut cx.saves);
            }
            self.news.push(news);
        }
    }

    fn keep(&mut self, saves: &mut Saves, kind: Kind, ledger: Option<&Ledger>) {
        if let (Driver::Player(keeper), Some(ledger)) =
            (&mut self.driver, ledger.or(self.session.seen().ledger()))
        {
            keeper.keep(saves, kind, ledger);
            self.unsaved = false;
        }
    }

    pub fn keep_named(&mut self, cx: &mut Cx, named: &Named) {
        if let (Driver::Player(keeper), Some(ledger)) =
            (&mut self.driver, self.session.seen().ledger())
        {
            keeper.now = cx.now();
            named.write(cx, keeper, ledger);
        }
    }

    /// [`Expedition::suspend`] has no clock of its own.
    pub fn watch_the_clock(&mut self, cx: &Cx) {
        if let Driver::Player(keeper) = &mut self.driver {
            keeper.now = cx.now();
        }
    }

    fn record(&mut self, saves: &mut Saves) {
        let hash = self.session.hash();
        if self.is_played() && self.session.ticks() > 0 && hash != self.stored.1 {
            saves.record(&self.session, &mut self.stored.0);
            self.stored.1 = hash;
        }
    }

    /// Shows the last dive, or all of a game that has been won.
    pub fn watch(&self, cx: &mut Cx) {
        match &self.won {
            Some(recording) => cx.watch(recording.clone(), 0),
            None => cx.watch(self.session.recording().to_json(), self.launched + 1),
        }
    }

    /// Writes whatever is not yet written.
    pub fn suspend(&mut self, saves: &mut Saves) {
        if self.unsaved {
            self.keep(saves, Kind::Progress, None);
        }
        self.record(saves);
    }

    /// A game that has been won takes no more orders, so play goes on in a new one.
    pub fn outlive_victory(&mut self, saves: &mut Saves, sea: &Loaded<Sea>) {
        let won = self.session.outcome().is_some() && !self.is_watched();
        if let Some(Ok(next)) =
            self.known().ledger().filter(|_| won).map(|it| resume(sea, it.clone()))
        {
            self.record(saves);
            self.won = Some(self.session.recording().to_json());
            (self.session, self.stored) = (next, Default::default());
        }
    }
}
