//! The inputs that differ in a staked match. The chain starts its suspense and ends it, and the view
//! hands its opening over.

use super::{Duel, Event, Input, Phase, Refusal};
use crate::Snapshot;

impl Duel {
    pub(super) fn apply_staked(
        &mut self,
        input: &Input,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match (self.phase(), input) {
            (Phase::Choosing | Phase::Waiting | Phase::Joining, Input::Void) => self.void(),
            (Phase::Joining, Input::Funded(true)) => self.begin_suspense(u32::MAX, events),
            (Phase::Suspense | Phase::Opening, Input::Funded(false)) => self.suspense_ends = None,
            (Phase::Choosing | Phase::Waiting, _) => return Err(Refusal::Untimely),
            (_, Input::Settled(settlement)) => {
                let ended = Snapshot { ending: Some(settlement.ending()), ..self.heard };
                ended.check_openings()?;
                (self.heard, self.settlement) = (ended, Some(**settlement));
            }
            _ => return Err(Refusal::Untimely),
        }
        Ok(())
    }
}
