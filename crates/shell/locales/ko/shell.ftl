# en: Back
menu-back = 뒤로
# en: Cancel
menu-cancel = 취소
# en: Settings
menu-settings = 설정
# en: Language
menu-language = 언어
# en: All games
menu-games = 모든 게임
# en: PAUSED
pause-title = 일시 정지
# en: Resume
pause-resume = 계속하기
# en: Controls
settings-controls = 조작
# en: Accessibility
settings-accessibility = 접근성
# en: Audio
settings-audio = 소리
# en: Display
settings-display = 화면
# en: Saves
settings-saves = 저장
# en: Undo these changes
settings-undo = 변경 사항 되돌리기
# en: { $value }%
settings-percent = { $value }%
# en: Text size
settings-text-size = 글자 크기
# en: Reduced motion
settings-reduced-motion = 동작 줄이기
# en: Colour-blind palette
settings-colour-blind = 색각 보정 색상
# en: Overall volume
settings-master-volume = 전체 음량
# en: Music
settings-music-volume = 음악
# en: Effects
settings-effects-volume = 효과음
# en: Full screen
settings-fullscreen = 전체 화면
# en: Always show on-screen buttons
settings-on-screen-controls = 화면 버튼 항상 표시
# en: Language: { $name }
settings-language = 언어: { $name }
# en: Keyboard and mouse
controls-keyboard = 키보드와 마우스
# en: Gamepad
controls-gamepad = 게임패드
# en: Restore the defaults
controls-reset = 기본값 복원
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = “{ $action }”에 사용할 키나 마우스 버튼을 누르세요.
# en: Press a gamepad button for “{ $action }”.
controls-press-button = “{ $action }”에 사용할 게임패드 버튼을 누르세요.
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } 입력은 이미 “{ $action }”에 사용 중이에요. 서로 바꿀까요?
# en: Swap
controls-swap = 바꾸기
# en: Space
key-space = 스페이스
# en: Enter
key-enter = 엔터
# en: Backspace
key-backspace = 백스페이스
# en: Right click
mouse-right = 우클릭
# en: Mouse { $number }
mouse-button = 마우스 { $number }
# en: D-pad { $arrow }
pad-cross = 십자키 { $arrow }
# en: Stick { $arrow }
pad-stick = 스틱 { $arrow }
# en: Export to a file
saves-export = 파일로 내보내기
# en: Import from a file
saves-import = 파일에서 가져오기
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = 파일 하나로 모든 진행 상황과 설정을 컴퓨터끼리, 또는 컴퓨터와 브라우저 사이에 옮길 수 있어요. 파일을 이 창에 끌어다 놓아도 가져올 수 있어요. 가져오면 현재 데이터를 덮어써요.
# en: Exported to { $file }
saves-exported = { $file }에 내보냈어요
# en: The export failed: { $cause }
saves-export-failed = 내보내지 못했어요: { $cause }
# en: Progress and settings imported.
saves-imported = 진행 상황과 설정을 가져왔어요.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = 파일을 읽을 수 없어요. 아무것도 바뀌지 않았어요.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = 파일이 손상되었거나 Quintette 저장 데이터가 없어요. 아무것도 바뀌지 않았어요.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = 이 저장 데이터에는 더 새로운 버전의 Quintette 앱이 필요해요. 아무것도 바뀌지 않았어요.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = 저장 데이터가 손상되어 백업을 불러왔어요. 손상된 파일은 보관해 두었어요.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = 저장 데이터가 손상되었고 백업도 없어서 처음부터 시작해요. 손상된 파일은 보관해 두었어요.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = 더 새로운 버전의 Quintette에서 만든 저장 데이터라서 그대로 두었어요. 플레이할 수는 있지만 이 데이터는 갱신되지 않아요.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = 저장 공간이 가득 찼거나 차단되어 있어요. 계속 플레이할 수 있지만 진행 상황은 저장되지 않아요.
# en: Loading…
page-loading = 불러오는 중…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Quintette 로딩에 실패했어요. 연결 상태를 확인하고 페이지를 새로 고침하세요.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = 게임이 멈췄어요. 페이지를 새로 고치면 마지막 저장부터 이어서 할 수 있어요.
# en: A file could not be loaded: { $cause }
load-failed = 파일을 불러오지 못했어요: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette에서 사용할 수 있는 그래픽 카드를 찾지 못했어요. 그래픽 드라이버를 업데이트하거나, 브라우저에서는 하드웨어 가속(WebGL 2)을 켜 주세요.
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette 창을 열지 못했어요. 그래픽 데스크톱 환경이 필요해요.
# en: Watch
replay-watch = 보기
# en: Replay
replay-title = 리플레이
# en: Pause
replay-pause = 일시 정지
# en: Position in the replay
replay-position = 재생 위치
# en: Save the replay
replay-save = 리플레이 저장
# en: Close the replay
replay-close = 리플레이 닫기
# en: Open a replay
replay-open = 리플레이 열기
# en: Replays
replay-shelf = 리플레이
# en: No replay yet. Every game that you play is recorded here.
replay-none = 아직 리플레이가 없습니다. 모든 게임이 여기에 기록됩니다.
# en: Replay verified: played again here, it gives the same result.
replay-verified = 리플레이 검증 완료: 여기서 다시 실행해도 결과가 같아요.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = 리플레이 검증 완료. 저장된 게임에서 시작하므로 그 이후만 보여 줘요.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = 리플레이 검증 완료. 수정된 콘텐츠나 다른 버전의 콘텐츠로 플레이한 기록이에요.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = 리플레이 파일이 아니에요. 저장 데이터는 “모든 게임” 화면의 설정에서 가져올 수 있어요.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = 파일이 손상되었거나 리플레이가 아니에요: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = 이 리플레이에는 더 새로운 버전의 Quintette 앱이 필요해요.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = 이 리플레이가 기록된 뒤에 규칙이 수정되어 재생할 수 없어요. 당시 결과: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = 리플레이를 열려면 먼저 이 게임을 끝내거나 나가세요.
# en: The edited content is now in play.
content-reloaded = 수정한 콘텐츠가 적용됐어요.
# en: The edit has a mistake. The last good content is still in play.
content-error = 수정한 내용에 오류가 있어요. 마지막 정상 콘텐츠를 계속 사용해요.
# en: The game has stopped
crash-title = 게임이 멈췄어요
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = 죄송해요. Quintette 내부에서 오류가 발생했어요. 마지막 저장 데이터는 안전해요. 오류까지의 과정을 담은 이 기록이 문제 해결에 도움이 돼요: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = 죄송해요. Quintette 내부에서 오류가 발생했어요. 마지막 저장 데이터는 안전해요.
# en: Download the recording that led to this
page-recording = 오류까지의 기록 다운로드
