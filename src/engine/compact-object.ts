/** An object with these keys, all 0. JSON.parse lays the fields out inside the object, where V8 reaches them fastest. */
export function compactObject<Value>(keys: readonly string[]): Record<string, Value | number> {
  return JSON.parse(`{${keys.map((key) => `${JSON.stringify(key)}:0`).join()}}`);
}
