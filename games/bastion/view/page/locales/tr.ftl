# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Fare, dokunmatik ekran, klavye veya oyun kolu. 14 dil.
# en: Five camps, five ways to play
about-1-title = Beş taraf, beş oyun tarzı
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Her tarafın kendi kuleleri, kahramanı, özel gücü ve altın kazanma yolu var. Diyarı savun ya da Orkların başına geçip ona saldır.
# en: Build, upgrade, specialise
about-2-title = Kur, geliştir, uzmanlaştır
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Kulelerini gelen düşmana göre kur ve her birinin neye dönüşeceğini seç. Düşünmen gerektiğinde zamanı durdur.
# en: Hold the gate
about-3-title = Kapıyı savun
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Altı haritada savaş, elebaşıları devir ve tüm yıldızları topla. Sonra sonsuz dalgalara ne kadar dayanabildiğini gör.
