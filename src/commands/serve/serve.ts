import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { threadCount } from "../../runner/threads/threads.js";
import { parseOverride } from "../../scenario/compose/overrides.js";
import { openScenario, type ScenarioOptions, setOf } from "../../scenario/load.js";
import { inputError } from "../../text/mistake.js";
import { messageOf, quoted } from "../../text/wording.js";
import { routes } from "./routes.js";
import { Session } from "./session.js";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4747;
const LAST_PORT = 65_535;

export interface ServeOptions extends ScenarioOptions {
  /** 0 is any free one. */
  readonly port?: number | string;
  readonly workers?: number | string;
  /** Told of each mistake in the files, when it appears. */
  readonly onProblem?: (text: string) => void;
}

export interface LivePage {
  readonly address: string;
  close(): Promise<void>;
}

/** Serves the scenario's live page. A mistake in its files is shown there, and can be mended while it runs. */
export async function serve(file: string, options: ServeOptions = {}): Promise<LivePage> {
  const { only, workers, onProblem } = options;
  const port = portOf(options.port);
  threadCount(workers);
  // As `--set` values, these can be edited in the page like any other, and go with the edits when those are taken away.
  const settings = (["fights", "precision", "seed"] as const).filter((key) => options[key] !== undefined);
  const set = [...setOf(options), ...settings.map((key) => `${key}=${options[key]}`)];
  for (const text of set) parseOverride(text);
  // This throws, with the name that may have been meant.
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) await openScenario(file);

  const server = createServer();
  await listen(server, port);
  const session = new Session({ file, set, only, workers }, onProblem);
  server.on("request", getRequestListener(routes(file, session).fetch, { overrideGlobalObjects: false }));
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close();
      server.closeAllConnections();
      await session.close();
    },
  };
}

function portOf(typed: number | string | undefined): number | undefined {
  if (typed === undefined) return undefined;
  if (/^\d+$/.test(String(typed)) && Number(typed) <= LAST_PORT) return Number(typed);
  throw inputError(`--port ${typed}`, `expected a whole number from 0 to ${LAST_PORT}, not ${quoted(typed)}`);
}

/** The usual port comes first, so that a page that was left open finds the next server. */
async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw inputError(`--port ${port}`, `${isTaken ? "another program is using it" : messageOf(error)}; choose another`);
  }
}
