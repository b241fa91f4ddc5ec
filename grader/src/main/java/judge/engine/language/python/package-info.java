/** Python. */
package judge.engine.language.python;
