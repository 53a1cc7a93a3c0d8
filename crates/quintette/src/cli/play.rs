//! The commands that may open a window.

use std::path::Path;

use quintette_shell::platform::{desktop, read_at_most};
use quintette_shell::{Destination, Options, Start, replays};
use quintette_sim::{Header, MAX_RECORDING_BYTES, ReplayError, recorded_content};

use super::{Result, about, find_game, print, warn};
use crate::{QUINTETTE, launcher};

pub fn window(options: Options) -> Result {
    desktop::run(&QUINTETTE, options, launcher::icon())
}

pub fn replay(path: &Path, watch: bool) -> Result {
    let bytes = read_at_most(path, MAX_RECORDING_BYTES).map_err(about(path))?;
    let bytes = replays::unpack(&bytes).map_err(about(path))?;
    let game =
        find_game(&Header::read(&bytes).map_err(about(path))?.result.game).map_err(about(path))?;
    let checked = game.engine.verify(&bytes);
    let (mut result, verified) = match &checked {
        Ok(result) => (result.clone(), true),
        // The file is sound, so it still opens: it shows what it recorded and why that is all.
        Err(error @ ReplayError::OlderRules { result, .. }) => {
            warn(about(path)(error));
            ((**result).clone(), false)
        }
        Err(error) => return Err(about(path)(error)),
    };
    result.figures.insert("verified".to_owned(), verified.into());
    let built_in = recorded_content(&bytes).is_ok_and(|it| it == game.engine.content());
    result.figures.insert("built_in_content".to_owned(), built_in.into());
    print([result.to_json()])?;
    if watch && verified {
        window(Options {
            destination: Destination::Game(game),
            start: Start::Replay(bytes),
            ..Options::default()
        })?;
    }
    Ok(())
}
