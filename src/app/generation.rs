//! A number that tells what is current from what came before it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Generation(u64);

impl Generation {
    pub(super) fn next(self) -> Generation {
        Generation(self.0 + 1)
    }
}
