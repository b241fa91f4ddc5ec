/** The commands that list and import problems. */
package judge.library.cli;
