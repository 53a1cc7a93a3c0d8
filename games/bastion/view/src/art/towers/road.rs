//! Traps and barriers. The second frame of each is sprung or damaged.

use super::horsefolk::{self, fence, spikes};
use super::littlefolk::parts::{OPEN_JAWS, SHUT_JAWS};
use super::littlefolk::{self, EARTH};
use super::props::{KEG, SHIELD};
use super::site::{Art, Site};
use super::{Camp, Plan, dwarves};
use crate::art::palette::*;

pub const TRAPS: [(&Camp, Plan); 7] = [
    (&littlefolk::CAMP, ("jaws", jaws)),
    (&littlefolk::CAMP, ("pit", pit)),
    (&littlefolk::CAMP, ("honey", honey)),
    (&dwarves::CAMP, ("keg", keg)),
    (&horsefolk::CAMP, ("palisade", palisade)),
    (&horsefolk::CAMP, ("stakes", stakes)),
    (&horsefolk::CAMP, ("toll-gate", toll_gate)),
];

const TOLL_BAR: Art = "xxOOxxOOxxOOxxOO wwNNwwNNwwNNwwNN";
const PIT_COVER: Art = "
    ...h..HG....
    .HGhhhGFhh..
    hGFh..h.HG..
    ..hhHGhhGFhg
    ...hGFh..g..";
const BROKEN_BAR: Art = "
    xxO.............
    wwNOx........xOO
    ...NwxO....OxwNN
    .....wN...ON....";
const GATE_POST: Art = "
    .d.
    dcb
    cbb
    hgf
    hgf
    hgf
    kji
    hgf
    hgf
    hgf
    hgf
    kji
    hgf
    hgf
    gfe";

fn spent(site: &Site) -> bool {
    site.beat() == 1
}

fn jaws(site: &mut Site) {
    site.put(0, -3, if spent(site) { SHUT_JAWS } else { OPEN_JAWS });
}

fn pit(site: &mut Site) {
    site.ball(0, -3, (16, 8), EARTH);
    if spent(site) {
        site.disc(0, -2, (12, 6), INK);
        site.mark(0, -1, "...x.... x..w..x. w..v..w.");
    } else {
        site.mark(0, -2, PIT_COVER);
    }
}

fn honey(site: &mut Site) {
    if spent(site) {
        site.ball(0, -3, (18, 7), GOLD);
        site.put(0, 0, "d.........c. dc...dc..cb.");
    } else {
        site.ball(0, -3, (13, 5), GOLD);
        site.pot(0, -1, (9, 7), LITTLEFOLK.cloth, GOLD);
    }
}

fn keg(site: &mut Site) {
    if spent(site) {
        site.ball(0, -3, (14, 6), IRON);
        site.put(0, -1, "O.......h. ON..B..hg. .N.BCB.kj.");
    } else {
        site.put(0, -2, KEG);
        site.mark(1, 4, ".w w.");
        site.sparkle(2, 7, FIRE);
    }
}

fn palisade(site: &mut Site) {
    let heights = if spent(site) { [13, 7, 5, 11, 8] } else { [14, 16, 15, 16, 14] };
    fence(site, -3, 5, |log| heights[log as usize]);
    if spent(site) {
        site.beam((-7, 4), (2, -2), WOOD);
    } else {
        site.put(0, 3, SHIELD);
    }
}

fn stakes(site: &mut Site) {
    if spent(site) {
        site.beam((-2, -1), (-4, 5), WOOD);
        site.beam((2, -1), (8, 2), WOOD);
        spikes(site, -1, &[(-9, 5), (4, 9)]);
    } else {
        spikes(site, -1, &[(-9, 6), (9, 6), (-5, 10), (5, 10), (0, 11)]);
    }
    site.put(0, -3, ".hhdhhhhhhdhhg. hwgcggggggcggff .gfbffffffbffe.");
}

fn toll_gate(site: &mut Site) {
    if spent(site) {
        site.put(0, -2, BROKEN_BAR);
    } else {
        site.put(0, 5, TOLL_BAR);
        site.put(0, 0, TOLL_BAR);
        site.put(0, 2, ".ppo. ppmon pomon oomnm .nnm.");
    }
    site.pair(-8, -3, GATE_POST);
}
