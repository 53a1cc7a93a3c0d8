# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Teclado, mouse, toque ou controle. 14 idiomas.
# en: Every second counts
about-1-title = Cada segundo conta
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = O PAPAI tem cerca de um minuto para chegar a todos que estão em perigo e voltar para a família. Siga as setas e ajude quando o círculo acender.
# en: Three districts
about-2-title = Três bairros
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Atravesse as ruas da cidade, o bairro alagado e a zona de socorro. A cada fase, mais gente para salvar e menos tempo.
# en: Find the best route
about-3-title = Encontre a melhor rota
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Estude o mapa antes que o tempo comece a correr. Bata seus recordes e envie a um amigo o replay da sua melhor partida.
