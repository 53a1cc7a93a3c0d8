//! Fixed moments of staked play, on a chain that is made up for the picture.

use arena_rules::stakes::{Bank, Look, Pass, Petition, Pot, Settlement, Sight, Wager, Wei};
use arena_rules::{Address, Bytes, Hash, Input, Opening, Sign, Signature, Terms};

use crate::bout::Driver;
use crate::screens::Sheet;
use crate::stakes::{Ended, Stake, Survey};
use crate::view::{Arena, Screen};

pub const NAMES: [&str; 8] =
    ["stakes", "wallet", "amount", "about-stakes", "pay", "exposed", "paid-out", "leave"];
const NOW: u64 = 1_798_804_800;
const SIGNS: [Sign; 2] = [Sign::Scissors, Sign::Paper];

fn stake(bank: &Bank, players: [Address; 2], times: u8) -> Option<Stake> {
    let (stake, chain, contract) =
        (Wei(bank.minimum_stake.0 * u128::from(times)), bank.chain, bank.contract);
    let terms = Terms {
        players,
        stake,
        chain,
        contract,
        join_deadline: NOW + 262,
        salt: Bytes([times; 32]),
    };
    let openings = SIGNS.map(|sign| Opening { sign, nonce: Hash::ZERO });
    let commitments = [0, 1].map(|seat| openings[seat].commitment(terms.id(), players[seat]));
    Stake::new(bank.clone(), Wager { terms, commitments }, players[0], openings[0])
}

pub fn stage(name: &str, arena: &mut Arena, opponent: Address) -> Option<()> {
    let file =
        format!(r#"{{"chain":31337,"network":"Anvil","contract":"{opponent}","confirmations":2}}"#);
    let (bank, address) = (Bank::read(file.as_bytes()).ok()??, arena.address);
    (arena.purse.bank, arena.purse.amount) = (Some(bank.clone()), Wei(5 * bank.minimum_stake.0));
    arena.screen = Screen::Vault;
    arena.sheet = match name {
        "wallet" => return Some(()),
        "amount" => Some(Sheet::Amount("0.025".to_owned())),
        "about-stakes" => Some(Sheet::AboutStakes),
        "leave" => Some(Sheet::Leave(quintette_shell::Request::Launcher)),
        _ => None,
    };
    let (mut won, mut open) =
        (stake(&bank, [address, opponent], 5)?, stake(&bank, [address, opponent], 10)?);
    let settlement = Settlement {
        joined: [true; 2],
        signs: SIGNS.map(Some),
        nonces: [Some(Hash::ZERO); 2],
        transaction: Some(won.wager.key()),
    };
    (won.asked, won.ended, open.asked) = (true, Some(Ended { at: NOW, settlement }), name != "pay");
    let pot = Pot { joined: [open.asked, true], reveal_deadline: NOW + 86_388, ..Pot::default() };
    let look = Look {
        pot,
        time: NOW,
        credit: won.wager.terms.stake.prize(),
        balance: Wei(248_531 * 10u128.pow(12)),
    };
    open.deadline = open.wager.deadline(&pot);
    arena.purse.watch(&open, Sight { head: look, sure: look });
    if let "pay" | "exposed" | "paid-out" = name {
        let mut bout =
            arena.bout_of(if name == "paid-out" { &won } else { &open }, Driver::Still)?;
        if name == "paid-out" {
            bout.session.apply(Input::Settled(Box::new(settlement))).ok()?;
        }
        (bout.age, bout.over) = (9.0, 3.0);
        arena.screen = Screen::Bout(Box::new(bout));
    }
    let petition = Petition {
        address,
        secure: true,
        domain: String::new(),
        chain: bank.chain,
        nonce: Hash::ZERO,
        issued_at: NOW,
    };
    arena.purse.ledger.pass = Some(Pass { petition, signature: Signature::ZERO });
    (arena.purse.ledger.stakes, arena.lobby.stakes) = (vec![open, won], vec![bank.minimum_stake]);
    arena.purse.survey = Some(Survey {
        account: Some(address),
        chain: bank.chain,
        funds: vec![(bank, look)],
        sights: Vec::new(),
    });
    Some(())
}
