/** Judges a class's sources for {@code grade}, here or on workers. */
package judge.marking.judging;
