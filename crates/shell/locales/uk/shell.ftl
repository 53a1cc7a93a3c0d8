# en: Back
menu-back = Назад
# en: Cancel
menu-cancel = Скасувати
# en: Settings
menu-settings = Налаштування
# en: Language
menu-language = Мова
# en: All games
menu-games = Усі ігри
# en: PAUSED
pause-title = ПАУЗА
# en: Resume
pause-resume = Продовжити
# en: Controls
settings-controls = Керування
# en: Accessibility
settings-accessibility = Доступність
# en: Audio
settings-audio = Звук
# en: Display
settings-display = Екран
# en: Saves
settings-saves = Збереження
# en: Undo these changes
settings-undo = Скасувати ці зміни
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = Розмір тексту
# en: Reduced motion
settings-reduced-motion = Менше анімації
# en: Colour-blind palette
settings-colour-blind = Палітра для дальтоніків
# en: Overall volume
settings-master-volume = Загальна гучність
# en: Music
settings-music-volume = Музика
# en: Effects
settings-effects-volume = Ефекти
# en: Full screen
settings-fullscreen = На весь екран
# en: Always show on-screen buttons
settings-on-screen-controls = Завжди показувати екранні кнопки
# en: Language: { $name }
settings-language = Мова: { $name }
# en: Keyboard and mouse
controls-keyboard = Клавіатура й миша
# en: Gamepad
controls-gamepad = Геймпад
# en: Restore the defaults
controls-reset = Відновити типові
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Натисни клавішу або кнопку миші для дії «{ $action }».
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Натисни кнопку геймпада для дії «{ $action }».
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } вже використовується для дії «{ $action }». Поміняти місцями?
# en: Swap
controls-swap = Поміняти
# en: Space
key-space = Пробіл
# en: Enter
key-enter = Enter
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = Правий клік
# en: Mouse { $number }
mouse-button = Миша { $number }
# en: D-pad { $arrow }
pad-cross = Хрестовина { $arrow }
# en: Stick { $arrow }
pad-stick = Стік { $arrow }
# en: Export to a file
saves-export = Експорт у файл
# en: Import from a file
saves-import = Імпорт із файлу
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Один файл переносить увесь твій прогрес і налаштування між комп’ютерами, у браузер і назад. Для імпорту його також можна перетягнути в це вікно. Він замінить поточні дані.
# en: Exported to { $file }
saves-exported = Експортовано у { $file }
# en: The export failed: { $cause }
saves-export-failed = Помилка експорту: { $cause }
# en: Progress and settings imported.
saves-imported = Прогрес і налаштування імпортовано.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Не вдалося прочитати файл. Нічого не змінено.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Файл пошкоджений або не містить збережень Quintette. Нічого не змінено.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Для цих збережень потрібна новіша версія Quintette. Нічого не змінено.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Збереження пошкоджене, тому завантажено резервну копію. Пошкоджений файл не видалено.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Збереження пошкоджене, а резервної копії немає, тож доведеться почати спочатку. Пошкоджений файл не видалено.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Збереження створене в новішій версії Quintette, тому його залишено без змін. Грати можна, але воно не оновлюватиметься.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = Сховище заповнене або заблоковане. Можна грати далі, але прогрес не зберігається.
# en: Loading…
page-loading = Завантаження…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Не вдалося завантажити Quintette. Перевір з’єднання та онови сторінку.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Гра зупинилася. Онови сторінку, щоб продовжити з останнього збереження.
# en: A file could not be loaded: { $cause }
load-failed = Не вдалося завантажити файл: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Не знайдено відеокарти, сумісної з Quintette. Онови відеодрайвер або ввімкни в браузері апаратне прискорення (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Не вдалося відкрити вікно. Для Quintette потрібне графічне середовище.
# en: Watch
replay-watch = Дивитися
# en: Replay
replay-title = Повтор
# en: Pause
replay-pause = Пауза
# en: Position in the replay
replay-position = Позиція в повторі
# en: Save the replay
replay-save = Зберегти повтор
# en: Close the replay
replay-close = Закрити повтор
# en: Open a replay
replay-open = Відкрити повтор
# en: Replays
replay-shelf = Повтори
# en: No replay yet. Every game that you play is recorded here.
replay-none = Повторів ще немає. Кожна гра записується сюди.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Повтор перевірено: тут він дає той самий результат.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Повтор перевірено. Він починається зі збереження й показує лише те, що було далі.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Повтор перевірено. Його записано зі зміненим вмістом або з вмістом іншої версії.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Цей файл — не повтор. Збереження імпортуються в налаштуваннях на екрані «Усі ігри».
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Файл пошкоджений або не є повтором: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Для цього повтору потрібна новіша версія Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Після запису цього повтору одне з правил виправили, тому показати його неможливо. Його результат: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Щоб відкрити повтор, спершу заверши цю гру або вийди з неї.
# en: The edited content is now in play.
content-reloaded = Змінений вміст уже в грі.
# en: The edit has a mistake. The last good content is still in play.
content-error = У змінах є помилка. У грі лишається останній справний вміст.
# en: The game has stopped
crash-title = Гра зупинилася
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Вибач, у Quintette стався внутрішній збій. Твоє останнє збереження ціле. Цей запис відтворює збій і допоможе його виправити: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Вибач, у Quintette стався внутрішній збій. Твоє останнє збереження ціле.
# en: Download the recording that led to this
page-recording = Завантажити запис, що призвів до збою
