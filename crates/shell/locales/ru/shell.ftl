# en: Back
menu-back = Назад
# en: Cancel
menu-cancel = Отмена
# en: Settings
menu-settings = Настройки
# en: Language
menu-language = Язык
# en: All games
menu-games = Все игры
# en: PAUSED
pause-title = ПАУЗА
# en: Resume
pause-resume = Продолжить
# en: Controls
settings-controls = Управление
# en: Accessibility
settings-accessibility = Доступность
# en: Audio
settings-audio = Звук
# en: Display
settings-display = Экран
# en: Saves
settings-saves = Сохранения
# en: Undo these changes
settings-undo = Отменить эти изменения
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = Размер текста
# en: Reduced motion
settings-reduced-motion = Меньше анимации
# en: Colour-blind palette
settings-colour-blind = Палитра для дальтоников
# en: Overall volume
settings-master-volume = Общая громкость
# en: Music
settings-music-volume = Музыка
# en: Effects
settings-effects-volume = Эффекты
# en: Full screen
settings-fullscreen = Полный экран
# en: Always show on-screen buttons
settings-on-screen-controls = Всегда показывать экранные кнопки
# en: Language: { $name }
settings-language = Язык: { $name }
# en: Keyboard and mouse
controls-keyboard = Клавиатура и мышь
# en: Gamepad
controls-gamepad = Геймпад
# en: Restore the defaults
controls-reset = Сбросить управление
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = Нажми клавишу или кнопку мыши для действия «{ $action }».
# en: Press a gamepad button for “{ $action }”.
controls-press-button = Нажми кнопку геймпада для действия «{ $action }».
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } уже используется для действия «{ $action }». Поменять местами?
# en: Swap
controls-swap = Поменять
# en: Space
key-space = Пробел
# en: Enter
key-enter = Enter
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = Правый клик
# en: Mouse { $number }
mouse-button = Мышь { $number }
# en: D-pad { $arrow }
pad-cross = Крестовина { $arrow }
# en: Stick { $arrow }
pad-stick = Стик { $arrow }
# en: Export to a file
saves-export = Экспорт в файл
# en: Import from a file
saves-import = Импорт из файла
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Один файл переносит весь твой прогресс и настройки между компьютерами, в браузер и обратно. Для импорта его можно и просто перетащить в это окно. Он заменит текущие данные.
# en: Exported to { $file }
saves-exported = Экспортировано в { $file }
# en: The export failed: { $cause }
saves-export-failed = Ошибка экспорта: { $cause }
# en: Progress and settings imported.
saves-imported = Прогресс и настройки импортированы.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Не удалось прочитать файл. Ничего не изменилось.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Файл повреждён или не содержит сохранений Quintette. Ничего не изменилось.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Для этих сохранений нужна более новая версия Quintette. Ничего не изменилось.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Сохранение повреждено, поэтому загружена резервная копия. Повреждённый файл не удалён.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Сохранение повреждено, а резервной копии нет, поэтому придётся начать заново. Повреждённый файл не удалён.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Сохранение создано в более новой версии Quintette и осталось нетронутым. Играть можно, но обновляться оно не будет.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = Хранилище заполнено или заблокировано. Можно играть дальше, но прогресс не сохраняется.
# en: Loading…
page-loading = Загрузка…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Не удалось загрузить Quintette. Проверь подключение и обнови страницу.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Игра остановилась. Обнови страницу, чтобы продолжить с последнего сохранения.
# en: A file could not be loaded: { $cause }
load-failed = Не удалось загрузить файл: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Не найдена видеокарта, подходящая для Quintette. Обнови видеодрайвер или включи в браузере аппаратное ускорение (WebGL 2).
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Не удалось открыть окно. Для Quintette нужен графический рабочий стол.
# en: Watch
replay-watch = Смотреть
# en: Replay
replay-title = Повтор
# en: Pause
replay-pause = Пауза
# en: Position in the replay
replay-position = Позиция в повторе
# en: Save the replay
replay-save = Сохранить повтор
# en: Close the replay
replay-close = Закрыть повтор
# en: Open a replay
replay-open = Открыть повтор
# en: Replays
replay-shelf = Повторы
# en: No replay yet. Every game that you play is recorded here.
replay-none = Повторов пока нет. Каждая игра записывается сюда.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Повтор проверен: здесь он даёт тот же результат.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Повтор проверен. Он начинается с сохранения и показывает только то, что было после.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Повтор проверен. Он записан с изменённым контентом или с контентом другой версии.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Этот файл — не повтор. Сохранения импортируются в настройках на экране «Все игры».
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Файл повреждён или не является повтором: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Для этого повтора нужна более новая версия Quintette.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = После записи этого повтора одно из правил исправили, поэтому показать его нельзя. Его результат: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Чтобы открыть повтор, сначала закончи эту игру или выйди из неё.
# en: The edited content is now in play.
content-reloaded = Изменённый контент уже в игре.
# en: The edit has a mistake. The last good content is still in play.
content-error = В изменениях есть ошибка. В игре остаётся последний исправный контент.
# en: The game has stopped
crash-title = Игра остановилась
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Извини, в Quintette произошёл внутренний сбой. Твоё последнее сохранение цело. Эта запись воспроизводит сбой и поможет его исправить: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Извини, в Quintette произошёл внутренний сбой. Твоё последнее сохранение цело.
# en: Download the recording that led to this
page-recording = Скачать запись, которая привела к сбою
