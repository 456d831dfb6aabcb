/** Makes objects with these keys, all 0. JSON.parse lays the fields out inside the object, where V8 reaches them fastest. */
export function compactObjects(keys: readonly string[]): () => Record<string, number> {
  const json = `{${keys.map((key) => `${JSON.stringify(key)}:0`).join()}}`;
  return () => JSON.parse(json);
}

/** Its objects are plain, but share no shape with any other's. */
function Apart(): void {}
Apart.prototype = Object.prototype;

/**
 * A copy of what an object schema gave. That has the same shape in V8 as the schema's own list of fields, so that none
 * of its numbers is known to be one.
 */
export function setApart<Data>(data: Data): Data {
  return Object.assign(Reflect.construct(Apart, []), data);
}
