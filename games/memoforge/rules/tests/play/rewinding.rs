//! Winding a run back and forth.

use memoforge_machine::{Id, State};
use memoforge_rules::{Film, Input};
use quintette_sim::Random;

use crate::{finish, open, program, run};

#[test]
fn any_position_of_a_long_run_is_as_it_was_on_the_way_there() {
    let source = "#include <stdlib.h>
        int main(void) { int *kept = 0; for (int i = 0; i < 20000; i++) { free(kept); kept = malloc(8); kept[i % 2] = i; printf(\".\"); } }";
    let mut session = open("sandbox", &[]);
    finish(&mut session, Input::RunSource(source.into()));
    let film = &session.seen().takes[0].film;
    assert!(film.last().steps() > 100_000);
    let (mut machine, mut random) = (film.machine_at(0), Random::new(2));
    for position in 1..=film.length() {
        Film::wind(&mut machine);
        if random.one_in(3000) || position == film.length() {
            let [there, wound] = [&machine, &film.machine_at(position)]
                .map(|it| (it.steps(), it.stdout().to_vec(), it.picture(8), it.beat()));
            assert_eq!(there, wound, "at {position}");
        }
    }
    assert_eq!(machine.end(), film.last().end());
}

#[test]
fn a_list_is_lost_whole_on_the_very_beat_that_drops_its_head() {
    let session = run(
        "sandbox",
        &program(
            "t_list *head = new_node(1, new_node(2, NULL)); | int n = 0; | head = NULL; | n = 1;",
        ),
    );
    let take = &session.seen().takes[0];
    let lost = |position| {
        let shelves = take.film.machine_at(position).picture(8).shelves;
        Vec::from_iter(shelves.iter().filter_map(|it| match (it.id, it.state) {
            (Id::Heap(_), State::Lost(line)) => take.listing.brick_at(line.number),
            _ => None,
        }))
    };
    let first = (0..=take.film.length()).find(|it| !lost(*it).is_empty()).unwrap();
    let beat = take.film.machine_at(first).beat().unwrap();
    assert_eq!((take.listing.brick_at(beat.line.number), lost(first)), (Some(2), vec![2, 2]));
}
