/** Makes objects with these keys, all 0. JSON.parse lays the fields out inside the object, where V8 reaches them fastest. */
export function compactObjects(keys: readonly string[]): () => Record<string, number> {
  const json = `{${keys.map((key) => `${JSON.stringify(key)}:0`).join()}}`;
  return () => JSON.parse(json);
}
