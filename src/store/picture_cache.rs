//! The pictures that were rendered lately. Any of them can be made again, so a fault here is never reported.

use std::collections::VecDeque;
use std::path::Path;
use std::{fs, io};

use glib::prelude::*;
use glib::{FixedSizeVariantArray, Variant};

use super::{read_up_to, write_atomically};

/// Every picture at several sizes.
pub const MOST_PICTURES: usize = 128;
const LARGEST_FILE: u64 = 4 << 20;
/// Leaves room in the file for the names.
const MOST_BYTES: usize = 3 << 20;
const CHECKSUM_LENGTH: usize = 40;

/// After its checksum, the file is a GVariant array of these: a name, and the bytes of a PNG.
type Entry = (String, FixedSizeVariantArray<Vec<u8>, u8>);

/// Named pictures, oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PictureCache(VecDeque<(String, glib::Bytes)>);

impl PictureCache {
    pub fn open(path: &Path) -> PictureCache {
        let file = Variant::from_data::<Vec<Entry>, _>(read_checked(path).unwrap_or_default());
        let picture = |entry: Variant| Some((entry.child_value(0).get()?, entry.child_value(1).data_as_bytes()));
        PictureCache(file.iter().take(MOST_PICTURES).filter_map(picture).collect())
    }

    /// A picture that is redrawn in a later release gets a new name.
    pub fn name(svg: &str, side: i32) -> String {
        format!("{} {side}", checksum(svg.as_bytes()))
    }

    pub fn get(&self, name: &str) -> Option<glib::Bytes> {
        self.0.iter().find(|entry| entry.0 == name).map(|entry| entry.1.clone())
    }

    pub fn insert(&mut self, name: String, png: Vec<u8>) {
        self.0.retain(|entry| entry.0 != name);
        self.0.push_back((name, glib::Bytes::from_owned(png)));
        while self.0.len() > MOST_PICTURES || self.0.iter().map(|entry| entry.1.len()).sum::<usize>() > MOST_BYTES {
            self.0.pop_front();
        }
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let entries: Vec<Entry> = self.0.iter().map(|(name, png)| (name.clone(), png.to_vec().into())).collect();
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let body = entries.to_variant();
        write_atomically(path, &[checksum(body.data()).as_bytes(), body.data()].concat())
    }
}

/// The file after its checksum, if that holds. gdk-pixbuf would show what it can of a damaged PNG.
fn read_checked(path: &Path) -> Option<Vec<u8>> {
    // A pipe would never answer.
    if !path.is_file() {
        return None;
    }
    let bytes = read_up_to(path, LARGEST_FILE).ok()?;
    let (sum, body) = bytes.split_at_checked(CHECKSUM_LENGTH)?;
    (sum == checksum(body).as_bytes()).then(|| body.into())
}

fn checksum(bytes: &[u8]) -> glib::GString {
    glib::compute_checksum_for_data(glib::ChecksumType::Sha1, bytes).unwrap_or_default()
}
