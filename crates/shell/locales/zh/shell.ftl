# en: Back
menu-back = 返回
# en: Cancel
menu-cancel = 取消
# en: Settings
menu-settings = 设置
# en: Language
menu-language = 语言
# en: All games
menu-games = 全部游戏
# en: PAUSED
pause-title = 已暂停
# en: Resume
pause-resume = 继续
# en: Controls
settings-controls = 操作
# en: Accessibility
settings-accessibility = 无障碍
# en: Audio
settings-audio = 声音
# en: Display
settings-display = 显示
# en: Saves
settings-saves = 存档
# en: Undo these changes
settings-undo = 撤销这些更改
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = 文字大小
# en: Reduced motion
settings-reduced-motion = 减少动态效果
# en: Colour-blind palette
settings-colour-blind = 色盲友好配色
# en: Overall volume
settings-master-volume = 总音量
# en: Music
settings-music-volume = 音乐
# en: Effects
settings-effects-volume = 音效
# en: Full screen
settings-fullscreen = 全屏
# en: Always show on-screen buttons
settings-on-screen-controls = 始终显示屏幕按钮
# en: Language: { $name }
settings-language = 语言：{ $name }
# en: Keyboard and mouse
controls-keyboard = 键盘和鼠标
# en: Gamepad
controls-gamepad = 手柄
# en: Restore the defaults
controls-reset = 恢复默认
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = 请按下用于“{ $action }”的键盘或鼠标按键。
# en: Press a gamepad button for “{ $action }”.
controls-press-button = 请按下用于“{ $action }”的手柄按键。
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key }已用于“{ $action }”。要互换吗？
# en: Swap
controls-swap = 互换
# en: Space
key-space = 空格
# en: Enter
key-enter = 回车
# en: Backspace
key-backspace = 退格
# en: Right click
mouse-right = 鼠标右键
# en: Mouse { $number }
mouse-button = 鼠标键{ $number }
# en: D-pad { $arrow }
pad-cross = 十字键{ $arrow }
# en: Stick { $arrow }
pad-stick = 摇杆{ $arrow }
# en: Export to a file
saves-export = 导出到文件
# en: Import from a file
saves-import = 从文件导入
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = 只需一个文件，就能在不同电脑之间或电脑与浏览器之间转移全部进度和设置。你也可以把文件拖到此窗口来导入。导入后会覆盖现有数据。
# en: Exported to { $file }
saves-exported = 已导出到{ $file }
# en: The export failed: { $cause }
saves-export-failed = 导出失败：{ $cause }
# en: Progress and settings imported.
saves-imported = 已导入进度和设置。
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = 无法读取该文件。未做任何更改。
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = 该文件已损坏或不含Quintette存档。未做任何更改。
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = 这些存档需要更新版本的Quintette。未做任何更改。
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = 有一个存档已损坏，已改为加载备份。损坏的文件已保留。
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = 有一个存档已损坏且没有备份，将从头开始。损坏的文件已保留。
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = 有一个存档来自更新版本的Quintette，已保持原样。你可以照常游玩，但该存档不会更新。
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = 存储空间已满或被禁用。你可以继续玩，但进度不会保存。
# en: Loading…
page-loading = 加载中……
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = 无法加载Quintette。请检查网络连接并刷新页面。
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = 游戏已停止。请刷新页面，从上次的存档继续。
# en: A file could not be loaded: { $cause }
load-failed = 无法加载文件：{ $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette未找到可用的显卡。请更新显卡驱动；如果使用浏览器，请开启硬件加速（WebGL 2）。
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette无法打开窗口，需要图形桌面环境。
# en: Watch
replay-watch = 观看
# en: Replay
replay-title = 回放
# en: Pause
replay-pause = 暂停
# en: Position in the replay
replay-position = 回放进度
# en: Save the replay
replay-save = 保存回放
# en: Close the replay
replay-close = 关闭回放
# en: Open a replay
replay-open = 打开回放
# en: Replays
replay-shelf = 回放
# en: No replay yet. Every game that you play is recorded here.
replay-none = 还没有回放。每局游戏都会记录在这里。
# en: Replay verified: played again here, it gives the same result.
replay-verified = 回放已验证：在此重新运行，结果一致。
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = 回放已验证。它从存档处开始，只显示此后的过程。
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = 回放已验证。这局游戏使用了修改过的内容或其他版本的内容。
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = 该文件不是回放。存档请在“全部游戏”界面的设置中导入。
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = 该文件已损坏或不是回放：{ $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = 该回放需要更新版本的Quintette。
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = 该回放录制后有规则被修正，因此无法播放。当时的结果：{ $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = 请先完成或退出本局游戏，再打开回放。
# en: The edited content is now in play.
content-reloaded = 修改后的内容已生效。
# en: The edit has a mistake. The last good content is still in play.
content-error = 修改中有错误。游戏仍在使用上一次正确的内容。
# en: The game has stopped
crash-title = 游戏已停止
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = 抱歉，Quintette发生了内部错误。你上次的存档完好无损。这份记录可以重现该错误，有助于修复：{ $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = 抱歉，Quintette发生了内部错误。你上次的存档完好无损。
# en: Download the recording that led to this
page-recording = 下载出错前的过程记录
