# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Mysz, ekran dotykowy, klawiatura lub pad. 14 języków.
# en: Five camps, five ways to play
about-1-title = Pięć frakcji, pięć stylów gry
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Każda frakcja ma własne wieże, bohatera, moc i sposób zdobywania złota. Broń krainy albo poprowadź na nią Orków.
# en: Build, upgrade, specialise
about-2-title = Buduj, ulepszaj, specjalizuj
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Dobieraj wieże do nadciągających wrogów i decyduj, czym stanie się każda z nich. Zatrzymaj czas, gdy chcesz pomyśleć.
# en: Hold the gate
about-3-title = Utrzymaj bramę
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Walcz na sześciu mapach, pokonaj bossów i zdobądź wszystkie gwiazdki. Potem sprawdź, jak długo wytrzymasz napór fal bez końca.
