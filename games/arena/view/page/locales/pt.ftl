# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Mouse, toque, teclado ou controle. 14 idiomas.
# en: Lock your sign
about-1-title = Lacre sua jogada
# en: Both players seal their choice before either is shown. Nobody can peek or change their mind, not even the server.
about-1-text = Os dois jogadores lacram a escolha antes que qualquer uma seja revelada. Ninguém pode espiar nem mudar de ideia, nem mesmo o servidor.
# en: Four seconds of suspense
about-2-title = Quatro segundos de suspense
# en: The lights close in, the hands rise, and the signs clash. Each match leaves a receipt that anyone can check.
about-2-text = As luzes se aproximam, as mãos se erguem e as jogadas se chocam. Cada partida deixa um recibo que qualquer um pode conferir.
# en: Find a rival
about-3-title = Encontre um rival
# en: Take a quick match, invite a friend to a private table, or play the AI with no connection at all.
about-3-text = Entre em uma partida rápida, convide um amigo para uma mesa privada ou jogue contra a IA sem conexão nenhuma.
