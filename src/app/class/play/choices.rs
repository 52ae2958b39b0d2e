//! The questions that fill the page: who won, and what is to be done.

use super::rounds::{by_material, material};
use super::view::Calling;
use super::{PlayFocus, PlayIntent, Playtime};
use crate::app::event::{PlayInput, Settlement};
use crate::app::view::{Choices, PictureButton};
use crate::board::{Face, Image};
use crate::game::GameResult;
use crate::rules::{ByColor, Color, Piece, Role};
use crate::school::club::{ClubGame, Contender, Decision, PairingSystem, Round};
use crate::text::club::system_name;
use crate::text::{say, sentences};

const COUNTED: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

fn button(image: Image, label: String, input: PlayInput) -> PictureButton {
    PictureButton { face: Face { image, label }, input, is_current: false }
}

fn asking(heading: String, large: Vec<PictureButton>) -> Choices {
    Choices { heading, large, ..Choices::default() }
}

impl Playtime {
    pub(super) fn choices(&self, calling: Calling) -> Option<Choices> {
        let club = self.club()?;
        let go_on = |label: String| button(Image::Piece(Role::Pawn.of(Color::White)), label, PlayInput::Agree);
        let afresh = button(Image::Star, say!("new-tournament"), PlayInput::StartAfresh);
        let mut choices = match self.focus {
            PlayFocus::None | PlayFocus::Swapping(_) => return None,
            PlayFocus::Game(id) => club.game(id).map(|(round, game)| self.about_game(round, game, calling))?,
            PlayFocus::Counting(id, ref pieces) => self.counting(club.game(id)?.1, pieces, calling),
            PlayFocus::Waiting(pupil) => {
                let face = self.face(Contender::Pupil(pupil), calling);
                let swap = button(face.image, say!("swap-pupil", name = &face.label), PlayInput::Swap(pupil));
                asking(
                    face.label.clone(),
                    vec![
                        swap,
                        button(Image::Hand, say!("pupil-has-left", name = &face.label), PlayInput::Leaves(pupil)),
                    ],
                )
            }
            PlayFocus::Leaving(pupil) => {
                let face = self.face(Contender::Pupil(pupil), calling);
                let yes = button(face.image, say!("pupil-has-left", name = &face.label), PlayInput::Leaves(pupil));
                asking(say!("pupil-leaves-question", name = &face.label), vec![yes])
            }
            PlayFocus::Unfinished(intent) => self.about_unfinished(intent)?,
            PlayFocus::OnlyRepeats if self.next.system == PairingSystem::Ladder => {
                asking(say!("only-repeats-on-the-ladder"), vec![go_on(say!("allow-repeats"))])
            }
            PlayFocus::OnlyRepeats => asking(say!("only-repeats"), vec![go_on(say!("allow-repeats")), afresh]),
            PlayFocus::OldSwiss => {
                let last = club.latest(PairingSystem::Swiss)?.rounds.pop()?;
                asking(say!("old-swiss", date = last.began.day().as_str()), vec![afresh, go_on(say!("handout-go-on"))])
            }
            PlayFocus::NewTournament => {
                let heading = say!("new-tournament-question", system = system_name(self.next.system));
                asking(heading, vec![button(Image::Star, say!("new-tournament"), PlayInput::Agree)])
            }
            PlayFocus::Import(ref trf, new) => {
                let size = say!("trf-question", players = trf.numbers.len(), count = trf.table.rounds());
                asking(sentences([size, say!("trf-new-pupils", count = new)]), vec![go_on(say!("trf-take-in"))])
            }
        };
        choices.small.push((say!("back-to-class"), PlayInput::Back));
        Some(choices)
    }

    fn result_button(&self, game: &ClubGame, result: GameResult, calling: Calling) -> PictureButton {
        let face = match result {
            GameResult::Win(winner) => {
                let Face { image, label } = self.face(game.side(winner), calling);
                Face { image, label: say!("result-won", name = label) }
            }
            GameResult::Draw => Face { image: Image::Draw, label: say!("result-draw") },
        };
        let decision = Some(Decision::Played(result));
        PictureButton { face, input: PlayInput::Decide(game.id, decision), is_current: game.decision == decision }
    }

    fn about_game(&self, round: &Round, game: &ClubGame, calling: Calling) -> Choices {
        let name = |side: Contender| self.face(side, calling).label;
        let id = game.id;
        let is_current = self.round().is_some_and(|current| current.id == round.id);
        let has_begun = self.has_begun(game);
        let mut choices = Choices::default();
        if game.has(Contender::Nobody) {
            choices.heading = say!(
                "solves-tasks",
                name = game.pupils().map(|pupil| name(Contender::Pupil(pupil))).collect::<String>()
            );
        } else {
            let remark = if round.is_for_fun(game) { say!("for-fun-detail") } else { String::new() };
            choices.heading = sentences([say!("who-won", number = u32::from(game.board)), remark]);
            let results = [GameResult::Win(Color::White), GameResult::Draw, GameResult::Win(Color::Black)];
            choices.large = results.map(|result| self.result_button(game, result, calling)).into();
            if is_decided_by_material(round) {
                let counted = PlayInput::Decide(id, Some(by_material(material(&self.scene_of(round, game).position))));
                choices.small.push((say!("count-the-pieces"), if has_begun { counted } else { PlayInput::Count(id) }));
            }
            choices.small.push((say!("leave-out"), PlayInput::Decide(id, Some(Decision::LeftOut))));
        }
        if game.decision.is_some() && is_current && self.ending_of(round, game).is_none() {
            choices.small.push((say!("still-playing"), PlayInput::Decide(id, None)));
        }
        if self.board_of(id).is_some() {
            choices.small.push((say!("watch-game"), PlayInput::Watch(id)));
        }
        if !game.played.moves.is_empty() {
            choices.small.push((say!("open-in-game-tab"), PlayInput::InGameTab(id)));
        } else if game.is_going() && [game.white, game.black].iter().any(|side| matches!(side, Contender::Computer(_)))
        {
            choices.small.push((say!("play-on-the-wall"), PlayInput::InGameTab(id)));
        }
        // They come first, so that each child's are under their own picture.
        let mut of_pupils = Vec::new();
        for pupil in game.pupils().filter(|_| is_current && game.decision.is_none()) {
            let name = name(Contender::Pupil(pupil));
            if !has_begun {
                of_pupils.push((say!("swap-pupil", name = &name), PlayInput::Swap(pupil)));
            }
            of_pupils.push((say!("pupil-has-left", name = &name), PlayInput::MayLeave(pupil)));
        }
        choices.small.splice(..0, of_pupils);
        if let (Some(white), Some(black)) = (game.white.pupil(), game.black.pupil())
            && self.club().is_some_and(|club| !club.are_kept_apart(white, black))
        {
            choices.small.push((say!("keep-apart"), PlayInput::KeepApart(white, black)));
        }
        choices
    }

    fn counting(&self, game: &ClubGame, pieces: &[Piece], calling: Calling) -> Choices {
        let count = |piece: Piece| pieces.iter().filter(|&&counted| counted == piece).count() as u32;
        let points =
            ByColor::from_fn(|color| COUNTED.iter().map(|role| role.points() * count(role.of(color))).sum::<u32>());
        let counters = Color::ALL.map(|color| COUNTED.map(|role| (role.of(color), count(role.of(color)))).into());
        let large = match by_material(points) {
            Decision::Played(result) => vec![self.result_button(game, result, calling)],
            Decision::Forfeit(_) | Decision::LeftOut => Vec::new(),
        };
        let [white, black] = Color::ALL
            .map(|color| say!("counting", name = self.face(game.side(color), calling).label, points = points[color]));
        let heading = sentences([say!("board-number", number = u32::from(game.board)), format!("· {white} · {black}")]);
        let again = (say!("count-again"), PlayInput::Count(game.id));
        Choices { heading, counters: counters.into(), large, small: vec![again] }
    }

    fn about_unfinished(&self, intent: PlayIntent) -> Option<Choices> {
        let round = self.round_to_settle(intent)?;
        let mut large = vec![
            button(Image::Eraser, say!("leave-out"), PlayInput::Settle(Settlement::LeftOut)),
            button(Image::Draw, say!("result-draw"), PlayInput::Settle(Settlement::Drawn)),
        ];
        if is_decided_by_material(round) {
            large.push(button(
                Image::Piece(Role::Queen.of(Color::Black)),
                say!("count-the-pieces"),
                PlayInput::Settle(Settlement::ByMaterial),
            ));
        }
        Some(asking(say!("unfinished-games", count = self.unsettled(round).count()), large))
    }
}

/// The count says nothing in a mini-game whose sides do not begin level.
fn is_decided_by_material(round: &Round) -> bool {
    let points = material(&round.terms.start);
    round.terms.start.mini_game().is_none() || points[Color::White] == points[Color::Black]
}
