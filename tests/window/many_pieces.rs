use crate::harness::Window;

#[test]
fn a_rook_is_blocked_and_then_captures() {
    let window = Window::open(&["--mode", "multi", "--delay", "3600"]);
    window.keys("p").click("a3").keys("N").click("c1").keys("r").click("a1");
    window.marks("a2 b1 c1").shows("c1, black knight, marked");
    window.keys("Escape").click("a1 a5").says("The rook cannot jump over the pawn on a3.");
    window.click("c1").shows("c1, white rook").keys("ctrl+z").shows("c1, black knight");
}

#[test]
fn a_pinned_knight_says_whom_it_shields() {
    let window = Window::open(&["--fen", "7r/8/8/8/7N/8/8/7K w - - 0 1"]);
    window.drag("1", "h4", "f5").says("The knight must stay: it shields its king from the rook on h8.");
    window.shows("h4, white knight").drag("1", "h4", "Caption").shows("h1, white king, in check");
}

#[test]
fn castling_moves_both_pieces_and_the_position_survives_the_clipboard() {
    let window = Window::open(&["--fen", "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]);
    window.drag("1", "e1", "g1").shows("g1, white king").shows("f1, white rook");
    window.keys("ctrl+c").press("Clear the board").shows("g1, empty").keys("ctrl+v").shows("g1, white king");
}
