//! Artwork printed on the documents.

mod plans;
mod scan;
mod stamps;

pub use plans::{PLAN, plan};
pub use scan::{SCAN, side_scan};
pub use stamps::{archives_seal, company_emblem, paper_clip};
