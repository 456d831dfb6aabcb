import type { QueueClient } from "./client.js";
import { BEAT_MILLISECONDS, type Member, PATIENT_BEATS } from "./protocol.js";

interface Listener {
  onRoll(members: readonly Member[]): void;
  /** Told once each time that Redis has been out of reach for too long. */
  onLost(message: string): void;
}

/** Keeps `self` on the roll until the function that it returns is called. */
export function heartbeat(client: QueueClient, self: () => Member, { onRoll, onLost }: Listener): () => void {
  let unanswered = 0;
  let isAsking = false;
  const timer = setInterval(async () => {
    if (++unanswered === PATIENT_BEATS) onLost(`lost ${client.place}: ${client.trouble}`);
    if (isAsking) return;
    isAsking = true;
    try {
      const members = await client.meet(self());
      unanswered = 0;
      onRoll(members);
    } catch (error) {
      client.trouble = client.explain(error);
    }
    isAsking = false;
  }, BEAT_MILLISECONDS);
  return () => clearInterval(timer);
}
