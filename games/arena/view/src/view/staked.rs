//! What the wallet and the chain do to the screens.

use arena_rules::protocol::{Farewell, Request};
use arena_rules::stakes::{Petition, Stage, Wager, Wei};
use arena_rules::{Hash, Input, Phase, Setup, Snapshot};
use quintette_shell::{Cx, Msg};
use quintette_sim::Session;

use super::{Arena, Screen};
use crate::bout::{Bout, Driver};
use crate::line::{Line, State};
use crate::profile::Profile;
use crate::screens::Sheet;
use crate::stakes::{Ledger, News, Stake, Trouble};
use crate::{sounds, words};

/// The contract takes no deadline that is further ahead, in seconds.
const JOIN_WINDOW: u64 = 600;

impl Arena {
    /// That of the match on screen.
    pub fn stake(&self) -> Option<&Stake> {
        self.purse.ledger.get(self.bout()?.seen().id)
    }

    pub fn offers_stakes(&self, cx: &Cx) -> bool {
        match cx.wallets() {
            Some(_) => self.purse.bank.is_some() || !self.purse.ledger.stakes.is_empty(),
            None => self.line.has_stakes(),
        }
    }

    /// A program with no wallets sends the player to the server's own site.
    pub(super) fn open_vault(&mut self, cx: &mut Cx) {
        if let Some(server) = self.line.server.as_ref().filter(|_| cx.wallets().is_none()) {
            let link = format!("{}?stakes", server.page());
            cx.notify(
                cx.text.with(Msg("arena-stakes-in-browser"), [("link", link.clone().into())]),
            );
            return cx.gui.ctx().open_url(egui::OpenUrl::new_tab(link));
        }
        self.stand_down();
        self.screen = Screen::Vault;
    }

    pub fn bout_of(&self, stake: &Stake, driver: Driver) -> Option<Bout> {
        let setup =
            Setup::Online { player: stake.player(), snapshot: Box::new(stake.wager.snapshot()) };
        let mut bout = Bout::new(Session::start(&self.pace, setup, 0).ok()?, driver);
        bout.secret = Some(stake.opening);
        Some(bout)
    }

    pub(super) fn follow(&mut self, id: Hash) {
        if let Some(bout) =
            self.purse.ledger.get(id).and_then(|it| self.bout_of(it, Driver::Player))
        {
            self.screen = Screen::Bout(Box::new(bout));
        }
    }

    /// With no `wallet`, the one already in use, the only one, or else the player is asked which.
    pub(super) fn connect(&mut self, cx: &mut Cx, wallet: Option<String>) {
        let (found, ledger) =
            (cx.wallets().map(|it| it.found()).unwrap_or_default(), &self.purse.ledger);
        let usual =
            found.iter().find(|it| found.len() == 1 || Some(&it.id) == ledger.wallet.as_ref());
        let Some(wallet) = wallet.or(usual.map(|it| it.id.clone())) else {
            if found.is_empty() {
                return cx.notify(cx.text.get(Msg("arena-no-wallet")));
            }
            return self.sheet = Some(Sheet::Wallets(found));
        };
        let of_match = self.stake().map(|it| &it.bank);
        let Some(bank) = of_match.or(self.vault_bank()).cloned() else { return };
        // A match under way needs the chain, and no new identity.
        let signing =
            self.line.challenge().filter(|_| of_match.is_none() && self.purse.bank.is_some());
        let petition =
            signing.zip(self.line.server.as_ref()).map(|((nonce, issued_at), server)| {
                let (secure, domain) = (server.secure, server.domain.clone());
                Petition {
                    address: self.guest,
                    secure,
                    domain,
                    chain: bank.chain,
                    nonce,
                    issued_at,
                }
            });
        self.sheet = None;
        self.purse.connect(cx, wallet, bank, petition.map(|it| (it, self.guest)));
    }

    /// This site's, or else that of the last match.
    pub fn vault_bank(&self) -> Option<&arena_rules::stakes::Bank> {
        self.purse.bank.as_ref().or(self.purse.ledger.stakes.first().map(|it| &it.bank))
    }

    /// Whether to queue for `stake`. Nobody is kept waiting for a player who could not pay.
    pub(super) fn can_stake(&mut self, cx: &mut Cx, stake: Wei) -> bool {
        self.purse.change(cx, |it| it.amount = Some(stake));
        let funds = self.purse.bank.as_ref().and_then(|it| self.purse.funds_in(it));
        let trouble = match funds {
            _ if cx.saves.read_back::<Ledger>().is_none_or(|it| it.amount != Some(stake)) => {
                Trouble::NoStorage
            }
            None => Trouble::Silent,
            Some(it) if it.balance == Wei::ZERO || it.balance.plus(it.credit) <= stake => {
                Trouble::Poor
            }
            Some(_) => return true,
        };
        self.purse.complain(trouble);
        self.screen = Screen::Vault;
        false
    }

    /// Whether a staked match that the server proposes is one that the player has asked for.
    pub(super) fn wants(&self, cx: &Cx, Snapshot { id, terms, .. }: &Snapshot) -> bool {
        let Some(bank) = self.purse.bank.as_ref().filter(|it| it.holds(terms)) else {
            return false;
        };
        let queued = matches!(self.screen, Screen::Waiting(Request::Stake { .. }, _));
        let resumed =
            !self.greeted || self.profile.unfinished.as_ref().is_some_and(|it| it.id == *id);
        let now = self.purse.funds_in(bank).map(|it| it.time.max(cx.now().as_secs()));
        (queued || resumed)
            && now.is_none_or(|now| terms.join_deadline <= now.saturating_add(JOIN_WINDOW))
            && self.purse.ledger.amount == Some(terms.stake)
            && self.line.pass.is_some()
    }

    /// Gives up a staked match, unless its stake may have been paid. Returns whether it has.
    pub(super) fn call_off(&mut self, cx: &mut Cx, id: Hash) -> bool {
        if self.purse.ledger.get(id).is_some() {
            self.purse.amend(cx, id, |it| it.called_off = !it.asked);
        }
        let off = self.purse.ledger.get(id).is_none_or(|it| it.called_off);
        match &mut self.screen {
            Screen::Bout(bout) if off && bout.seen().id == id => {
                _ = bout.session.apply(Input::Void)
            }
            _ => {}
        }
        self.profile =
            cx.saves.update(|it: &mut Profile| _ = it.unfinished.take_if(|it| it.id == id));
        off
    }

    /// Plays under the wallet's address for as long as the pass is good and the account is the same.
    fn identify(&mut self, cx: &mut Cx) {
        let refused = self.line.state == State::Dismissed(Farewell::BadPass);
        let changed =
            self.purse.account().zip(self.purse.signed_in()).is_some_and(|(now, then)| now != then);
        if !refused
            && self.bout().is_some_and(Bout::is_online)
            && self.line.state != State::Dialling
        {
            return;
        }
        let foreign = self.line.server.is_some()
            && self
                .purse
                .ledger
                .pass
                .as_ref()
                .is_some_and(|it| it.petition.domain != self.domain());
        if refused || foreign || (changed && !self.purse.is_prompting(None)) {
            self.purse.change(cx, |it| it.pass = None);
        }
        if refused {
            cx.notify(cx.text.get(Msg("arena-pass-refused")));
        }
        let pass = self
            .purse
            .ledger
            .pass
            .as_ref()
            .filter(|it| self.purse.bank.is_some() && it.petition.domain == self.domain());
        if pass != self.line.pass.as_ref() {
            let pass = pass.cloned();
            self.address = pass.as_ref().map_or(self.guest, |it| it.petition.address);
            self.line = Line::to(self.line.server.clone());
            self.line.pass = pass;
            if let Screen::Waiting(Request::Stake { .. }, _) = self.screen {
                self.screen = Screen::Vault;
            }
        }
    }

    /// Brings the match on screen to where the chain has it.
    fn mirror(&mut self, cx: &mut Cx) {
        let Screen::Bout(bout) = &mut self.screen else { return };
        let (seen, purse) = (bout.seen(), &mut self.purse);
        if !bout.is_online() || !bout.is_staked() {
            return;
        }
        let Some(stake) = purse.ledger.get(seen.id) else {
            let wager =
                bout.heard.as_deref().and_then(Wager::of).zip(purse.bank.clone()).zip(bout.secret);
            if let Some(stake) = wager.and_then(|((wager, bank), secret)| {
                Stake::new(bank, wager, seen.players[0], secret)
            }) {
                purse.change(cx, |it| it.enter(stake));
                purse.hurry();
                self.profile = cx
                    .saves
                    .update(|it: &mut Profile| _ = it.unfinished.take_if(|it| it.id == seen.id));
            }
            return;
        };
        let funded =
            matches!(purse.stage(seen.id), Some(Stage::Funded | Stage::Showing | Stage::Shown));
        // The rules refuse whichever is not due.
        _ = bout.session.apply(match (stake.ended, seen.phase) {
            (Some(ended), _) => Input::Settled(Box::new(ended.settlement)),
            (None, Phase::Opening) if stake.handed => Input::Reveal(stake.opening),
            (None, _) => Input::Funded(funded),
        });
    }

    /// Counts a match that has ended out of sight, and says so.
    fn report(&mut self, cx: &mut Cx, stake: &Stake) {
        let Some((mut bout, ended)) = self.bout_of(stake, Driver::Player).zip(stake.ended) else {
            return;
        };
        _ = bout.session.apply(Input::Settled(Box::new(ended.settlement)));
        bout.advance(cx, &mut self.profile, &mut self.line, [0.0; 2]);
        let result = words::net(cx, stake).0;
        cx.notify(cx.text.with(Msg("arena-stake-ended"), [("result", result.into())]));
    }

    pub(super) fn follow_chain(&mut self, cx: &mut Cx, seconds: f32) {
        let shown = self.bout().filter(|it| it.is_online()).map(Bout::seen);
        let held = shown.filter(|it| matches!(it.phase, Phase::Joining | Phase::Suspense));
        for news in self.purse.advance(cx, &mut self.line, held.map(|it| it.id), seconds) {
            match news {
                News::Progress(id) if shown.is_some_and(|it| it.id == id) => {
                    cx.audio.play(&sounds::COIN)
                }
                News::Ended(stake) if shown.is_none_or(|it| it.id != stake.id) => {
                    self.report(cx, &stake)
                }
                _ => {}
            }
        }
        self.identify(cx);
        self.mirror(cx);
    }
}
