import { once } from "node:events";
import { parse } from "node:path";
import { Hono, type MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { streamSSE } from "hono/streaming";
import * as z from "zod";
import { LIMITS } from "../../limits.js";
import { html } from "../../output/page/html.js";
import { page } from "../../output/page/page.js";
import { VERSION } from "../../version.js";
import { matchupSection } from "../run/page/results-sections.js";
import type { Parts } from "./protocol.js";
import type { Session } from "./session.js";

const OUR_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;
const MOST_BODY_BYTES = 16_384;
const RETRY_MILLISECONDS = 1_000;

const action = z.union([
  z.strictObject({ kind: z.literal("edit"), path: z.string(), value: z.string(), continues: z.boolean().optional() }),
  z.strictObject({ kind: z.enum(["undo", "redo", "reset", "pin", "reload"]) }),
]);
const question = z.strictObject({
  about: z.enum(["matchup", "replay", "reach"]),
  path: z.string().optional(),
  a: z.string().optional(),
  b: z.string().optional(),
  fight: z.coerce.number().int().min(1).max(LIMITS.fights).optional(),
  working: z.stringbool().optional(),
});

/**
 * Any site that the user visits can send requests here, or point a name of its own at this machine. Only our own page
 * is answered, though a link from anywhere may open it.
 */
const ownPageOnly: MiddlewareHandler = async (context, next) => {
  const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-dest": destination } = context.req.header();
  const isLink = context.req.method === "GET" && context.req.path === "/" && destination === "document";
  const isForeign = (origin !== undefined && origin !== `http://${host}`) || !["same-origin", "none"].includes(site);
  if (OUR_HOST.test(host) && (isLink || !isForeign)) return next();
  return context.text("Refused: this server answers only its own page, at 127.0.0.1 or localhost.", 403);
};

/** Undefined if it is over the limit. Hono's own limit fails on a body in chunks, unless it may replace the global `Request`. */
async function bodyOf({ body }: Request): Promise<Blob | undefined> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > MOST_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new Blob(chunks);
}

function livePage(file: string): string {
  return page({
    title: parse(file).name,
    summary: html`<noscript><p>The live page needs scripts.</p></noscript>`,
    sections: [{ id: "win-rates", heading: "Win rates", body: html`<div id="heat-map"></div>` }, matchupSection(true)],
    version: VERSION,
    script: "serve",
    style: "serve",
    isLive: true,
  });
}

/** All that the server answers. No route reads a file. */
export function routes(file: string, session: Session): Hono {
  const text = livePage(file);
  return new Hono()
    .use(ownPageOnly, secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }))
    .use((context, next) => {
      context.header("Cache-Control", "no-store");
      return next();
    })
    .get("/", (context) => context.html(text))
    .get("/events", (context) =>
      streamSSE(context, async (stream) => {
        const left = new AbortController();
        stream.onAbort(() => left.abort());
        // A page that reads slowly skips to the latest of each part, so nothing piles up for it.
        const sent: Partial<Record<keyof Parts, unknown>> = {};
        while (!left.signal.aborted) {
          const event = (["editable", "editState", "waiting", "report"] as const).find(
            (part) => session.parts[part] !== sent[part],
          );
          if (event === undefined) await once(session, "change", { signal: left.signal }).catch(() => {});
          else {
            sent[event] = session.parts[event];
            await stream.writeSSE({ event, data: JSON.stringify(sent[event]), retry: RETRY_MILLISECONDS });
          }
        }
      }),
    )
    .post("/actions", async (context) => {
      // A form on another site cannot send this type.
      if (context.req.header("content-type") !== "application/json") return context.text("expected JSON", 415);
      const body = await bodyOf(context.req.raw);
      if (body === undefined) return context.text("that is too long for an action of the page", 413);
      const { data } = action.safeParse(await new Response(body).json().catch(() => undefined));
      const refusal = data ? session.act(data) : "that is no action of the page";
      return refusal ? context.text(refusal, 400) : context.json(session.parts.editState);
    })
    .get("/answers", async (context) => {
      const { data } = question.safeParse(context.req.query());
      if (!data) return context.text("that is no question of the page", 400);
      const answer = await session.ask(data);
      return answer === undefined ? context.body(null, 204) : context.json(answer);
    });
}
