// What the page keeps. The tab's token brings it back to its seat after a reload. The device's has
// the host ask "Are you Mia?", and there is one for each PIN, since classes may share a tablet.

/** @returns {string} */
export function pin() {
  return location.hash.replace(/%20|\D/g, "");
}

/**
 * It is kept in the tab's history, which works even where storage is blocked.
 * @returns {string | null}
 */
export function tabToken() {
  return typeof history.state === "string" ? history.state : null;
}

/** @param {string | null} token */
export function setTabToken(token) {
  history.replaceState(token, "");
}

/** @returns {string | null} */
export function deviceToken() {
  try {
    return localStorage.getItem(pin());
  } catch {
    return tabToken();
  }
}

/** @param {string} token */
export function setDeviceToken(token) {
  try {
    localStorage.setItem(pin(), token);
  } catch {
    // With storage blocked, only this tab is remembered.
  }
}
