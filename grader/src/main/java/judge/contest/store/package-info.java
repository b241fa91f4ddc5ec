/** The tables of contests, teams, messages and rejudges. */
package judge.contest.store;
