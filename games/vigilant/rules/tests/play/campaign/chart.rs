//! `expedition.yaml`, right, wrong and missing.

use super::*;

#[test]
fn each_mistake_in_the_expedition_is_named_with_its_file_and_line() {
    for (from, to, line, cause) in [
        ("repayment: 50", "repayment: 101", 1, "0 to 100, not 101"),
        ("start: 500", "purse: 500", 1, "purse"),
        ("speed: 130", "speed: 0", 2, "10 to 600"),
        ("[150, 75, 50]", "[150, 75, 75]", 3, "less than the one before"),
        ("baseline: 150", "baseline: 401", 3, "`baseline`"),
        ("north_east: [400, 400]", "north_east: [400, -100]", 5, "`north_east`"),
        ("port: [300, -300]", "port: [290, 260]", 5, "the `port` is on land"),
        ("radius: 60", "radius: 0", 10, "not 0"),
        ("id: west", "id: middle", 14, "`middle` is used twice"),
        ("[-160, 0]", "[-190, 0]", 14, "cannot launch"),
        ("[[150, -200], [220, -120]]", "[[-80, -400], [-80, 400]]", 14, "cannot sail here"),
        ("[[150, -200], [220, -120]]", "[[150, -200]]", 16, "from 2 to 64"),
        ("clearance: 20", "clearance: 5", 16, "20 to 200"),
    ] {
        let files = edited(charted(), "expedition.yaml", from, to);
        let error = Loaded::<Sea>::new(files).err().expect(to).to_string();
        let placed = error.starts_with(&format!("expedition.yaml:{line}: "));
        assert!(placed && error.contains(cause), "`{to}` should fail at line {line}: {error}");
    }
}

#[test]
fn a_folder_with_no_expedition_gets_the_built_in_chart_if_it_suits_the_site() {
    let mut older = Files::default();
    for (path, text) in files().iter().filter(|(path, _)| *path != "expedition.yaml") {
        older.insert(path, text);
    }
    let sea = Loaded::<Sea>::new(older).unwrap();
    assert_eq!(format!("{:?}", sea.expedition), format!("{:?}", shipped().expedition));
}

#[test]
fn a_folder_with_no_expedition_gets_open_water_where_the_built_in_reefs_would_shut_its_site_in() {
    let mut trip = in_port(&Loaded::new(pond()).unwrap(), |_| {});
    let anchorage = above(&trip).anchorages()[0].1;
    give(&mut trip, &[Order::PutToSea, Order::sail(anchorage), Order::Survey, LAUNCH]);
    assert_eq!((below(&trip).ship.at, below(&trip).wrecks().len()), (Vec2::ZERO, 2));
}

#[test]
fn the_built_in_documents_point_at_the_sought_wreck_without_marking_it() {
    let (mission, chart) = (&shipped().mission, &shipped().expedition.chart);
    for wreck in mission.wrecks.iter() {
        let share = wreck.at.distance(chart.last_fix.at) / chart.last_fix.radius;
        let expected = if mission.module().is_in(wreck) { 0.3..0.9 } else { 1.0..f32::MAX };
        assert!(expected.contains(&share), "{}: {share}", *wreck.id);
        assert!(wreck.at.distance(chart.search.at) < chart.search.radius);
    }
}
