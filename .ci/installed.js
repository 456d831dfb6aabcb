// Installs fairfight in new projects, from a git URL and from a tarball as the README says, and runs a scenario in each.
// Then runs each documented CI job in a fresh checkout of the second.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { marked } from "marked";
import { parse } from "yaml";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "installed-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const [project, origin, artifacts, locked] = ["project", "origin.git", "artifacts", "locked"].map((name) =>
  join(scratch, name),
);

function blocksOf(page, language) {
  const tokens = marked.lexer(readFileSync(join(root, page), "utf8"));
  return tokens.filter(({ type, lang }) => type === "code" && lang === language).map(({ text }) => text);
}

function shell(script, cwd) {
  const env = { ...process.env, GITHUB_STEP_SUMMARY: join(scratch, "summary.md") };
  execFileSync("bash", ["-e", "-c", script], { cwd, env, stdio: ["ignore", "ignore", "inherit"] });
}

function expectToRun(folder) {
  copyFileSync(join(root, "bench/duel.yaml"), join(folder, "duel.yaml"));
  shell("npx --no fairfight run duel.yaml --fights 1000 --quiet", folder);
  assert.match(readFileSync(join(folder, "reports/duel/win-rates.csv"), "utf8"), /^boxer,wrestler,1000,/m);
  assert.notEqual(readFileSync(join(folder, "reports/duel/report.html"), "utf8"), "");
}

function installFromGit() {
  const folder = mkdtempSync(join(scratch, "git-"));
  writeFileSync(join(folder, "package.json"), "{}");
  shell(`npm install --silent "git+file://${root}"`, folder);
  expectToRun(folder);
}

function installFromTarball() {
  mkdirSync(project);
  const lines = blocksOf("README.md", "sh").find((block) => block.includes("/path/to/fairfight"));
  shell(lines.replace("/path/to/fairfight", `"${root}"`), project);
  shell("npx fairfight check scenario.yaml --update --results reports/scenario/results.json --quiet", project);
  expectToRun(project);
  // The jobs are the subject from here on, so they get a game that is quick to play.
  for (const name of ["game.yaml", "balance.yaml"]) {
    writeFileSync(join(project, name), "include: [duel.yaml]\nfights: 60000\n");
    shell(`npx fairfight check ${name} --update --quiet`, project);
  }
  const lock = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  assert.match(
    lock.packages["node_modules/fairfight"].resolved,
    /^file:fairfight-[^/]*$/,
    "it lies outside the project",
  );
  writeFileSync(join(project, ".gitignore"), "node_modules/\nreports/*\n!reports/baselines/\n");
  shell("git init -q && git add -A && git -c user.name=ci -c user.email=ci@localhost commit -qm Start", project);
  shell(`git clone -q --bare project "${origin}"`, scratch);
  rmSync(project, { recursive: true });
}

/** Every checkout has the same lock file, so what the first job installs serves the others. */
function installLocked(cwd) {
  const [own, shared] = [join(cwd, "node_modules"), join(locked, "node_modules")];
  if (!existsSync(shared)) {
    shell("npm ci", cwd);
    mkdirSync(locked);
    renameSync(own, shared);
  }
  symlinkSync(shared, own);
}

/** What the actions do to the job's files. Steps with an `if` run only after a failure. */
function runJob(steps) {
  const cwd = mkdtempSync(join(scratch, "job-"));
  for (const { run, uses = "", with: settings } of steps.filter((step) => !step.if)) {
    const [action] = uses.split("@");
    if (run === "npm ci") installLocked(cwd);
    else if (run) shell(run, cwd);
    else if (action === "actions/checkout") shell(`git clone -q "${origin}" .`, cwd);
    else if (action === "actions/upload-artifact")
      cpSync(join(cwd, settings.path), join(artifacts, settings.name, basename(settings.path)));
    else if (action === "actions/download-artifact") cpSync(artifacts, join(cwd, settings.path), { recursive: true });
    else assert.equal(action, "actions/setup-node");
  }
  rmSync(cwd, { recursive: true });
}

/** The steps of each job of a GitHub or a GitLab workflow, once for each shard of its matrix. */
function jobsOf(workflow) {
  return Object.values(workflow.jobs ?? workflow).flatMap((job) => {
    if (job?.script) return [[{ uses: "actions/checkout" }, ...job.script.map((run) => ({ run }))]];
    if (!job?.steps) return [];
    return (job.strategy?.matrix.shard ?? [1]).map((shard, _, { length }) => {
      const values = { "matrix.shard": shard, "strategy.job-total": length };
      return JSON.parse(JSON.stringify(job.steps).replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name]));
    });
  });
}

installFromGit();
installFromTarball();
console.log("installed and ran from a git URL and from a tarball");
for (const page of ["docs/guides/check.md", "docs/guides/distributed.md"]) {
  const jobs = blocksOf(page, "yaml").flatMap((text) => jobsOf(parse(text)));
  assert(jobs.length > 0, `${page} has no workflow`);
  for (const steps of jobs) runJob(steps);
  console.log(`the ${jobs.length} jobs of ${page} passed in fresh checkouts`);
}
