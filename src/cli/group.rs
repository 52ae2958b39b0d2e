//! `group`: the school's records, without a window.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{CliResult, Failure, tell};
use crate::board::animal_name;
use crate::paper::{self, Paper, Spreadsheet, TableFormat};
use crate::school::{Enrolment, Erasure, Group, GroupFile, Name, NameOrder, Pupil, School, SchoolNews};
use crate::store::{Settings, Store, write_atomically};
use crate::text::{Reason, listed, say};

#[derive(Debug, clap::Subcommand)]
pub enum GroupCommand {
    #[command(about = say!("help-group-list"))]
    List,
    #[command(about = say!("help-group-import"))]
    Import {
        #[arg(value_parser = name, help = say!("help-group-name"))]
        name: Name,
        #[arg(help = say!("help-group-file"))]
        file: PathBuf,
        #[arg(long, help = say!("help-group-swap"))]
        swap: bool,
    },
    #[command(about = say!("help-group-export"))]
    Export {
        #[arg(value_parser = name, help = say!("help-group-only"))]
        name: Option<Name>,
    },
    #[command(about = say!("help-group-forget"))]
    Forget {
        #[arg(value_parser = name, help = say!("help-group-name"))]
        name: Name,
        #[arg(value_parser = name, help = say!("help-group-pupil"))]
        pupil: Option<Name>,
    },
    #[command(about = say!("help-group-progress"))]
    Progress {
        #[arg(value_parser = name, help = say!("help-group-name"))]
        name: Name,
        #[arg(short, long, value_name = "FILE.xlsx|FILE.csv", help = say!("help-group-output"))]
        output: PathBuf,
    },
    #[command(about = say!("help-group-cards"))]
    Cards {
        #[arg(value_parser = name, help = say!("help-group-name"))]
        name: Name,
        #[arg(short, long, value_name = "FILE.pdf", help = say!("help-group-output"))]
        output: PathBuf,
    },
    #[command(about = say!("help-group-certificates"))]
    Certificates {
        #[arg(value_parser = name, help = say!("help-group-name"))]
        name: Name,
        #[arg(short, long, value_name = "FILE.pdf", help = say!("help-group-output"))]
        output: PathBuf,
    },
    #[command(about = say!("help-group-reports"))]
    Reports {
        #[arg(value_parser = name, help = say!("help-group-name"))]
        name: Name,
        #[arg(short, long, value_name = "FILE.pdf", help = say!("help-group-output"))]
        output: PathBuf,
    },
}

pub fn name(text: &str) -> Result<Name, String> {
    Name::new(text).map_err(|fault| fault.say())
}

pub fn users_school() -> School {
    let mut school = School::in_folder(&Store::of_user().data_folder);
    school.tell = Box::new(|news| {
        if let SchoolNews::LeftOut(complaint) = news {
            tell(&complaint.say());
        }
    });
    school
}

/// The group that `--group` asks for.
pub fn to_teach(name: &Name) -> Result<Group, Failure> {
    find(&mut users_school(), name)
}

fn find(school: &mut School, name: &Name) -> Result<Group, Failure> {
    let groups = school.groups().map_err(Failure::refused)?;
    groups.iter().find(|group| group.is_called(name)).cloned().ok_or_else(|| {
        let names: Vec<String> = groups.iter().filter_map(|group| group.name.as_ref()).map(Name::to_string).collect();
        Failure::Refused(say!("no-such-group", group = name.as_str(), count = names.len(), list = listed(names)))
    })
}

pub fn run(command: GroupCommand) -> CliResult {
    let school = &mut users_school();
    match command {
        GroupCommand::List => {
            for name in school.groups().map_err(Failure::refused)?.iter().filter_map(|group| group.name.as_ref()) {
                writeln!(io::stdout(), "{name}")?;
            }
        }
        GroupCommand::Import { name, file, swap } => {
            import(school, &name, &file, if swap { NameOrder::Swapped } else { NameOrder::AsWritten })?;
        }
        GroupCommand::Export { name } => {
            let only = name.map(|name| find(school, &name)).transpose()?.map(|group| group.id);
            writeln!(io::stdout(), "{}", school.export(only).map_err(Failure::refused)?.to_json())?;
        }
        GroupCommand::Forget { name, pupil } => forget(school, &name, pupil.as_ref())?,
        GroupCommand::Progress { name, output } => {
            let format = TableFormat::of(&output).ok_or_else(|| Failure::of_file(&output, &say!("table-endings")))?;
            let group = find(school, &name)?;
            let table = Spreadsheet::of_year(&school.overview(group.id).map_err(Failure::refused)?);
            write(&output, &table.to_bytes(format).map_err(Failure::Refused)?)?;
        }
        GroupCommand::Certificates { name, output } => {
            let group = find(school, &name)?;
            let skills = school.skills(group.id, None).map_err(Failure::refused)?;
            write(&output, &paper::certificates(&skills, Paper::usual()).map_err(Failure::refused)?)?;
        }
        GroupCommand::Reports { name, output } => {
            let group = find(school, &name)?;
            let skills = school.skills(group.id, None).map_err(Failure::refused)?;
            let overview = school.overview(group.id).map_err(Failure::refused)?;
            write(&output, &paper::reports(&skills, &overview, Paper::usual()).map_err(Failure::refused)?)?;
        }
        GroupCommand::Cards { name, output } => {
            let group = find(school, &name)?;
            write(
                &output,
                &paper::cards_of(&school.overview(group.id).map_err(Failure::refused)?).map_err(Failure::refused)?,
            )?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write_atomically(path, bytes).map_err(|fault| Failure::of_disk(path, fault))
}

/// The settings only save the window a look at the records, so a failure here is no reason to fail.
fn change_settings(change: impl FnOnce(&mut Settings)) {
    let settings = Store::of_user().settings;
    if let Err(fault) = settings.change(change) {
        tell(&Failure::of_disk(&settings.path, fault).words());
    }
}

fn import(school: &mut School, name: &Name, path: &Path, order: NameOrder) -> Result<(), Failure> {
    let enrolments = match GroupFile::read(path).map_err(|fault| Failure::of_file(path, &fault.say()))? {
        GroupFile::List(list) => {
            for note in list.notes() {
                tell(&format!("{}: {}", path.display(), note.say()));
            }
            let order = if list.can_swap() { order } else { NameOrder::AsWritten };
            school.take_list(name, &list.names(order)).map(|enrolment| vec![enrolment])
        }
        GroupFile::Export(export) => export.narrowed_to(name).and_then(|export| school.import(&export)),
    };
    for Enrolment { group, added } in enrolments.map_err(|fault| Failure::of_file(path, &fault.say()))? {
        let pupils = school.pupils(group.id).map_err(Failure::refused)?.iter().filter(|it| !it.is_archived).count();
        writeln!(io::stdout(), "{}", say!("group-imported", group = name.as_str(), count = added, pupils = pupils))?;
    }
    change_settings(|settings| settings.has_groups = true);
    Ok(())
}

fn forget(school: &mut School, name: &Name, pupil: Option<&Name>) -> Result<(), Failure> {
    let group = find(school, name)?;
    if let Some(wanted) = pupil {
        let pupil = find_pupil(&school.pupils(group.id).map_err(Failure::refused)?, wanted, name)?;
        school.erase(Erasure::Pupil(pupil.id)).map_err(Failure::refused)?;
    } else {
        school.erase(Erasure::Group(group.id)).map_err(Failure::refused)?;
        let has_groups = school.groups().map_err(Failure::refused)?.iter().any(|group| group.name.is_some());
        change_settings(|settings| {
            settings.has_groups = has_groups;
            settings.group.take_if(|chosen| chosen.id == group.id.0);
        });
    }
    Ok(writeln!(io::stdout(), "{}", say!("erased"))?)
}

/// Finds a pupil by their name, by their animal's, or by both, as in "Ada Quill (Fox)".
fn find_pupil(pupils: &[Pupil], wanted: &Name, group: &Name) -> Result<Pupil, Failure> {
    let with_animal =
        |it: &Pupil| format!("{} ({})", it.name.as_ref().map_or("", Name::as_str), animal_name(it.animal));
    let is_wanted = |text: String| Name::new(&text).is_ok_and(|name| name.is_like(wanted));
    let mut found: Vec<&Pupil> = pupils.iter().filter(|pupil| pupil.is_called(wanted)).collect();
    if found.is_empty() {
        found = pupils
            .iter()
            .filter(|pupil| is_wanted(with_animal(pupil)) || is_wanted(animal_name(pupil.animal)))
            .collect();
    }
    match found[..] {
        [pupil] => Ok(pupil.clone()),
        [] => Err(Failure::Refused(say!("no-such-pupil", name = wanted.as_str(), group = group.as_str()))),
        _ => Err(Failure::Refused(say!("which-pupil", list = listed(found.into_iter().map(with_animal))))),
    }
}
