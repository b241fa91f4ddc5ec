/** Reading a source, compiling it and talking to its worker, in any language. */
package judge.engine.language;
