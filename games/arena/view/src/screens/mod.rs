//! The screens. Each has a world, which stays under the shell's menus, and an interface over it.

mod cards;
mod clash;
mod entry;
mod escrow;
mod history;
mod holdings;
mod lobby;
mod plates;
pub mod ring;
mod sheets;
pub mod title;
mod vault;
pub mod waiting;

use arena_rules::protocol::Request;
use arena_rules::stakes::Wei;
use arena_rules::{Hash, Phase, Sign};
pub use cards::ACTIONS;
use quintette_shell::Cx;
use quintette_shell::platform::WalletName;

use crate::server::Server;
use crate::stakes::Errand;
use crate::view::{Arena, Screen};

pub enum Sheet {
    History,
    Fairness,
    /// Each with what has been typed.
    Code(String),
    Server(String),
    Amount(String),
    Resign,
    AboutStakes,
    Wallets(Vec<WalletName>),
    /// With a stake exposed.
    Leave(quintette_shell::Request),
}

pub enum Ask {
    Title,
    Lobby,
    Ai,
    /// An opponent, from the server.
    Seek(Request),
    Sheet(Option<Sheet>),
    Dial(Option<Server>),
    Choose(Sign),
    Resign,
    Watch,
    Vault,
    Amount(Wei),
    /// With this wallet, or the usual one.
    Connect(Option<String>),
    Disconnect,
    Run(Errand),
    /// Shows a staked match that is still on the chain.
    Follow(Hash),
    ExportSecrets,
    Leave(quintette_shell::Request),
}

pub fn show(cx: &mut Cx, arena: &mut Arena) -> Option<Ask> {
    let over = arena.bout().is_some_and(|it| it.seen().phase == Phase::Over);
    arena.sheet.take_if(|sheet| over && matches!(sheet, Sheet::Resign));
    match (&mut arena.sheet, &arena.screen) {
        (Some(Sheet::History), _) => {
            history::show(cx, &arena.profile, &arena.purse.ledger, &mut arena.hands)
        }
        (Some(Sheet::Fairness), _) => sheets::fairness(cx, &mut arena.hands),
        (Some(Sheet::Resign), _) => sheets::resign(cx),
        (Some(Sheet::Code(typed)), _) => entry::code(cx, typed),
        (Some(Sheet::Server(typed)), _) => entry::server(cx, typed, &mut arena.profile),
        (Some(Sheet::Amount(typed)), _) => entry::amount(cx, typed, arena.purse.bank.as_ref()?),
        (Some(Sheet::AboutStakes), _) => sheets::about_stakes(cx),
        (Some(Sheet::Wallets(found)), _) => sheets::wallets(cx, found),
        (Some(Sheet::Leave(request)), _) => sheets::leave(cx, *request),
        (None, Screen::Vault) => vault::show(cx, arena),
        (None, Screen::Title) => title::show(cx, arena.address),
        (None, Screen::Lobby) => lobby::show(cx, arena),
        (None, Screen::Waiting(request, age)) => waiting::show(cx, arena, request, *age),
        (None, Screen::Bout(_)) if over => clash::show(cx, arena),
        (None, Screen::Bout(bout)) => match arena.purse.ledger.get(bout.seen().id) {
            Some(stake) if bout.is_in_escrow() => escrow::show(cx, bout, &arena.purse, stake),
            _ => cards::show(cx, bout, &mut arena.hands, arena.line.state),
        },
    }
}
