# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = 支持鼠标、触屏、键盘或手柄。14种语言。
# en: Five camps, five ways to play
about-1-title = 五大阵营，五种玩法
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = 每个阵营都有自己的塔、英雄、绝招和赚取金币的方式。守卫王国，或率领兽人攻打它。
# en: Build, upgrade, specialise
about-2-title = 建造、升级、专精
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = 根据来敌搭配你的塔，并决定每座塔的发展方向。需要思考时，随时可以暂停时间。
# en: Hold the gate
about-3-title = 死守城门
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = 转战六张地图，击败首领，集齐所有星星。再看看你能在无尽的攻势下坚持多久。
