# en: Mission Sauvetage
rescue-title = 救援行动
# en: Run through the city, save everyone in danger and get home before time runs out.
rescue-tagline = 跑遍全城，救出所有遇险的人，在时间耗尽前赶回家。
# en: { $total -> [one] { $total } district to save *[other] { $total } districts to save }
rescue-card-new = { $total }个街区等你救援
# en: Districts saved: { $done }/{ $total } · Best score: { $score }
rescue-card-progress = 已救援街区：{ $done }/{ $total } · 最高分：{ $score }
# en: Play
rescue-play = 开始
# en: Continue: level { $level }
rescue-continue = 继续：第{ $level }关
# en: New game
rescue-new-run = 新游戏
# en: Records
rescue-records = 纪录
# en: Follow the yellow arrows to the people in danger.
rescue-guide-run = 跟着黄色箭头，找到遇险的人。
# en: Get close, then press RESCUE to save each one.
rescue-guide-help = 靠近后按“救人”，把他们逐一救出。
# en: Run back to your family and press RESCUE before time runs out.
rescue-guide-home = 在时间耗尽前跑回家人身边，按下“救人”。
# en: Left stick / D-pad
rescue-stick = 左摇杆 / 十字键
# en: or hold the mouse button
rescue-mouse = 或按住鼠标
# en: Best run
rescue-best-run = 最佳成绩
# en: { $score -> [one] { $score } point, level { $level } *[other] { $score } points, level { $level } }
rescue-best-run-value = { $score }分，第{ $level }关
# en: Not yet
rescue-no-record = 暂无
# en: RESCUE
rescue-help = 救人
# en: Up
rescue-action-up = 上
# en: Down
rescue-action-down = 下
# en: Left
rescue-action-left = 左
# en: Right
rescue-action-right = 右
# en: Pause
rescue-action-pause = 暂停
# en: Restart the level
rescue-restart = 重玩本关
# en: Main menu
rescue-main-menu = 主菜单
# en: PAPA
rescue-papa = 爸爸
# en: FAMILY
rescue-family = 家人
# en: { $id -> *[other] { $name } }
rescue-person =
    { $id ->
        [Lina] 莉娜
        [Marc] 马克
        [Noe] 诺埃
        [Yanis] 亚尼斯
        [Sara] 萨拉
        [Adam] 亚当
        [Maya] 玛雅
        [Emma] 艾玛
        [Louis] 路易
        [Chloe] 克洛伊
        [Hugo] 雨果
        [Ines] 伊内丝
        [Mila] 米拉
        [Karim] 卡里姆
        [Sofia] 索菲娅
        [Paul] 保罗
        [Aicha] 阿伊莎
        [Tom] 汤姆
        [Jade] 雅德
        [Omar] 奥马尔
        [Lea] 蕾雅
        [Nils] 尼尔斯
        [Zoe] 佐伊
        [Ali] 阿里
       *[other] { $name }
    }
# en: The City Streets
rescue-place-streets = 城市街道
# en: The Flooded Quarter
rescue-place-flood = 水淹街区
# en: The Relief Zone
rescue-place-relief = 救灾区
# en: RESCUE MISSION
rescue-heading = 救援行动
# en: Level { $level } — { $place }
rescue-objective = 第{ $level }关：{ $place }
# en: Rescues: { $done }/{ $total }
rescue-count = 已救出：{ $done }/{ $total }
# en: Score: { $score }
rescue-score = 得分：{ $score }
# en: +{ $points }
rescue-points = +{ $points }
# en: { $seconds } s
rescue-seconds = { $seconds }秒
# en: { $seconds }.{ $hundredths } s
rescue-time = { $seconds }.{ $hundredths }秒
# en: Level { $level }: { $place }. Your family is counting on you!
rescue-intro = 第{ $level }关：{ $place }。家人就指望你了！
# en: You saved { $name }!
rescue-saved = 你救出了{ $name }！
# en: Get closer to someone in danger.
rescue-come-closer = 再靠近遇险的人一些。
# en: Everyone is safe. Hurry back home!
rescue-go-home = 大家都安全了，快回家吧！
# en: Press RESCUE to finish the mission.
rescue-finish = 按“救人”完成任务。
# en: LEVEL { $level } COMPLETE
rescue-won = 第{ $level }关完成
# en: Mission accomplished — your family is proud of you.
rescue-proud = 任务完成，家人为你骄傲！
# en: Press RESCUE to go on to the next level
rescue-next-prompt = 按“救人”进入下一关
# en: MISSION FAILED
rescue-lost = 任务失败
# en: Time ran out while people still needed you.
rescue-too-late = 时间到了，可还有人在等你救援。
# en: Everyone is safe, but you did not get home and press RESCUE in time.
rescue-not-home = 大家都安全了，但你没能及时回家并按下“救人”。
# en: Press RESCUE to try again
rescue-retry-prompt = 按“救人”再试一次
# en: The next try starts with a score of 0.
rescue-from-zero = 下次尝试将从 0 分开始。
# en: The whole city is safe! Next: another round, with more traffic.
rescue-whole-city = 全城都安全了！接下来是车流更多的新一轮。
# en: Time: { $time }
rescue-time-taken = 用时：{ $time }
# en: Home in time: +{ $points }
rescue-home-points = 按时回家：+{ $points }
# en: New best score!
rescue-new-best-run = 刷新最高分！
# en: New best time!
rescue-new-best-time = 刷新最快纪录！
# en: END OF THE REPLAY
rescue-replay-over = 回放结束
# en: Watch the best run
rescue-watch-best = 观看最佳回放
