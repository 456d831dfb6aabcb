import { inputError } from "../../text/mistake.js";

const REDIS_PORT = 6379;
const FROM_VARIABLE = "env:";
const EXPECTED =
  "expected redis://[user:password@]host[:port][/database] (rediss: for TLS) or env:NAME, with any / ? # or % in the password percent-encoded";

/** Where Redis is, and how to log in. */
export interface Address {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly username?: string;
  readonly password?: string;
  readonly isTls: boolean;
}

/** Reads `--queue`. No refusal quotes it: in a malformed URL, any part may be the password. */
export function addressOf(written: string): Address {
  if (!written.startsWith(FROM_VARIABLE)) return parsed(written, "--queue");
  const name = written.slice(FROM_VARIABLE.length);
  if (!/^\w+$/.test(name)) throw inputError("--queue", "expected the name of an environment variable after env:");
  const value = process.env[name];
  if (!value) throw inputError(`--queue ${written}`, "that environment variable is empty or not set");
  return parsed(value, `--queue ${written}`);
}

function parsed(text: string, source: string): Address {
  try {
    const { protocol, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname && /^(\/\d*)?$/.test(pathname) && !search && !hash) {
      return {
        host: hostname.replace(/^\[|\]$/g, ""),
        port: Number(port || REDIS_PORT),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || undefined,
        isTls: protocol === "rediss:",
      };
    }
  } catch {
    // The parser's error holds the whole URL.
  }
  throw inputError(source, `is not a Redis URL; ${EXPECTED}`);
}

/** "Redis at host:port", which is all that a message says of an address. */
export function placeOf({ host, port }: Address): string {
  return `Redis at ${host.includes(":") ? `[${host}]` : host}:${port}`;
}
