//! A file from which pupils come: a school's class list, or a group that Demoboard has exported.

use std::path::Path;

use super::fault::SchoolFault;
use super::list::{ClassList, ListFault};
use super::transfer::{Export, LARGEST_EXPORT};
use crate::store;

pub enum GroupFile {
    List(ClassList),
    Export(Export),
}

#[derive(Debug)]
pub enum GroupFileFault {
    List(ListFault),
    Other(SchoolFault),
}

impl GroupFile {
    pub fn read(path: &Path) -> Result<GroupFile, GroupFileFault> {
        let bytes = store::read_up_to(path, LARGEST_EXPORT).map_err(|fault| GroupFileFault::Other(fault.into()))?;
        // A shell on Windows writes what a command prints as UTF-16.
        let (start, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(1024)]);
        if !start.trim_start().starts_with('{') || start.starts_with("{\\rtf") {
            return ClassList::of_file(&bytes).map(GroupFile::List).map_err(GroupFileFault::List);
        }
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        if is_garbled {
            return Err(GroupFileFault::Other(SchoolFault::NotAnExport("not UTF-8".into())));
        }
        Export::read(&text).map(GroupFile::Export).map_err(GroupFileFault::Other)
    }
}
