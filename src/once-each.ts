/** Makes a value once for each object, and keeps it for as long as that lives. Asking again allocates nothing. */
export function onceEach<Key extends object, Value extends object>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as Value);
}
