# en: Back
menu-back = Wstecz
# en: Cancel
menu-cancel = Anuluj
# en: Settings
menu-settings = Ustawienia
# en: Language
menu-language = Język
# en: All games
menu-games = Wszystkie gry
# en: PAUSED
pause-title = PAUZA
# en: Resume
pause-resume = Wznów
# en: Controls
settings-controls = Sterowanie
# en: Accessibility
settings-accessibility = Dostępność
# en: Audio
settings-audio = Dźwięk
# en: Display
settings-display = Obraz
# en: Saves
settings-saves = Zapisy
# en: Undo these changes
settings-undo = Cofnij te zmiany
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = Rozmiar tekstu
# en: Reduced motion
settings-reduced-motion = Mniej animacji
# en: Colour-blind palette
settings-colour-blind = Paleta dla daltonistów
# en: Overall volume
settings-master-volume = Głośność ogólna
# en: Music
settings-music-volume = Muzyka
# en: Effects
settings-effects-volume = Efekty
# en: Full screen
settings-fullscreen = Pełny ekran
# en: Always show on-screen buttons
settings-on-screen-controls = Zawsze pokazuj przyciski ekranowe
# en: Language: { $name }
settings-language = Język: { $name }
# en: Keyboard and mouse
controls-keyboard = Klawiatura i mysz
# en: Gamepad
controls-gamepad = Pad
# en: Restore the defaults
controls-reset = Przywróć domyślne
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Naciśnij klawisz lub przycisk myszy dla akcji „{ $action }”.
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Naciśnij przycisk pada dla akcji „{ $action }”.
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } odpowiada już za akcję „{ $action }”. Zamienić je miejscami?
# en: Swap
controls-swap = Zamień
# en: Space
key-space = Spacja
# en: Enter
key-enter = Enter
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = Prawy klik
# en: Mouse { $number }
mouse-button = Mysz { $number }
# en: D-pad { $arrow }
pad-cross = Krzyżak { $arrow }
# en: Stick { $arrow }
pad-stick = Gałka { $arrow }
# en: Export to a file
saves-export = Eksportuj do pliku
# en: Import from a file
saves-import = Importuj z pliku
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Jeden plik przenosi wszystkie twoje postępy i ustawienia między komputerami albo do i z przeglądarki. Aby go zaimportować, możesz też przeciągnąć go do tego okna. Zastąpi on obecne dane.
# en: Exported to { $file }
saves-exported = Wyeksportowano do { $file }
# en: The export failed: { $cause }
saves-export-failed = Eksport się nie udał: { $cause }
# en: Progress and settings imported.
saves-imported = Zaimportowano postępy i ustawienia.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Nie udało się odczytać pliku. Niczego nie zmieniono.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Ten plik jest uszkodzony lub nie zawiera zapisów Quintette. Niczego nie zmieniono.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Te zapisy wymagają nowszej wersji Quintette. Niczego nie zmieniono.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Zapis był uszkodzony, więc wczytano jego kopię zapasową. Uszkodzony plik zachowano.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Zapis był uszkodzony i nie miał kopii zapasowej, więc zaczynasz od nowa. Uszkodzony plik zachowano.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Zapis pochodzi z nowszej wersji Quintette i pozostał nietknięty. Możesz grać, ale nie będzie on aktualizowany.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = Pamięć jest pełna lub zablokowana. Możesz grać dalej, ale postępy nie są zapisywane.
# en: Loading…
page-loading = Wczytywanie…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Nie udało się wczytać Quintette. Sprawdź połączenie i odśwież stronę.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Gra się zatrzymała. Odśwież stronę, aby kontynuować od ostatniego zapisu.
# en: A file could not be loaded: { $cause }
load-failed = Nie udało się wczytać pliku: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Nie znaleziono karty graficznej zgodnej z Quintette. Zaktualizuj sterownik grafiki lub włącz w przeglądarce przyspieszanie sprzętowe (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Nie udało się otworzyć okna. Quintette wymaga środowiska graficznego.
# en: Watch
replay-watch = Obejrzyj
# en: Replay
replay-title = Powtórka
# en: Pause
replay-pause = Pauza
# en: Position in the replay
replay-position = Miejsce w powtórce
# en: Save the replay
replay-save = Zapisz powtórkę
# en: Close the replay
replay-close = Zamknij powtórkę
# en: Open a replay
replay-open = Otwórz powtórkę
# en: Replays
replay-shelf = Powtórki
# en: No replay yet. Every game that you play is recorded here.
replay-none = Nie ma jeszcze powtórek. Każda gra jest tu nagrywana.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Powtórka zweryfikowana: odtworzona tutaj daje ten sam wynik.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Powtórka zweryfikowana. Zaczyna się od zapisu gry i pokazuje tylko to, co było potem.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Powtórka zweryfikowana. Grano ze zmienioną zawartością lub z zawartością innej wersji.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Ten plik nie jest powtórką. Zapisy importuje się w ustawieniach na ekranie wyboru gry.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Ten plik jest uszkodzony lub nie jest powtórką: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Ta powtórka wymaga nowszej wersji Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Od nagrania tej powtórki poprawiono jedną z zasad, więc nie można jej pokazać. Jej wynik: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Zakończ lub opuść tę grę, zanim otworzysz powtórkę.
# en: The edited content is now in play.
content-reloaded = Zmieniona zawartość jest już w grze.
# en: The edit has a mistake. The last good content is still in play.
content-error = W zmianach jest błąd. W grze pozostaje ostatnia poprawna zawartość.
# en: The game has stopped
crash-title = Gra się zatrzymała
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Przepraszamy: w Quintette wystąpił błąd wewnętrzny. Twój ostatni zapis jest bezpieczny. To nagranie odtwarza błąd i pomogłoby go naprawić: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Przepraszamy: w Quintette wystąpił błąd wewnętrzny. Twój ostatni zapis jest bezpieczny.
# en: Download the recording that led to this
page-recording = Pobierz nagranie, które odtwarza ten błąd
