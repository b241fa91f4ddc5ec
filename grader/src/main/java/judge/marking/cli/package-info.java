/** The commands {@code grade}, {@code assignment} and {@code similar}. */
package judge.marking.cli;
