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
