/**
 * A map whose keys are compared by what they hold: a record by its fields, an array by its items.
 * An object that is a field of a record is compared by identity. Records that meet in one place
 * must have the same fields in the same order.
 */
export class ValueMap<V> {
  private readonly root = new Branch<V>();

  /** The value for this key, made now if there is none. The key is not kept, so it may change later. */
  obtain<K>(key: K, make: (key: K) => V): V {
    const leaf = descend(this.root, key);
    leaf.value ??= make(key);
    return leaf.value;
  }
}

/** Most branches have one child, and looking that up needs no hashing. */
class Branch<V> {
  value: V | undefined = undefined;
  private firstKey: unknown = undefined;
  private first: Branch<V> | undefined = undefined;
  private others: Map<unknown, Branch<V>> | undefined = undefined;

  child(key: unknown): Branch<V> {
    if (this.first === undefined) {
      this.firstKey = key;
      this.first = new Branch();
    }
    if (this.firstKey === key) return this.first;
    this.others ??= new Map();
    let child = this.others.get(key);
    if (!child) {
      child = new Branch();
      this.others.set(key, child);
    }
    return child;
  }
}

function descend<V>(from: Branch<V>, key: unknown): Branch<V> {
  if (typeof key !== 'object' || key === null) return from.child(key);
  let branch = from;
  if (Array.isArray(key)) {
    branch = branch.child(key.length);
    for (const item of key) branch = descend(branch, item);
    return branch;
  }
  for (const name in key) {
    const field = (key as Record<string, unknown>)[name];
    branch = Array.isArray(field) ? descend(branch, field) : branch.child(field);
  }
  return branch;
}
