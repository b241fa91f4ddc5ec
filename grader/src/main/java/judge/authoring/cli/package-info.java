/** The commands that start, verify and export a problem. */
package judge.authoring.cli;
