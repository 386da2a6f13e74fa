const { declareTests } = require("./suite.js");

declareTests(require("@jest/globals"), require("whurl"), require("whurl/validation"));
