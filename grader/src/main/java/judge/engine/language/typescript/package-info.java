/** TypeScript. */
package judge.engine.language.typescript;
