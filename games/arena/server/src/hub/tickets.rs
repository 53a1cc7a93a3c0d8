//! Finding an opponent. A player has one ticket at most, so none can be paired with themselves.

use arena_rules::Address;
use arena_rules::protocol::{CODE_DIGITS, Denial, Ticket};

use super::Hub;
use crate::fresh_number;

impl Hub {
    /// Takes a player's ticket off the open ones, and leaves it theirs.
    pub(super) fn withdraw(&mut self, address: Address) {
        match self.players.get(&address).and_then(|it| it.ticket.as_ref()) {
            Some(&(_, Ticket::Stake { stake }))
                if self.stakes.queues.get(&stake) == Some(&address) =>
            {
                self.stakes.queues.remove(&stake);
            }
            Some((number, _)) => _ = self.open.remove(number),
            None => {}
        }
    }

    pub(super) fn tear_up(&mut self, address: Address) {
        self.withdraw(address);
        if let Some((_, Ticket::Table { code, .. })) = self.player(address).ticket.take() {
            self.codes.remove(&code);
        }
    }

    /// Tells a player that their last opponent is no longer there for a rematch.
    pub(super) fn disappoint(&mut self, address: Address) {
        self.player(address).ticket.take_if(|(_, ticket)| *ticket == Ticket::Rematch);
        self.brief(address);
    }

    /// Gives up a player's ticket, and any rematch.
    pub(super) fn move_on(&mut self, address: Address) {
        let rival = self.rival(address).map(|(rival, _)| rival);
        self.tear_up(address);
        self.player(address).rival = None;
        rival.into_iter().for_each(|rival| self.disappoint(rival));
    }

    /// Pairs a player by their ticket if it can be done, and otherwise leaves that open to others.
    /// The queue takes the oldest open ticket, and a public table waits for the queue or a guest.
    pub(super) fn offer(&mut self, address: Address) {
        self.withdraw(address);
        let (number, quick) = match self.player(address).ticket {
            Some((number, Ticket::Quick)) => (number, true),
            Some((number, Ticket::Table { private: false, .. })) => (number, false),
            Some((_, Ticket::Stake { stake })) => return self.offer_stake(address, stake),
            _ => return,
        };
        let queued =
            |other: &Address| matches!(self.players[other].ticket, Some((_, Ticket::Quick)));
        // Whoever is queued would have taken any other open ticket, so theirs is the only one.
        match self
            .open
            .values()
            .next()
            .copied()
            .filter(|other| !self.draining && (quick || queued(other)))
        {
            Some(other) => self.pair([other, address]),
            None => _ = self.open.insert(number, address),
        }
    }

    /// Asking again for the same changes nothing, and keeps the ticket's age.
    pub(super) fn take_ticket(&mut self, address: Address, ticket: Option<Ticket>) {
        if ticket.is_none()
            || self.player(address).ticket.as_ref().map(|(_, it)| it) != ticket.as_ref()
        {
            self.move_on(address);
            if let Some(Ticket::Table { code, .. }) = &ticket {
                self.codes.insert(code.clone(), address);
            }
            self.tickets_issued += 1;
            self.player(address).ticket = Some(self.tickets_issued).zip(ticket);
            self.offer(address);
        }
        if self.player(address).playing.is_none() {
            self.brief(address);
        }
    }

    pub(super) fn host(&mut self, address: Address, private: bool) {
        if matches!(self.player(address).ticket, Some((_, Ticket::Table { private: it, .. })) if it == private)
        {
            return self.brief(address);
        }
        let draw = || format!("{:0CODE_DIGITS$}", fresh_number() % 10u64.pow(CODE_DIGITS as u32));
        // With nearly every code in use, the queue is better than a search with no end.
        let code =
            std::iter::repeat_with(draw).take(100).find(|code| !self.codes.contains_key(code));
        self.take_ticket(
            address,
            Some(code.map_or(Ticket::Quick, |code| Ticket::Table { code, private })),
        );
    }

    pub(super) fn sit_down(&mut self, address: Address, code: &str) -> Result<(), Denial> {
        match self.codes.get(code).copied().ok_or(Denial::NoSuchTable)? {
            host if host == address => Err(Denial::OwnTable),
            host if self.player(host).link.is_none() => Err(Denial::HostAway),
            host => {
                self.pair([host, address]);
                Ok(())
            }
        }
    }

    pub(super) fn rematch(&mut self, address: Address) -> Result<(), Denial> {
        let (rival, other) = self.rival(address).ok_or(Denial::OpponentGone)?;
        if other.ticket.is_some() {
            [rival, address].into_iter().for_each(|it| self.player(it).rival = None);
            self.pair([rival, address]);
        } else {
            self.player(address).ticket = Some((0, Ticket::Rematch));
            [rival, address].into_iter().for_each(|it| self.brief(it));
        }
        Ok(())
    }
}
