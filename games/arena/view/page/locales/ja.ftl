# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = マウス、タッチ、キーボード、ゲームパッドに対応。14言語。
# en: Lock your sign
about-1-title = 出す手をロック
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = 両者が手をロックしてから公開します。のぞき見も後出しも、誰にもできません。サーバーも例外ではありません。
# en: Four seconds of suspense
about-2-title = 緊張の4秒間
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = ライトが集まり、こぶしが上がり、手と手がぶつかります。対戦ごとに、誰でも検証できる証明記録が残ります。
# en: Find a rival
about-3-title = ライバルを見つけよう
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = クイック対戦に挑むのも、友だちを非公開ルームに招くのも自由。AIとなら、接続なしでも対戦できます。
