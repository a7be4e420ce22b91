// Adds probes to a student's JavaScript: to the functions that call themselves, and to the loops that change a
// collection. Nothing moves to another line, so an error keeps its line number.
/* global acorn */
/* exported instrument */

/** @typedef {any} Syntax a node of Acorn's tree */

/**
 * @param {string} source
 * @returns {{code: string, entry: string | undefined}} the entry is a call that might start the program
 */
function instrument(source) {
  "use strict";

  const CHANGES = ["push", "pop", "add", "delete", "splice", "unshift", "shift"];
  const tree = acorn.parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowReturnOutsideFunction: true,
    allowHashBang: true,
  });

  /** Each node after its children, with the nodes above it, the nearest first. @type {[Syntax, Syntax[]][]} */
  const nodes = [];
  acorn.walk.fullAncestor(tree, (/** @type {Syntax} */ node, /** @type {unknown} */ _, /** @type {Syntax[]} */ above) => {
    nodes.push([node, above.filter((each) => each !== node).reverse()]);
  });

  /** @param {Syntax} node */
  const isFunction = (node) => node.type.includes("Function");
  /** @param {Syntax} node @returns {string | undefined} */
  const nameIn = (node) => node?.name ?? node?.property?.name;
  /** @param {Syntax} node */
  const callee = (node) => (node.type === "CallExpression" ? nameIn(node.callee) : undefined);

  /** @type {Map<Syntax, string>} */
  const names = new Map();
  for (const [node, [parent]] of nodes) {
    const name = isFunction(node) && nameIn(node.id ?? parent.id ?? parent.key ?? parent.left);
    if (name && !isFunction(parent)) names.set(node, name);
    else if (node.id && isFunction(node)) names.set(node, node.id.name);
  }
  /** A callback belongs to the function around it. @param {Syntax[]} above */
  const ownerOf = (above) => names.get(above.find((each) => names.has(each))) ?? "";

  /** @type {Map<string, Set<string>>} */
  const graph = new Map();
  for (const [node, above] of nodes) {
    const name = callee(node);
    if (name) graph.set(ownerOf(above), (graph.get(ownerOf(above)) ?? new Set()).add(name));
  }
  /** @param {string} name */
  function callsItself(name) {
    const reached = new Set(graph.get(name));
    for (const each of reached) graph.get(each)?.forEach((next) => reached.add(next));
    return reached.has(name);
  }
  const recursive = new Set([...names.values()].filter(callsItself));

  /** @param {Syntax} pattern @returns {string[]} */
  const bound = (pattern) => {
    if (!pattern || pattern.type === "Identifier") return pattern ? [pattern.name] : [];
    return (pattern.elements ?? pattern.properties ?? [pattern.left ?? pattern.argument ?? pattern.value]).flatMap(bound);
  };
  /** The variables that each scope declares. @type {Map<Syntax, string[]>} */
  const scopes = new Map();
  /** @param {Syntax} scope @param {string[]} variables */
  const declare = (scope, variables) => scopes.set(scope, [...(scopes.get(scope) ?? []), ...variables]);
  for (const [node, above] of nodes) {
    if (isFunction(node)) declare(node, node.params.flatMap(bound));
    if (node.type !== "VariableDeclaration") continue;
    const scope = node.kind === "var" ? (above.find(isFunction) ?? tree) : above[0];
    declare(scope, node.declarations.flatMap((/** @type {Syntax} */ each) => bound(each.id)));
  }
  /** Getters, as a variable may not have its value yet. @param {Syntax[]} above */
  function inReach(above) {
    const isMethod = above.some((each) => ["MethodDefinition", "Property"].includes(each.type));
    const variables = new Set([...above].reverse().flatMap((each) => scopes.get(each) ?? []).concat(isMethod ? ["this"] : []));
    return `{${[...variables].map((name) => `${name}:()=>${name}`)}}`;
  }

  const writingLoops = new Set();
  for (const [node, above] of nodes) {
    const isStored = (node.left ?? node.argument)?.computed && /Assignment|Update/.test(node.type);
    if (!isStored && !CHANGES.includes(callee(node) ?? "")) continue;
    above.filter((each) => /While/.test(each.type) || (each.type === "ForStatement" && !each.update)).forEach((loop) => writingLoops.add(loop));
  }

  /** Text to put before and after each place in the source. @type {Map<number, [string, string]>} */
  const insertions = new Map();
  /** Inner nodes come first, so a later wrap goes around them. @type {(from: number, to: number, open: string, close: string) => void} */
  function wrap(from, to, open, close) {
    const [closed, opened] = insertions.get(from) ?? ["", ""];
    insertions.set(from, from === to ? [closed, open + opened + close] : [closed, open + opened]);
    const [before, after] = insertions.get(to) ?? ["", ""];
    if (from !== to) insertions.set(to, [before + close, after]);
  }

  for (const [node, above] of nodes) {
    const { line } = node.loc.start;
    const inRecursion = recursive.has(ownerOf(above));
    const note = () => (inRecursion ? `$q.note(${line},${inReach(above)},$depth)` : `$q.noteLoop(${line},${inReach(above)})`);
    if (inRecursion && recursive.has(callee(node) ?? "")) {
      wrap(node.start, node.end, `$q.second(${note()},`, ")");
    } else if (node.type === "ExpressionStatement" && !node.directive) {
      const isWatched = inRecursion || above.some((each) => writingLoops.has(each));
      if (isWatched) wrap(node.expression.start, node.expression.end, "", `,${note()}`);
    } else if (node.type === "ReturnStatement" && node.argument && recursive.has(names.get(above.find(isFunction)) ?? "")) {
      wrap(node.argument.start, node.argument.end, ` $q.result(${line},(`, `),${inReach(above)})`);
    } else if (recursive.has(names.get(node) ?? "")) {
      const { body, params } = node;
      const enter = `const $depth=$q.enter("${names.get(node)}",${line},[${params.flatMap(bound)}],${inReach([node, ...above])});try{`;
      const leave = "}catch($e){$q.fail();throw $e}finally{$q.leave()}";
      if (node.expression) wrap(body.start, body.end, `{${enter}return $q.result(${line},`, `,{})${leave}}`);
      else wrap(body.start + 1, body.end - 1, enter, leave);
    }
  }

  let code = "";
  let from = 0;
  for (const [place, texts] of [...insertions].sort(([one], [other]) => one - other)) {
    code += source.slice(from, place) + texts.join("");
    from = place;
  }

  const called = new Set([...graph].flatMap(([owner, callees]) => [...callees].filter((name) => name !== owner)));
  const entries = nodes.filter(([node, above]) => names.has(node) && !called.has(names.get(node) ?? "") && !above.some(isFunction));
  const [last, above = []] = entries.filter(([node]) => names.get(node) !== "constructor").pop() ?? [];
  const owner = above.find((each) => each.type === "ClassDeclaration");
  const needed = last?.params.filter((/** @type {Syntax} */ each) => each.type === "Identifier").map(() => 6);
  return {
    code: (code + source.slice(from)).replace(/^#!/, "//"),
    entry: last && `${owner ? `new ${owner.id.name}().` : ""}${names.get(last)}(${needed.join(", ")})`,
  };
}
