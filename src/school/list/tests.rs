use std::io::{Cursor, Read, Write};

use proptest::prelude::*;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::*;
use crate::school::MOST_PUPILS;
use crate::testing::{input, seeded};

const TWO: &str = "Ada Quill|Ben Reed";
const SHEET: &str = "xl/worksheets/sheet1.xml";

fn joined(list: &ClassList, order: NameOrder) -> String {
    Vec::from_iter(list.names(order).iter().map(Name::as_str)).join("|")
}

fn list(text: &str) -> ClassList {
    ClassList::of_text(text).unwrap_or_else(|fault| panic!("{text:?}: {fault:?}"))
}

/// Shows every text that is misread, and not only the first.
#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    let mut misread = Vec::new();
    for (text, names) in cases {
        let read = ClassList::of_text(text).map(|list| joined(&list, NameOrder::AsWritten));
        if read.as_deref() != Ok(*names) {
            misread.push(format!("{text:?} gives {read:?}"));
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[track_caller]
fn assert_ada_and_ben(texts: &[&str]) {
    assert_read(&Vec::from_iter(texts.iter().map(|&text| (text, TWO))));
}

fn names_in_file(bytes: &[u8]) -> Result<String, ListFault> {
    ClassList::of_file(bytes).map(|list| joined(&list, NameOrder::AsWritten))
}

/// A workbook whose sheets are given as lines of cells with semicolons between them.
fn workbook(sheets: &[(&str, &str)]) -> Workbook {
    let mut workbook = Workbook::new();
    for (name, lines) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name).unwrap();
        for (row, line) in (0..).zip(lines.lines()) {
            sheet.write_row(row, 0, line.split(';')).unwrap();
        }
    }
    workbook
}

/// A small workbook, after a change to the XML of its sheet.
fn repacked(change: impl Fn(&mut Vec<u8>)) -> Vec<u8> {
    let bytes = workbook(&[("3b", "Name\nAda Quill\nBen Reed")]).save_to_buffer().unwrap();
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["_rels/.rels", "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml", SHEET] {
        let mut xml = Vec::new();
        archive.by_name(name).unwrap().read_to_end(&mut xml).unwrap();
        if name == SHEET {
            change(&mut xml);
        }
        packed.start_file(name, SimpleFileOptions::default()).unwrap();
        packed.write_all(&xml).unwrap();
    }
    packed.finish().unwrap().into_inner()
}

#[test]
fn typed_names_are_read_with_any_numbering_and_line_ends() {
    assert_ada_and_ben(&[
        "Ada Quill\nBen Reed",
        "\u{feff}\r\n  Ada   Quill \r\n\r\n\tBen\u{a0}Reed\u{200b}\r\n",
        "Ada Quill\rBen Reed\r",
        "1. Ada Quill\n2) Ben Reed\n3.",
        "1 Ada Quill\n02 - Ben Reed",
        "1.\tAda Quill\n2.\tBen Reed",
        "1.- Ada Quill\n(2) Ben Reed",
        "• Ada Quill\n-Ben Reed\n-",
        "•\tAda Quill\n•\tBen Reed",
        "```\nAda Quill\nBen Reed\n```",
        "Ada Quill,\nBen Reed",
        "Ada Quill;\nBen Reed;",
    ]);
}

#[test]
fn names_may_share_a_line() {
    assert_read(&[
        ("Ada Quill, Ben Reed", TWO),
        ("Ada Quill,Ben Reed", TWO),
        ("Quill, Ada; Reed, Ben", TWO),
        ("Ada, Ben and Cleo.", "Ada|Ben|Cleo"),
        ("Ada, Ben, and Cleo", "Ada|Ben|Cleo"),
        ("Ana, Luis y Eva", "Ana|Luis|Eva"),
        ("Ana Sol, Luis Río y Mar", "Ana Sol|Luis Río y Mar"),
        ("Class 3b: Ada, Ben, Cleo", "Ada|Ben|Cleo"),
        ("Class 3b\nAda, Ben, Cleo", "Ada|Ben|Cleo"),
        ("Names:\nAda, Ben, Cleo", "Ada|Ben|Cleo"),
        ("Ada, Ben, Cleo,\nDev, Eva", "Ada|Ben|Cleo|Dev|Eva"),
        ("Ada 2, Ben (new, shy), Cleo", "Ada 2|Ben|Cleo"),
        ("Quill, Ada, 12.03.2017", "Ada Quill"),
    ]);
}

#[test]
fn a_comma_or_capitals_mark_the_surname() {
    assert_read(&[
        ("Quill, Ada\nReed, Ben", TWO),
        ("Quill, Ada\nBen Reed", TWO),
        ("\"Quill, Ada\"\n\"Reed, Ben\"", TWO),
        ("Río Sol, Ana María\nMar Luna, Luis", "Ana María Río Sol|Luis Mar Luna"),
        ("QUILL Ada\nde LA TOUR Jean Luc\nBen REED", "Ada QUILL|Jean Luc de LA TOUR|Ben REED"),
        ("QUILL;Ada\nREED;Ben", "Ada QUILL|Ben REED"),
        ("TJ Reed\nAda Quill\nBen R.", "TJ Reed|Ada Quill|Ben R."),
        ("ADA QUILL\nBEN REED", "ADA QUILL|BEN REED"),
    ]);
}

#[test]
fn the_teacher_may_swap_only_what_the_list_leaves_open() {
    for open in ["Quill Ada\nReed Ben", "Quill\tAda\nReed\tBen", "Name\nQuill Ada\nReed Ben", "Ada, Quill\nBen, Reed"] {
        assert!(list(open).can_swap(), "{open}");
        assert_eq!(joined(&list(open), NameOrder::Swapped), TWO);
    }
    for settled in ["Ada\nBen", "QUILL Ada\nREED Ben", "Nom;Prénom\nQuill;Ada", "Name\nQuill, Ada", "Vorname\nAda Lou"]
    {
        let list = list(settled);
        assert!(!list.can_swap(), "{settled}");
        assert_eq!(list.names(NameOrder::Swapped), list.names(NameOrder::AsWritten));
    }
}

#[test]
fn headings_are_understood_in_four_languages() {
    assert_ada_and_ben(&[
        "First name,Last name\nAda,Quill\nBen,Reed",
        "Surname, Forename\nQuill, Ada\nReed, Ben",
        "LastName|first_name\nQuill|Ada\nReed|Ben",
        "Name,Surname\nAda,Quill\nBen,Reed",
        "Name;Vorname\nQuill;Ada\nReed;Ben",
        "Vorname(n);Rufname;Familienname\nAda;Addi;Quill\nBen;;Reed",
        "Name, Vorname;Klasse\nQuill, Ada;3b\nReed Ben;3b",
        "Schüler/in\nAda Quill\nBen Reed",
        "Prénom\tNOM\nAda\tQuill\nBen\tReed",
        "Nom de l’élève;Prénom de l’élève\nQuill;Ada\nReed;Ben",
        "Nom Prénom\nQuill Ada\nReed Ben",
        "Apellidos;Nombre\nQuill;Ada\nReed;Ben",
        "Nombre y apellidos\nAda Quill\nBen Reed",
        "Alumno/a\nQuill, Ada\nReed, Ben",
        "Name,First name\nAda Quill,Ada\nBen Reed,Ben",
        "Student,Name\nS1001,Ada Quill\nS1002,Ben Reed",
        "Name,Class\nQuill, Ada,3b\nReed, Ben,3b",
        "Name;;Class\nAda;Quill;3b\nBen;Reed;3b",
        "sep=;\n\"Name\";\"Vorname\"\n\"Quill\";\"Ada\"\nReed;Ben",
    ]);
    assert_read(&[
        ("Segundo apellido;Primer apellido;Nombre\nSol;Río;Ana\n-;Mar;Luis", "Ana Río Sol|Luis Mar"),
        ("Apellido1;Apellido2;Nombre\n;Sol;Ana", "Ana Sol"),
        ("Apellido1;Apellido2;Nombre\nRío;Sol;Ana", "Ana Río Sol"),
        ("Nº;Nombre;1er apellido;2º apellido\n1;Ana;Río;Sol", "Ana Río Sol"),
        ("Apellidos y nombre\nde la Vega Sol Ana María\nMar Luna Luis", "Ana María de la Vega Sol|Luis Mar Luna"),
    ]);
}

#[test]
fn nothing_but_the_pupils_names_is_kept() {
    assert_ada_and_ben(&[
        "Parent name,Pupil,Teacher\nMay Quill,Ada Quill,Jo Elm\nTom Reed,Ben Reed,Jo Elm",
        "Nom du responsable;Prénom de la mère;Nom;Prénom\nElm;May;Quill;Ada\nOak;Jo;Reed;Ben",
        "Name;Name des Kindes\nMay Quill;Ada Quill\nTom Reed;Ben Reed",
        "1;Ada;Quill;w;12.03.2017;3b;a@example.org\n2;Ben;Reed;m;01.02.2017;3b;b@example.org",
        "Ada Quill\tMrs Quill\nBen Reed\tMr Reed",
        "Ada Quill 12.03.2017\nBen Reed (1 Feb 2017)",
        "Ada Quill, geb. 12. März 2017\nBen Reed née le 01/02/2017",
        "Ada Quill, March 12, 2017\nBen Reed Feb 1, 2017",
        "Ada Quill <a@example.org>\nBen Reed - no nuts",
        "Ada Quill, 3b, May Quill\nBen Reed, m",
        "Ada Quill: 2017-03-12\n2017-02-01 Ben Reed",
        "Ada Quill w 12.03.2017\nBen Reed 3b 2017",
        "Name,Preferred name\nAda Quill,Addy\nBen Reed,Benny",
        "Ada Quill\tAda\nBen Reed\tBen",
        "Name,Notes\nAda Quill,\"two\nlines; and more\"\nBen Reed,",
    ]);
}

#[test]
fn titles_and_footers_are_no_pupils() {
    assert_ada_and_ben(&[
        "Class 3b\nAda Quill\nBen Reed\nTotal: 2",
        "3b\nTeacher: Jo Elm\nAda Quill\nBen Reed\n-----\n2 pupils",
        "Pupils\n1;Ada;Quill\n2;Ben;Reed",
        "Nom de naissance;Prénom\nQuill;Ada\nReed;Ben\nFilles;1",
        "Name:\nAda Quill\nName\nBen Reed",
        "Owls\n1. Ada Quill\n2. Ben Reed",
        "Owls:\nFrau Elm\nAda Quill\nBen Reed\nSeite 1 von 1",
        "Students\n\nSurname,First name\nQuill,Ada\nSurname,First name\nReed,Ben\n,\nTotal,2",
        "Name;Age\nAda Quill;7\nBen Reed;8\n\nMade by the school office",
        "Nom;Prénom\nQuill;Ada\nReed;Ben\nNombre d'élèves : 2",
    ]);
    assert_read(&[
        ("Page, Ada\nChild, Ben", "Ada Page|Ben Child"),
        ("Ada;Quill\nBen;Kind\nCleo;Elm", "Ada Quill|Ben Kind|Cleo Elm"),
    ]);
    assert_read(&[("Jo\nJo 2\nBEN 2\nAda", "Jo|Jo 2|BEN 2|Ada")]);
    assert_eq!(list("Owls\nAda;Quill\nBen;Reed").notes()[0], ListNote::MayBeTitle { line: 1 });
    assert_eq!(list("Owls\nAutumn\n\nAda\nBen\nCleo").notes(), [1, 2].map(|line| ListNote::MayBeTitle { line }));
    assert_eq!(list("Owls\n\nAda\nBen").notes(), [ListNote::MayBeTitle { line: 1 }]);
}

#[test]
fn the_notes_say_what_was_understood_and_what_was_left_out() {
    let text =
        "Sample School\r\nClass 3b\r\n\r\nName;Class;Email\r\nAda;3a;a@b.c\r\n\r\n;3a;\r\nAda (new);3b;\r\nTotal: 2";
    let list = list(text);
    assert_eq!(joined(&list, NameOrder::AsWritten), "Ada|Ada");
    assert_eq!(list.title().unwrap().as_str(), "Class 3b");
    let notes = [
        ListNote::Title { line: 2 },
        ListNote::Header { line: 4 },
        ListNote::MixedClasses(vec!["3a".into(), "3b".into()]),
        ListNote::ColumnsLeftOut(vec!["Class".into(), "Email".into()]),
        ListNote::LinesLeftOut(vec![1, 7, 9]),
        ListNote::Trimmed(vec![8]),
        ListNote::SharedNames(vec![Name::new("Ada").unwrap()]),
    ];
    assert_eq!(list.notes(), notes);
}

#[test]
fn any_name_stays_text() {
    assert_read(&[
        ("=1+1\n007\n<b>\n't Hart\nAda 2", "=1+1|007|<b>|'t Hart|Ada 2"),
        ("李明\nمريم حسن\nОля Ким\nZoe\u{308}", "李明|مريم حسن|Оля Ким|Zoë"),
        ("Kind,Seite 1,Sofort\n'=1+1,richtig,1\n'007,falsch,0\n'- 1. (x),,0\nAda,,0", "=1+1|007|- 1. (x)|Ada"),
        ("Pupil,Page 1\n''t Hart,right\n'24 pupils,right", "'t Hart|24 pupils"),
    ]);
}

#[test]
fn a_list_that_could_be_read_in_two_ways_is_refused_with_the_cause() {
    for (text, fault) in [
        ("Ada Quill;May Quill\nBen Reed;Tom Reed", ListFault::WhichColumn),
        ("Ada;Quill;May\nBen;Reed;Tom", ListFault::WhichColumn),
        ("Nom;Prénom;Nom;Prénom\nQuill;Ada;Quill;May", ListFault::WhichColumn),
        ("First name,Last name,Child's name\nMay,Quill,Ada Quill", ListFault::WhichColumn),
        ("Child,First name\nAda Quill,May", ListFault::WhichColumn),
        ("Parent,Email\nMay Quill,a@example.org", ListFault::NoNameHeading { line: 1 }),
        ("Cognome;Nome;Nato\nQuill;Ada;2017\nReed;Ben;2017", ListFault::NoNameHeading { line: 1 }),
        ("Ada Quill, Ben Reed\nCleo Elm, Dev Oak", ListFault::UnclearCommas { line: 1 }),
        ("Río, Sol, Ana\nMar, Luna, Luis", ListFault::UnclearCommas { line: 1 }),
        ("Class 3a\nAda\n\nClass 3b\nBen", ListFault::SeveralClasses { line: 4 }),
        ("Name,Class\nQuill,Ada,3b", ListFault::MoreCellsThanHeadings { line: 2 }),
        ("Name,Notes\nAda,\"shy\nBen,", ListFault::OpenQuote { line: 2 }),
        ("Ada\n\"Ben\nCleo\"", ListFault::SeveralLinesInCell { line: 2 }),
        (" \n", ListFault::NoNames),
        ("Name;Vorname\n", ListFault::NoNames),
    ] {
        assert_eq!(ClassList::of_text(text), Err(fault), "{text}");
    }
}

#[test]
fn each_limit_is_the_last_that_is_taken() {
    assert_eq!(list(&"Ada\n".repeat(MOST_PUPILS)).names(NameOrder::AsWritten).len(), MOST_PUPILS);
    assert_eq!(ClassList::of_text(&"Ada\n".repeat(MOST_PUPILS + 1)), Err(ListFault::TooManyNames));
    assert_eq!(joined(&list(&"é".repeat(80)), NameOrder::AsWritten), "é".repeat(80));
    assert_eq!(ClassList::of_text(&format!("Ada\n\n{}", "é".repeat(81))), Err(ListFault::NameTooLong { line: 3 }));
    assert_eq!(ClassList::of_text(&" ".repeat(LONGEST_TEXT + 1)), Err(ListFault::TextTooLong));
    assert_eq!(names_in_file(&vec![b'a'; LARGEST_LIST as usize + 1]), Err(ListFault::TooLarge { megabytes: 5 }));
}

#[test]
fn the_samples_are_read_in_each_encoding() {
    for (file, names) in [
        ("class-list.txt", "Ada Sample|Ben Example|Zoë Specimen|Dev O'Pattern"),
        ("class-list-de.csv", "Jörg Müßig|Änne Beispiel|Lea Muster|Ben Probe"),
        ("class-list-es.csv", "Begoña Ejemplo Muñoz|José María Muestra Prueba|Iñigo Modelo|Lucía de la Prueba Ejemplo"),
        ("class-list-fr.csv", "Zoé EXEMPLE|François MODÈLE|Anaïs DE L'ESSAI|Jean-Noël SPÉCIMEN"),
    ] {
        let text = String::from_utf8(input(file)).unwrap();
        let utf_16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
        let windows = encoding_rs::WINDOWS_1252.encode(&text).0;
        for bytes in [text.as_bytes(), format!("\u{feff}{text}").as_bytes(), &utf_16, &windows] {
            assert_eq!(names_in_file(bytes).as_deref(), Ok(names), "{file}");
        }
        assert!(matches!(ClassList::of_file(&windows).unwrap().notes(), [.., ListNote::GuessedEncoding(_)]));
    }
}

#[test]
fn a_workbook_is_read_like_text() {
    let mut book =
        workbook(&[("3b", "Class 3b\n\n;No.;Surname;First name;Born\n;;Quill;Ada\n;;;=1+1"), ("Help", "Ask us")]);
    let sheet = book.worksheet_from_index(0).unwrap();
    let date = ExcelDateTime::from_ymd(2017, 3, 12).unwrap();
    sheet.write(3, 1, 1).unwrap();
    sheet.write_with_format(3, 4, &date, &Format::new().set_num_format("dd.mm.yyyy")).unwrap();
    book.add_worksheet().set_hidden(true).write_column(0, 0, ["Name", "Old Pupil"]).unwrap();
    let list = ClassList::of_file(&book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(joined(&list, NameOrder::AsWritten), "Ada Quill|=1+1");
    let left_out = ListNote::ColumnsLeftOut(vec!["No.".into(), "Born".into()]);
    let notes = [ListNote::OnlySheet("3b".into()), ListNote::Title { line: 1 }, ListNote::Header { line: 3 }, left_out];
    assert_eq!(list.notes(), notes);
}

#[test]
fn a_workbook_with_a_class_on_each_sheet_is_refused() {
    let bytes = workbook(&[("3a", "Name\nAda"), ("Blank", ""), ("3b", "Name\nBen")]).save_to_buffer().unwrap();
    assert_eq!(names_in_file(&bytes), Err(ListFault::SeveralSheets(vec!["3a".into(), "3b".into()])));
}

#[test]
fn a_small_file_cannot_fill_the_memory() {
    let mut far = workbook(&[("3b", "Name\nAda")]);
    far.worksheet_from_index(0).unwrap().write(1_048_575, 16_383, "x").unwrap();
    assert_eq!(names_in_file(&far.save_to_buffer().unwrap()), Err(ListFault::TooWide { line: 1_048_576, most: 500 }));

    let mut repeated = Workbook::new();
    repeated.add_worksheet().write_column(0, 0, vec!["a".repeat(32_000); 700]).unwrap();
    assert_eq!(names_in_file(&repeated.save_to_buffer().unwrap()), Err(ListFault::WorkbookTooLarge));

    assert_eq!(names_in_file(&repacked(|_| {})).as_deref(), Ok(TWO));
    assert_eq!(names_in_file(&repacked(|xml| xml.resize(21_000_000, b' '))), Err(ListFault::WorkbookTooLarge));
}

#[test]
fn other_files_are_refused() {
    let whole = repacked(|_| {});
    assert_eq!(names_in_file(&whole[..whole.len() / 2]), Err(ListFault::DamagedWorkbook));
    for bytes in
        [&b"%PDF-1.4"[..], b"\xd0\xcf\x11\xe0 an old workbook", b"\x89PNG\0\0", b"<html>\n<td>Ada</td>\n</html>"]
    {
        assert_eq!(names_in_file(bytes), Err(ListFault::OtherFormat));
    }
}

/// Pieces that mean something to the reader, for chance to put together.
const SCRAPS: &str = "\n~\n~\r~,~, ~;~\t~\"~ ~ ~'~(~)~-~:~.~\0~\u{feff}~\u{301}~é~李~1~2017~1.2.2017~a@b.c~Ada~QUILL~de~y~and~Name~\
                      Vorname~Apellidos y nombre~Class~Total~sep=~Mrs ";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_text_panics_and_swapping_loses_nobody(
        scraps in prop::collection::vec(prop::sample::select(Vec::from_iter(SCRAPS.split('~'))), 0..24),
    ) {
        if let Ok(list) = ClassList::of_text(&scraps.concat()) {
            prop_assert!(!list.names(NameOrder::AsWritten).is_empty());
            prop_assert_eq!(list.names(NameOrder::AsWritten).len(), list.names(NameOrder::Swapped).len());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_bytes_panic(bytes in prop::collection::vec(any::<u8>(), 1..200), place: prop::sample::Index) {
        let spoil = |file: &mut Vec<u8>| {
            let at = place.index(file.len());
            file[at] = bytes[0];
        };
        let mut spoilt_archive = repacked(|_| {});
        spoil(&mut spoilt_archive);
        for file in [&bytes, &spoilt_archive, &repacked(spoil)] {
            if let Ok(list) = ClassList::of_file(file) {
                prop_assert!((1..=MOST_PUPILS).contains(&list.names(NameOrder::AsWritten).len()));
            }
        }
    }
}
