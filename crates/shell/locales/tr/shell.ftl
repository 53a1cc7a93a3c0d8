# en: Back
menu-back = Geri
# en: Cancel
menu-cancel = İptal
# en: Settings
menu-settings = Ayarlar
# en: Language
menu-language = Dil
# en: All games
menu-games = Tüm oyunlar
# en: PAUSED
pause-title = DURAKLATILDI
# en: Resume
pause-resume = Devam et
# en: Controls
settings-controls = Kontroller
# en: Accessibility
settings-accessibility = Erişilebilirlik
# en: Audio
settings-audio = Ses
# en: Display
settings-display = Ekran
# en: Saves
settings-saves = Kayıtlar
# en: Undo these changes
settings-undo = Bu değişiklikleri geri al
# en: { $value }%
settings-percent = %{ $value }
# en: Text size
settings-text-size = Yazı boyutu
# en: Reduced motion
settings-reduced-motion = Hareketi azalt
# en: Colour-blind palette
settings-colour-blind = Renk körlüğü paleti
# en: Overall volume
settings-master-volume = Genel ses
# en: Music
settings-music-volume = Müzik
# en: Effects
settings-effects-volume = Efektler
# en: Full screen
settings-fullscreen = Tam ekran
# en: Always show on-screen buttons
settings-on-screen-controls = Ekran düğmelerini hep göster
# en: Language: { $name }
settings-language = Dil: { $name }
# en: Keyboard and mouse
controls-keyboard = Klavye ve fare
# en: Gamepad
controls-gamepad = Oyun kolu
# en: Restore the defaults
controls-reset = Varsayılanlara dön
# en: Press a key or a mouse button for “{ $action }”.
controls-press-key = “{ $action }” için bir tuşa veya fare düğmesine bas.
# en: Press a gamepad button for “{ $action }”.
controls-press-button = “{ $action }” için oyun kolunda bir düğmeye bas.
# en: { $key } is already used for “{ $action }”. Swap the two?
controls-conflict = { $key } zaten “{ $action }” için kullanılıyor. Yerleri değiştirilsin mi?
# en: Swap
controls-swap = Değiştir
# en: Space
key-space = Boşluk
# en: Enter
key-enter = Enter
# en: Backspace
key-backspace = Backspace
# en: Right click
mouse-right = Sağ tık
# en: Mouse { $number }
mouse-button = Fare { $number }
# en: D-pad { $arrow }
pad-cross = Yön tuşu { $arrow }
# en: Stick { $arrow }
pad-stick = Çubuk { $arrow }
# en: Export to a file
saves-export = Dosyaya aktar
# en: Import from a file
saves-import = Dosyadan içe aktar
# en: One file carries all your progress and settings, between computers or to and from the browser. To import it, you can also drop it on this window. It replaces what is here.
saves-about = Tek bir dosya, tüm ilerlemeni ve ayarlarını bilgisayarlar arasında ya da bilgisayarla tarayıcı arasında taşır. İçe aktarmak için dosyayı bu pencereye de sürükleyebilirsin. Dosya, buradaki verilerin yerini alır.
# en: Exported to { $file }
saves-exported = Dışa aktarıldı: { $file }
# en: The export failed: { $cause }
saves-export-failed = Dışa aktarılamadı: { $cause }
# en: Progress and settings imported.
saves-imported = İlerleme ve ayarlar içe aktarıldı.
# en: That file could not be read. Nothing was changed.
saves-import-unreadable = Bu dosya okunamadı. Hiçbir şey değiştirilmedi.
# en: That file is damaged or holds no Quintette saves. Nothing was changed.
saves-import-damaged = Bu dosya bozuk veya Quintette kaydı içermiyor. Hiçbir şey değiştirilmedi.
# en: These saves need a newer version of Quintette. Nothing was changed.
saves-import-newer = Bu kayıtlar için daha yeni bir Quintette sürümü gerekiyor. Hiçbir şey değiştirilmedi.
# en: A save was damaged, so its backup was loaded. The damaged file has been kept.
save-backup-used = Bir kayıt bozuk olduğu için yedeği yüklendi. Bozuk dosya saklandı.
# en: A save was damaged and had no backup, so it starts afresh. The damaged file has been kept.
save-lost = Bir kayıt bozuktu ve yedeği yoktu, bu yüzden sıfırdan başlıyor. Bozuk dosya saklandı.
# en: A save comes from a newer version of Quintette and was left untouched. You can play, but it will not be updated.
save-newer = Bir kayıt daha yeni bir Quintette sürümüne ait olduğundan değiştirilmedi. Oynayabilirsin ama bu kayıt güncellenmeyecek.
# en: Storage is full or blocked. You can keep playing, but progress is not being saved.
save-cannot-store = Depolama alanı dolu veya engellenmiş. Oynamaya devam edebilirsin ama ilerlemen kaydedilmiyor.
# en: Loading…
page-loading = Yükleniyor…
# en: Quintette could not be loaded. Check your connection and reload the page.
page-failed = Quintette yüklenemedi. Bağlantını kontrol edip sayfayı yenile.
# en: The game has stopped. Reload the page to go on from your last save.
page-crashed = Oyun durdu. Son kaydından devam etmek için sayfayı yenile.
# en: A file could not be loaded: { $cause }
load-failed = Bir dosya yüklenemedi: { $cause }
# en: Quintette found no graphics card that it can use. Update your graphics driver or, in a browser, turn on hardware acceleration (WebGL 2).
no-gpu = Quintette kullanabileceği bir ekran kartı bulamadı. Ekran kartı sürücünü güncelle veya tarayıcıdaysan donanım hızlandırmayı (WebGL 2) aç.
# en: Quintette could not open a window. It needs a graphical desktop.
no-window = Quintette pencere açamadı. Grafik masaüstü ortamı gerekiyor.
# en: Watch
replay-watch = İzle
# en: Replay
replay-title = Tekrar
# en: Pause
replay-pause = Duraklat
# en: Position in the replay
replay-position = Tekrardaki konum
# en: Save the replay
replay-save = Tekrarı kaydet
# en: Close the replay
replay-close = Tekrarı kapat
# en: Open a replay
replay-open = Tekrar dosyası aç
# en: Replays
replay-shelf = Tekrarlar
# en: No replay yet. Every game that you play is recorded here.
replay-none = Henüz tekrar yok. Oynanan her oyun buraya kaydedilir.
# en: Replay verified: played again here, it gives the same result.
replay-verified = Tekrar doğrulandı: burada yeniden oynatılınca aynı sonucu veriyor.
# en: Replay verified. It starts from a saved game, and shows only what came after.
replay-verified-resumed = Tekrar doğrulandı. Kayıtlı bir oyundan başlıyor ve yalnızca sonrasını gösteriyor.
# en: Replay verified. It was played on edited content, or on that of another version.
replay-verified-edited = Tekrar doğrulandı. Düzenlenmiş ya da başka bir sürüme ait içerikle oynanmış.
# en: That file is not a replay. Saves are imported from the launcher’s settings.
replay-not-one = Bu bir tekrar dosyası değil. Kayıtlar, “Tüm oyunlar” ekranındaki ayarlardan içe aktarılır.
# en: That file is damaged, or is no replay: { $cause }
replay-damaged = Bu dosya bozuk veya bir tekrar dosyası değil: { $cause }
# en: That replay needs a newer version of Quintette.
replay-newer = Bu tekrar için daha yeni bir Quintette sürümü gerekiyor.
# en: A rule has been corrected since that replay was made, so it cannot be shown. Its result: { $result }
replay-older-rules = Bu tekrar kaydedildikten sonra bir kural düzeltildi, bu yüzden tekrar dosyası oynatılamıyor. Sonucu: { $result }
# en: Finish or leave this game before you open a replay.
replay-not-now = Bir tekrar dosyası açmadan önce bu oyunu bitir veya oyundan çık.
# en: The edited content is now in play.
content-reloaded = Düzenlenen içerik artık oyunda.
# en: The edit has a mistake. The last good content is still in play.
content-error = Düzenlemede bir hata var. Oyunda hâlâ son hatasız içerik kullanılıyor.
# en: The game has stopped
crash-title = Oyun durdu
# en: Sorry: Quintette met a fault of its own. Your last save is safe. This recording leads to the fault, and would help to mend it: { $file }
crash-recorded = Üzgünüz, Quintette kendi içinde bir hatayla karşılaştı. Son kaydın güvende. Bu tekrar dosyası hataya giden adımları içeriyor ve düzeltilmesine yardımcı olabilir: { $file }
# en: Sorry: Quintette met a fault of its own. Your last save is safe.
crash-unrecorded = Üzgünüz, Quintette kendi içinde bir hatayla karşılaştı. Son kaydın güvende.
# en: Download the recording that led to this
page-recording = Bu hataya götüren tekrar dosyasını indir
