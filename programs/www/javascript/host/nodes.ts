// The classes that judges define for their users, and the arrays that stand for them in examples.

// A class's own name does not survive minifying, but that of a property does.
export const { ListNode, TreeNode } = {
  ListNode: class {
    constructor(
      public val: unknown = 0,
      public next: unknown = null,
    ) {}
  },
  TreeNode: class {
    constructor(
      public val: unknown = 0,
      public left: unknown = null,
      public right: unknown = null,
    ) {}
  },
};

export function list(values: unknown[]): unknown {
  return values.reduceRight((next, value) => new ListNode(value, next), null);
}

/** The values are in level order, with null for a missing child. */
export function tree(values: unknown[]): unknown {
  const nodes = values.map((value) => (value === null ? null : new TreeNode(value)));
  let next = 1;
  for (const node of nodes) {
    if (node) [node.left, node.right] = [nodes[next++] ?? null, nodes[next++] ?? null];
  }
  return nodes[0] ?? null;
}
