# en: Keyboard, mouse, touch or gamepad. 14 languages.
about-controls = Клавиатура, мышь, сенсорный экран или геймпад. 14 языков.
# en: Every second counts
about-1-title = Каждая секунда на счету
# en: PAPA has about a minute to reach everyone in danger and get back to his family. Follow the arrows, and help when the ring lights up.
about-1-text = У ПАПЫ около минуты, чтобы добраться до всех, кто в беде, и вернуться к семье. Беги по стрелкам и помогай, когда загорится кольцо.
# en: Three districts
about-2-title = Три района
# en: Cross the city streets, the flooded quarter and the relief zone. Each has more people to save, and less time.
about-2-text = Пройди улицы города, затопленный квартал и зону помощи. С каждым районом людей в беде всё больше, а времени всё меньше.
# en: Find the best route
about-3-title = Найди лучший маршрут
# en: Study the map before the clock starts. Beat your own times, then send a friend the replay of your best run.
about-3-text = Изучи карту, пока не пошёл отсчёт. Побей свои рекорды и отправь другу повтор лучшего забега.
