/** Draws and lists inputs within a problem's bounds. */
package judge.engine.problem.inputs;
