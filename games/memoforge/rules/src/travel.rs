//! The way from room to room: which are open, and the pointers that may lead to one.

use serde::Deserialize;

use crate::Adventure;

/// The places on a region's map, in the order of their addresses.
pub const LOTS: usize = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Travel {
    /// `here = (int *)0x7f10`, and later `here = &room_7`.
    Address,
    /// `here = here + 2`
    Offset,
    /// `here = keys[1]`
    Table,
    /// `here = here->next`
    Next,
}

/// Where a pointer takes whoever follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leads {
    Lot(usize),
    Null,
    /// Off the end of the map, before its first lot or after its last.
    Beyond {
        after: bool,
    },
    /// To a number that is no address.
    Wild(usize),
}

/// One thing that `here` may be set to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    pub code: String,
    /// The address in a table's locker.
    pub holds: Option<String>,
    pub leads: Leads,
}

/// From this room of its region on, an address is taken with `&`.
const FIRST_BY_NAME: usize = 5;

impl Travel {
    pub(crate) fn reaches(self, from: usize, to: usize) -> bool {
        self != Self::Next || (from.saturating_sub(2)..=from + 3).contains(&to)
    }

    /// What is written under a lot.
    pub fn plate(self, lot: usize) -> String {
        match self {
            Self::Address => format!("{:#x}", 0x7f00 + 4 * lot),
            Self::Offset => format!("[{lot}]"),
            Self::Table | Self::Next => format!("{:#x}", 0x5a00 + 0x20 * (lot * 8 % LOTS) + 0x10),
        }
    }
}

fn by_distance(from: usize, distance: isize) -> Leads {
    match from.checked_add_signed(distance) {
        Some(lot @ ..LOTS) => Leads::Lot(lot),
        other => Leads::Beyond { after: other.is_some() },
    }
}

impl Adventure {
    pub fn is_open(&self, room: usize, solved: &dyn Fn(&str) -> bool) -> bool {
        self.rooms[room].after.is_none_or(|after| solved(&self.rooms[after].id))
    }

    /// The rooms on a region's path that are solved, and how many it has.
    pub fn mended(&self, region: usize, solved: &dyn Fn(&str) -> bool) -> (usize, usize) {
        let path = || self.rooms_of(region).filter(|(_, room)| !room.branch);
        (path().filter(|(_, room)| solved(&room.id)).count(), path().count())
    }

    /// A room's number in its region, from 1: along the path, and then the side rooms.
    pub fn number(&self, room: usize) -> usize {
        let it = &self.rooms[room];
        self.rooms_of(it.region)
            .filter(|(index, other)| (other.branch, *index) <= (it.branch, room))
            .count()
    }

    /// The room from which a pointer has to be set. A region's first room needs none.
    pub fn approach(&self, room: usize) -> Option<usize> {
        self.rooms[room].after.filter(|after| self.rooms[*after].region == self.rooms[room].region)
    }

    /// The pointers on offer for the way to `room`, of which exactly one leads there.
    pub fn signs(&self, room: usize) -> Vec<Sign> {
        let Some(before) = self.approach(room) else { return Vec::new() };
        let (from, to, number) = (self.rooms[before].lot, self.rooms[room].lot, self.number(room));
        let (travel, distance) =
            (self.regions[self.rooms[room].region].travel, to as isize - from as isize);
        let sign = |code: String, leads| Sign { code, holds: None, leads };
        let mut others = (1..LOTS).map(|it| (to + it) % LOTS).filter(|it| *it != from);
        let [near, far] = [0, 5].map(|skip| others.nth(skip).unwrap_or(0));
        let mut signs = match travel {
            Travel::Address if self.number(before) + 1 >= FIRST_BY_NAME => vec![
                sign(format!("&room_{number}"), Leads::Lot(to)),
                sign(format!("room_{number}"), Leads::Wild(number)),
                sign(format!("&room_{}", self.number(before)), Leads::Lot(from)),
                sign("NULL".to_owned(), Leads::Null),
            ],
            Travel::Address => vec![
                sign(format!("(int *){}", travel.plate(to)), Leads::Lot(to)),
                sign(format!("(int *){number}"), Leads::Wild(number)),
                sign(format!("(int *){}", travel.plate(near)), Leads::Lot(near)),
                sign("NULL".to_owned(), Leads::Null),
            ],
            Travel::Offset => {
                let moved = |by: isize| {
                    sign(
                        format!("here {} {}", if by < 0 { '-' } else { '+' }, by.abs()),
                        by_distance(from, by),
                    )
                };
                let index =
                    Some(to as isize).filter(|it| (it - distance).abs() > 1 && *it != -distance);
                [distance, distance + 1, index.unwrap_or(distance - 1), -distance].map(moved).into()
            }
            Travel::Table => {
                let key = |lot: usize| Sign {
                    holds: Some(travel.plate(lot)),
                    ..sign(String::new(), Leads::Lot(lot))
                };
                vec![
                    key(to),
                    key(far),
                    Sign { holds: Some("NULL".to_owned()), ..sign(String::new(), Leads::Null) },
                    key(near),
                ]
            }
            Travel::Next => {
                let followed = |by: isize| {
                    let code = format!(
                        "here{}",
                        if by < 0 { "->prev" } else { "->next" }.repeat(by.unsigned_abs())
                    );
                    sign(
                        code,
                        if let lot @ Leads::Lot(_) = by_distance(from, by) {
                            lot
                        } else {
                            Leads::Null
                        },
                    )
                };
                // One step past either end is `NULL`; two would be a fault, and are not offered.
                let choices =
                    [1, 2, -1, 3, -2, -3].into_iter().filter(|by| *by != 3 || distance != -2);
                choices
                    .filter(|by| (-1..=LOTS as isize).contains(&(from as isize + by)))
                    .take(4)
                    .map(followed)
                    .collect()
            }
        };
        let turn = (to * 7 + from * 3 + number) % signs.len();
        signs.rotate_left(turn);
        for (index, sign) in signs.iter_mut().enumerate().filter(|(_, it)| it.holds.is_some()) {
            sign.code = format!("keys[{index}]");
        }
        signs
    }
}
