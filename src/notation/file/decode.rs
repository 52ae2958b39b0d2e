//! From a file's bytes to its text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::{FileError, LARGEST_FILE};
use crate::notation::typography::is_space;

pub fn decode(bytes: Vec<u8>) -> Result<(String, &'static Encoding), FileError> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(FileError::TooLarge);
    }
    refuse_by_signature(&bytes)?;
    let (text, encoding) = String::from_utf8(bytes).map(|text| (text, UTF_8)).unwrap_or_else(|error| {
        let (text, encoding, _) = encoding_of(error.as_bytes()).decode(error.as_bytes());
        (text.into_owned(), encoding)
    });
    if text.bytes().take(1024).any(|byte| byte == 0) {
        Err(FileError::Binary)
    } else if text.chars().all(is_space) {
        Err(FileError::Empty)
    } else {
        Ok((text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text), encoding))
    }
}

/// The encoding of a file that starts with these bytes, unless it is UTF-8. They may end in the middle of a letter.
pub fn older_encoding_of(head: &[u8]) -> Option<&'static Encoding> {
    str::from_utf8(head).err()?.error_len().map(|_| encoding_of(head))
}

/// Whether bytes start with a zstd frame, or with the one that lichess's packer, pzstd, puts first.
pub fn is_zstd(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x28\xb5\x2f\xfd") || bytes.starts_with(b"\x50\x2a\x4d\x18")
}

fn refuse_by_signature(bytes: &[u8]) -> Result<(), FileError> {
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let is_office = is_zip && ["[Content_Types]", "_rels/", "word/", "opendocument"].iter().any(|&n| head.contains(n));
    if is_office || [&b"{\\rtf"[..], b"%PDF-", b"\xd0\xcf\x11\xe0"].iter().any(|start| bytes.starts_with(start)) {
        Err(FileError::Document)
    } else if is_zip || is_zstd(bytes) || [&b"\x1f\x8b"[..], b"7z\xbc\xaf"].iter().any(|s| bytes.starts_with(s)) {
        Err(FileError::Packed)
    } else {
        Ok(())
    }
}

/// Guesses an encoding. The detector is slow, and learns nothing from plain lines. A byte order mark overrules it.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    detector.guess(None, Utf8Detection::Deny)
}
