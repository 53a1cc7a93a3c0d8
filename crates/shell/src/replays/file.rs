//! A recording as a file to hand on: its JSON, in gzip.

use std::io::{self, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use quintette_sim::{MAX_RECORDING_BYTES, ReplayError};

pub fn pack(recording: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(recording)?;
    encoder.finish()
}

/// The recording in `file`, whether or not it is packed.
pub fn unpack(file: &[u8]) -> Result<Vec<u8>, ReplayError> {
    if !file.starts_with(&[0x1f, 0x8b]) {
        return Ok(file.to_vec());
    }
    let mut bytes = Vec::new();
    // One byte too many is enough for the reader to refuse it by its size.
    let read = GzDecoder::new(file).take(MAX_RECORDING_BYTES as u64 + 1).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| ReplayError::Damaged(error.to_string()))
}
