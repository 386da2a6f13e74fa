import * as bun from "bun:test";
import * as whurl from "whurl";
import * as validation from "whurl/validation";
import { declareTests } from "./suite.js";

declareTests(bun, whurl, validation);
