/** Turns a case into plain calls for a worker, and their results into an answer, so that no worker need know the sites' ways. */
package judge.engine.language.calls;
