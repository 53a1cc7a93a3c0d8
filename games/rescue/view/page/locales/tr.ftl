# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Klavye, fare, dokunmatik ekran veya oyun kolu. 14 dil.
# en: Every second counts
about-1-title = Her saniye önemli
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = BABA’nın tehlikedeki herkese ulaşıp ailesine dönmek için yaklaşık bir dakikası var. Okları izle ve halka yanınca yardım et.
# en: Three districts
about-2-title = Üç mahalle
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Şehrin sokaklarını, sel basan mahalleyi ve yardım bölgesini aş. Her birinde kurtarılacak insan artar, süre azalır.
# en: Find the best route
about-3-title = En iyi rotayı bul
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Süre başlamadan haritayı incele. Kendi rekorlarını kır, sonra en iyi oyununun tekrarını bir arkadaşına gönder.
