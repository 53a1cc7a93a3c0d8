//! Metal returns, gathered into one contact for each thing.

use std::collections::BTreeMap;

use glam::{Vec3, Vec3Swizzles};
use serde::Serialize;

use super::{Material, Sample};

/// Returns with at most one empty cell between them are one thing.
const REACH: usize = 2;

pub(super) struct Echo {
    pub row: usize,
    pub column: usize,
    pub sample: Sample,
    pub wreck: Option<u8>,
}

/// In its scan's frame.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Contact {
    /// From 0, by distance.
    pub id: u32,
    pub material: Material,
    pub centre: Vec3,
    pub bounds: [Vec3; 2],
    pub intensity: f32,
    pub samples: u32,
    /// The echo area whose wreck it is. Nothing for a small thing.
    pub wreck: Option<u8>,
}

impl Contact {
    pub fn distance(&self) -> f32 {
        self.centre.xz().length()
    }
}

pub(super) fn cluster(echoes: &[Echo]) -> Vec<Contact> {
    let mut left = BTreeMap::from_iter(echoes.iter().map(|echo| ((echo.row, echo.column), echo)));
    let mut contacts = Vec::new();
    while let Some((_, first)) = left.pop_first() {
        let (mut open, at) = (vec![first], first.sample.position);
        let mut contact = Contact {
            id: 0,
            material: Material::Metal,
            centre: Vec3::ZERO,
            bounds: [at; 2],
            intensity: 0.0,
            samples: 0,
            wreck: None,
        };
        while let Some(Echo { row, column, sample, wreck }) = open.pop() {
            let ([low, high], at) = (contact.bounds, sample.position);
            contact.centre += at;
            contact.bounds = [low.min(at), high.max(at)];
            contact.intensity = contact.intensity.max(sample.intensity);
            contact.samples += 1;
            contact.wreck = contact.wreck.or(*wreck);
            for row in row.saturating_sub(REACH)..=row + REACH {
                let near = (row, column.saturating_sub(REACH))..=(row, column + REACH);
                open.extend(left.extract_if(near, |_, _| true).map(|(_, echo)| echo));
            }
        }
        contacts.push(Contact { centre: contact.centre / contact.samples as f32, ..contact });
    }
    contacts.sort_by(|a, b| a.distance().total_cmp(&b.distance()));
    contacts.iter_mut().zip(0..).for_each(|(contact, id)| contact.id = id);
    contacts
}
