/** Runs inside the sandbox, and calls submitted Java classes by reflection. It uses the JDK alone. */
package judge.engine.worker;
