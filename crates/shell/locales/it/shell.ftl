# en: Back
menu-back = Indietro
# en: Cancel
menu-cancel = Annulla
# en: Settings
menu-settings = Impostazioni
# en: Language
menu-language = Lingua
# en: All games
menu-games = Tutti i giochi
# en: PAUSED
pause-title = PAUSA
# en: Resume
pause-resume = Riprendi
# en: Controls
settings-controls = Comandi
# en: Accessibility
settings-accessibility = Accessibilità
# en: Audio
settings-audio = Audio
# en: Display
settings-display = Schermo
# en: Saves
settings-saves = Salvataggi
# en: Undo these changes
settings-undo = Annulla queste modifiche
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = Dimensione testo
# en: Reduced motion
settings-reduced-motion = Movimento ridotto
# en: Colour-blind palette
settings-colour-blind = Colori per daltonici
# en: Overall volume
settings-master-volume = Volume generale
# en: Music
settings-music-volume = Musica
# en: Effects
settings-effects-volume = Effetti
# en: Full screen
settings-fullscreen = Schermo intero
# en: Always show on-screen buttons
settings-on-screen-controls = Mostra sempre i pulsanti a schermo
# en: Language: { $name }
settings-language = Lingua: { $name }
# en: Keyboard and mouse
controls-keyboard = Tastiera e mouse
# en: Gamepad
controls-gamepad = Controller
# en: Restore the defaults
controls-reset = Ripristina predefiniti
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Premi un tasto o un pulsante del mouse per «{ $action }».
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Premi un pulsante del controller per «{ $action }».
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } è già in uso per «{ $action }». Vuoi scambiarli?
# en: Swap
controls-swap = Scambia
# en: Space
key-space = Spazio
# en: Enter
key-enter = Invio
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = Clic destro
# en: Mouse { $number }
mouse-button = Mouse { $number }
# en: D-pad { $arrow }
pad-cross = Croce { $arrow }
# en: Stick { $arrow }
pad-stick = Levetta { $arrow }
# en: Export to a file
saves-export = Esporta in un file
# en: Import from a file
saves-import = Importa da un file
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Un solo file trasferisce tutti i tuoi progressi e le impostazioni tra computer, oppure da e verso il browser. Per importarlo puoi anche trascinarlo in questa finestra. Sostituisce i dati attuali.
# en: Exported to { $file }
saves-exported = Esportato in { $file }
# en: The export failed: { $cause }
saves-export-failed = Esportazione non riuscita: { $cause }
# en: Progress and settings imported.
saves-imported = Progressi e impostazioni importati.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Impossibile leggere il file. Non è stato modificato nulla.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Il file è danneggiato o non contiene salvataggi di Quintette. Non è stato modificato nulla.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Questi salvataggi richiedono una versione più recente di Quintette. Non è stato modificato nulla.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Un salvataggio era danneggiato, quindi è stato caricato il suo backup. Il file danneggiato è stato conservato.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Un salvataggio era danneggiato e senza backup, quindi riparte da zero. Il file danneggiato è stato conservato.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Un salvataggio proviene da una versione più recente di Quintette ed è rimasto intatto. Puoi giocare, ma non verrà aggiornato.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = Lo spazio di archiviazione è pieno o bloccato. Puoi continuare a giocare, ma i progressi non vengono salvati.
# en: Loading…
page-loading = Caricamento…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Impossibile caricare Quintette. Controlla la connessione e ricarica la pagina.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Il gioco si è fermato. Ricarica la pagina per riprendere dall’ultimo salvataggio.
# en: A file could not be loaded: { $cause }
load-failed = Impossibile caricare un file: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette non ha trovato una scheda grafica compatibile. Aggiorna il driver grafico oppure, nel browser, attiva l’accelerazione hardware (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette non ha potuto aprire una finestra. Serve un ambiente desktop grafico.
# en: Watch
replay-watch = Rivedi
# en: Replay
replay-title = Replay
# en: Pause
replay-pause = Pausa
# en: Position in the replay
replay-position = Posizione nel replay
# en: Save the replay
replay-save = Salva il replay
# en: Close the replay
replay-close = Chiudi il replay
# en: Open a replay
replay-open = Apri un replay
# en: Replays
replay-shelf = Replay
# en: No replay yet. Every game that you play is recorded here.
replay-none = Ancora nessun replay. Ogni partita viene registrata qui.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Replay verificato: rigiocato qui, dà lo stesso risultato.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Replay verificato. Parte da un salvataggio e mostra solo ciò che è successo dopo.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Replay verificato. La partita è stata giocata con contenuti modificati o di un’altra versione.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Il file non è un replay. I salvataggi si importano dalle impostazioni della schermata di scelta del gioco.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Il file è danneggiato o non è un replay: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Questo replay richiede una versione più recente di Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Una regola è stata corretta dopo la creazione di questo replay, quindi non è possibile mostrarlo. Il suo risultato: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Termina o abbandona questa partita prima di aprire un replay.
# en: The edited content is now in play.
content-reloaded = I contenuti modificati sono ora in uso.
# en: The edit has a mistake. The last good content is still in play.
content-error = La modifica contiene un errore. Restano in uso gli ultimi contenuti validi.
# en: The game has stopped
crash-title = Il gioco si è fermato
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Spiacenti: Quintette ha avuto un errore interno. Il tuo ultimo salvataggio è al sicuro. Questa registrazione riproduce l’errore e aiuterebbe a correggerlo: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Spiacenti: Quintette ha avuto un errore interno. Il tuo ultimo salvataggio è al sicuro.
# en: Download the recording that led to this
page-recording = Scarica la registrazione che ha portato a questo errore
