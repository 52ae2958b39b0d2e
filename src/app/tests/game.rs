use super::*;
use crate::engine::EngineError;
use crate::notation::parse_move;
use crate::rules::{ByColor, Color, Contest, Drill, Position, Rules};

impl Class {
    /// A game between players such as "human level1", with a clock such as "10+5".
    pub fn playing(players: &str, clock: Option<&str>, position: Position) -> Class {
        let (white, black) = players.split_once(' ').unwrap();
        let setup = GameSetup {
            players: ByColor::new(white.parse().unwrap(), black.parse().unwrap()),
            control: clock.map(|clock| clock.parse().unwrap()).unwrap_or_default(),
            clock_on: clock.is_some(),
            rules: position.rules(),
        };
        Class::opening(GameInput::Start(setup, position))
    }

    pub fn two_people() -> Class {
        Class::playing("human human", None, Position::start())
    }

    pub fn moves(&mut self, moves: &str) -> &mut Class {
        moves.split_whitespace().fold(self, |class, text| class.send(GameInput::TypedMove(text.into())))
    }

    pub fn position_of(&self, request: usize) -> Position {
        let request = &self.requests[request];
        request.line.iter().flatten().fold(request.start, |position, &mv| position.after(mv))
    }

    pub fn reply(&mut self, request: usize, mv: &str) -> &mut Class {
        self.think(request, Ok(parse_move(&self.position_of(request), mv).unwrap()))
    }

    /// Agrees to the form that Play from here shows.
    fn play_from_here(&mut self) -> &mut Class {
        let Some(GameRequest::PlayFromHere(setup, turn)) = self.command(PLAY_FROM_HERE).form() else {
            panic!("no form")
        };
        self.send(GameInput::NewGame(setup, StartFrom::BoardWithTurn(turn)))
    }

    /// The move list, with variations in brackets.
    pub fn sheet(&self) -> String {
        let rows = self.game().rows;
        let entries = rows
            .iter()
            .flat_map(|row| Color::ALL.map(|color| row.moves[color].as_ref().map(|entry| (row.depth, entry))));
        let texts = entries
            .flatten()
            .map(|(depth, entry)| if depth > 0 { format!("({})", entry.text) } else { entry.text.clone() });
        texts.collect::<Vec<_>>().join(" ")
    }

    /// White's time, then Black's.
    pub fn clocks(&self) -> String {
        let mut seats = self.game().seats;
        seats.sort_by_key(|seat| seat.color as u8);
        seats.map(|seat| seat.time.unwrap_or_default()).join(" ")
    }
}

#[test]
fn a_game_has_turns() {
    Class::two_people().click("e7").says("It is White's turn").click("e2 e4 e4").says("It is Black's turn");
}

#[test]
fn each_ending_on_the_board_is_told_in_plain_words() {
    let shuffle = "Ka2 Kg8 Ka1 Kh8 ";
    for (fen, moves, words) in [
        ("7k/8/6K1/8/8/8/8/R7 w", "Ra8", "Checkmate! White wins."),
        ("7k/8/8/8/8/8/8/K5Q1 w", "Qg6", "Stalemate"),
        ("7k/8/8/8/8/8/1r6/K7 w", "Kxb2", "nobody has enough pieces"),
        ("7k/8/8/8/8/8/8/KR6 w - - 149 99", "Rb2", "seventy-five moves"),
        ("7k/8/8/8/8/8/8/KR6 w", &shuffle.repeat(4), "five times"),
    ] {
        Class::playing("human human", None, board(fen)).moves(moves).says(words).click("a1").says("The game is over");
    }
    let beginners = board("k7/8/8/8/8/8/8/R3K3 w").with_rules(Rules::Beginner);
    Class::playing("human human", None, beginners).moves("Rxa8").says("White took the king, and wins");
}

#[test]
fn threefold_and_fifty_moves_end_the_game_only_when_claimed() {
    let mut class = Class::two_people();
    assert!(!class.moves("Nf3 Nf6 Ng1 Ng8").view().allows(CLAIM_DRAW));
    class.moves("Nf3 Nf6 Ng1 Ng8").says("may be claimed").command(CLAIM_DRAW).says("It is a draw");
    let mut class = Class::playing("human human", None, board("7k/8/8/8/8/8/8/KR6 w - - 99 99"));
    class.moves("Rb2").command(CLAIM_DRAW).says("It is a draw: fifty moves");
}

#[test]
fn a_draw_offer_is_declined_or_accepted_and_a_player_may_resign() {
    let mut class = Class::two_people();
    class.moves("e4 e5 Nf3").command(OFFER_DRAW).send(Event::Answer(Answer::No)).says("Black declines");
    class.command(OFFER_DRAW).send(Event::Answer(Answer::Yes)).says("both players agreed");
    class.command(UNDO).command(RESIGN).send(Event::Answer(Answer::Yes)).says("Black resigned. White wins.");
    Class::playing("human level1", None, Position::start())
        .moves("e4")
        .reply(0, "e5")
        .wait(2.0)
        .command(OFFER_DRAW)
        .says("declines");
}

#[test]
fn undo_opens_a_finished_game_again() {
    let mut class = Class::two_people();
    class.moves("f3 e5 g4 Qh4").says("Checkmate").command(UNDO).moves("d5 e3");
    assert_eq!(class.sheet(), "f3 e5 g4 d5 (Qh4#) e3");
}

#[test]
fn undo_while_the_computer_thinks_gives_exactly_one_reply() {
    let mut class = Class::playing("human level1", None, Position::start());
    class.moves("e4").command(UNDO).moves("d4").reply(0, "e5").reply(1, "d5").wait(9.0);
    assert_eq!((class.sheet().as_str(), class.requests.len()), ("d4 (e4) d5", 2));
    assert!(class.effects.iter().any(|effect| matches!(effect, Effect::StopThinking)));
    assert_eq!(class.command(UNDO).fen(), Position::start().to_string(), "back to the person's turn");
    assert_eq!(class.command(REDO).name("d5"), "d5, black pawn");
}

#[test]
fn two_computers_keep_a_pace_and_can_be_paused_and_stepped() {
    let mut class = Class::playing("random random", None, Position::start());
    assert_eq!(class.reply(0, "e4").wait(1.4).sheet(), "");
    assert_eq!(class.wait(0.1).command(PAUSE).reply(1, "e5").wait(60.0).sheet(), "e4");
    assert_eq!(class.command(NEXT).reply(2, "c5").wait(60.0).sheet(), "e4 c5");
    assert_eq!(class.requests.len(), 3);
}

#[test]
fn a_failed_engine_gives_a_message_and_the_game_is_kept() {
    let mut class = Class::playing("human uci:broken", None, Position::start());
    let request = class.moves("e4").requests[0].clone();
    let (sender, reply) = std::sync::mpsc::channel();
    let thinker = crate::engine::Thinker::default();
    thinker.think(request, move |answer| sender.send(answer).unwrap());
    let error: EngineError = reply.recv().unwrap().unwrap_err();
    class.think(0, Err(error)).says("broken");
    assert_eq!(class.send(Event::Answer(Answer::Yes)).reply(1, "e5").wait(1.0).sheet(), "e4 e5");
}

#[test]
fn a_hint_is_drawn_but_not_played() {
    let mut class = Class::two_people();
    class.command(HINT).reply(0, "Nf3").says("knight on g1 to f3");
    assert_eq!((class.view().scene.hint.is_some(), class.sheet().as_str()), (true, ""));
}

#[test]
fn moving_and_undoing_piles_up_no_increment() {
    let mut class = Class::playing("human human", Some("10+5"), Position::start());
    let before = class.moves("e4").wait(20.0).moves("e5").clocks();
    assert_eq!(before, "10:05 9:45");
    for _ in 0..5 {
        assert_eq!(class.wait(2.0).moves("Nf3").wait(3.0).command(UNDO).clocks(), before);
    }
}

#[test]
fn the_clock_stands_before_the_first_move_when_paused_switched_off_or_hidden() {
    let mut class = Class::playing("human human", Some("1+0"), Position::start());
    assert_eq!(class.wait(99.0).moves("e4").wait(10.0).clocks(), "1:00 0:50");
    let [off, on] = [CLOCK; 2];
    for (stop, go) in [(PAUSE, PAUSE), (off, on), (ONE_PIECE, GAME)] {
        assert_eq!(class.command(stop).app.wake_at(), None);
        assert_eq!(class.wait(99.0).command(go).clocks(), "1:00 0:50");
    }
    class.wait(49.9).says("Black to move").wait(0.1).says("Black ran out of time. White wins.");
    assert_eq!(class.moves("e5").sheet(), "e4");
}

#[test]
fn calling_off_a_promotion_leaves_the_position_playable() {
    let mut class = Class::playing("human human", None, board("7k/P7/8/8/8/8/8/K7 w"));
    assert_eq!(class.click("a7 a8").command(ESCAPE).sheet(), "");
    assert_eq!(class.moves("a8").says("What shall the pawn become").key('r').sheet(), "a8=R+");
    assert_eq!(class.command(UNDO).command(ALWAYS_QUEEN).click("a7 a8").name("a8"), "a8, white queen");
}

#[test]
fn touch_move_binds_only_a_piece_that_can_move() {
    let mut class = Class::two_people();
    class.command(TOUCH_MOVE).click("a1 g1").command(ESCAPE).says("Touch-move");
    assert_eq!(class.click("e2").moves("e4").says("Touch-move").click("f3").sheet(), "Nf3");
}

#[test]
fn without_take_backs_earlier_moves_can_only_be_looked_at() {
    let mut class = Class::two_people();
    class.command(NO_TAKE_BACKS).moves("e4 e5").command(UNDO).says("switched off");
    assert_eq!(class.command(BACK).moves("c5").name("e5"), "e5, empty");
    assert_eq!(class.command(NEXT).moves("NF3").command(LONG_FORM).sheet(), "e2-e4 e7-e5 g1-f3");
}

#[test]
fn play_from_here_refuses_with_every_reason_and_explore_leads_back() {
    let mut class = Class::exploring("4k3/8/8/8/8/8/8/K3Q3 w");
    class.send(GameInput::NewGame(GameSetup::default(), StartFrom::BoardWithTurn(Color::White)));
    class.says("Black is in check, but it is White's turn");
    Class::exploring("8/8/8/8/8/8/8/Q7 w").command(PLAY_FROM_HERE).says("White has no king. Black has no king.");
    assert_eq!(class.play_from_here().moves("Kd8").tab(), GAME);
    assert_eq!(class.command(EXPLORE).click("d8 c8").pieces(), "a1 c8 e1");
}

#[test]
fn play_from_here_suggests_white_unless_the_turn_was_chosen_and_the_person_takes_that_side() {
    let mut class = Class::opening(MANY_PIECES);
    class.key('k').click("e1").key('r').click("a1 h1").key('K').click("e5").command(ESCAPE);
    let suggestion = |class: &mut Class| match class.command(PLAY_FROM_HERE).form() {
        Some(GameRequest::PlayFromHere(setup, turn)) if setup.players[turn] == Player::Human => turn,
        other => panic!("{other:?}"),
    };
    assert_eq!(suggestion(&mut class), Color::White);
    assert_eq!(suggestion(class.command(PASS_TURN).command(PASS_TURN)), Color::Black);
}

#[test]
fn drawings_go_along_into_a_game_and_back() {
    let mut class = Class::exploring("4k3/8/8/8/8/8/8/R3K3 w");
    let drawings = class.send(draw("Ga1a8")).send(draw("Re8")).view().scene.drawings;
    assert_eq!((class.play_from_here().tab(), class.view().scene.drawings), (GAME, drawings.clone()));
    assert_eq!((class.command(EXPLORE).tab(), class.view().scene.drawings), (MANY_PIECES, drawings));
}

#[test]
fn undo_brings_back_a_game_that_a_new_one_replaced() {
    let mut class = Class::two_people();
    class.moves("e4").send(GameInput::NewGame(GameSetup::default(), StartFrom::Beginning));
    assert_eq!((class.sheet(), class.command(UNDO).sheet()), ("".into(), "e4".into()));
}

#[test]
fn entering_game_offers_the_saved_game_with_its_players_and_clocks() {
    let mut class = Class::playing("human level2", Some("3+2"), Position::start());
    class.moves("e4").wait(7.0).command(QUIT).restart().command(GAME);
    class.says("Resume it?").send(Event::Answer(Answer::Yes));
    assert_eq!((class.sheet().as_str(), class.clocks().as_str()), ("e4", "3:02 2:53"));
    assert_eq!(class.requests[0].computer.to_string(), "level2");
}

#[test]
fn playing_black_turns_the_games_board_and_not_the_demos() {
    let mut class = Class::playing("level1 human", None, Position::start());
    assert_eq!(class.view().scene.bottom, Color::Black);
    assert_eq!(class.command(EXPLORE).view().scene.bottom, Color::Black);
    assert_eq!(class.command(ONE_PIECE).view().scene.bottom, Color::White);
}

#[test]
fn saved_games_and_their_folder_are_the_owners_alone() {
    use std::os::unix::fs::MetadataExt;
    let mut class = Class::two_people();
    let folder = class.moves("e4").path("data");
    let files = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let games = files.filter(|path| path.extension().is_some_and(|ending| ending == "json"));
    let modes = std::iter::once(folder.clone()).chain(games).map(|path| path.metadata().unwrap().mode() & 0o777);
    assert_eq!(modes.collect::<Vec<_>>(), [0o700, 0o600]);
}

impl Class {
    fn enters(&mut self, text: &str) -> &mut Class {
        self.send(GameInput::TypedMove(text.into()))
    }

    /// The text that was put back into the entry.
    #[track_caller]
    fn handed_back(&mut self) -> String {
        let Some(GameRequest::Retype(text)) = self.form() else { panic!("nothing was handed back") };
        text
    }

    fn new_game_against_a_white_computer(&mut self) -> &mut Class {
        let players = ByColor::new("level1".parse().unwrap(), Player::Human);
        self.send(GameInput::NewGame(GameSetup { players, ..GameSetup::default() }, StartFrom::Beginning));
        self.reply(self.requests.len() - 1, "d4").wait(2.0)
    }

    fn saved_games(&self) -> usize {
        self.kept().matches("\"positions\"").count()
    }
}

#[test]
fn a_typed_line_is_played_for_both_sides_even_against_the_computer() {
    for line in ["1. e4 e5 2. Nf3 Nc6", "1.e4 1...e5 2.Nf3 Nc6 *", "e4 e5 Nf3 Nc6", "e2 e4, e7 e5, g1 f3, b8 c6"] {
        for players in ["human human", "human level1"] {
            let mut class = Class::playing(players, None, Position::start());
            assert_eq!(class.enters(line).wait(9.0).sheet(), "e4 e5 Nf3 Nc6", "{line}");
            assert!(class.requests.is_empty());
        }
    }
    let line = "e4 Nf6 e5 d5 exd6 e.p. e6 Nf3 Bxd6 Be2 0-0";
    assert_eq!(Class::two_people().enters(line).sheet(), "e4 Nf6 e5 d5 exd6 e6 Nf3 Bxd6 Be2 O-O");
    assert_eq!(Class::two_people().moves("e4 d5").enters("e4 e5").sheet(), "e4 d5 e5", "the pawn's two squares");
}

#[test]
fn a_near_miss_is_offered_and_is_played_only_when_it_is_entered() {
    let mut class = Class::two_people();
    let offer = class.moves("e4 e5").enters("Bc5").says("no bishop").says("Did you mean Bc4?").handed_back();
    assert_eq!(class.sheet(), "e4 e5");
    assert_eq!(class.view().scene.hint.unwrap().to_string(), "f1c4");
    assert_eq!(class.enters(&offer).sheet(), "e4 e5 Bc4");
    assert_eq!(class.enters("Nf3").handed_back(), "Nf6", "the ranks were counted from Black's side");
}

#[test]
fn a_line_with_a_wrong_move_plays_nothing_and_is_not_wiped() {
    let mut class = Class::two_people();
    assert_eq!(class.enters("1. e4 e5 2. Bc5 Nc6").says("“Bc5” cannot be played").handed_back(), "e4 e5 Bc4 Nc6");
    for text in ["1. e4 e5 2. Qxh8", "g1 g4", "hello there", "1.", "Nh8"] {
        assert_eq!(class.enters(text).handed_back(), text);
        assert!(!class.caption().contains("Did you mean"), "{text}");
    }
    assert_eq!(class.sheet(), "");
}

#[test]
fn the_computers_first_move_does_not_end_the_way_back_to_the_game_before() {
    let mut class = Class::two_people();
    class.moves("e4 c5").new_game_against_a_white_computer().new_game_against_a_white_computer();
    assert_eq!(class.sheet(), "d4");
    assert_eq!(class.command(UNDO).says("is back").moves("Nf3").sheet(), "e4 c5 Nf3");
    assert_eq!(class.saved_games(), 1);
}

#[test]
fn an_unfinished_game_is_offered_until_an_answer_drops_it() {
    let mut class = Class::two_people();
    class.moves("e4 c5").new_game_against_a_white_computer().moves("d5").command(RESIGN).answer("Resign");
    assert_eq!(class.restart().command(GAME).answer("Resume").sheet(), "e4 c5");
    class.restart().command(GAME).answer("Start afresh").reply(0, "a3").wait(2.0);
    assert!(!class.kept().contains("c7c5"));
}

#[test]
fn tries_at_a_drill_do_not_pile_up_as_saved_games() {
    let game = Contest::Drill(Drill::Rook).into();
    let setup = MiniSetup { game, players: ByColor::new(None, None), board: Some(board("7k/8/8/8/8/8/8/KR6 w")) };
    let mut class = Class::opening(GameInput::MiniGame(setup));
    class.moves("Rb2").command(PLAY_AGAIN).moves("Rb3").command(PLAY_AGAIN).moves("Rb4");
    assert_eq!(class.saved_games(), 1);
}
