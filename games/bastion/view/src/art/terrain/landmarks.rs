//! The large set pieces that tell one scenery from another.

use super::brush::{inked, sketch, stand};
use super::climate::{AUTUMN, DEADWOOD, LAVA, OAK, SNOW, STRAW, WILLOW};
use super::masonry::Finish::{Planks, Plaster, Stone};
use super::masonry::{block, cone, crown, drum, hang, sails, window};
use super::props::{fence, stake};
use super::trees::{boulder, bush, foliage, peak, rimmed};
use super::{Scenery, climate};
use crate::art::canvas::{CLEAR, Canvas, noise};
use crate::art::palette::{BLOOD, BONE, LITTLEFOLK, MOON, Ramp, WOOD};

const DOOR: &str = ".kk. k32k k32k k34k k32k";
const GREAT_TRUNK: &str = "
    ...11111111111...
    ....211111111....
    ....322121111....
    ....432322121....
    ....4332kk221....
    ....432kdck21....
    ....433kcbk21....
    ...44323kk2211...
    ...43323222121...
    ..4432332122111..
    .4332.3321.22111.
    432...332....2.11";
const GREAT_SKULL: &str = "
    .4...................4.
    44...................43
    43.......44443.......32
    433....444444332....332
    .4334444444333332233321
    ..3334444333333322222..
    .....43kkk433kkk22.....
    .....43kbk433kbk22.....
    .....443kk433kk222.....
    ......44334333222......
    .......434k3k322.......
    .......443333322.......
    .......4k4k3k3k2.......
    .......4.4.3.3.2.......";
const SNOWMAN: &str =
    "..kkk.. ..kkk.. .kkkkk. .44432. .4k4k2. .44c32. .bbbba. 44443b2 444k322 4443322 .33221.";

pub fn windmill() -> Canvas {
    let mut art = Canvas::new(34, 44);
    stand(&mut art, &drum(15, 25, LITTLEFOLK.wall, Stone), (17, 43));
    stand(&mut art, &cone(17, 12, BLOOD, 0.7), (17, 21));
    stand(&mut art, &sketch(DOOR, WOOD, WOOD), (16, 42));
    sails(&mut art, (16, 18), 15, 0);
    art
}

fn cottage(wall: Ramp, roof: Ramp) -> Canvas {
    let mut art = Canvas::new(32, 28);
    let finish = if wall == LITTLEFOLK.wall { Plaster } else { Planks };
    block((14, 26), 12, 14, 9).walls(&mut art, wall, finish, 0).roof(&mut art, roof, wall[2]);
    hang(&mut art, &sketch(DOOR, WOOD, WOOD), (8, 23));
    [(7, 12), (18, 19), (24, 16)].into_iter().for_each(|at| window(&mut art, at));
    stand(
        &mut art,
        &inked(&sketch("443 332 322 32.", climate::of(Scenery::Meadow).rock, wall)),
        (22, 9),
    );
    art
}

/// Rows of a crop behind a fence.
pub fn crop(width: i32, plant: Ramp) -> Canvas {
    let mut art = Canvas::from_fn(width, 24, |x, y| {
        let corner = x.min(width - 1 - x) + y.min(21 - y) < 2;
        match (y + (x + y / 5) % 2 * i32::from(plant != OAK)) % 5 {
            _ if corner || y > 21 => CLEAR,
            0 => WOOD[1],
            row if plant == OAK && (row == 4 || (x + y / 5 * 2) % 4 == 0) => WOOD[1],
            1 => plant[if noise(x, y, 81) < 0.6 { 3 } else { 2 }],
            2 | 3 => plant[2],
            _ => plant[1],
        }
    });
    (7..width - 6).step_by(12).for_each(|x| stand(&mut art, &fence(), (x, 23)));
    art
}

fn elder_tree() -> Canvas {
    let mut art = Canvas::new(42, 44);
    stand(&mut art, &sketch(GREAT_TRUNK, WOOD, MOON), (21, 43));
    art.paste(&foliage(42, 35, AUTUMN, 4), 0, 0);
    rimmed(&art, AUTUMN)
}

fn stone_ring(rock: Ramp) -> Canvas {
    let mut art = Canvas::new(40, 28);
    art.oval(8, 13, 24, 12, rock[1]);
    art.oval(10, 14, 20, 9, rock[2]);
    art.oval(15, 16, 10, 5, MOON[2]);
    let stone = inked(&sketch(".443. 44332 43c22 43d22 4c3c2 43c21 33221 32221 32211", rock, MOON));
    for at in [(14, 13), (26, 13), (4, 19), (35, 19), (11, 27), (29, 27)] {
        stand(&mut art, &stone, at);
    }
    art
}

/// What is left of a tower and its wall.
pub fn ruin(rock: Ramp, growth: Ramp) -> Canvas {
    let mut art = Canvas::new(34, 34);
    block((28, 31), 14, 3, 8).walls(&mut art, rock, Stone, 3);
    stand(&mut art, &drum(15, 22, rock, Stone), (10, 30));
    stand(&mut art, &crown(17, rock), (10, 13));
    stand(&mut art, &sketch("...kk ..kk. .kk.. ..k.. .k...", rock, rock), (13, 17));
    stand(&mut art, &sketch(".kkk. kkkkk kkkkk kk1kk k111k k111k", rock, rock), (9, 29));
    stand(&mut art, &bush(8, growth, 1), (17, 33));
    stand(&mut art, &boulder(6, 4, rock, rock), (27, 33));
    art
}

pub fn volcano(width: i32) -> Canvas {
    let (rock, height) = (climate::of(Scenery::Ashland).rock, width * 3 / 4);
    let (cut, middle) = (height / 4, width / 2 + 1);
    let whole = peak(width, height, rock, rock);
    let mut art = Canvas::from_fn(whole.width, whole.height - cut + 2, |x, y| {
        if y < 2 { CLEAR } else { whole.get(x, y + cut - 2) }
    });
    for (lean, length) in [(-0.45, height / 2), (0.1, height * 2 / 3), (0.6, height / 3)] {
        for y in 3..length {
            let x =
                middle + (y as f32 * lean + super::field::swell(length, y, 3, 82) * 4.0) as i32 - 2;
            art.rect(x, y, 2, 1, LAVA[0]);
            art.dot(x, y, LAVA[if y < length * 2 / 3 { 2 } else { 1 }]);
        }
    }
    let crater = "....344443.... .344abbbba332. 43abcddddcba21 .332bccccb221. ...322cb211...";
    stand(&mut art, &sketch(crater, rock, LAVA), (middle, 4));
    let mut smoking = Canvas::new(art.width, art.height + 12);
    smoking.paste(&art, 0, 12);
    for (across, y, size) in [(5, 0, 10), (0, 5, 7), (-2, 9, 5)] {
        smoking.oval(middle + across, y, size, size * 3 / 4, rock[2]);
        smoking.oval(middle + across, y, size - 2, size / 2, rock[3]);
    }
    smoking
}

pub fn bone_shrine() -> Canvas {
    let rock = climate::of(Scenery::Ashland).rock;
    let mut art = Canvas::new(40, 27);
    stand(&mut art, &boulder(26, 13, rock, rock), (20, 26));
    stand(&mut art, &inked(&sketch(GREAT_SKULL, BONE, LAVA)), (20, 19));
    [(4, 26), (36, 26)].into_iter().for_each(|at| stand(&mut art, &stake(), at));
    art
}

/// The landmarks of a scenery, the most wanted first.
pub fn of(scenery: Scenery) -> Vec<Canvas> {
    let rock = climate::of(scenery).rock;
    match scenery {
        Scenery::Meadow => vec![
            windmill(),
            crop(39, STRAW),
            cottage(LITTLEFOLK.wall, STRAW),
            crop(27, OAK),
            cottage(LITTLEFOLK.wall, BLOOD),
        ],
        Scenery::Forest => vec![elder_tree(), stone_ring(rock), cottage(WOOD, OAK)],
        Scenery::Marsh => vec![ruin(rock, WILLOW), cottage(DEADWOOD, WILLOW), stone_ring(rock)],
        Scenery::Snow => {
            vec![cottage(WOOD, SNOW), ruin(rock, SNOW), inked(&sketch(SNOWMAN, SNOW, LAVA))]
        }
        Scenery::Canyon => {
            vec![inked(&sketch(GREAT_SKULL, BONE, DEADWOOD)), ruin(LITTLEFOLK.wall, WILLOW)]
        }
        Scenery::Ashland => vec![volcano(46), bone_shrine(), ruin(rock, DEADWOOD)],
    }
}
