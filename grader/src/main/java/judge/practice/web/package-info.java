/** The editor beside a problem, and the history. */
package judge.practice.web;
