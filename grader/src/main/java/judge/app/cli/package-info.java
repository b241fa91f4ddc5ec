/** The commands about the machine, and those that span features. */
package judge.app.cli;
