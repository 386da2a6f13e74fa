import * as whurl from "whurl";
import * as validation from "whurl/validation";
import { declareTests } from "./suite.js";

// Two versions of Vitest run this file, so it takes their functions from the globals.
declareTests(globalThis, whurl, validation);
