/** Java, with its bytecode allowlist. */
package judge.engine.language.java;
