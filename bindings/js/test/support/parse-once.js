import { URL } from "/node_modules/whurl/dist/index.js";

try {
  globalThis.document.title = new URL("ws://é").href;
} catch (error) {
  globalThis.document.title = error.message;
}
