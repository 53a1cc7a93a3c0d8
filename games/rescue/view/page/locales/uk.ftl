# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Клавіатура, миша, сенсорний екран або геймпад. 14 мов.
# en: Every second counts
about-1-title = Кожна секунда важлива
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = ТАТО має близько хвилини, щоб дістатися до всіх, хто в біді, і повернутися до родини. Біжи за стрілками й допомагай, коли засвітиться кільце.
# en: Three districts
about-2-title = Три райони
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Пройди вулиці міста, затоплений квартал і зону допомоги. З кожним районом людей у біді дедалі більше, а часу дедалі менше.
# en: Find the best route
about-3-title = Знайди найкращий маршрут
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Вивчи мапу, поки не почався відлік. Побий свої рекорди й надішли другові повтор найкращого забігу.
