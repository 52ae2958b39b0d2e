use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::class::door::{Admission, CodeGuess, Door};

const SCHOOL: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(192, 0, 2, 1));
const AT_ONCE: Admission = Admission::After(Duration::ZERO);

#[test]
fn a_class_behind_one_address_may_all_mistype_once_without_a_wait() {
    let mut door = Door::default();
    let now = Instant::now();
    assert!((0..29).all(|_| door.knock(SCHOOL, CodeGuess::Wrong, now) == AT_ONCE));
    assert!((0..200).all(|_| door.knock(SCHOOL, CodeGuess::Right, now) == AT_ONCE));
}

#[test]
fn a_guesser_slows_only_their_own_address_and_the_right_code_still_gets_in() {
    let mut door = Door::default();
    let now = Instant::now();
    for _ in 0..50 {
        door.knock(SCHOOL, CodeGuess::Wrong, now);
    }
    assert_eq!(door.knock(SCHOOL, CodeGuess::Right, now), Admission::After(Duration::from_secs(2)));
    assert_eq!(door.knock([192, 0, 2, 2].into(), CodeGuess::Wrong, now), AT_ONCE);
    assert_eq!(door.knock(SCHOOL, CodeGuess::Right, now + Duration::from_secs(60)), AT_ONCE);
}

#[test]
fn a_flood_of_guesses_gets_sixteen_answers_a_second() {
    let mut door = Door::default();
    let start = Instant::now();
    let tries = (0..100_000).map(|ms| door.knock(SCHOOL, CodeGuess::Wrong, start + Duration::from_millis(ms)));
    let answered = tries.filter(|&admission| admission != Admission::Busy).count();
    assert!((1600..=1640).contains(&answered), "{answered}");
}
