/** JavaScript. */
package judge.engine.language.javascript;
