//! Which cell of a row holds what.

use std::io::Read;

use csv::ByteRecord;

/// A spreadsheet may have a title and remarks above its table.
const MOST_ROWS_ABOVE: usize = 20;

/// What each column may be called in our languages, with the likeliest name first.
const FEN_NAMES: &[&str] = &["FEN", "Position", "Stellung", "Posición", "Posicion"];
const MOVES_NAMES: &[&str] = &[
    "Solution",
    "Answer",
    "Lösung",
    "Loesung",
    "Solución",
    "Solucion",
    "Réponse",
    "Moves",
    "Züge",
    "Jugadas",
    "Coups",
    "Best move",
    "Line",
];
const TITLE_NAMES: &[&str] = &["Title", "Titel", "Título", "Titulo", "Titre", "Name", "Nombre", "Nom"];

/// Whose table it is, which tells whose move a row starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableLayout {
    /// It has columns that only lichess has. An even number of moves starts with the opponent's.
    Lichess,
    /// It has some of lichess's columns, and may have been made from that file or by hand.
    LikeLichess,
    Other,
}

#[derive(Clone, Debug)]
pub struct Columns {
    pub delimiter: u8,
    /// The line of the header, or 0 if there is none.
    pub header: usize,
    pub fen: usize,
    pub moves: usize,
    pub layout: TableLayout,
    pub title: Option<usize>,
    pub id: Option<usize>,
    pub rating: Option<usize>,
    pub themes: Option<usize>,
    pub game: Option<usize>,
    pub opening: Option<usize>,
}

pub fn reader<R: Read>(delimiter: u8, text: R) -> csv::Reader<R> {
    csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text)
}

/// Whether two names are the same, whatever their capitals, spaces and dashes.
pub fn is_same_name(a: &[u8], b: &[u8]) -> bool {
    let letters = |name| <[u8]>::iter(name).filter(|c| c.is_ascii_alphanumeric()).map(u8::to_ascii_lowercase);
    letters(a).eq(letters(b))
}

pub fn has_board(cell: &[u8]) -> bool {
    cell.iter().filter(|&&byte| byte == b'/').count() >= 7
}

impl Columns {
    /// Finds the columns, or gives `None` if this is not the start of a puzzle file.
    pub fn find(text: &[u8]) -> Option<Columns> {
        [b',', b';', b'\t'].into_iter().find_map(|delimiter| {
            let rows = reader(delimiter, text).into_byte_records().take(MOST_ROWS_ABOVE).map_while(Result::ok);
            rows.zip(1..).find_map(|(row, line)| {
                Columns::of_header(&row, delimiter, line).or_else(|| Columns::as_downloaded(&row, delimiter))
            })
        })
    }

    fn of_header(row: &ByteRecord, delimiter: u8, header: usize) -> Option<Columns> {
        let column = |name: &str| row.iter().position(|cell| is_same_name(cell, name.as_bytes()));
        let id = column("PuzzleId");
        let rating = column("Rating");
        let themes = column("Themes");
        let any_of = |names: &[&str]| names.iter().find_map(|name| column(name));
        let lichess_moves = id.or(rating).or(themes).and(column("Moves"));
        let layout = match (lichess_moves, any_of(&["RatingDeviation", "NbPlays", "Popularity"])) {
            (Some(_), Some(_)) => TableLayout::Lichess,
            (Some(_), None) => TableLayout::LikeLichess,
            (None, _) => TableLayout::Other,
        };
        Some(Columns {
            delimiter,
            header,
            fen: any_of(FEN_NAMES)?,
            moves: lichess_moves.or_else(|| any_of(MOVES_NAMES))?,
            layout,
            title: any_of(TITLE_NAMES),
            id,
            rating,
            themes,
            game: column("GameUrl"),
            opening: column("OpeningTags"),
        })
    }

    fn as_downloaded(row: &ByteRecord, delimiter: u8) -> Option<Columns> {
        let starts_with_move =
            matches!(row.get(2)?.trim_ascii(), [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8', ..]);
        let is_rated = row.get(3)?.trim_ascii().first()?.is_ascii_digit();
        let [id, rating, themes, game, opening] = [0, 3, 7, 8, 9].map(Some);
        let columns = Columns {
            delimiter,
            header: 0,
            fen: 1,
            moves: 2,
            layout: TableLayout::Lichess,
            title: None,
            id,
            rating,
            themes,
            game,
            opening,
        };
        (has_board(row.get(1)?) && starts_with_move && is_rated && row.len() > 7).then_some(columns)
    }
}
