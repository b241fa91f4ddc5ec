/** A command and a budget in, measurements out. It knows no verdicts. */
package judge.engine.sandbox;
