# en: Mission Sauvetage
rescue-title = レスキュー ミッション
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = 街を駆けぬけてピンチの人をみんな助け、時間内に家へ帰りましょう。
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new = { $total }地区を救いましょう
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = 救った地区：{ $done }/{ $total } · ハイスコア：{ $score }
# en: Play
rescue-play = あそぶ
# en: Continue: level { $level }
rescue-continue = つづきから：レベル{ $level }
# en: New game
rescue-new-run = はじめから
# en: Records
rescue-records = 記録
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = 黄色い矢印をたどって、ピンチの人のもとへ向かいましょう。
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = 近づいて「助ける」を押し、ひとりずつ救出しましょう。
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = 時間内に家族のもとへ戻って「助ける」を押しましょう。
# en: Left stick / D-pad
rescue-stick = 左スティック／十字キー
# en: or hold the mouse button
rescue-mouse = またはマウスを長押し
# en: Best run
rescue-best-run = ベスト記録
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value = { $score }点（レベル{ $level }）
# en: Not yet
rescue-no-record = 記録なし
# en: RESCUE
rescue-help = 助ける
# en: Up
rescue-action-up = 上
# en: Down
rescue-action-down = 下
# en: Left
rescue-action-left = 左
# en: Right
rescue-action-right = 右
# en: Pause
rescue-action-pause = ポーズ
# en: Restart the level
rescue-restart = レベルをやり直す
# en: Main menu
rescue-main-menu = メインメニュー
# en: PAPA
rescue-papa = パパ
# en: FAMILY
rescue-family = 家族
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
        [Lina] リナ
        [Marc] マルク
        [Noe] ノエ
        [Yanis] ヤニス
        [Sara] サラ
        [Adam] アダム
        [Maya] マヤ
        [Emma] エマ
        [Louis] ルイ
        [Chloe] クロエ
        [Hugo] ユーゴ
        [Ines] イネス
        [Mila] ミラ
        [Karim] カリム
        [Sofia] ソフィア
        [Paul] ポール
        [Aicha] アイシャ
        [Tom] トム
        [Jade] ジャド
        [Omar] オマール
        [Lea] レア
        [Nils] ニルス
        [Zoe] ゾエ
        [Ali] アリ
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = 街の通り
# en: The Flooded Quarter
rescue-place-flood = 水びたしの地区
# en: The Relief Zone
rescue-place-relief = 救援エリア
# en: RESCUE MISSION
rescue-heading = レスキューミッション
# en: Level { $level } — { $place }
rescue-objective = レベル{ $level }：{ $place }
# en: Rescues: { $done }/{ $total }
rescue-count = 救助：{ $done }/{ $total }
# en: Score: { $score }
rescue-score = スコア：{ $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds }秒
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds }.{ $hundredths }秒
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = レベル{ $level }：{ $place }。家族が頼りにしています！
# en: You saved { $name }!
rescue-saved = { $name }を助けました！
# en: Get closer to someone in danger.
rescue-come-closer = ピンチの人にもっと近づきましょう。
# en: Everyone is safe. Hurry back home!
rescue-go-home = 全員無事です。急いで家に帰りましょう！
# en: Press RESCUE to finish the mission.
rescue-finish = 「助ける」を押してミッション完了！
# en: LEVEL { $level } COMPLETE
rescue-won = レベル{ $level }クリア
# en: Mission accomplished — your family is proud of you.
rescue-proud = ミッション達成！あなたは家族の誇りです。
# en: Press RESCUE to go on to the next level
rescue-next-prompt = 「助ける」を押して次のレベルへ
# en: MISSION FAILED
rescue-lost = ミッション失敗
# en: Time ran out while people still needed you.
rescue-too-late = 助けを待つ人がいるのに、時間切れになってしまいました。
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = 全員無事ですが、時間内に家へ帰って「助ける」を押せませんでした。
# en: Press RESCUE to try again
rescue-retry-prompt = 「助ける」を押してもう一度挑戦
# en: The next try starts with a score of 0.
rescue-from-zero = 次の挑戦はスコア0から始まります。
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = 街じゅうを救いました！次は車が増えた街をもう一周。
# en: Time: { $time }
rescue-time-taken = タイム：{ $time }
# en: Home in time: +{ $points }
rescue-home-points = 時間内に帰宅：+{ $points }
# en: New best score!
rescue-new-best-run = ハイスコア更新！
# en: New best time!
rescue-new-best-time = ベストタイム更新！
# en: END OF THE REPLAY
rescue-replay-over = リプレイ終了
# en: Watch the best run
rescue-watch-best = ベスト記録を見る
