/** Plays finished clips through Web Audio nodes, which a slow frame cannot interrupt. */
export class Mixer {
  /** @type {Map<string, AudioBuffer>} */
  #clips = new Map();
  /** @type {{ context: AudioContext, music: GainNode, effects: GainNode } | undefined} */
  #output;
  /** @type {{ source: AudioBufferSourceNode, fader: GainNode } | undefined} */
  #playing;
  /** @type {Map<string, { source: AudioBufferSourceNode, fader: GainNode }>} */
  #held = new Map();
  /** @type {Map<string, [number, number, number]>} The loops that wait for a gesture. */
  #waiting = new Map();
  /** What was asked for, to be applied once a gesture has allowed sound. */
  #wanted = { music: /** @type {string | undefined} */ (undefined), volumes: [0, 0] };

  constructor() {
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.#wake(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#output?.context.suspend().catch(() => {});
      else if (this.#output) this.#wake();
    });
  }

  /** With no sound device the game stays silent, so failures here are dropped. */
  #wake() {
    if (!this.#output) {
      try {
        const context = new AudioContext();
        const [music, effects] = this.#wanted.volumes.map(
          (gain) => new GainNode(context, { gain }),
        );
        music.connect(context.destination);
        effects.connect(context.destination);
        this.#output = { context, music, effects };
      } catch {
        return;
      }
      this.changeMusic(this.#wanted.music, 0.5);
      this.#waiting.forEach((values, name) => this.holdLoop(name, ...values));
    }
    if (this.#output.context.state !== "running") this.#output.context.resume().catch(() => {});
  }

  /** A gamepad sends no event, but its buttons count as a gesture in some browsers. */
  #wakeIfAllowed() {
    if (!this.#output && navigator.userActivation?.hasBeenActive) this.#wake();
  }

  /**
   * @param {string} name
   * @param {number} sampleRate
   * @param {Float32Array<ArrayBuffer>} left
   * @param {Float32Array<ArrayBuffer>} right
   */
  add(name, sampleRate, left, right) {
    const clip = new AudioBuffer({ sampleRate, length: left.length, numberOfChannels: 2 });
    clip.copyToChannel(left, 0);
    clip.copyToChannel(right, 1);
    this.#clips.set(name, clip);
  }

  /** @param {string} name */
  discard(name) {
    this.#clips.delete(name);
  }

  /**
   * @param {string} name
   * @param {number} gain
   * @param {number} playbackRate
   */
  effect(name, gain, playbackRate) {
    this.#wakeIfAllowed();
    if (!this.#output || document.hidden) return;
    const { context, effects } = this.#output;
    const source = new AudioBufferSourceNode(context, {
      buffer: this.#clips.get(name),
      playbackRate,
    });
    source.connect(new GainNode(context, { gain })).connect(effects);
    source.start();
  }

  /**
   * Starts a loop, glides it to a new gain and rate or, with no gain, ends it.
   * @param {string} name
   * @param {number} gain
   * @param {number} playbackRate
   * @param {number} seconds
   */
  holdLoop(name, gain, playbackRate, seconds) {
    if (!this.#output) {
      this.#waiting.set(name, [gain, playbackRate, seconds]);
      return;
    }
    const { context, effects } = this.#output;
    let held = this.#held.get(name);
    if (!held) {
      const buffer = this.#clips.get(name);
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate, loop: true });
      held = { source, fader: new GainNode(context, { gain: 0 }) };
      source.connect(held.fader).connect(effects);
      source.start();
      this.#held.set(name, held);
    }
    held.fader.gain.setTargetAtTime(gain, context.currentTime, seconds / 3);
    held.source.playbackRate.setTargetAtTime(playbackRate, context.currentTime, seconds / 3);
    if (gain === 0) {
      held.source.stop(context.currentTime + 3 * seconds);
      this.#held.delete(name);
    }
  }

  /**
   * @param {string | undefined} name
   * @param {number} seconds
   */
  changeMusic(name, seconds) {
    this.#wanted.music = name;
    if (!this.#output) return;
    const { context, music } = this.#output;
    this.#playing?.fader.gain.setTargetAtTime(0, context.currentTime, seconds / 8);
    this.#playing?.source.stop(context.currentTime + seconds);
    this.#playing = undefined;
    if (name === undefined) return;
    const source = new AudioBufferSourceNode(context, {
      buffer: this.#clips.get(name),
      loop: true,
    });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, context.currentTime, seconds / 8);
    source.connect(fader).connect(music);
    source.start();
    this.#playing = { source, fader };
  }

  /**
   * @param {number} music
   * @param {number} effects
   */
  setVolumes(music, effects) {
    this.#wanted.volumes = [music, effects];
    const now = this.#output?.context.currentTime ?? 0;
    this.#output?.music.gain.setTargetAtTime(music, now, 0.03);
    this.#output?.effects.gain.setTargetAtTime(effects, now, 0.01);
  }
}
