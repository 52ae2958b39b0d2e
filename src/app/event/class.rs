//! What the class window tells the app.

#[derive(Debug)]
pub enum ClassInput {
    Rename(u32, String),
    Remove(u32),
    /// Shows the entry of this index in the register's list.
    Choose(usize),
    /// A pupil's position in one task goes on the wall.
    Show {
        pupil: u32,
        task: usize,
    },
}
