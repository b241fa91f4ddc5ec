/** What a learner does: submit, run, play a game, and keep drafts. */
package judge.practice;
