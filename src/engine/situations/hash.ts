/** Folds a whole number into a hash. It keeps to 30 bits, which V8 never boxes. */
export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ Math.imul(value + 1, 0x2c1b3c6d), 0x297a2d39);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

export function hashOf(text: string): number {
  let hash = text.length;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}
