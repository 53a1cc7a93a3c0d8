//! This node's sockets: who may open one, and the way to each from the hub.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::mpsc;

use crate::mail::{Down, Link, Node, Up};
use crate::metrics::Metrics;

/// A socket that falls this many messages behind is closed.
const QUEUE: usize = 32;

pub struct Gateway {
    pub up: mpsc::Sender<Up>,
    pub metrics: Arc<Metrics>,
    /// The hosts under which players may sign in; any, if there are none.
    pub domains: Vec<String>,
    /// The one on which the server has stakes.
    pub chain: Option<u64>,
    pub most_sockets: usize,
    pub most_from_one: usize,
    pub sockets: Mutex<Sockets>,
}

#[derive(Default)]
pub struct Sockets {
    /// Nothing while there is no hub to be reached.
    node: Option<Node>,
    serials: u64,
    outboxes: HashMap<u64, mpsc::Sender<Down>>,
    open: usize,
    by_origin: HashMap<IpAddr, usize>,
}

/// A socket's place, which is freed when this is dropped.
pub struct Seat {
    pub gateway: Arc<Gateway>,
    pub link: Link,
    pub outbox: mpsc::Receiver<Down>,
    origin: IpAddr,
}

/// One household has a whole /64 of IPv6.
fn origin(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(ip) if !ip.is_loopback() => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
        ip => ip,
    }
}

impl Gateway {
    fn sockets(&self) -> MutexGuard<'_, Sockets> {
        self.sockets.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Closes every socket, and takes new ones only if there is a `node`.
    pub fn reset(&self, node: Option<Node>) {
        let mut sockets = self.sockets();
        sockets.node = node;
        sockets.outboxes.clear();
    }

    pub fn is_open(&self) -> bool {
        self.sockets().node.is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.sockets().open == 0
    }

    pub fn admit(self: &Arc<Self>, peer: IpAddr) -> Result<Seat, &'static str> {
        let (sockets, origin) = (&mut *self.sockets(), origin(peer));
        let node = sockets.node.ok_or("the server is starting or stopping")?;
        if sockets.open >= self.most_sockets {
            return Err("the server is full");
        }
        // Behind a proxy on the same machine, everyone comes from loopback.
        if !origin.is_loopback()
            && sockets.by_origin.get(&origin).is_some_and(|it| *it >= self.most_from_one)
        {
            return Err("there are too many connections from this address");
        }
        *sockets.by_origin.entry(origin).or_default() += 1;
        (sockets.open, sockets.serials) = (sockets.open + 1, sockets.serials + 1);
        self.metrics.connections.set(sockets.open);
        let (sender, outbox) = mpsc::channel(QUEUE);
        sockets.outboxes.insert(sockets.serials, sender);
        Ok(Seat {
            gateway: self.clone(),
            link: Link { node, serial: sockets.serials },
            outbox,
            origin,
        })
    }

    pub fn deliver(&self, serial: u64, down: Down) {
        let outboxes = &mut self.sockets().outboxes;
        if outboxes.get(&serial).is_some_and(|outbox| outbox.try_send(down).is_err()) {
            outboxes.remove(&serial);
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let sockets = &mut *self.gateway.sockets();
        sockets.outboxes.remove(&self.link.serial);
        sockets.open -= 1;
        self.gateway.metrics.connections.set(sockets.open);
        match sockets.by_origin.get_mut(&self.origin) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = sockets.by_origin.remove(&self.origin),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gateway() -> Arc<Gateway> {
        let (up, metrics, sockets) = (mpsc::channel(1).0, Arc::default(), Mutex::default());
        let gateway = Gateway {
            up,
            metrics,
            domains: Vec::new(),
            chain: None,
            most_sockets: 9,
            most_from_one: 2,
            sockets,
        };
        gateway.reset(Some(1));
        Arc::new(gateway)
    }

    #[test]
    fn one_address_or_ipv6_network_has_only_so_many_sockets_until_it_closes_one() {
        let gateway = gateway();
        let admit = |ip: &str| gateway.admit(ip.parse().unwrap());
        let mut held = Vec::from(
            ["192.0.2.1", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8::2"]
                .map(|ip| admit(ip).unwrap()),
        );
        assert!(admit("192.0.2.1").is_err() && admit("2001:db8::3").is_err());
        assert!(admit("192.0.2.2").is_ok() && admit("2001:db8:1::3").is_ok());
        held.remove(0);
        assert!(admit("192.0.2.1").is_ok());
    }

    #[test]
    fn a_socket_that_does_not_keep_up_is_let_go() {
        let gateway = gateway();
        let seat = gateway.admit([127, 0, 0, 1].into()).unwrap();
        (0..=QUEUE).for_each(|_| gateway.deliver(seat.link.serial, Down::Text(String::new())));
        assert!(seat.outbox.is_closed() && seat.outbox.len() == QUEUE);
    }
}
