/** Checks that a problem's cases, solutions and limits give true verdicts. */
package judge.authoring.verify;
