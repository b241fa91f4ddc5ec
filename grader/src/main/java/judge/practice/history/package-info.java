/** A learner's past submissions and progress. */
package judge.practice.history;
