//! From a file's bytes to its text.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{FileError, LARGEST_FILE};
use crate::notation::typography::is_space;

pub fn decode(bytes: Vec<u8>) -> Result<String, FileError> {
    if bytes.len() as u64 > LARGEST_FILE {
        return Err(FileError::TooLarge);
    }
    refuse_by_signature(&bytes)?;
    let text = match utf_16(&bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|error| mixed(error.as_bytes())),
    };
    if text.bytes().take(1024).any(|byte| byte == 0) {
        Err(FileError::Binary)
    } else if text.chars().all(is_space) {
        Err(FileError::Empty)
    } else {
        Ok(text.strip_prefix('\u{feff}').map(String::from).unwrap_or(text))
    }
}

fn refuse_by_signature(bytes: &[u8]) -> Result<(), FileError> {
    let is_zip = bytes.starts_with(b"PK\x03\x04");
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let is_office = is_zip && ["[Content_Types]", "_rels/", "word/", "opendocument"].iter().any(|&n| head.contains(n));
    if is_office || [&b"{\\rtf"[..], b"%PDF-", b"\xd0\xcf\x11\xe0"].iter().any(|start| bytes.starts_with(start)) {
        Err(FileError::Document)
    } else if is_zip || [&b"\x1f\x8b"[..], b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"].iter().any(|s| bytes.starts_with(s)) {
        Err(FileError::Packed)
    } else {
        Ok(())
    }
}

fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [b'\t'..=b'~', 0, b'\t'..=b'~', 0, b'\t'..=b'~', 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, b'\t'..=b'~', 0, b'\t'..=b'~', 0, b'\t'..=b'~', ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Collections are pasted together from many files, so whatever is not UTF-8 is taken as Windows-1252.
fn mixed(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text
}
