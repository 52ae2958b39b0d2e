//! The words by which a list is understood, in English, Spanish, German and French, whatever language is spoken.

/// Words in lower case and without accents, with spaces between them.
#[derive(Clone, Copy)]
pub struct Vocabulary(&'static str);

impl Vocabulary {
    pub fn has(self, word: &str) -> bool {
        self.0.split(' ').any(|known| known == word)
    }

    pub fn has_any(self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// A whole name, a surname or a first name, according to the other headings.
pub const NAME: Vocabulary = Vocabulary("name names namen fullname nombre nombres nom noms");
pub const FIRST_NAME: Vocabulary =
    Vocabulary("first firstname given givenname forename forenames christian pila vor vorname vornamen prenom prenoms");
pub const CALLED: Vocabulary = Vocabulary("preferred nickname rufname");
pub const SURNAME: Vocabulary = Vocabulary(
    "last lastname family familyname surname surnames apellido apellidos nachname nachnamen familienname zuname famille",
);
pub const SECOND: Vocabulary = Vocabulary("2 2o second segundo materno");
pub const PUPIL: Vocabulary = Vocabulary(
    "pupil pupils student students studentname child children learner learners participant participants alumno alumna \
     alumnos alumnas alumnado estudiante estudiantes kind kinder kindes schuler schulers schulerin schulerinnen \
     schulername teilnehmer eleve eleves enfant enfants",
);
/// What may stand in a heading of names without changing its meaning.
pub const FILLER: Vocabulary = Vocabulary(
    "of the s and full legal de del la el a as o y completo primer 1 1o 1er er paterno des der und in innen n \
     vollstandiger l d du e et complet naissance usage usuel",
);
pub const CLASS: Vocabulary =
    Vocabulary("class form year grade group clase curso grupo klasse gruppe classe groupe division niveau");
/// Headings that are surely not those of the pupils' names.
pub const OTHER_HEADING: Vocabulary = Vocabulary(
    "nr number id birth birthday dob age gender sex email mail phone address parent parents guardian mother father \
     teacher numero fecha nacimiento edad sexo correo telefono madre padre tutor geburtsdatum geburtstag geschlecht \
     telefon eltern mutter vater lehrer naissance sexe courriel telephone responsable mere pere enseignant",
);
pub const TITLE: Vocabulary = Vocabulary(
    "class year grade group roster register club chess school pupils students clase curso grupo lista listado ajedrez \
     colegio escuela alumnos klasse klassenliste gruppe liste schulerliste schach schule grundschule classe groupe \
     echecs ecole eleves cp",
);
/// Words that start a line which is no pupil's.
pub const REMARK: Vocabulary = Vocabulary(
    "total totals teacher printed exported generated mr mrs ms miss profesor profesora tutor tutora impreso sr sra \
     gesamt insgesamt summe anzahl lehrer lehrerin lehrkraft klassenlehrer klassenlehrerin klassenleitung gedruckt \
     erstellt effectif enseignant enseignante professeur maitresse imprime mme",
);
/// Words that are names too, and start a remark only before a colon or a number.
pub const LABEL: Vocabulary = Vocabulary(
    "page date count number sum boys girls room note notes source pagina fecha ninos ninas aula maestro maestra nota \
     seite stand datum jungen madchen raum hinweis nombre garcons filles salle maitre",
);
/// Forms of address for an adult. The German ones are surnames too, so they count only before another word.
pub const ADULT: Vocabulary = Vocabulary("mr mrs ms miss sr sra herr frau mme monsieur madame");
/// What a column of sexes, or of yes and no, holds. These alone keep their accents: Nino is a name.
pub const TICK: Vocabulary = Vocabulary(
    "m f w d h v x male female boy girl yes no true false masculino femenino hombre mujer niño niña sí männlich \
     weiblich divers junge mädchen ja nein masculin féminin garçon fille oui non",
);
pub const BEFORE_DATE: Vocabulary = Vocabulary("born dob on nacido nacida el geb geboren am ne nee le");
pub const AND: Vocabulary = Vocabulary("and & y und et");
/// The small words that belong to the surname after them.
pub const PARTICLE: Vocabulary = Vocabulary("de del la las los y da di du le van von der den ten zu");

/// The words at the start of a text, as a [`Vocabulary`] has them. "Apellido1" is two.
pub fn words_of(text: &str) -> Vec<String> {
    const MOST_LETTERS: usize = 120;
    let start: String =
        text.chars().take(MOST_LETTERS).map(|sign| if sign.is_control() { ' ' } else { sign }).collect();
    let mut plain = String::new();
    for sign in glib::normalize(start, glib::NormalizeMode::All).to_lowercase().chars() {
        if sign.is_ascii_digit() && plain.ends_with(char::is_alphabetic) {
            plain.push(' ');
        }
        if !matches!(sign, '\u{300}'..='\u{36f}') {
            plain.push(sign);
        }
    }
    plain.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from).collect()
}

pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Whether it starts like "Mrs Quill".
pub fn is_adult(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(first, _)| ADULT.has(&first.trim_end_matches('.').to_lowercase()))
}

/// Whether a cell could be a child's name, rather than a number, a date, an address or a tick.
pub fn is_like_a_name(text: &str) -> bool {
    has_letter(text) && !has_digit(text) && !text.contains('@') && !TICK.has(&text.to_lowercase()) && !is_adult(text)
}
