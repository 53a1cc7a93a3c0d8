# en: English
site-language = 日本語
# en: en_GB
site-locale = ja_JP
# en: Five games, one click away
site-headline = クリックひとつで、5つのゲーム
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = 救出アクション、タワーディフェンス、C言語パズル、潜水艦の探検、そしてオンライン対戦。アカウント不要、ブラウザで無料で遊べます。
# en: Install
site-install = インストール
# en: Plays offline
site-offline-title = オフラインでも遊べる
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = 一度アクセスすれば、5つのゲームすべてが接続なしで動きます。接続が必要なのはオンライン対戦だけです。
# en: Your progress is yours
site-saves-title = セーブデータはあなたのもの
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = 進行状況は端末の中に保存されます。ひとつのファイルに書き出せば、別のブラウザやデスクトップ版で続きを遊べます。
# en: Replays that prove it
site-replays-title = リプレイが証明になる
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = どのプレイも見返せて、小さなファイルに保存して友だちに送れます。相手のゲームがあなたの結果を検証します。
# en: More games
site-more = ほかのゲーム
# en: Ready to play offline.
site-offline-ready = オフラインで遊ぶ準備ができました。
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintetteはオープンソースです。翻訳は言語モデルによるものです。
# en: Licences
site-licences = ライセンス
