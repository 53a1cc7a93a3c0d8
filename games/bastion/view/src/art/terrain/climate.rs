//! The colours of each scenery.

use super::Scenery;
use crate::art::palette::{Ramp, ramp};

pub const SNOW: Ramp = ramp([0xa3b6da, 0xc5d5ec, 0xdce7f5, 0xf1f6fc]);
pub const ICE: Ramp = ramp([0x3f7fc0, 0x62b0e0, 0x93dcf2, 0xe4fcff]);
pub const LAVA: Ramp = ramp([0xa82a25, 0xe4552b, 0xfb9e2f, 0xffe27a]);
pub const OAK: Ramp = ramp([0x1f4d42, 0x2e7545, 0x4fa046, 0x93cc58]);
pub const DEEPWOOD: Ramp = ramp([0x14313a, 0x1b4f45, 0x2b7350, 0x56a05c]);
pub const AUTUMN: Ramp = ramp([0x6b3030, 0xb0552e, 0xdd8a35, 0xf5c355]);
pub const BLOSSOM: Ramp = ramp([0x7d4470, 0xc4709a, 0xeea3bb, 0xffdde0]);
pub const WILLOW: Ramp = ramp([0x22383a, 0x38573f, 0x5c7d46, 0x93a95a]);
pub const FIR: Ramp = ramp([0x16303f, 0x1d4a4e, 0x2c6b5c, 0x4d9170]);
pub const STRAW: Ramp = ramp([0x8a5a2e, 0xc08c3c, 0xe2b853, 0xf7df86]);
pub const DEADWOOD: Ramp = ramp([0x2b222d, 0x4a3a3e, 0x6f5b55, 0x97826f]);

/// Each ramp runs from dark to light.
#[derive(Clone, Copy)]
pub struct Climate {
    pub ground: Ramp,
    pub road: Ramp,
    pub water: Ramp,
    pub bank: Ramp,
    pub rock: Ramp,
}

pub fn of(scenery: Scenery) -> Climate {
    let [ground, road, water, bank, rock] = match scenery {
        Scenery::Meadow => [
            ramp([0x4a8c47, 0x5c9f49, 0x6cae4e, 0x80bc55]),
            ramp([0x8f6842, 0xc7a068, 0xddbb80, 0xecd39c]),
            ramp([0x2a62a8, 0x3583c4, 0x55aedb, 0xd2f3f5]),
            ramp([0x4f3a33, 0x84603f, 0xb99a66, 0xd8c48a]),
            ramp([0x4a4a62, 0x70748a, 0x9ca1ab, 0xcbcdc8]),
        ],
        Scenery::Forest => [
            ramp([0x285642, 0x326846, 0x3d7849, 0x4d894d]),
            ramp([0x614434, 0xa27c55, 0xbb9768, 0xd0b080]),
            ramp([0x1c4470, 0x22638a, 0x3a8fa8, 0xaee6dc]),
            ramp([0x33282c, 0x5c4434, 0x7d6a45, 0x98895a]),
            ramp([0x36404f, 0x556571, 0x7e918f, 0xaebfae]),
        ],
        Scenery::Marsh => [
            ramp([0x415640, 0x4e6544, 0x5c7348, 0x6c824e]),
            ramp([0x5a4a34, 0x9c8a62, 0xb5a377, 0xcabb90]),
            ramp([0x22383f, 0x2b4d4d, 0x3f6a5f, 0x8fb59a]),
            ramp([0x29262a, 0x453b30, 0x585036, 0x6c6640]),
            ramp([0x363c48, 0x566062, 0x7f8b80, 0xaab4a0]),
        ],
        Scenery::Snow => [
            SNOW,
            ramp([0x625a75, 0x91858f, 0xa89ca0, 0xbfb5b4]),
            ramp([0x5590c8, 0x74b2de, 0xa0d5ee, 0xecfcff]),
            ramp([0x4a5580, 0x7686b2, 0xc5d5ec, 0xffffff]),
            ramp([0x363a5a, 0x535b80, 0x7a85a6, 0xa6b0c8]),
        ],
        Scenery::Canyon => [
            ramp([0xae5f3e, 0xbd6e44, 0xc97d4b, 0xd48e56]),
            ramp([0x8d4d35, 0xddb37b, 0xeecd95, 0xf9e2b2]),
            ramp([0x17708f, 0x1f9aab, 0x4fcbc2, 0xdcfbe8]),
            ramp([0x5a4030, 0x8a6a3c, 0x5f9444, 0x8cb450]),
            ramp([0x52262f, 0x833a33, 0xb45c3b, 0xe39a5e]),
        ],
        Scenery::Ashland => [
            ramp([0x302836, 0x3a313e, 0x443a46, 0x50444e]),
            ramp([0x282030, 0x88746b, 0xa08d7e, 0xb5a490]),
            [LAVA[2], LAVA[1], LAVA[0], LAVA[3]],
            ramp([0x22161f, 0x5c2229, 0x7a2e2b, 0x55303a]),
            ramp([0x1c1725, 0x2f293b, 0x4d455a, 0x776b7c]),
        ],
    };
    Climate { ground, road, water, bank, rock }
}
