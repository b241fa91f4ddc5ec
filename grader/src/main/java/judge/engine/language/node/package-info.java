/** What JavaScript and TypeScript share: Node.js, and the worker that runs on it. */
package judge.engine.language.node;
