# en: Back
menu-back = Retour
# en: Cancel
menu-cancel = Annuler
# en: Settings
menu-settings = Paramètres
# en: Language
menu-language = Langue
# en: All games
menu-games = Tous les jeux
# en: PAUSED
pause-title = PAUSE
# en: Resume
pause-resume = Reprendre
# en: Controls
settings-controls = Commandes
# en: Accessibility
settings-accessibility = Accessibilité
# en: Audio
settings-audio = Son
# en: Display
settings-display = Affichage
# en: Saves
settings-saves = Sauvegardes
# en: Undo these changes
settings-undo = Annuler ces changements
# en: { $value }%
settings-percent = { $value } %
# en: Text size
settings-text-size = Taille du texte
# en: Reduced motion
settings-reduced-motion = Animations réduites
# en: Colour-blind palette
settings-colour-blind = Palette pour daltoniens
# en: Overall volume
settings-master-volume = Volume général
# en: Music
settings-music-volume = Musique
# en: Effects
settings-effects-volume = Effets
# en: Full screen
settings-fullscreen = Plein écran
# en: Always show on-screen buttons
settings-on-screen-controls = Toujours afficher les boutons à l’écran
# en: Language: { $name }
settings-language = Langue : { $name }
# en: Keyboard and mouse
controls-keyboard = Clavier et souris
# en: Gamepad
controls-gamepad = Manette
# en: Restore the defaults
controls-reset = Rétablir par défaut
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Appuie sur une touche ou un bouton de la souris pour « { $action } ».
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Appuie sur un bouton de la manette pour « { $action } ».
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } sert déjà pour « { $action } ». Échanger les deux ?
# en: Swap
controls-swap = Échanger
# en: Space
key-space = Espace
# en: Enter
key-enter = Entrée
# en: Backspace
key-backspace = Retour arr.
# en: Right click
mouse-right = Clic droit
# en: Mouse { $number }
mouse-button = Souris { $number }
# en: D-pad { $arrow }
pad-cross = Croix { $arrow }
# en: Stick { $arrow }
pad-stick = Stick { $arrow }
# en: Export to a file
saves-export = Exporter vers un fichier
# en: Import from a file
saves-import = Importer un fichier
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Un seul fichier transfère toute ta progression et tes paramètres, entre ordinateurs ou vers et depuis le navigateur. Pour l’importer, tu peux aussi le déposer sur cette fenêtre. Il remplace les données actuelles.
# en: Exported to { $file }
saves-exported = Exporté vers { $file }
# en: The export failed: { $cause }
saves-export-failed = L’exportation a échoué : { $cause }
# en: Progress and settings imported.
saves-imported = Progression et paramètres importés.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Impossible de lire ce fichier. Rien n’a été modifié.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Ce fichier est endommagé ou ne contient aucune sauvegarde de Quintette. Rien n’a été modifié.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Ces sauvegardes nécessitent une version plus récente de Quintette. Rien n’a été modifié.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Une sauvegarde était endommagée : sa copie de secours a été chargée. Le fichier endommagé a été conservé.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Une sauvegarde était endommagée et sans copie de secours : elle repart de zéro. Le fichier endommagé a été conservé.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Une sauvegarde provient d’une version plus récente de Quintette et a été laissée intacte. Tu peux jouer, mais elle ne sera pas mise à jour.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = Le stockage est plein ou bloqué. Tu peux continuer à jouer, mais ta progression n’est pas sauvegardée.
# en: Loading…
page-loading = Chargement…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Impossible de charger Quintette. Vérifie ta connexion et recharge la page.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Le jeu s’est arrêté. Recharge la page pour reprendre à ta dernière sauvegarde.
# en: A file could not be loaded: { $cause }
load-failed = Impossible de charger un fichier : { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette n’a trouvé aucune carte graphique compatible. Mets à jour ton pilote graphique ou, dans un navigateur, active l’accélération matérielle (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette n’a pas pu ouvrir de fenêtre. Un environnement de bureau graphique est nécessaire.
# en: Watch
replay-watch = Revoir
# en: Replay
replay-title = Replay
# en: Pause
replay-pause = Pause
# en: Position in the replay
replay-position = Position dans le replay
# en: Save the replay
replay-save = Enregistrer le replay
# en: Close the replay
replay-close = Fermer le replay
# en: Open a replay
replay-open = Ouvrir un replay
# en: Replays
replay-shelf = Replays
# en: No replay yet. Every game that you play is recorded here.
replay-none = Rien pour l’instant. Chaque partie jouée est enregistrée ici.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Replay vérifié : rejoué ici, il donne le même résultat.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Replay vérifié. Il part d’une sauvegarde et ne montre que la suite.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Replay vérifié. La partie a été jouée avec un contenu modifié, ou celui d’une autre version.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Ce fichier n’est pas un replay. Les sauvegardes s’importent dans les paramètres de l’écran de choix du jeu.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Ce fichier est endommagé ou n’est pas un replay : { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Ce replay nécessite une version plus récente de Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Une règle a été corrigée depuis la création de ce replay : impossible de le montrer. Son résultat : { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Termine ou quitte cette partie avant d’ouvrir un replay.
# en: The edited content is now in play.
content-reloaded = Le contenu modifié est maintenant en jeu.
# en: The edit has a mistake. The last good content is still in play.
content-error = La modification contient une erreur. Le dernier contenu valide reste en jeu.
# en: The game has stopped
crash-title = Le jeu s’est arrêté
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Désolé, Quintette a rencontré une erreur interne. Ta dernière sauvegarde est intacte. Cet enregistrement reproduit l’erreur et aiderait à la corriger : { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Désolé, Quintette a rencontré une erreur interne. Ta dernière sauvegarde est intacte.
# en: Download the recording that led to this
page-recording = Télécharger l’enregistrement qui a mené à cette erreur
