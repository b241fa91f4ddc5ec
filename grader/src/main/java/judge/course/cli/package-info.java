/** The commands under {@code judge course}. */
package judge.course.cli;
