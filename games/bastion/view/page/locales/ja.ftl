# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = マウス、タッチ、キーボード、ゲームパッドに対応。14言語。
# en: Five camps, five ways to play
about-1-title = 5つの陣営、5つの戦い方
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = タワー、英雄、切り札、ゴールドのかせぎ方は陣営ごとに違います。王国を守るか、オークを率いて攻めこむかはあなた次第。
# en: Build, upgrade, specialise
about-2-title = 建設、強化、特化
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = せまる敵に合わせてタワーを建て、それぞれの育て方を選びましょう。考えたいときは、いつでも時間を止められます。
# en: Hold the gate
about-3-title = 門を守りぬけ
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = 6つのマップで戦い、ボスをたおして、星をすべて集めましょう。その先は、終わりのないウェーブにどこまで耐えられるかの挑戦です。
