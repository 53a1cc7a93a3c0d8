# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = 支持键盘、鼠标、触屏或手柄。14种语言。
# en: Every second counts
about-1-title = 分秒必争
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = 爸爸只有大约一分钟，要赶到每个遇险的人身边，再回到家人那里。跟着箭头跑，圆圈亮起时就救人。
# en: Three districts
about-2-title = 三个街区
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = 穿过城市街道、水淹街区和救灾区。越往后，要救的人越多，时间越少。
# en: Find the best route
about-3-title = 找出最佳路线
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = 计时开始前先研究地图。刷新自己的纪录，再把最佳成绩的回放发给朋友。
