//! How far apart the scores of two moves must be to mean something. All are in hundredths of a pawn.

/// Two moves that differ by no more than this are a matter of taste, and the judge calls them equally good.
pub const TASTE: i32 = 45;
/// A move that is worse by this much is a mistake. Between the two margins, the judge claims nothing.
pub const MISTAKE: i32 = 70;
/// From here on a game is won.
pub const WON: i32 = 250;
