// Loads the bundled command as `require` would, but with the bytecode that the build has saved for it.
import fs = require("node:fs");
import modules = require("node:module");
import path = require("node:path");
import vm = require("node:vm");

const FOLDER = path.join(__dirname, "..", "bundle");
const loaded = new Map<string, { exports: unknown }>();
const requireOutside = modules.createRequire(__filename);

/** Bytecode suits only the Node.js that made it. Any other finds none, and compiles the source. */
function bytecodeFile(name: string): string {
  return path.join(FOLDER, `${name}.${process.version}-${process.platform}-${process.arch}.bytecode`);
}

function compile(name: string): vm.Script {
  const [filename, saved] = [path.join(FOLDER, name), bytecodeFile(name)];
  return new vm.Script(`(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(filename)}\n})`, {
    filename,
    cachedData: fs.existsSync(saved) ? fs.readFileSync(saved) : undefined,
  });
}

function load(name: string): unknown {
  const known = loaded.get(name);
  if (known) return known.exports;
  const chunk = { exports: {} };
  loaded.set(name, chunk);
  const requireAny = (id: string): unknown => (id.startsWith("./") ? load(id.slice(2)) : requireOutside(id));
  compile(name).runInThisContext()(chunk.exports, requireAny, chunk, path.join(FOLDER, name), FOLDER);
  return chunk.exports;
}

export = { bytecodeFile, compile, load };
