//! The game that sessions and recordings hold: a campaign, or one dive by itself.

use std::sync::Arc;

use quintette_sim::{Bot, Embedded, Figures, Outcome, Random, Rules};
use serde::{Deserialize, Serialize};

use crate::campaign::{Campaign, Deed, Ledger, Obstacle, Order, Overview};
use crate::content::Difficulty;
use crate::progress::Progress;
use crate::resolve::DiveRules;
use crate::{Dive, Event, Input, Launch, Refusal, Sea, Seen, WreckRecord, bot};

/// Untagged, so that a dive by itself has the dive's own hash.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Vigilant {
    Dive(Box<Dive>),
    Campaign(Box<Campaign>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    Dive(Box<Launch>),
    Campaign(Box<Ledger>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Order(Order),
    #[serde(untagged)]
    Pilot(Input),
}

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Below(Event),
    Above(Deed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error(transparent)]
    Below(#[from] Refusal),
    #[error(transparent)]
    Above(#[from] Obstacle),
}

pub struct Known<'a> {
    /// The dive that is under way, or has only just ended.
    pub dive: Option<Seen<'a>>,
    pub campaign: Option<Overview<'a>>,
    /// With what a dive that is under way has found so far.
    pub progress: &'a Progress,
    pub rules: &'a DiveRules,
    sea: &'a Sea,
}

impl<'a> Known<'a> {
    fn below(dive: Seen<'a>, campaign: Option<Overview<'a>>) -> Self {
        let (progress, rules, sea) = (dive.progress, dive.rules, dive.scenery());
        Self { dive: Some(dive), campaign, progress, rules, sea }
    }

    fn above(campaign: Overview<'a>, dive: Option<Seen<'a>>) -> Self {
        let (progress, rules, sea) =
            (&campaign.ledger.progress, campaign.rules, campaign.scenery());
        Self { dive, campaign: Some(campaign), progress, rules, sea }
    }

    /// The content as it truly is, for drawing. No bot may look.
    pub fn scenery(&self) -> &'a Sea {
        self.sea
    }

    pub fn ledger(&self) -> Option<&'a Ledger> {
        self.campaign.as_ref().map(|it| it.ledger)
    }

    /// The echo areas and the located wrecks, and no others.
    pub fn wrecks(&self) -> Vec<WreckRecord<'a>> {
        match &self.campaign {
            Some(campaign) if !campaign.is_diving() => campaign.wrecks(),
            _ => self.dive.as_ref().map(Seen::wrecks).unwrap_or_default(),
        }
    }

    pub fn diving(&self) -> Option<&Seen<'a>> {
        self.dive.as_ref().filter(|dive| !dive.is_over())
    }
}

fn gather(news: &mut Vec<News>, events: Vec<Event>, deeds: Vec<Deed>) {
    news.extend(events.into_iter().map(News::Below).chain(deeds.into_iter().map(News::Above)));
}

impl Rules for Vigilant {
    const GAME: &'static str = Dive::GAME;
    const REVISION: u32 = Dive::REVISION;
    const CONTENT: Embedded = Dive::CONTENT;
    const POLICIES: &'static [&'static str] = Dive::POLICIES;

    type Content = Sea;
    type Setup = Setup;
    type Input = Command;
    type Event = News;
    type Refusal = Denial;
    type Seen<'a> = Known<'a>;

    fn start(sea: Arc<Sea>, setup: &Setup, seed: u64) -> Result<Self, Denial> {
        Ok(match setup {
            Setup::Dive(launch) => Self::Dive(Box::new(Dive::start(sea, launch, seed)?)),
            Setup::Campaign(ledger) => Self::Campaign(Box::new(Campaign::new(sea, ledger)?)),
        })
    }

    fn head_start(sea: &Sea, setup: &Setup) -> Option<Figures> {
        let Setup::Campaign(ledger) = setup else { return None };
        let figures =
            [("money".into(), ledger.money.into()), ("dives".into(), ledger.dives.into())];
        (*ledger != Ledger::new(sea, ledger.difficulty).into()).then(|| Figures::from_iter(figures))
    }

    fn apply(&mut self, command: &Command, news: &mut Vec<News>) -> Result<(), Denial> {
        let (mut events, mut deeds) = Default::default();
        match (self, *command) {
            (Self::Dive(dive), Command::Pilot(input)) => dive.apply(&input, &mut events)?,
            (Self::Dive(_), Command::Order(_)) => Err(Obstacle::NoCampaign)?,
            (Self::Campaign(campaign), _) if campaign.is_won() => Err(Refusal::Over)?,
            (Self::Campaign(campaign), Command::Order(order)) => {
                campaign.order(order, &mut deeds)?
            }
            (Self::Campaign(campaign), Command::Pilot(input)) => campaign
                .with_dive(&mut events, &mut deeds, |dive, events| dive.apply(&input, events))
                .ok_or(Obstacle::NotDiving)??,
        }
        gather(news, events, deeds);
        Ok(())
    }

    fn tick(&mut self, news: &mut Vec<News>) {
        let (mut events, mut deeds) = Default::default();
        match self {
            Self::Dive(dive) => dive.tick(&mut events),
            Self::Campaign(campaign) => campaign.tick(&mut events, &mut deeds),
        }
        gather(news, events, deeds);
    }

    fn waits(&self) -> bool {
        matches!(self, Self::Campaign(campaign) if campaign.waits())
    }

    fn seen(&self) -> Known<'_> {
        match self {
            Self::Dive(dive) => Known::below(dive.seen(), None),
            Self::Campaign(campaign) => match campaign.dive().map(Dive::seen) {
                Some(dive) if !dive.is_over() => Known::below(dive, Some(Overview::of(campaign))),
                last => Known::above(Overview::of(campaign), last),
            },
        }
    }

    /// A campaign cannot be lost.
    fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Dive(dive) => dive.outcome(),
            Self::Campaign(campaign) => campaign.is_won().then_some(Outcome::Won),
        }
    }

    fn figures(&self) -> Figures {
        match self {
            Self::Dive(dive) => dive.figures(),
            Self::Campaign(campaign) => campaign.figures(),
        }
    }

    fn scenarios(sea: &Sea) -> Vec<(String, Setup)> {
        let dives = Dive::scenarios(sea).into_iter().map(|(_, it)| Setup::Dive(Box::new(it)));
        let campaigns = Difficulty::ALL.map(|it| Setup::Campaign(Box::new(Ledger::new(sea, it))));
        dives.chain(campaigns).map(|setup| (Self::scenario_name(&setup), setup)).collect()
    }

    fn scenario_name(setup: &Setup) -> String {
        match setup {
            Setup::Dive(launch) => Dive::scenario_name(launch),
            Setup::Campaign(ledger) => format!("campaign/{}", ledger.difficulty.name()),
        }
    }

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>> {
        bot::captain(policy)
    }

    fn random_input(known: &Known<'_>, random: &mut Random) -> Command {
        match known.diving() {
            Some(dive) if !random.one_in(50) => Command::Pilot(Dive::random_input(dive, random)),
            _ if random.one_in(50) => Command::Pilot(Input::Ping),
            _ => Command::Order(bot::random_order(random)),
        }
    }
}
