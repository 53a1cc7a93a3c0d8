# en: Back
menu-back = Zurück
# en: Cancel
menu-cancel = Abbrechen
# en: Settings
menu-settings = Einstellungen
# en: Language
menu-language = Sprache
# en: All games
menu-games = Alle Spiele
# en: PAUSED
pause-title = PAUSE
# en: Resume
pause-resume = Fortsetzen
# en: Controls
settings-controls = Steuerung
# en: Accessibility
settings-accessibility = Barrierefreiheit
# en: Audio
settings-audio = Ton
# en: Display
settings-display = Anzeige
# en: Saves
settings-saves = Spielstände
# en: Undo these changes
settings-undo = Diese Änderungen zurücknehmen
# en: { $value }%
settings-percent = { $value } %
# en: Text size
settings-text-size = Textgröße
# en: Reduced motion
settings-reduced-motion = Weniger Bewegung
# en: Colour-blind palette
settings-colour-blind = Farben für Farbenblinde
# en: Overall volume
settings-master-volume = Gesamtlautstärke
# en: Music
settings-music-volume = Musik
# en: Effects
settings-effects-volume = Effekte
# en: Full screen
settings-fullscreen = Vollbild
# en: Always show on-screen buttons
settings-on-screen-controls = Bildschirmtasten immer anzeigen
# en: Language: { $name }
settings-language = Sprache: { $name }
# en: Keyboard and mouse
controls-keyboard = Tastatur und Maus
# en: Gamepad
controls-gamepad = Controller
# en: Restore the defaults
controls-reset = Standard wiederherstellen
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Drücke eine Taste oder Maustaste für „{ $action }“.
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Drücke eine Controller-Taste für „{ $action }“.
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } ist schon mit „{ $action }“ belegt. Beide tauschen?
# en: Swap
controls-swap = Tauschen
# en: Space
key-space = Leertaste
# en: Enter
key-enter = Eingabe
# en: Backspace
key-backspace = Rücktaste
# en: Right click
mouse-right = Rechtsklick
# en: Mouse { $number }
mouse-button = Maus { $number }
# en: D-pad { $arrow }
pad-cross = Steuerkreuz { $arrow }
# en: Stick { $arrow }
pad-stick = Stick { $arrow }
# en: Export to a file
saves-export = In Datei exportieren
# en: Import from a file
saves-import = Aus Datei importieren
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Eine Datei überträgt deinen ganzen Fortschritt und alle Einstellungen zwischen Computern oder vom und zum Browser. Zum Importieren kannst du sie auch in dieses Fenster ziehen. Sie ersetzt die vorhandenen Daten.
# en: Exported to { $file }
saves-exported = Exportiert nach { $file }
# en: The export failed: { $cause }
saves-export-failed = Export fehlgeschlagen: { $cause }
# en: Progress and settings imported.
saves-imported = Fortschritt und Einstellungen importiert.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Die Datei konnte nicht gelesen werden. Es wurde nichts geändert.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Die Datei ist beschädigt oder enthält keine Quintette-Spielstände. Es wurde nichts geändert.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Diese Spielstände brauchen eine neuere Version von Quintette. Es wurde nichts geändert.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Ein Spielstand war beschädigt, daher wurde seine Sicherung geladen. Die beschädigte Datei bleibt erhalten.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Ein Spielstand war beschädigt und hatte keine Sicherung, daher wird er neu angelegt. Die beschädigte Datei bleibt erhalten.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Ein Spielstand stammt aus einer neueren Version von Quintette und bleibt unverändert. Du kannst spielen, aber er wird nicht aktualisiert.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = Der Speicher ist voll oder gesperrt. Du kannst weiterspielen, aber dein Fortschritt wird nicht gespeichert.
# en: Loading…
page-loading = Wird geladen …
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Quintette konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Das Spiel wurde angehalten. Lade die Seite neu, um beim letzten Spielstand weiterzumachen.
# en: A file could not be loaded: { $cause }
load-failed = Eine Datei konnte nicht geladen werden: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette hat keine geeignete Grafikkarte gefunden. Aktualisiere deinen Grafiktreiber oder aktiviere im Browser die Hardwarebeschleunigung (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette konnte kein Fenster öffnen. Es wird eine grafische Oberfläche benötigt.
# en: Watch
replay-watch = Ansehen
# en: Replay
replay-title = Replay
# en: Pause
replay-pause = Pause
# en: Position in the replay
replay-position = Position im Replay
# en: Save the replay
replay-save = Replay speichern
# en: Close the replay
replay-close = Replay schließen
# en: Open a replay
replay-open = Replay öffnen
# en: Replays
replay-shelf = Replays
# en: No replay yet. Every game that you play is recorded here.
replay-none = Noch kein Replay. Jedes Spiel wird hier aufgezeichnet.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Replay bestätigt: Hier erneut abgespielt, liefert es dasselbe Ergebnis.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Replay bestätigt. Es beginnt bei einem Spielstand und zeigt nur, was danach geschah.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Replay bestätigt. Gespielt wurde mit bearbeiteten Inhalten oder denen einer anderen Version.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Die Datei ist kein Replay. Spielstände importierst du in den Einstellungen der Spielauswahl.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Die Datei ist beschädigt oder kein Replay: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Dieses Replay braucht eine neuere Version von Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Seit der Aufnahme dieses Replays wurde eine Regel korrigiert, daher kann es nicht gezeigt werden. Sein Ergebnis: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Beende oder verlasse dieses Spiel, bevor du ein Replay öffnest.
# en: The edited content is now in play.
content-reloaded = Die bearbeiteten Inhalte sind jetzt aktiv.
# en: The edit has a mistake. The last good content is still in play.
content-error = Die Änderung enthält einen Fehler. Die letzten gültigen Inhalte bleiben aktiv.
# en: The game has stopped
crash-title = Das Spiel wurde angehalten
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = In Quintette ist leider ein interner Fehler aufgetreten. Dein letzter Spielstand ist sicher. Diese Aufzeichnung führt zum Fehler und würde helfen, ihn zu beheben: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = In Quintette ist leider ein interner Fehler aufgetreten. Dein letzter Spielstand ist sicher.
# en: Download the recording that led to this
page-recording = Aufzeichnung herunterladen, die zu diesem Fehler führte
