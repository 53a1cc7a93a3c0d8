# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Mouse, touch screen, tastiera o controller. 14 lingue.
# en: Lock your sign
about-1-title = Sigilla il tuo segno
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Entrambi i giocatori sigillano la scelta prima che venga rivelata. Nessuno può sbirciare o cambiare idea, nemmeno il server.
# en: Four seconds of suspense
about-2-title = Quattro secondi di suspense
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = Le luci si stringono, le mani si alzano e i segni si scontrano. Ogni partita lascia una ricevuta che chiunque può verificare.
# en: Find a rival
about-3-title = Trova un avversario
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Fai una partita rapida, invita un amico a un tavolo privato o sfida l’IA senza alcuna connessione.
