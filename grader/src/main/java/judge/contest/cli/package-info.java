/** The commands under {@code judge contest}. */
package judge.contest.cli;
