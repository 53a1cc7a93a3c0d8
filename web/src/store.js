/** Saves and recordings, in the browser's local storage. Each call throws if that is blocked or full. */
export class Store {
  #prefix = "quintette/";

  /**
   * @param {string} key
   * @returns {string | null}
   */
  get(key) {
    return localStorage.getItem(this.#prefix + key);
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  set(key, text) {
    localStorage.setItem(this.#prefix + key, text);
  }

  /** @param {string} key */
  delete(key) {
    localStorage.removeItem(this.#prefix + key);
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  names(folder) {
    const start = `${this.#prefix}${folder}/`;
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => key.slice(start.length));
  }
}
