about-controls = Mouse, touch, keyboard or gamepad. French and English.
about-1-title = See every pointer
about-1-text = Each brick is one line of real C. Run your program a step at a time, forwards or backwards, and watch memory change.
about-2-title = Crash without fear
about-2-text = A dangling pointer or a leak is caught on the spot, and Octet the octopus shows you which brick did it.
about-3-title = Sixty rooms to mend
about-3-text = Travel from the stack through strings and the heap to linked lists. Win medals, then write your own C in the sandbox.
