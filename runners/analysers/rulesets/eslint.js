// ESLint's configuration. The runner first defines `given`: ESLint's folder, the rules and the files.
const { readFileSync } = require("node:fs");
const load = require("node:module").createRequire(`${given.eslint}/package.json`);
const globals = load("globals");

const PLUGIN = "@typescript-eslint/";
const isTypeScript = (path) => /\.[cm]?tsx?$/.test(path);
const isJavaScript = (path) => /\.[cm]?jsx?$/.test(path);
const coreRules = given.rules.filter((rule) => !rule.startsWith(PLUGIN));

// A module is strict, so valid scripts would fail to parse as one.
function isScript(path) {
  if (!(isTypeScript(path) || isJavaScript(path)) || /\.m[jt]s$/.test(path)) return false;
  const code = readFileSync(path, "utf8");
  try {
    if (isTypeScript(path)) {
      const ts = load("typescript");
      return !ts.isExternalModule(ts.createSourceFile(path, code, ts.ScriptTarget.Latest));
    }
    load("espree").parse(code, { ecmaVersion: "latest", ecmaFeatures: { jsx: true, globalReturn: true } });
    return true;
  } catch {
    return false;
  }
}

function returnsAtTopLevel(path) {
  if (!isJavaScript(path) || !isScript(path)) return false;
  try {
    load("espree").parse(readFileSync(path, "utf8"), { ecmaVersion: "latest", ecmaFeatures: { jsx: true } });
    return false;
  } catch {
    return true;
  }
}

// What a script declares at its top level is there for its caller, here a test.
const setting = (rule) => (rule.endsWith("no-unused-vars") ? ["warn", { vars: "local" }] : "warn");
const enabled = (rules) => Object.fromEntries(rules.map((rule) => [rule, setting(rule)]));

// Many of ESLint's own rules misread types, and the plug-in has versions that do not.
function forTypeScript() {
  const { parser, plugin } = load("typescript-eslint");
  return {
    files: [isTypeScript],
    languageOptions: { parser },
    plugins: { "@typescript-eslint": plugin },
    rules: enabled(given.rules.filter((rule) => !given.rules.includes(PLUGIN + rule))),
  };
}

module.exports = [
  { ignores: ["!**/node_modules/"] },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: [isJavaScript],
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: enabled(coreRules),
  },
  ...(given.files.some(isTypeScript) ? [forTypeScript()] : []),
  { files: [isScript], languageOptions: { sourceType: "script" } },
  { files: [returnsAtTopLevel], languageOptions: { sourceType: "commonjs" } },
];
