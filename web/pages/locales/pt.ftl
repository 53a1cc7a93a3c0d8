# en: English
site-language = Português
# en: en_GB
site-locale = pt_BR
# en: Five games, one click away
site-headline = Cinco jogos a um clique
# en: A rescue run, a tower defense, a C puzzle, a submarine expedition and an online duel. Free to play in your browser, with no account.
site-description = Uma corrida de resgate, um tower defense, um quebra-cabeça em C, uma expedição submarina e um duelo online. Jogue de graça no navegador, sem criar conta.
# en: Install
site-install = Instalar
# en: Plays offline
site-offline-title = Funciona offline
# en: After one visit, all five games work with no connection. Only online matches need one.
site-offline-text = Depois de uma visita, os cinco jogos funcionam sem conexão. Só as partidas online precisam dela.
# en: Your progress is yours
site-saves-title = Seu progresso é seu
# en: It stays on your device. Export it as one file to go on in another browser or on the desktop.
site-saves-text = Ele fica no seu dispositivo. Exporte-o em um só arquivo para continuar em outro navegador ou na versão para desktop.
# en: Replays that prove it
site-replays-title = Replays que comprovam
# en: Watch any game again, save it as a small file, and send it to a friend. Their copy checks your result.
site-replays-text = Reveja qualquer partida, salve-a em um arquivo pequeno e envie para um amigo. O jogo dele confere o seu resultado.
# en: More games
site-more = Mais jogos
# en: Ready to play offline.
site-offline-ready = Pronto para jogar offline.
# en: Quintette is open source. Its translations are made by a language model.
site-footer = O Quintette é de código aberto. As traduções são feitas por um modelo de linguagem.
# en: Licences
site-licences = Licenças
