## Menus

menu-back = Back
menu-cancel = Cancel
menu-settings = Settings
menu-language = Language
# Leaves a game for the launcher.
menu-games = All games
pause-title = PAUSED
pause-resume = Resume

## Settings

settings-controls = Controls
settings-accessibility = Accessibility
settings-audio = Audio
settings-display = Display
settings-saves = Saves
settings-undo = Undo these changes
settings-percent = { $value }%
settings-text-size = Text size
settings-reduced-motion = Reduced motion
settings-colour-blind = Colour-blind palette
settings-master-volume = Overall volume
settings-music-volume = Music
settings-effects-volume = Effects
settings-fullscreen = Full screen
settings-on-screen-controls = Always show on-screen buttons
# $name is the language's name for itself.
settings-language = Language: { $name }

## Remapping. $action is a name such as "Up" or "Pause".

controls-keyboard = Keyboard and mouse
controls-gamepad = Gamepad
controls-reset = Restore the defaults
controls-press-key = Press a key or a mouse button for “{ $action }”.
controls-press-button = Press a gamepad button for “{ $action }”.
controls-conflict = { $key } is already used for “{ $action }”. Swap the two?
controls-swap = Swap

## Keys and buttons; keep these short.

key-space = Space
key-enter = Enter
key-backspace = Backspace
mouse-right = Right click
mouse-button = Mouse { $number }
pad-cross = D-pad { $arrow }
pad-stick = Stick { $arrow }

## Saves

saves-export = Export to a file
saves-import = Import from a file
saves-about = One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-exported = Exported to { $file }
saves-export-failed = The export failed: { $cause }
saves-imported = Progress and settings imported.
saves-import-unreadable = That file could not be read. Nothing was changed.
saves-import-damaged = That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-newer = These saves need a newer version of Quintette. Nothing was changed.
save-backup-used = A save was damaged, so its backup was loaded. The damaged file has been kept.
save-lost = A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-newer = A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-cannot-store = Storage is full or blocked. You can keep playing, but progress is not being saved.

## Starting up

page-loading = Loading…
page-failed = Quintette could not be loaded. Check your connection and reload the page.
page-crashed = The game has stopped. Reload the page to go on from your last save.
load-failed = A file could not be loaded: { $cause }
no-gpu = Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-window = Quintette could not open a window. It needs a graphical desktop.

## Replays

# On result screens: shows the game that has just been played. It is not "play again". Keep it short.
replay-watch = Watch
replay-title = Replay
replay-pause = Pause
replay-position = Position in the replay
replay-save = Save the replay
replay-close = Close the replay
replay-open = Open a replay
replay-shelf = Replays
replay-none = No replay yet. Every game that you play is recorded here.
replay-verified = Replay verified: played again here, it gives the same result.
replay-verified-resumed = Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-edited = Replay verified. It was played on edited content, or on that of another version.
replay-not-one = That file is not a replay. Saves are imported from the launcher’s settings.
replay-damaged = That file is damaged, or is no replay: { $cause }
replay-newer = That replay needs a newer version of Quintette.
replay-older-rules = A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-not-now = Finish or leave this game before you open a replay.

## Edited content

content-reloaded = The edited content is now in play.
content-error = The edit has a mistake. The last good content is still in play.

## A fault in the program

crash-title = The game has stopped
crash-recorded = Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-unrecorded = Sorry: Quintette met a fault of its own. Your last save is safe.
page-recording = Download the recording that led to this
