// The entry `whurl/encodings`. It exports nothing: importing it puts the legacy encodings' tables in a bundle.

import { useLegacyEncoder } from "./encoding.js";
import { encodeLegacy } from "./legacy-encoder.js";

useLegacyEncoder(encodeLegacy);
