# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = キーボード、マウス、タッチ、ゲームパッドに対応。14言語。
# en: Every second counts
about-1-title = 1秒もむだにできない
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = パパの持ち時間は約1分。ピンチの人みんなのもとへ駆けつけ、家族のところへ戻ります。矢印をたどり、輪が光ったら助けましょう。
# en: Three districts
about-2-title = 3つの地区
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = 街の通り、水びたしの地区、救援エリアを駆けぬけましょう。進むほど助ける人は増え、時間は短くなります。
# en: Find the best route
about-3-title = 最高のルートを探そう
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = タイマーが動き出す前にマップを確認。自分のタイムを更新して、ベスト記録のリプレイを友だちに送りましょう。
