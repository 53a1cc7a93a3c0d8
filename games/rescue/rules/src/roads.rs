//! The two roads and their four lanes.

use serde::Serialize;

use crate::geometry::{Axis, Point, Rect, pixels};

/// One road runs across the city and one down it. The first swings aside at its western end, to
/// keep its traffic off the family's lawn.
#[derive(Clone, Debug)]
pub struct Roads {
    pub world: Point,
    pub crossing: Point,
    pub half_width: i32,
    /// From the centre line to the middle of a lane.
    pub lane_offset: i32,
    /// The road is straight east of `bend_to`, and `bend_shift` away from that line west of
    /// `bend_from`.
    pub bend_from: i32,
    pub bend_to: i32,
    pub bend_shift: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Lane {
    pub axis: Axis,
    /// Eastward or southward.
    pub forward: bool,
}

impl Lane {
    pub const ALL: [Self; 4] = [
        Self { axis: Axis::Across, forward: true },
        Self { axis: Axis::Down, forward: true },
        Self { axis: Axis::Across, forward: false },
        Self { axis: Axis::Down, forward: false },
    ];
}

impl Roads {
    /// The width of the zebra crossings, between the junction and the line where cars wait.
    pub const ZEBRA: i32 = pixels(44);

    /// The point of a road's centre line at `along` its axis.
    pub fn centre(&self, axis: Axis, along: i32) -> Point {
        if axis == Axis::Down {
            return Point::new(self.crossing.x, along);
        }
        let span = i128::from(self.bend_to - self.bend_from);
        let t = i128::from(self.bend_to - along).clamp(0, span);
        let eased = i128::from(self.bend_shift) * t * t * (3 * span - 2 * t) / span.pow(3);
        Point::new(along, self.crossing.y + eased as i32)
    }

    /// The middle of `lane` at `along` its axis. Traffic keeps to the right.
    pub fn lane_point(&self, lane: Lane, along: i32) -> Point {
        let right = if lane.forward == (lane.axis == Axis::Across) { 1 } else { -1 };
        self.centre(lane.axis, along) + lane.axis.other().step(right * self.lane_offset)
    }

    /// Boxes that together cover everything within `half` of either centre line, and `lead`
    /// further along the bend: a car's box stays level while the road under it climbs.
    pub fn strips(&self, half: i32, lead: i32) -> Vec<Rect> {
        const SLICE: i32 = pixels(20);
        let (first, last) = (self.bend_from - lead, self.bend_to + lead);
        let mut edges = vec![0];
        edges.extend((first.max(1)..last).step_by(SLICE as usize));
        edges.extend([last, self.world.x]);
        let across = edges.windows(2).map(|pair| {
            let a = self.centre(Axis::Across, pair[0] - lead).y;
            let b = self.centre(Axis::Across, pair[1] + lead).y;
            Rect {
                min: Point::new(pair[0], a.min(b) - half),
                max: Point::new(pair[1], a.max(b) + half),
            }
        });
        let down = Rect {
            min: Point::new(self.crossing.x - half, 0),
            max: Point::new(self.crossing.x + half, self.world.y),
        };
        across.chain([down]).collect()
    }
}
