// Answers another module's questions about Unicode from the data in the parser's module.

import parser from "#wasm/parser";
import { withInstance } from "../instance.js";

export function askUnicode(question: number, text: Uint8Array<ArrayBuffer>): Uint8Array | null {
  return withInstance(parser, (exchange) => (exchange.wasm.answerUnicode(exchange.write(text), question) ? exchange.readBytes().slice() : null));
}
