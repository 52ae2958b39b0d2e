use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::class::door::{Admission, Door, Guess};

const SCHOOL: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
const AT_ONCE: Admission = Admission::After(Duration::ZERO);

#[test]
fn a_class_behind_one_address_may_all_mistype_once_without_a_wait() {
    let (mut door, now) = (Door::default(), Instant::now());
    assert!((0..29).all(|_| door.knock(SCHOOL, Guess::Wrong, now) == AT_ONCE));
    assert!((0..200).all(|_| door.knock(SCHOOL, Guess::Right, now) == AT_ONCE));
}

#[test]
fn a_guesser_slows_only_their_own_address_and_the_right_code_still_gets_in() {
    let (mut door, now) = (Door::default(), Instant::now());
    (0..50).for_each(|_| _ = door.knock(SCHOOL, Guess::Wrong, now));
    assert_eq!(door.knock(SCHOOL, Guess::Right, now), Admission::After(Duration::from_secs(2)));
    assert_eq!(door.knock([192, 0, 2, 2].into(), Guess::Wrong, now), AT_ONCE);
    assert_eq!(door.knock(SCHOOL, Guess::Right, now + Duration::from_secs(60)), AT_ONCE);
}

#[test]
fn a_flood_of_guesses_gets_sixteen_answers_a_second() {
    let (mut door, start) = (Door::default(), Instant::now());
    let tries = (0..100_000).map(|ms| door.knock(SCHOOL, Guess::Wrong, start + Duration::from_millis(ms)));
    let answered = tries.filter(|&admission| admission != Admission::Busy).count();
    assert!((1600..=1640).contains(&answered), "{answered}");
}
