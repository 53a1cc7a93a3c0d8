/** Locks the pointer to the canvas while a game looks round with the mouse. */
export class Pointer {
  #wanted = false;
  #locked = false;
  #lost = false;
  #motion = [0, 0];

  constructor() {
    // A browser grants the lock only soon after a gesture, so each one asks again.
    addEventListener("pointerdown", (event) => event.pointerType === "mouse" && this.#ask(), {
      capture: true,
    });
    addEventListener("keydown", (event) => event.key !== "Escape" && this.#ask(), {
      capture: true,
    });
    addEventListener(
      "mousemove",
      ({ movementX, movementY }) => {
        if (this.#locked) this.#motion = [this.#motion[0] + movementX, this.#motion[1] + movementY];
      },
      { capture: true },
    );
    document.addEventListener("pointerlockchange", () => {
      const locked = Boolean(document.pointerLockElement);
      this.#lost = this.#wanted && this.#locked && !locked;
      this.#locked = locked && this.#wanted;
      if (locked && !this.#wanted) document.exitPointerLock();
    });
  }

  /** Where the browser refuses, the keys and the gamepad still look round. */
  #ask() {
    if (!this.#wanted || document.pointerLockElement) return;
    const asked = document.querySelector("canvas")?.requestPointerLock?.();
    asked?.catch(() => {});
  }

  /** @param {boolean} on */
  capture(on) {
    [this.#wanted, this.#locked, this.#lost, this.#motion] = [on, false, false, [0, 0]];
    if (on) this.#ask();
    else if (document.pointerLockElement) document.exitPointerLock();
  }

  /** @returns {number[] | undefined} Nothing if the player has taken the pointer back. */
  takeMotion() {
    const motion = this.#lost ? undefined : this.#motion;
    [this.#lost, this.#motion] = [false, [0, 0]];
    return motion;
  }
}
