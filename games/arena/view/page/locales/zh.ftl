# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = 支持鼠标、触屏、键盘或手柄。14种语言。
# en: Lock your sign
about-1-title = 锁定你的手势
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = 双方先锁定选择，然后才亮出手势。谁都无法偷看或反悔，连服务器也不行。
# en: Four seconds of suspense
about-2-title = 四秒悬念
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = 灯光聚拢，双方举手，手势交锋。每场对局都会留下一份任何人都能验证的凭证。
# en: Find a rival
about-3-title = 寻找对手
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = 来一场快速匹配，邀请朋友进入私人房间，或者完全离线挑战AI。
