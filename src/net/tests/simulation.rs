//! Two players who act at random, over a wire that delays, and is cut at any byte.

use rand::prelude::*;

use super::*;

fn random_deed(game: &Game, rng: &mut StdRng) -> Deed {
    match rng.random_range(0..40) {
        0..=9 => Deed::Offer(
            *[OfferKind::Draw, OfferKind::TakeBack, OfferKind::TakeBack, OfferKind::Rematch].choose(rng).unwrap(),
        ),
        10..=13 => Deed::Accept,
        14..=17 => Deed::Decline,
        18 => Deed::Resign,
        _ => game.position().legal_moves().choose(rng).map_or(Deed::ClaimDraw, |&mv| Deed::Move(mv)),
    }
}

#[test]
fn both_records_end_equal_in_each_of_a_thousand_runs() {
    let mut plies = 0;
    let mut connections = 0;
    for seed in 0..1000 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut room = LinkedPair::new();
        for _ in 0..200 {
            let who = rng.random_range(..2_usize);
            match rng.random_range(0..100) {
                0 => room.cut([&[][..], &[HOST], &[GUEST], &[HOST, GUEST]].choose(&mut rng).unwrap()),
                1 if rng.random_bool(0.3) => {
                    room.cut(&[1 - who]);
                    let link = &mut room.computers[who].link;
                    *link = Link::reopen(link.session().clone());
                    room.computers[who].game.clock.stop(room.now);
                }
                1..=19 => room.pass_time(rng.random_range(0..700)),
                20..=49 => {
                    room.act(who, random_deed(&room.computers[who].game, &mut rng));
                }
                _ => room.deliver(who, rng.random_range(0..600)),
            }
        }
        plies += room.settle().agreed_moves().split(' ').count();
        connections += room.connections_made;
    }
    assert!(plies > 2000 && connections > 2000, "too tame: {plies} plies, {connections} connections");
}
