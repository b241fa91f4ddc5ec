/** A learner's commands, and how their results look in a terminal. */
package judge.practice.cli;
