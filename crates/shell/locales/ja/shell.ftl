# en: Back
menu-back = 戻る
# en: Cancel
menu-cancel = キャンセル
# en: Settings
menu-settings = 設定
# en: Language
menu-language = 言語
# en: All games
menu-games = ゲーム一覧
# en: PAUSED
pause-title = ポーズ中
# en: Resume
pause-resume = 再開
# en: Controls
settings-controls = 操作
# en: Accessibility
settings-accessibility = ユーザー補助
# en: Audio
settings-audio = サウンド
# en: Display
settings-display = 画面
# en: Saves
settings-saves = セーブ
# en: Undo these changes
settings-undo = 変更を元に戻す
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = 文字サイズ
# en: Reduced motion
settings-reduced-motion = 動きを減らす
# en: Colour-blind palette
settings-colour-blind = 色覚サポート
# en: Overall volume
settings-master-volume = 全体の音量
# en: Music
settings-music-volume = 音楽
# en: Effects
settings-effects-volume = 効果音
# en: Full screen
settings-fullscreen = フルスクリーン
# en: Always show on-screen buttons
settings-on-screen-controls = 画面上のボタンを常に表示
# en: Language: { $name }
settings-language = 言語：{ $name }
# en: Keyboard and mouse
controls-keyboard = キーボードとマウス
# en: Gamepad
controls-gamepad = ゲームパッド
# en: Restore the defaults
controls-reset = 初期設定に戻す
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = 「{ $action }」に使うキーかマウスボタンを押してください。
# en: Press a gamepad button for “{ $action }”.
controls-press-button = 「{ $action }」に使うゲームパッドのボタンを押してください。
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key }はすでに「{ $action }」に使われています。入れ替えますか？
# en: Swap
controls-swap = 入れ替える
# en: Space
key-space = スペース
# en: Enter
key-enter = Enter
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = 右クリック
# en: Mouse { $number }
mouse-button = マウス{ $number }
# en: D-pad { $arrow }
pad-cross = 十字キー{ $arrow }
# en: Stick { $arrow }
pad-stick = スティック{ $arrow }
# en: Export to a file
saves-export = ファイルに書き出す
# en: Import from a file
saves-import = ファイルから読み込む
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = 進行状況と設定をひとつのファイルにまとめて、パソコン同士やブラウザとの間で引き継げます。このウィンドウにファイルをドロップして読み込むこともできます。今のデータは上書きされます。
# en: Exported to { $file }
saves-exported = { $file }に書き出しました
# en: The export failed: { $cause }
saves-export-failed = 書き出しに失敗しました：{ $cause }
# en: Progress and settings imported.
saves-imported = 進行状況と設定を読み込みました。
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = ファイルを読み込めませんでした。データは変更されていません。
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = ファイルが壊れているか、Quintetteのセーブデータが入っていません。データは変更されていません。
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = このセーブデータには新しいバージョンのQuintetteが必要です。データは変更されていません。
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = セーブデータが壊れていたため、バックアップを読み込みました。壊れたファイルは残してあります。
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = セーブデータが壊れていて、バックアップもないため、最初からのスタートになります。壊れたファイルは残してあります。
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = 新しいバージョンのQuintetteのセーブデータがあるため、そのまま残しています。プレイはできますが、このデータは更新されません。
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = 保存領域がいっぱいか、ブロックされています。プレイは続けられますが、進行状況は保存されません。
# en: Loading…
page-loading = 読み込み中…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Quintetteを読み込めませんでした。接続を確認して、ページを再読み込みしてください。
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = ゲームが停止しました。ページを再読み込みすると、最後のセーブから続けられます。
# en: A file could not be loaded: { $cause }
load-failed = ファイルを読み込めませんでした：{ $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintetteで使えるグラフィックスカードが見つかりません。グラフィックスドライバーを更新するか、ブラウザの場合はハードウェアアクセラレーション（WebGL 2）をオンにしてください。
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintetteのウィンドウを開けませんでした。デスクトップ環境が必要です。
# en: Watch
replay-watch = 見る
# en: Replay
replay-title = リプレイ
# en: Pause
replay-pause = 一時停止
# en: Position in the replay
replay-position = 再生位置
# en: Save the replay
replay-save = リプレイを保存
# en: Close the replay
replay-close = リプレイを閉じる
# en: Open a replay
replay-open = リプレイを開く
# en: Replays
replay-shelf = リプレイ
# en: No replay yet. Every game that you play is recorded here.
replay-none = リプレイはまだありません。プレイはすべてここに記録されます。
# en: Replay verified: played again here, it gives the same result.
replay-verified = リプレイ検証済み：ここで再現しても同じ結果になりました。
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = リプレイ検証済み。セーブデータから始まるため、それ以降だけを再生します。
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = リプレイ検証済み。編集されたコンテンツか、別バージョンのコンテンツでのプレイです。
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = このファイルはリプレイではありません。セーブデータは「ゲーム一覧」の設定から読み込めます。
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = ファイルが壊れているか、リプレイではありません：{ $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = このリプレイには新しいバージョンのQuintetteが必要です。
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = このリプレイの記録後にルールが修正されたため、再生できません。結果：{ $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = リプレイを開く前に、このゲームを終えるか退出してください。
# en: The edited content is now in play.
content-reloaded = 編集したコンテンツを反映しました。
# en: The edit has a mistake. The last good content is still in play.
content-error = 編集内容に誤りがあります。直前の正常なコンテンツを引き続き使います。
# en: The game has stopped
crash-title = ゲームが停止しました
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = 申し訳ありません。Quintetteの内部でエラーが起きました。最後のセーブデータは無事です。エラーまでの記録が修正に役立ちます：{ $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = 申し訳ありません。Quintetteの内部でエラーが起きました。最後のセーブデータは無事です。
# en: Download the recording that led to this
page-recording = エラーまでの記録をダウンロード
