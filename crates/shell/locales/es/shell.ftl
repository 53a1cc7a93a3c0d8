# en: Back
menu-back = Atrás
# en: Cancel
menu-cancel = Cancelar
# en: Settings
menu-settings = Ajustes
# en: Language
menu-language = Idioma
# en: All games
menu-games = Todos los juegos
# en: PAUSED
pause-title = PAUSA
# en: Resume
pause-resume = Reanudar
# en: Controls
settings-controls = Controles
# en: Accessibility
settings-accessibility = Accesibilidad
# en: Audio
settings-audio = Sonido
# en: Display
settings-display = Pantalla
# en: Saves
settings-saves = Partidas
# en: Undo these changes
settings-undo = Deshacer estos cambios
# en: { $value }%
settings-percent = { $value } %
# en: Text size
settings-text-size = Tamaño del texto
# en: Reduced motion
settings-reduced-motion = Reducir movimiento
# en: Colour-blind palette
settings-colour-blind = Paleta para daltonismo
# en: Overall volume
settings-master-volume = Volumen general
# en: Music
settings-music-volume = Música
# en: Effects
settings-effects-volume = Efectos
# en: Full screen
settings-fullscreen = Pantalla completa
# en: Always show on-screen buttons
settings-on-screen-controls = Mostrar siempre los botones en pantalla
# en: Language: { $name }
settings-language = Idioma: { $name }
# en: Keyboard and mouse
controls-keyboard = Teclado y ratón
# en: Gamepad
controls-gamepad = Mando
# en: Restore the defaults
controls-reset = Restablecer controles
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Pulsa una tecla o un botón del ratón para «{ $action }».
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Pulsa un botón del mando para «{ $action }».
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } ya se usa para «{ $action }». ¿Quieres intercambiarlos?
# en: Swap
controls-swap = Intercambiar
# en: Space
key-space = Espacio
# en: Enter
key-enter = Intro
# en: Backspace
key-backspace = Retroceso
# en: Right click
mouse-right = Clic derecho
# en: Mouse { $number }
mouse-button = Ratón { $number }
# en: D-pad { $arrow }
pad-cross = Cruceta { $arrow }
# en: Stick { $arrow }
pad-stick = Stick { $arrow }
# en: Export to a file
saves-export = Exportar a un archivo
# en: Import from a file
saves-import = Importar de un archivo
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Un solo archivo lleva todo tu progreso y tus ajustes de un equipo a otro, o entre el equipo y el navegador. Para importarlo, también puedes arrastrarlo a esta ventana. Sustituye los datos actuales.
# en: Exported to { $file }
saves-exported = Exportado a { $file }
# en: The export failed: { $cause }
saves-export-failed = No se pudo exportar: { $cause }
# en: Progress and settings imported.
saves-imported = Progreso y ajustes importados.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = No se pudo leer el archivo. No se ha cambiado nada.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = El archivo está dañado o no contiene partidas de Quintette. No se ha cambiado nada.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Estas partidas necesitan una versión más reciente de Quintette. No se ha cambiado nada.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Una partida estaba dañada, así que se cargó su copia de seguridad. El archivo dañado se ha conservado.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Una partida estaba dañada y no tenía copia de seguridad, así que empieza de cero. El archivo dañado se ha conservado.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Una partida es de una versión más reciente de Quintette y se ha dejado intacta. Puedes jugar, pero no se actualizará.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = El almacenamiento está lleno o bloqueado. Puedes seguir jugando, pero tu progreso no se está guardando.
# en: Loading…
page-loading = Cargando…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = No se pudo cargar Quintette. Comprueba tu conexión y recarga la página.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = El juego se ha detenido. Recarga la página para seguir desde la última partida guardada.
# en: A file could not be loaded: { $cause }
load-failed = No se pudo cargar un archivo: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette no encontró ninguna tarjeta gráfica compatible. Actualiza el controlador gráfico o, en un navegador, activa la aceleración por hardware (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette no pudo abrir una ventana. Necesita un escritorio gráfico.
# en: Watch
replay-watch = Ver
# en: Replay
replay-title = Repetición
# en: Pause
replay-pause = Pausa
# en: Position in the replay
replay-position = Posición en la repetición
# en: Save the replay
replay-save = Guardar la repetición
# en: Close the replay
replay-close = Cerrar la repetición
# en: Open a replay
replay-open = Abrir una repetición
# en: Replays
replay-shelf = Repeticiones
# en: No replay yet. Every game that you play is recorded here.
replay-none = Aún no hay ninguna. Cada partida que juegues se graba aquí.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Repetición verificada: al reproducirla aquí, da el mismo resultado.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Repetición verificada. Empieza en una partida guardada y solo muestra lo que vino después.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Repetición verificada. Se jugó con contenido modificado o de otra versión.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = El archivo no es una repetición. Las partidas se importan en los ajustes de la pantalla de selección de juego.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = El archivo está dañado o no es una repetición: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Esta repetición necesita una versión más reciente de Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Se ha corregido una regla desde que se grabó esta repetición, así que no se puede mostrar. Su resultado: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Termina o abandona esta partida antes de abrir una repetición.
# en: The edited content is now in play.
content-reloaded = El contenido modificado ya está en uso.
# en: The edit has a mistake. The last good content is still in play.
content-error = La modificación tiene un error. Sigue en uso el último contenido válido.
# en: The game has stopped
crash-title = El juego se ha detenido
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Lo sentimos: Quintette ha tenido un fallo interno. Tu última partida guardada está a salvo. Esta grabación reproduce el fallo y ayudaría a corregirlo: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Lo sentimos: Quintette ha tenido un fallo interno. Tu última partida guardada está a salvo.
# en: Download the recording that led to this
page-recording = Descargar la grabación que llevó a este fallo
