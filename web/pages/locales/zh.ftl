# en: English
site-language = 中文
# en: en_GB
site-locale = zh_CN
# en: Five games, one click away
site-headline = 五款游戏，一点即玩
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = 救援跑酷、塔防、C语言解谜、潜艇探险，还有在线对决。打开浏览器即可免费游玩，无需账号。
# en: Install
site-install = 安装
# en: Plays offline
site-offline-title = 离线也能玩
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = 访问一次后，五款游戏都能离线运行。只有在线对战需要联网。
# en: Your progress is yours
site-saves-title = 进度由你掌握
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = 进度保存在你的设备上。导出为一个文件，就能在其他浏览器或桌面版中继续。
# en: Replays that prove it
site-replays-title = 回放为证
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = 任何一局都能重看，还能存成小文件发给朋友。对方的游戏会验证你的成绩。
# en: More games
site-more = 更多游戏
# en: Ready to play offline.
site-offline-ready = 已可离线游玩。
# en: Quintette is open source. Its translations are made by a language model.
site-footer = Quintette是开源项目，译文由语言模型生成。
# en: Licences
site-licences = 许可协议
