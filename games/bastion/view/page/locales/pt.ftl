# en: Mouse, touch, keyboard or gamepad. 14 languages.
about-controls = Mouse, toque, teclado ou controle. 14 idiomas.
# en: Five camps, five ways to play
about-1-title = Cinco facções, cinco jeitos de jogar
# en: Each camp has its own towers, hero, power and way of earning gold. Defend the realm, or lead the Orcs against it.
about-1-text = Cada facção tem suas torres, seu herói, seu poder e seu jeito de ganhar ouro. Defenda o reino ou lidere os Orcs contra ele.
# en: Build, upgrade, specialise
about-2-title = Construa, melhore, especialize
# en: Match your towers to what is coming, and choose what each becomes. Stop time whenever you need to think.
about-2-text = Adapte suas torres ao que vem pela frente e escolha no que cada uma se transforma. Pare o tempo sempre que precisar pensar.
# en: Hold the gate
about-3-title = Defenda o portão
# en: Fight across six maps, bring down the bosses, and earn every star. Then see how long you last against endless waves.
about-3-text = Lute em seis mapas, derrube os chefes e ganhe todas as estrelas. Depois, veja quanto tempo você resiste a ondas infinitas.
