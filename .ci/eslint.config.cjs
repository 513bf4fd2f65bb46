// ESLint's recommended rules. conda-forge has no @eslint/js, so they are read off the rules themselves.
const {builtinRules} = require("eslint/use-at-your-own-risk");

const recommended = [...builtinRules].filter(([, rule]) => rule.meta.docs.recommended).map(([name]) => [name, "error"]);

// The type checker knows a browser's names, and finds any that is undefined.
module.exports = [{rules: {...Object.fromEntries(recommended), "no-undef": "off"}}];
