/** Marking a class from files: {@code grade}, handouts and Gradescope. */
package judge.marking;
