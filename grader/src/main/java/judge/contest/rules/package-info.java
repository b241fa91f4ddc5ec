/** A contest's clock, scoring, standings and reveal, as pure functions. */
package judge.contest.rules;
