/** Finds, loads and checks problem folders. */
package judge.engine.problem;
