/**
 * Has the site's worker keep every file. Where a browser has no workers, or refuses them, the site
 * simply needs its network.
 * @returns {Promise<boolean>} Whether all is kept.
 */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register(new URL("../worker.js", import.meta.url));
    await navigator.serviceWorker.ready;
    return true;
  } catch {
    return false;
  }
}
