import * as jest from "@jest/globals";
import * as whurl from "whurl";
// In its jsdom environment, Jest resolves an import as a bundler for browsers does.
import "whurl/encodings";
import * as validation from "whurl/validation";
import { declareTests } from "./suite.js";

declareTests(jest, whurl, validation);
