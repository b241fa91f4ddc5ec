#!/usr/bin/env node
"use strict";
const firstWillWin = (n) => n % 3 !== 0;
module.exports = { firstWillWin };
if (require.main === module) throw new Error("only a test");
