/** A contest's pages and routes. */
package judge.contest.web;
