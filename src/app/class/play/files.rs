//! Games and tournaments as files: what is printed and exported, and what is taken in.

use std::path::PathBuf;

use super::{PlayFocus, PlayRequest, Playtime};
use crate::app::Command;
use crate::app::class::commands::*;
use crate::app::context::Context;
use crate::app::effect::{Effect, FileChoice};
use crate::app::offers::Offers;
use crate::app::view::Caption;
use crate::game::Record;
use crate::notation::{player_tag, write_pgn};
use crate::paper::{self, named_face};
use crate::rules::Color;
use crate::school::club::{Club, ClubGame, Contender, PairingSystem, Round};
use crate::school::trf::{LARGEST_TRF, Trf};
use crate::school::{SchoolFault, TournamentId};
use crate::store;
use crate::text::club::system_name;
use crate::text::school::group_label;
use crate::text::{Reason, say};
use crate::work::{Inbox, Job};

#[derive(Default)]
pub struct TournamentFiles {
    chosen: Inbox<Option<PathBuf>>,
    reading: Option<Job<Result<Trf, String>>>,
    stored: Inbox<Result<(), SchoolFault>>,
}

#[derive(Clone, Copy)]
pub enum ClubExport {
    Pairings(TournamentId),
    Standings(TournamentId),
    Crosstable(TournamentId),
    Trf(TournamentId),
    /// For so many children.
    ScoreSheets(usize),
    Games,
}

impl ClubExport {
    pub fn command(self) -> Command {
        match self {
            ClubExport::Pairings(_) => PRINT_PAIRINGS,
            ClubExport::Standings(_) => PRINT_STANDINGS,
            ClubExport::Crosstable(_) => PRINT_CROSSTABLE,
            ClubExport::Trf(_) => EXPORT_TRF,
            ClubExport::ScoreSheets(_) => PRINT_SCORE_SHEETS,
            ClubExport::Games => EXPORT_GAMES,
        }
    }

    /// A word for the file's name, and its ending.
    pub fn file_name(self) -> (String, &'static str) {
        match self {
            ClubExport::Pairings(_) => (say!("listing-pairings"), "pdf"),
            ClubExport::Standings(_) => (say!("standings-page"), "pdf"),
            ClubExport::Crosstable(_) => (say!("listing-crosstable"), "pdf"),
            ClubExport::Trf(_) => (say!("swiss"), "trf"),
            ClubExport::ScoreSheets(_) => (say!("score-sheets"), "pdf"),
            ClubExport::Games => (say!("games-played"), "pgn"),
        }
    }

    pub fn make(self, club: &Club) -> Result<Vec<u8>, String> {
        let tournament = |id| club.tournament(id).ok_or_else(|| say!("no-standings"));
        let name = |side: Contender| named_face(club, side).label;
        let printed = match self {
            ClubExport::Pairings(id) => paper::pairings_sheet(&tournament(id)?),
            ClubExport::Standings(id) => paper::standings_sheet(&tournament(id)?),
            ClubExport::Crosstable(id) => paper::crosstable_sheet(&tournament(id)?),
            ClubExport::ScoreSheets(children) => paper::score_sheets(children),
            ClubExport::Trf(id) => {
                let trf = tournament(id)?.to_trf(group_label(&club.group), |pupil| name(Contender::Pupil(pupil)));
                Ok(trf.to_text().into_bytes())
            }
            ClubExport::Games => Ok(all_games(club).into_bytes()),
        };
        printed.map_err(|error| error.say())
    }
}

/// Every game that has moves or a result.
fn all_games(club: &Club) -> String {
    let mut games = Vec::new();
    for round in &club.rounds {
        let number = club
            .rounds
            .iter()
            .filter(|other| other.tournament == round.tournament && other.began <= round.began)
            .count();
        for game in
            round.games.iter().filter(|game| game.board > 0 && (game.result().is_some() || !game.played.is_empty()))
        {
            let mut record = record_of(round, game, |side| named_face(club, side).label);
            record.set_tag("Event", Some(format!("{}, {}", group_label(&club.group), system_name(round.system))));
            record.set_tag("Round", Some(format!("{number}.{}", game.board)));
            games.push(write_pgn(&record));
        }
    }
    games.join("\n")
}

pub fn record_of(round: &Round, game: &ClubGame, name: impl Fn(Contender) -> String) -> Record {
    let replayed = game.played.replay(&round.terms);
    let is_adjudicated = !game.played.is_empty() && replayed.ending().map(|ending| ending.verdict()) != game.result();
    let mut record = replayed.record;
    record.set_tag("Date", Some(round.began.written("%Y.%m.%d")));
    for color in Color::ALL {
        record.set_tag(player_tag(color), Some(name(game.side(color))));
    }
    if is_adjudicated {
        record.set_tag("Termination", Some("adjudication".into()));
    }
    record.set_verdict(game.result());
    record
}

impl Playtime {
    pub(super) fn offer_files(&self, offers: &mut Offers<Playtime>) {
        let Some(club) = self.club() else { return };
        let mut exports = vec![ClubExport::ScoreSheets(self.here().len().max(2))];
        if let Some(last) = club.own_rounds().next_back() {
            exports.extend([ClubExport::Pairings(last.tournament), ClubExport::Games]);
        }
        let latest = |system| club.own_rounds().rfind(|round| round.system == system).map(|round| round.tournament);
        if let Some(id) = latest(self.ranked_system()) {
            exports.extend([ClubExport::Standings(id), ClubExport::Crosstable(id)]);
        }
        exports.extend(latest(PairingSystem::Swiss).map(ClubExport::Trf));
        for export in exports {
            offers.add(export.command(), move |this, _| this.requests.push(PlayRequest::Export(export)));
        }
        offers.add_if(club.group.name.is_some() && self.round().is_none(), OPEN_TRF, |this, cx| {
            cx.effects.push(Effect::ChooseFile(FileChoice::OpenTournament, cx.reply_to(&this.files.chosen)));
        });
    }

    pub(super) fn take_files(&mut self, cx: &mut Context) {
        if let Some(Some(path)) = self.files.chosen.take() {
            self.files.reading = Some(cx.work_on_file(move |_| {
                let bytes = store::read_up_to(&path, LARGEST_TRF).map_err(|fault| fault.say())?;
                Trf::read(bytes).map_err(|fault| fault.say())
            }));
        }
        if let Some(read) = self.files.reading.as_ref().and_then(Job::take) {
            self.files.reading = None;
            match read.and_then(|trf| self.ask_about(trf)) {
                Ok(question) => self.turn_to(question),
                Err(reason) => cx.complain(say!("records-unchanged"), reason),
            }
        }
        match self.files.stored.take() {
            Some(Ok(())) => {
                self.next.system = PairingSystem::Swiss;
                self.table_of = None;
                self.requests.push(PlayRequest::ReadPupils);
                cx.say(Caption::success(say!("trf-taken-in")));
            }
            Some(Err(fault)) => cx.complain(say!("records-unchanged"), fault.say()),
            None => {}
        }
    }

    fn ask_about(&self, trf: Trf) -> Result<PlayFocus, String> {
        let players =
            self.club().ok_or(SchoolFault::Gone).and_then(|club| club.players_of(&trf)).map_err(|fault| fault.say())?;
        Ok(PlayFocus::Import(Box::new(trf), players.iter().filter(|player| player.is_err()).count()))
    }

    pub(super) fn take_in(&mut self, trf: Trf, cx: &mut Context) {
        if let Some(group) = self.club().map(|club| club.group.id) {
            cx.ask_school(&self.files.stored, move |school| school.take_tournament(group, &trf));
        }
    }
}
