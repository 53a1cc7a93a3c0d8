use super::Scenery::{Ashland, Canyon, Forest, Marsh, Meadow, Snow};
use super::*;

const SCENERIES: [Scenery; 6] = [Meadow, Forest, Marsh, Snow, Canyon, Ashland];

fn bare(scenery: Scenery) -> Plan {
    Plan {
        scenery,
        gate: (446.0, 140.0),
        roads: vec![],
        slots: vec![],
        ledges: vec![],
        zones: vec![],
        rivers: vec![],
        ponds: vec![],
    }
}

fn crossing(scenery: Scenery) -> Plan {
    Plan {
        roads: vec![vec![(-12.0, 140.0), (446.0, 140.0)]],
        slots: vec![(30.0, 40.0), (240.0, 250.0)],
        rivers: vec![vec![(200.0, -10.0), (200.0, 280.0)]],
        ..bare(scenery)
    }
}

#[test]
fn empty_and_degenerate_plans_give_two_opaque_frames() {
    let far = [(-40.0, -40.0), (520.0, 520.0), (0.0, 269.0), (520.0, -40.0)];
    let lines = vec![vec![], vec![far[2]], vec![far[2]; 3], far.to_vec()];
    let zones = [ZoneKind::Mud, ZoneKind::Ice, ZoneKind::Vent];
    let radii = [-5.0, 0.0, 30.0, 520.0];
    for scenery in SCENERIES {
        let odd = Plan {
            scenery,
            gate: far[0],
            roads: lines.clone(),
            slots: far.to_vec(),
            ledges: far.to_vec(),
            zones: zones.iter().flat_map(|zone| radii.map(|it| (*zone, far[2], it))).collect(),
            rivers: lines.clone(),
            ponds: far.into_iter().zip(radii).collect(),
        };
        for frames in [paint(&bare(scenery)), paint(&odd)] {
            assert_eq!(frames.len(), 2);
            for frame in frames {
                assert_eq!((frame.width, frame.height), (WIDTH, HEIGHT));
                assert!(frame.pixels.iter().all(|pixel| pixel[3] == 255));
            }
        }
    }
}

#[test]
fn scenery_leaves_roads_slots_and_the_gate_in_sight() {
    for plan in SCENERIES.map(crossing) {
        let road = roads::Tracks::new(&plan.roads).distance;
        let relief = scatter::paint(&plan, &road, &water::shore(&plan.rivers, &plan.ponds));
        assert!(relief.pixels.iter().any(|pixel| pixel[3] == 255));
        for (x, y) in field::everywhere().filter(|(x, y)| relief.get(*x, *y)[3] == 255) {
            let from = |point| field::distance((x as f32, y as f32), point);
            assert!(road.at(x, y) > 11.0 && from(plan.gate) >= 32.0, "{x}, {y}");
            assert!(plan.slots.iter().all(|slot| from(*slot) >= 17.0), "{x}, {y}");
        }
    }
}

#[test]
fn only_the_river_moves_and_it_flows_under_the_road() {
    let frames = paint(&crossing(Meadow));
    let moving: Vec<_> =
        field::everywhere().filter(|&(x, y)| frames[0].get(x, y) != frames[1].get(x, y)).collect();
    assert!(!moving.is_empty());
    assert!(moving.iter().all(|(x, y)| (x - 200).abs() < 16 && (y - 140).abs() > 10));
}

#[test]
fn every_keep_has_four_different_frames() {
    let keeps: Vec<_> = sprites().into_iter().filter(|it| it.name.starts_with("keep-")).collect();
    assert_eq!(keeps.len(), 5);
    for mut keep in keeps {
        keep.frames.dedup();
        assert_eq!(keep.frames.len(), 4, "{}", keep.name);
    }
}
