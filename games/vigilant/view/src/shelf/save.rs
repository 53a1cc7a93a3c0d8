//! One save of an expedition.

use quintette_shell::saves::Stored;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use vigilant_rules::campaign::Ledger;

pub const LONGEST_NAME: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    BeforeDive,
    AfterDive,
    Progress,
    Manual,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payload {
    /// The submarine was launched from this state. If no later save follows, its dive never ended.
    pub dive_active: bool,
    pub ledger: Ledger,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    pub schema_version: u32,
    pub campaign_id: String,
    /// Counts up across all slots. It orders them, since a clock can be set back.
    pub save_id: u32,
    pub created_at_utc: String,
    pub kind: Kind,
    pub name: Option<String>,
    pub payload: Payload,
}

impl Stored for Save {
    const NAME: &'static str = "vigilant-campaign";
    const VERSION: u32 = 1;

    fn is_newer(data: &Value) -> bool {
        data["schema_version"].as_u64() > Some(Self::VERSION.into())
    }

    fn check(&self) -> Result<(), String> {
        let unfit = |name: &String| {
            name.chars().count() > LONGEST_NAME || name.chars().any(char::is_control)
        };
        if self.schema_version != Self::VERSION {
            Err(format!("there never was a `schema_version` {}", self.schema_version))
        } else if humantime::parse_rfc3339(&self.created_at_utc).is_err() {
            Err("its `created_at_utc` is not a date and time in UTC".to_owned())
        } else if self.name.iter().any(unfit) {
            Err(format!("its `name` is not one line of up to {LONGEST_NAME} characters"))
        } else {
            Ok(self.payload.ledger.check()?)
        }
    }
}
