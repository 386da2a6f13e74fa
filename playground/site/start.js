// Loads the rest of the page, and says so if it cannot. It imports nothing itself, since any import can fail.

import("./main.js").catch((/** @type {Error} */ error) => {
  const message = /** @type {HTMLElement} */ (document.getElementById("load-failure"));
  message.textContent = `The playground could not start. ${error.message}`;
  message.hidden = false;
  /** @type {HTMLElement} */ (document.querySelector("main")).hidden = true;
});
