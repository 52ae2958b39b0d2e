//! Where a game's main line breaks off, as a child's score sheet does.

use crate::notation::fault::Fault;

#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    pub fault: Fault,
    /// The text to go on with once the right move has been played, if a move is what is wrong.
    pub(super) rest: Option<String>,
    /// The last good move's comment, without and with the unread text.
    pub(super) own_comment: String,
    pub(super) kept_comment: String,
}
