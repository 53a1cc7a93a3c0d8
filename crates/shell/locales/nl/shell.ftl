# en: Back
menu-back = Terug
# en: Cancel
menu-cancel = Annuleren
# en: Settings
menu-settings = Instellingen
# en: Language
menu-language = Taal
# en: All games
menu-games = Alle spellen
# en: PAUSED
pause-title = PAUZE
# en: Resume
pause-resume = Hervatten
# en: Controls
settings-controls = Besturing
# en: Accessibility
settings-accessibility = Toegankelijkheid
# en: Audio
settings-audio = Geluid
# en: Display
settings-display = Beeld
# en: Saves
settings-saves = Opslag
# en: Undo these changes
settings-undo = Deze wijzigingen terugdraaien
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = Tekstgrootte
# en: Reduced motion
settings-reduced-motion = Minder beweging
# en: Colour-blind palette
settings-colour-blind = Palet voor kleurenblinden
# en: Overall volume
settings-master-volume = Hoofdvolume
# en: Music
settings-music-volume = Muziek
# en: Effects
settings-effects-volume = Effecten
# en: Full screen
settings-fullscreen = Volledig scherm
# en: Always show on-screen buttons
settings-on-screen-controls = Schermknoppen altijd tonen
# en: Language: { $name }
settings-language = Taal: { $name }
# en: Keyboard and mouse
controls-keyboard = Toetsenbord en muis
# en: Gamepad
controls-gamepad = Controller
# en: Restore the defaults
controls-reset = Standaard herstellen
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Druk op een toets of muisknop voor ‘{ $action }’.
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Druk op een controllerknop voor ‘{ $action }’.
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } wordt al gebruikt voor ‘{ $action }’. Omwisselen?
# en: Swap
controls-swap = Omwisselen
# en: Space
key-space = Spatie
# en: Enter
key-enter = Enter
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = Rechtsklik
# en: Mouse { $number }
mouse-button = Muis { $number }
# en: D-pad { $arrow }
pad-cross = D-pad { $arrow }
# en: Stick { $arrow }
pad-stick = Stick { $arrow }
# en: Export to a file
saves-export = Exporteren naar bestand
# en: Import from a file
saves-import = Importeren uit bestand
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Met één bestand zet je al je voortgang en instellingen over, tussen computers of van en naar de browser. Om het te importeren kun je het ook naar dit venster slepen. Het vervangt de huidige gegevens.
# en: Exported to { $file }
saves-exported = Geëxporteerd naar { $file }
# en: The export failed: { $cause }
saves-export-failed = Exporteren mislukt: { $cause }
# en: Progress and settings imported.
saves-imported = Voortgang en instellingen geïmporteerd.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Dat bestand kon niet worden gelezen. Er is niets gewijzigd.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Dat bestand is beschadigd of bevat geen opgeslagen spellen van Quintette. Er is niets gewijzigd.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Voor deze opgeslagen spellen is een nieuwere versie van Quintette nodig. Er is niets gewijzigd.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Een opgeslagen spel was beschadigd, dus is de back-up geladen. Het beschadigde bestand is bewaard.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Een opgeslagen spel was beschadigd en had geen back-up, dus het begint opnieuw. Het beschadigde bestand is bewaard.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Een opgeslagen spel komt uit een nieuwere versie van Quintette en blijft ongewijzigd. Je kunt spelen, maar het wordt niet bijgewerkt.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = De opslag is vol of geblokkeerd. Je kunt verder spelen, maar je voortgang wordt niet opgeslagen.
# en: Loading…
page-loading = Laden…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Quintette kon niet worden geladen. Controleer je verbinding en laad de pagina opnieuw.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Het spel is gestopt. Laad de pagina opnieuw om verder te gaan waar je het laatst hebt opgeslagen.
# en: A file could not be loaded: { $cause }
load-failed = Een bestand kon niet worden geladen: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette heeft geen geschikte videokaart gevonden. Werk je videostuurprogramma bij of zet in je browser hardwareversnelling aan (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette kon geen venster openen. Er is een grafische desktop nodig.
# en: Watch
replay-watch = Bekijken
# en: Replay
replay-title = Replay
# en: Pause
replay-pause = Pauze
# en: Position in the replay
replay-position = Positie in de replay
# en: Save the replay
replay-save = Replay opslaan
# en: Close the replay
replay-close = Replay sluiten
# en: Open a replay
replay-open = Replay openen
# en: Replays
replay-shelf = Replays
# en: No replay yet. Every game that you play is recorded here.
replay-none = Nog geen replay. Elk spel wordt hier opgenomen.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Replay geverifieerd: hier opnieuw afgespeeld geeft hij hetzelfde resultaat.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Replay geverifieerd. Hij begint bij een opgeslagen spel en toont alleen wat daarna kwam.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Replay geverifieerd. Er is gespeeld met bewerkte inhoud, of met die van een andere versie.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Dat bestand is geen replay. Opgeslagen spellen importeer je via de instellingen van het spelkeuzescherm.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Dat bestand is beschadigd of is geen replay: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Voor die replay is een nieuwere versie van Quintette nodig.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Sinds die replay is gemaakt, is er een regel gecorrigeerd, dus hij kan niet worden getoond. Het resultaat: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Maak dit spel af of verlaat het voordat je een replay opent.
# en: The edited content is now in play.
content-reloaded = De bewerkte inhoud is nu actief.
# en: The edit has a mistake. The last good content is still in play.
content-error = Er zit een fout in de bewerking. De laatste geldige inhoud blijft actief.
# en: The game has stopped
crash-title = Het spel is gestopt
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Sorry, er is een interne fout opgetreden in Quintette. Je laatst opgeslagen spel is veilig. Deze opname leidt naar de fout en kan helpen die te herstellen: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Sorry, er is een interne fout opgetreden in Quintette. Je laatst opgeslagen spel is veilig.
# en: Download the recording that led to this
page-recording = Download de opname die tot deze fout leidde
